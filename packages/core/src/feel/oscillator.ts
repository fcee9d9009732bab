import { invalid } from '../base/errors'
import { expAt } from '../math/exponential'
import { register } from '../math/register'
import { sinAt } from '../math/trigonometry'

/** A spring by its physics. */
export interface SpringPhysics {
  /** 100 by default. */
  stiffness?: number
  /** 10 by default. */
  damping?: number
  /** 1 by default. */
  mass?: number
}

/** A spring that swings down to this share of its way has come to rest. */
const AT_REST = 1e-5
/** The same, over its damping ratio, for a spring that is given by its duration, as Motion has it. */
const NEARLY_AT_REST = 1e-3

/** A damped spring in closed form. Its unit of time is 1 / its natural frequency in radians. */
export class Oscillator {
  /** The input of `solve`. */
  time = Number.NaN
  /** What has become of a unit of distance, and of a unit of velocity: the distance that each gives at `time`. */
  ofDistance = Number.NaN
  ofVelocity = Number.NaN
  /** What its slower decay has left at `time`. */
  private decay = Number.NaN
  /** Its frequency if it swings, and otherwise how far its two rates of decay are from their mean. */
  private readonly spread: number

  /** @param ratio Its damping, where 1 is critical. */
  constructor(readonly ratio: number) {
    this.spread = Math.sqrt(Math.abs(1 - ratio * ratio))
  }

  solve(): void {
    const { time, ratio, spread } = this
    const swings = ratio < 1 || spread * time < 1e-6
    register[0] = -time * (swings ? ratio : 1 / (ratio + spread))
    expAt(register, 0)
    this.decay = register[0]
    if (this.decay === 0) this.ofDistance = this.ofVelocity = 0
    else if (swings) this.swing()
    else this.creep()
    this.ofDistance += ratio * this.ofVelocity
  }

  private swing(): void {
    const angle = this.spread * this.time
    register[0] = Math.PI / 2 - angle
    register[1] = angle
    sinAt(register, 0)
    sinAt(register, 1)
    this.ofDistance = this.decay * register[0]
    this.ofVelocity = this.decay * (angle < 1e-6 ? this.time : register[1] / this.spread)
  }

  private creep(): void {
    register[0] = -this.time * (this.ratio + this.spread)
    expAt(register, 0)
    this.ofDistance = (this.decay + register[0]) / 2
    this.ofVelocity = (this.decay - register[0]) / (2 * this.spread)
  }

  /** When its swings have shrunk to a share of its way, from `scale` times their true height. */
  timeToShrink(share: number, scale: number): number {
    const height = (time: number): number => {
      this.time = time
      this.solve()
      return this.ratio < 1 ? this.decay * Math.min(scale / this.spread, 1 + time) : this.ofDistance
    }
    let time = 1
    while (height(time * 2) > share) time *= 2
    for (let step = time / 2; step > time * 1e-12; step /= 2) if (height(time + step) > share) time += step
    return time
  }
}

export interface Spring {
  readonly oscillator: Oscillator
  /** How long it takes to come to rest, in the oscillator's time. */
  readonly span: number
  /** The same in seconds. Undefined if that is the option `duration`. */
  readonly seconds: number | undefined
}

export const SPRING_OPTIONS = ['stiffness', 'damping', 'mass', 'duration', 'bounce']

function checkPositive(name: string, value: unknown): void {
  if (typeof value !== 'number' || !(value >= 1e-9 && value <= 1e12))
    throw invalid(
      name,
      `a number from 1e-9 to 1e12${name === 'damping' ? ', or the spring never rests' : ''}`,
      value,
    )
}

/** By damping ratio, which is negated for one by duration. The bound is for games that compute those. */
const known = /* @__PURE__ */ new Map<number, Omit<Spring, 'seconds'>>()
const MOST_KNOWN = 256

/** Equal springs have one oscillator, since finding when it comes to rest is slow. */
function settled(ratio: number, isByDuration: boolean): Omit<Spring, 'seconds'> {
  const key = isByDuration ? -ratio : ratio
  let spring = known.get(key)
  if (spring) return spring
  const oscillator = new Oscillator(ratio)
  const span = isByDuration
    ? oscillator.timeToShrink(NEARLY_AT_REST, ratio)
    : oscillator.timeToShrink(AT_REST, 1)
  spring = { oscillator, span }
  if (known.size >= MOST_KNOWN) known.clear()
  known.set(key, spring)
  return spring
}

/** @param leastRatio The damping that it has at least, where 1 is critical. */
export function makeSpring(
  options: SpringPhysics & { duration?: unknown; bounce?: number },
  leastRatio = 0,
): Spring {
  const { stiffness = 100, damping = 10, mass = 1, duration, bounce = 0.3 } = options
  if (duration === undefined && options.bounce === undefined) {
    for (const [name, value] of Object.entries({ stiffness, damping, mass })) checkPositive(name, value)
    const { oscillator, span } = settled(
      Math.max(damping / (2 * Math.sqrt(stiffness * mass)), leastRatio),
      false,
    )
    return { oscillator, span, seconds: span / Math.sqrt(stiffness / mass) }
  }
  if ((options.stiffness ?? options.damping ?? options.mass) !== undefined)
    throw new TypeError('A spring has stiffness, damping and mass, or duration and bounce. Drop one set.')
  if (typeof bounce !== 'number' || !(bounce >= 0 && bounce <= 0.95))
    throw invalid('bounce', 'a number from 0 to 0.95', bounce)
  const { oscillator, span } = settled(Math.max(1 - bounce, leastRatio), true)
  return { oscillator, span, seconds: duration === undefined ? 0.8 : undefined }
}
