import type { MotionLoops } from '@bitecs-tween/kernel'
import { checkOptions, invalid } from '../base/errors'
import type { Source } from '../fields/source'
import { sinc } from '../math/trigonometry'
import { type MotionRows, motionOf } from '../rows/motion'
import type { Noting, StepAction } from '../runtime/needs'
import type { Sources } from './checked-tracks'
import { KernelMotion, type KernelRows } from './kernel-motion'
import { goalOf } from './shaper'
import { wobble } from './wobble'

/**
 * Options of `punch`.
 *
 * @example
 * const jab: PunchOptions = { duration: 0.2, swings: 1 }
 */
export interface PunchOptions {
  /** In seconds. */
  duration: Source
  /** How many times it goes out and back, to either side in turn. 3 by default. */
  swings?: number
}

/** The offset of a punch at a progress, before that is scaled to its amount. */
function swing(t: number, swings: number): number {
  const nearest = (t * swings + 0.5) | 0
  const angle = (t * swings - nearest) * Math.PI
  return (1 - (nearest & 1) * 2) * angle * sinc(angle) * ((1 - t) * (1 - t))
}

/** The number of swings, and then each field's amount. */
class Punch extends KernelMotion<undefined> {
  protected runInKernel(loops: MotionLoops, { count }: KernelRows<undefined>): number {
    return loops.punch(count, this.width)
  }

  run(
    { values }: MotionRows<undefined>,
    first: number,
    end: number,
    shares: Float64Array,
    out: Float64Array,
  ): void {
    const { width, size } = this
    for (let row = first; row < end; row++) {
      const offset = swing(shares[row], values[row * size])
      for (let part = 0; part < width; part++)
        out[row * width + part] = values[row * size + 1 + part] * offset + 0
    }
  }
}

/** The height of a punch's first swing. */
function peakOf(swings: number): number {
  const height = (t: number): number => swing(t, swings)
  let time = 0
  for (let step = 0.25 / swings; step > 1e-9 / swings; step /= 2) {
    if (height(time + step * 1.001) > height(time + step)) time += step
  }
  return height(time)
}

/**
 * Knocks fields out by the given amounts, and lets them swing back. It lies on top of whatever else moves
 * them, and leaves no trace however it ends.
 *
 * @example
 * punch(Scale, { x: 0.3, y: -0.2 }, { duration: 0.4 })
 */
export function punch<C extends object, Given = unknown, Options = unknown>(
  component: C,
  amounts: Noting<NoInfer<Sources<C>>, Given>,
  options: Noting<PunchOptions, Options>,
): StepAction<Given, Options> {
  checkOptions(options, ['duration', 'swings'])
  const { duration, swings = 3 } = options
  if (!Number.isInteger(swings) || swings < 1 || swings > 1e6)
    throw invalid('swings', 'a whole number from 1 to 1e6', swings)
  const peak = peakOf(swings)
  return wobble(component, amounts, duration, {
    recipe: { kind: 'punch', options: { swings } },
    motion: (width) => motionOf(`punch ${width}`, () => new Punch(width, width + 1)),
    fill(reading, { first, width, numbers }) {
      numbers[0] = swings
      for (let part = 0; part < width; part++) numbers[1 + part] = goalOf(reading, first + part) / peak
    },
  })
}
