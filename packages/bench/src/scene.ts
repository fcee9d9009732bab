import type { GameScene } from './games'

export const DT = 1 / 60

/** Values lie in 0 to this. It fits every array type of the scattered scene. */
export const RANGE = 120

export type SceneName =
  | GameScene
  | 'foxes'
  | 'crowd'
  | 'crowd-fades'
  | 'steady'
  | 'churn'
  | 'spawn'
  | 'scattered'
  | 'waiting'
  | 'sequences'
  | 'morph'
  | 'clips'
  | 'blends'
  | 'rollback'
  | 'ending'
  | 'growth'
  | 'mixed'

const BASE_EASES = [
  'linear',
  'quadInOut',
  'cubicOut',
  'sineInOut',
  'backOut',
  'expoOut',
  'elasticOut',
  'bounceOut',
]
const FAMILIES = ['quad', 'cubic', 'quart', 'quint', 'sine', 'expo', 'circ', 'back', 'elastic', 'bounce']
const EVERY_EASE = [
  'linear',
  ...FAMILIES.flatMap((family) => ['In', 'Out', 'InOut'].map((form) => family + form)),
]

/** The five steps of the sequences scene. Their eases are the same in every engine. */
export const STEPS = [
  { x: 100, y: 20, seconds: 0.3, ease: 'quadInOut' },
  { x: 60, y: 110, seconds: 0.5, ease: 'cubicOut' },
  { x: 10, y: 70, seconds: 0.25, ease: 'sineInOut' },
  { x: 90, y: 5, seconds: 0.45, ease: 'backOut' },
  { x: 40, y: 120, seconds: 0.35, ease: 'linear' },
]

/** Every tween of the ending scene ends within this tick. */
export const ENDING_TICK = 20

export const SCATTERED_FIELDS = Array.from({ length: 30 }, (_, i) => `f${i}`)

/** 24 bits that depend on the arguments alone, so that no engine's order of work changes the input. */
function hash(entity: number, draw: number): number {
  let bits = Math.imul(entity + 1, 0x9e3779b1) ^ Math.imul(draw + 1, 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d)
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39)
  return bits >>> 8
}

export function random(entity: number, draw: number): number {
  return hash(entity, draw) / 2 ** 24
}

/** The input that every engine gets: for each entity, an ease and the goal and duration of its present leg. */
export class Scene {
  readonly eases: readonly string[]
  /** A place in `eases`. */
  readonly ease: Uint8Array
  /** In the scattered scene, the one field that moves, to `x`. */
  readonly field: Uint8Array
  readonly x: Float32Array
  readonly y: Float32Array
  readonly seconds: Float32Array
  /** Whether each tween has a completion callback, which calls `complete`. */
  readonly hasCallbacks: boolean
  completions = 0
  private readonly legs: Int32Array

  /** Entities are numbered from 1 to `count`. */
  constructor(
    readonly name: SceneName,
    readonly count: number,
  ) {
    this.hasCallbacks = name === 'churn' || name === 'mixed' || name === 'ending'
    this.eases =
      name === 'scattered' ? EVERY_EASE : name === 'sequences' ? STEPS.map(({ ease }) => ease) : BASE_EASES
    const pick = (draw: number, among: number) =>
      Uint8Array.from({ length: count + 1 }, (_, i) => random(i, draw) * among)
    this.ease = pick(0, this.eases.length)
    this.field = pick(1, SCATTERED_FIELDS.length)
    this.x = new Float32Array(count + 1)
    this.y = new Float32Array(count + 1)
    this.seconds = new Float32Array(count + 1)
    this.legs = new Int32Array(count + 1)
    for (let i = 1; i <= count; i++) this.nextLeg(i)
    if (name === 'ending') this.seconds.fill((ENDING_TICK - 0.5) * DT)
  }

  /** In the sequences scene, how long an entity waits before its first step. */
  delayOf(i: number): number {
    return (i - 1) / this.count
  }

  nextLeg(i: number): void {
    const draw = ++this.legs[i] * 3
    // Not through `random`, whose results might be boxed, and count as the engine's garbage.
    const share = hash(i, draw + 2) / 2 ** 24
    this.x[i] = (hash(i, draw) / 2 ** 24) * RANGE
    this.y[i] = (hash(i, draw + 1) / 2 ** 24) * RANGE
    this.seconds[i] = this.hasCallbacks ? 0.25 + share * 0.75 : 20 + share * 20
  }

  /** Counts a completion. True if the entity now has another leg to play. */
  complete(i: number): boolean {
    this.completions++
    if (this.name === 'ending') return false
    this.nextLeg(i)
    return true
  }
}

/** Splits 'quadInOut' into 'quad' and 'InOut'. The form of 'linear' is empty. */
export function splitEase(ease: string): [family: string, form: string] {
  const at = ease.search(/In|Out|$/)
  return [ease.slice(0, at), ease.slice(at)]
}
