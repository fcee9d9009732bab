import {
  type Accessor,
  type Action,
  addClock,
  by,
  clip,
  createClip,
  type Ease,
  parallel,
  playTween,
  repeat,
  sequence,
  shake,
  spring,
  type TweenOptions,
  to,
  updateTweens,
  wait,
} from 'bitecs-tween'
import { makeKeys } from '../clip-keys'
import { DT, Scene } from '../scene'
import { makeWorld, variant } from './bitecs-tween'
import type { Driver, Engine } from './driver'

const ARRAY_TYPES = [
  Float32Array,
  Float64Array,
  Array,
  Int32Array,
  Uint32Array,
  Int16Array,
  Uint16Array,
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
]

const CUSTOM_EASES: Ease[] = [(t) => t * t * (3 - 2 * t), (t) => t * (2 - t), 'cubic-bezier(0.3, 0, 0.2, 1)']

type Place = Record<'x' | 'y', Float32Array | Accessor>

/** Each feature's action on one component. Goals and durations are the scene's, so they differ for each entity. */
function featuresOn(Place: Place, { x, y, seconds }: Scene, ease: Ease): Action[] {
  const step = (curve: Ease) => to(Place, { x, y }, { duration: seconds, ease: curve })
  const { times, position } = makeKeys()
  const keys = createClip({
    channels: [{ component: Place, fields: 'x', times, values: position.slice(0, times.length) }],
  })
  return [
    step(ease),
    ...CUSTOM_EASES.map(step),
    repeat(sequence(step(ease), wait(0.1), by(Place, { y: 5 }, { duration: 0.3 })), { yoyo: true }),
    spring(Place, { x, y }),
    parallel(step(ease), shake(Place, { x: 3, y: 3 }, { duration: seconds })),
    clip(keys, { mode: 'loop' }),
  ]
}

function accessorOf(values: Float32Array): Accessor {
  return {
    get: (_world, eid) => values[eid],
    set(_world, eid, value) {
      values[eid] = value
    },
  }
}

/**
 * Every feature on every array type and on accessors, a third of it on a second clock. As in the churn scene,
 * each completion starts the next leg.
 */
export function mixed(backend?: 'js'): Engine {
  return (scene) => {
    const world = makeWorld(scene, backend)
    addClock(world, 'slow', { speed: 0.5 })
    const pair = (Type: (typeof ARRAY_TYPES)[number]) => ({
      x: new Type(scene.count + 1).fill(0) as Float32Array,
      y: new Type(scene.count + 1).fill(0) as Float32Array,
    })
    const behindAccessors = pair(Array)
    const columns = [...ARRAY_TYPES.map(pair), behindAccessors]
    const actions = columns.map(({ x, y }, i) => {
      const Place = x === behindAccessors.x ? { x: accessorOf(x), y: accessorOf(y) } : { x, y }
      return featuresOn(Place, scene, scene.eases[i % scene.eases.length] as Ease)
    })
    const clocks: TweenOptions[] = [{ onComplete }, { onComplete }, { onComplete, clock: 'slow' }]

    function onComplete(_world: unknown, eid: number): void {
      if (scene.complete(eid)) play(eid)
    }

    // The three lists' lengths have no common factor, so every combination comes up.
    function play(eid: number): void {
      const features = actions[eid % actions.length]
      playTween(world, eid, features[eid % features.length], clocks[eid % clocks.length])
    }

    return {
      start() {
        for (let eid = 1; eid <= scene.count; eid++) play(eid)
      },
      tick: () => updateTweens(world, DT),
      valueOf(eid) {
        const { x, y } = columns[eid % columns.length]
        return x[eid] + y[eid]
      },
    }
  }
}

/** Kept, because the optimiser forgets the shapes of objects that have been collected. */
const pastWorlds: Driver[] = []

/** The plain scene in a world of its own, after a mixed world has shown the engine's code every shape of data. */
export const afterMixed: Engine = (scene) => {
  const past = mixed()(new Scene('mixed', Math.min(scene.count, 5000)))
  past.start()
  for (let i = 0; i < 300; i++) past.tick()
  pastWorlds.push(past)
  return variant({})(scene)
}
