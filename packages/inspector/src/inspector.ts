import {
  type ClockDescription,
  completionSystem,
  countTweens,
  describeClocks,
  describeTweens,
  getTweenBackend,
  interpolationSystem,
  MorphWeights,
  morphSystem,
  promotionSystem,
  type TweenCounts,
  type TweenDescription,
  type TweenWorld,
  updateTweens,
} from 'bitecs-tween'
import { checkOptions, invalid } from './checks'
import { type SystemTime, Timing } from './timings'

/**
 * Options of `createInspector`.
 *
 * @example
 * const options: InspectorOptions = { components: { Position, Sprite } }
 */
export interface InspectorOptions {
  /** Components by name, so that a field reads `Position.x` and not `x`. */
  components?: Readonly<Record<string, object>>
}

/**
 * All that the panel shows.
 *
 * @example
 * const { counts, systems }: InspectorReport = createInspector(world).read()
 */
export interface InspectorReport {
  backend: 'simd' | 'js'
  counts: TweenCounts
  clocks: ClockDescription[]
  /** The systems that have run through this inspector. */
  systems: SystemTime[]
  /** Those of the entity that was asked about. */
  tweens: TweenDescription[]
}

/**
 * Reads one world, and times its systems.
 *
 * @example
 * const inspector: Inspector = createInspector(world)
 * const timedMorphs = inspector.timed('morphs', morphSystem)
 */
export interface Inspector {
  /** The world as it is now, with an entity's tweens if one is given: all of them, or `atMost` so many. */
  read(eid?: number, options?: { atMost?: number }): InspectorReport
  /** Call it in place of `updateTweens(world, dt)`, to have each of the four systems timed. */
  update(dt: number): void
  /** The same system, timed under a name. For your own, or for the four if you call them one by one. */
  timed<Arguments extends unknown[], Result>(
    name: string,
    system: (...args: Arguments) => Result,
  ): (...args: Arguments) => Result
}

/** An inspector that times systems only while `isActive()`. */
export function inspect(world: TweenWorld, options: InspectorOptions, isActive: () => boolean): Inspector {
  // Checks the world and the components now, and not at the first reading.
  describeTweens(world, 0, { components: options.components, atMost: 0 })
  const components = { MorphWeights, ...options.components }
  const timings = new Map<string, Timing>()

  const timed: Inspector['timed'] = (name, system) => {
    if (typeof name !== 'string' || name === '') throw invalid('name', 'a string that is not empty', name)
    if (typeof system !== 'function') throw invalid('system', 'a function', system)
    const timing = timings.get(name) ?? new Timing(name)
    timings.set(name, timing)
    return (...args) => {
      if (!isActive()) return system(...args)
      const start = performance.now()
      try {
        return system(...args)
      } finally {
        timing.record(performance.now() - start)
      }
    }
  }

  const promote = timed('promotion', promotionSystem)
  const interpolate = timed('interpolation', interpolationSystem)
  const complete = timed('completion', completionSystem)
  const morph = timed('morph', morphSystem)

  function updateTimed(dt: number): void {
    promote(world, dt)
    interpolate(world)
    try {
      complete(world)
    } finally {
      // As in updateTweens, an error from a callback does not cut the tick short.
      morph(world)
    }
  }

  return {
    timed,
    update(dt) {
      if (isActive()) updateTimed(dt)
      else updateTweens(world, dt)
    },
    read(eid, readOptions = {}) {
      checkOptions(readOptions, ['atMost'])
      return {
        backend: getTweenBackend(world),
        counts: countTweens(world),
        clocks: describeClocks(world),
        systems: [...timings.values()].filter(({ runs }) => runs > 0).map((timing) => timing.summarize()),
        tweens: eid === undefined ? [] : describeTweens(world, eid, { components, ...readOptions }),
      }
    },
  }
}

/**
 * The inspector without its panel, for Node, a worker or a test. It gives the same data as plain objects.
 *
 * @example
 * const inspector = createInspector(world, { components: { Position } })
 * inspector.update(1 / 60)
 * const { counts, systems, tweens } = inspector.read(eid)
 */
export function createInspector(world: TweenWorld, options: InspectorOptions = {}): Inspector {
  checkOptions(options, ['components'])
  return inspect(world, options, () => true)
}
