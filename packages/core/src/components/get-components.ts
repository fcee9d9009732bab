import type { Table } from '../base/table'
import type { TweenWorld } from '../base/tween-world'
import { highestIndex } from '../ecs/bitecs'
import { runtimeOf } from '../engine/runtime-of'
import type { Runtime } from '../runtime/runtime'
import { type Feature, useFeature } from '../state/features'
import { BusyEntities } from './busy-entities'
import { EndedEntities } from './ended-entities'
import { EntitySpeeds } from './entity-speeds'
import { components, type Members } from './members'
import { Progress } from './progress'
import { Summaries } from './summaries'
import type { TweenAction, TweenEnded, TweenSpeed } from './types'

type Class<Made> = new (runtime: Runtime) => Made

/**
 * A world's components, to query, observe and read. Each costs nothing until it is taken from the result.
 * Removing `TweenAction` cancels an entity's tweens.
 *
 * @example
 * const { TweenAction, TweenEnded } = getTweenComponents(world)
 * const arrived = query(world, [Position, TweenEnded, Not(TweenAction)])
 */
export function getTweenComponents(world: TweenWorld): {
  readonly TweenAction: TweenAction
  readonly TweenSpeed: TweenSpeed
  readonly TweenEnded: TweenEnded
} {
  runtimeOf(world)
  return {
    get TweenAction() {
      return componentOf(world, BusyEntities, (component) => {
        addColumns(world, component, Summaries, ['handle', 'start', 'duration', 'running', 'waiting'])
        addColumns(world, component, Progress, ['time', 'progress', 'speed'])
      }) as TweenAction
    },
    get TweenSpeed() {
      return componentOf(world, EntitySpeeds, (component) =>
        addColumns(world, component, EntitySpeeds, ['value'], true),
      ) as TweenSpeed
    },
    get TweenEnded() {
      return componentOf(world, EndedEntities, (component) =>
        addColumns(world, component, EndedEntities, ['handle', 'ending']),
      ) as TweenEnded
    },
  }
}

function componentOf(world: TweenWorld, kind: Class<Members>, define: (component: object) => void): object {
  const runtime = runtimeOf(world)
  const known = components.get(world) ?? new Map<object, object>()
  if (!known.has(kind)) {
    components.set(world, known.set(kind, {}))
    define(known.get(kind) as object)
  }
  if (!runtime.features.get(kind)) {
    // First what may run out of memory, and last what runs the game's observers.
    const members = useFeature(runtime, kind)
    runtime.settings.installers.set(kind, (each) => useFeature(each, kind).catchUp())
    members.catchUp()
  }
  return known.get(kind) as object
}

/** @param enumerable Whether bitECS's serializers send them. Handles and times mean nothing in another world. */
function addColumns<Columns extends Table & Feature>(
  world: TweenWorld,
  component: object,
  kind: Class<Columns>,
  names: readonly (keyof Columns)[],
  enumerable = false,
): void {
  for (const name of names) {
    const get = (): unknown => {
      const columns = useFeature(runtimeOf(world), kind)
      // Long enough for every entity there is.
      columns.include(highestIndex(world))
      return columns[name]
    }
    Object.defineProperty(component, name, { get, enumerable })
  }
}
