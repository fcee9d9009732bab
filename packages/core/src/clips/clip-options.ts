import type { TweenFunction, TweenWorld } from '../base/tween-world'
import type { Source } from '../fields/source'
import type { Mask } from '../rigs/mask'
import type { RootMotion } from './root-motion'

/**
 * Options of `clip`.
 *
 * @example
 * const gait: ClipOptions = { mode: 'loop', crossFade: 0.2 }
 */
export interface ClipOptions {
  /** `once` by default. `hold` stays at its end and keeps its weight, and like the other two is endless. */
  mode?: 'once' | 'hold' | 'loop' | 'pingPong'
  /** Its say among the clips of its priority. 1 by default. A column or a function is read in every tick. */
  weight?: Source
  /** Higher ones are served first. 0 by default. */
  priority?: number
  /** It plays on these bones of the rig and all below them alone. An object gives each a share of its weight. */
  mask?: Mask
  /** This bone's travel over the ground, and its turning, are taken out of the pose and move the entity. */
  rootMotion?: string | RootMotion
  /** The seconds that one pass takes, if not as many as the keys say. */
  duration?: number
  /** Seconds over which its weight rises from 0. */
  fadeIn?: number
  /** Seconds over which its weight falls to 0 before its end. For `once`. */
  fadeOut?: number
  /** Like `fadeIn`, but by the clock. Meanwhile other tweens' clips of its priority that share a field with it fade out and are replaced. */
  crossFade?: number
  /** Its values are offsets on top of whatever else moves the fields. They are withdrawn when it ends. By default, as its keys say. */
  additive?: boolean
  /** For an additive clip of whole poses: the time of the pose that counts as no offset. */
  reference?: number
  /** Calls at times of the keys, in every pass. They are left out while it has no weight, or is wholly covered. */
  events?: readonly { time: number; call: TweenFunction<unknown> }[]
  /** Channels that find no target are then left out and told of here, where otherwise the clip is refused or warns. */
  onMissing?(world: TweenWorld, eid: number, problems: readonly string[]): void
}
