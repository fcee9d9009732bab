import type { MotionLoops } from '@bitecs-tween/kernel'
import { checkOptional, checkOptions, invalid } from '../base/errors'
import type { Keeper } from '../base/keeper'
import { MOMENT } from '../base/time'
import { Input, type Source } from '../fields/source'
import { prepareSource, readSource } from '../nodes/read-source'
import { type MotionRows, motionOf } from '../rows/motion'
import { Word } from '../runtime/action-node'
import type { Noting, StepAction } from '../runtime/needs'
import { type Feature, useFeature } from '../state/features'
import type { Sources } from './checked-tracks'
import { KernelMotion, type KernelRows } from './kernel-motion'
import { goalOf } from './shaper'
import { wobble } from './wobble'

/**
 * Options of `shake`.
 *
 * @example
 * const rumble: ShakeOptions = { duration: 2, frequency: 8, fade: false }
 */
export interface ShakeOptions {
  /** In seconds. */
  duration: Source
  /** Turns in a second. 20 by default. */
  frequency?: number
  /** The same seed gives the same shake. Left out, each tween has another, and the same in every run of the game. */
  seed?: Source
  /** Whether it dies down towards its end. True by default. */
  fade?: boolean
}

/** 24 bits that depend on the arguments alone. */
function hash(seed: number, draw: number): number {
  let bits = (Math.imul(seed ^ 0x2545f491, 0x9e3779b1 | 0) + Math.imul(draw + 1, 0x85ebca6b | 0)) | 0
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d)
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39)
  return (bits ^ (bits >>> 15)) >>> 8
}

const HIGHEST = 2 ** 26

/** From a quarter of `HIGHEST` to all of it. */
function heightOf(seed: number, leg: number): number {
  return HIGHEST / 4 + 3 * hash(seed, leg)
}

/**
 * Goes smoothly through random heights on either side in turn, from 0 and back to it.
 * Its numbers are how many legs it has, 1 if it fades, and then each field's amount and seed.
 */
class Shake extends KernelMotion<undefined> {
  protected runInKernel(loops: MotionLoops, { count }: KernelRows<undefined>): number {
    return loops.shake(count, this.width)
  }

  run(
    { values }: MotionRows<undefined>,
    first: number,
    end: number,
    shares: Float64Array,
    out: Float64Array,
  ): void {
    const { width } = this
    for (let row = first, at = first * this.size, to = first * width; row < end; row++) {
      const share = shares[row]
      const legs = values[at++]
      const fade = 1 - values[at++] * share
      const whole = Math.floor(share * legs)
      const t = share * legs - whole
      const leg = whole | 0
      // What the heights at the two ends of the leg count for.
      const next = t * t * (3 - 2 * t)
      const ofHere = whole === 0 || whole >= legs ? 0 : (1 - next) * fade
      const ofNext = whole + 1 >= legs ? 0 : next * fade
      for (let part = 0; part < width; part++, at += 2) {
        const seed = values[at + 1] | 0
        const height = ofHere * heightOf(seed, leg) - ofNext * heightOf(seed, (leg + 1) | 0)
        out[to++] = ((((leg ^ seed) & 1) * 2 - 1) * values[at] * height) / HIGHEST + 0
      }
    }
  }
}

/** Numbers the shakes that have no seed. An entity's id would not do: it differs in a world that loads a save. */
export class Seeds implements Feature {
  drawn = 0

  keep(keeper: Keeper): void {
    keeper.keep(this)
  }
}

const SEED = /* @__PURE__ */ new Input('seed')

/**
 * Shakes fields by up to the given amounts. It lies on top of whatever else moves them, and leaves no trace
 * however it ends.
 *
 * @example
 * shake(Camera, { x: 8, y: 8 }, { duration: 0.5 })
 */
export function shake<C extends object, Given = unknown, Options = unknown>(
  component: C,
  amounts: Noting<NoInfer<Sources<C>>, Given>,
  options: Noting<ShakeOptions, Options>,
): StepAction<Given, Options> {
  checkOptions(options, ['duration', 'frequency', 'seed', 'fade'])
  const { duration, frequency = 20, fade = true } = options
  if (typeof frequency !== 'number' || !(frequency > 0 && frequency <= 1e6))
    throw invalid('frequency', 'a number above 0, up to 1e6', frequency)
  checkOptional('fade', 'boolean', fade)
  const seed = options.seed === undefined ? undefined : SEED.check(options.seed)
  return wobble(component, amounts, duration, {
    recipe: { kind: 'shake', options: { frequency, seed, fade } },
    size: 1,
    prepare(play, own) {
      const drawn = seed === undefined && play.hasWorld ? ++useFeature(play.runtime, Seeds).drawn : 0
      prepareSource(SEED, seed ?? drawn, play, own)
    },
    read({ head, own }) {
      const { words, slot, rootOrigin, runtime } = head
      // The children of one spawn have the same draw, and differ in when they begin.
      const draw = Math.imul(words[own], 0x10002) + Math.round(Math.abs(rootOrigin) / MOMENT)
      if (seed === undefined) words[own] = hash(draw | 0, own - runtime.tweens.block(slot))
      else readSource(SEED, seed, head, own)
    },
    motion: (width) => motionOf(`shake ${width}`, () => new Shake(width, 2 + width * 2)),
    fill(reading, { first, width, numbers }) {
      const { words } = reading.head
      const given = words[reading.own]
      numbers[0] = Math.max(Math.round(words[reading.at + Word.Length] * frequency), 2)
      numbers[1] = +fade
      for (let part = 0; part < width; part++) {
        numbers[2 + part * 2] = goalOf(reading, first + part)
        numbers[3 + part * 2] = hash(given ^ ((given % 1) * 2 ** 31), first + part)
      }
    },
  })
}
