import { checkOptions, invalid, isObject } from '../base/errors'
import type { TweenWorld } from '../base/tween-world'
import { getTweenProgress, getTweenState, getTweenTime, type TweenState } from '../control/inspect'
import { rootOf, withDescendants } from '../engine/families'
import { runtimeOf } from '../engine/runtime-of'
import type { Runtime } from '../runtime/runtime'
import { ownClockOf } from '../state/clocks'
import { Flag } from '../state/status'
import { type ComponentNames, describeFields, type FieldDescription, nameParts } from './describe-fields'

/**
 * A tween, as `describeTweens` gives it.
 *
 * @example
 * const secondsLeft = ({ duration, time }: TweenDescription) => duration - time
 */
export interface TweenDescription {
  handle: number
  /** Its owner. */
  eid: number
  state: TweenState
  isQueued: boolean
  /** As `getTweenTime` gives it. */
  time: number
  /** In its own time. Infinity if it is endless, and NaN while it has a duration yet to read. */
  duration: number
  /** As `getTweenProgress` gives it. */
  progress: number
  speed: number
  clock: string
  /** Every field that its action moves at any time, and those of the entities that it has spawned. */
  fields: FieldDescription[]
}

/**
 * Options of `describeTweens`.
 *
 * @example
 * const firstFew: DescribeOptions = { components: { Position }, atMost: 10 }
 */
export interface DescribeOptions {
  /** Components by name, so that a field reads `Position.x` and not `x`. */
  components?: Readonly<Record<string, object>>
  /** Describes no more tweens than this. */
  atMost?: number
}

/** Added to the serial number of a tween that waits its turn, so that it sorts after all that have started. */
const WAITS = 4e15

/** The first `atMost` in order. A spawned child stands for the tween that spawned it. */
function slotsInvolving(runtime: Runtime, eid: number, atMost: number): number[] {
  const { tweens, entityTweens, ecs } = runtime
  const rankOf = (slot: number): number => {
    const waits =
      tweens.is(slot, Flag.Queued) && entityTweens.queue(tweens.owner(slot) & ecs.indexMask) !== slot
    return tweens.serial(slot) + (waits ? WAITS : 0)
  }
  const firstOf = (slots: Set<number>): number[] =>
    [...slots].sort((a, b) => rankOf(a) - rankOf(b)).slice(0, atMost)
  let found = new Set<number>()
  let cutOff = Infinity
  for (const each of atMost > 0 ? entityTweens.involving(eid & ecs.indexMask) : []) {
    const slot = rootOf(runtime, each)
    if (rankOf(slot) > cutOff || !tweens.isLive(slot) || tweens.is(slot, Flag.Cancelling)) continue
    // An entity may have a great many, which are then not all sorted.
    if (found.add(slot).size <= 2 * atMost) continue
    const first = firstOf(found)
    cutOff = rankOf(first[atMost - 1])
    found = new Set(first)
  }
  return firstOf(found)
}

function describeTween(runtime: Runtime, slot: number, names: ComponentNames): TweenDescription {
  const { tweens, arena, world, clocks } = runtime
  const handle = tweens.handleOf(slot)
  return {
    handle,
    eid: tweens.owner(slot),
    state: getTweenState(world, handle),
    isQueued: tweens.is(slot, Flag.Queued),
    time: getTweenTime(world, handle),
    duration: arena.words[tweens.block(slot)],
    progress: getTweenProgress(world, handle),
    speed: tweens.ownSpeedOf(slot),
    clock: ownClockOf(clocks, slot).name,
    fields: withDescendants(runtime, slot).flatMap((each) => describeFields(runtime, each, names)),
  }
}

/**
 * The tweens that an entity owns, is the target of or has a role in, as plain objects. They are in the order
 * they were made, but those that wait their turn come last. It changes nothing.
 *
 * @example
 * for (const { state, progress, fields } of describeTweens(world, hero, { components: { Position } })) {
 *   console.log(state, progress, fields.map(({ name }) => name)) // playing 0.4 ['Position.x']
 * }
 */
export function describeTweens(
  world: TweenWorld,
  eid: number,
  options: DescribeOptions = {},
): TweenDescription[] {
  const runtime = runtimeOf(world)
  runtime.entities.checkId('eid', eid)
  checkOptions(options, ['components', 'atMost'])
  const { components = {}, atMost = Infinity } = options
  if (!isObject(components) || Array.isArray(components))
    throw invalid('components', 'an object such as { Position }', components)
  if (!(atMost >= 0 && Math.floor(atMost) === atMost))
    throw invalid('atMost', 'a whole number, 0 or more', atMost)
  if (!runtime.entities.isWatched(eid)) return []
  const names: ComponentNames = new Map()
  for (const [name, component] of Object.entries(components)) nameParts(component, name, names)
  return slotsInvolving(runtime, eid, atMost).map((slot) => describeTween(runtime, slot, names))
}
