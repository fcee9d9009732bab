import type { Ease, Source, TweenWorld } from 'bitecs-tween'
import type { FieldBinding } from '../compiling/fields'
import type { MovePath, Strategy } from '../compiling/strategy'
import type { Single } from '../reading/tree'

/**
 * What the names in scheme files mean in one game.
 *
 * @example
 * const Hidden = {}
 * const options: SchemeLibraryOptions = { fields: { alpha: [Sprite, 'alpha'] }, hidden: Hidden, strict: true }
 */
export interface SchemeLibraryOptions {
  /** The fields that files may move. Classic strategies use x, y, scaleX, scaleY, alpha and frame. */
  fields?: Readonly<Record<string, FieldBinding>>
  /** Makes the entity of a `single` and returns it. `data` is the play's option of that name. */
  spawn?(world: TweenWorld, single: Single, data: unknown): number
  /** The length of a frame sequence, asked as a file loads. `image` is undefined where the file names none. */
  frameCount?(image: string | undefined): number
  /** An effect stands still while its entity has this component, or while this function is true. */
  hidden?: ((world: TweenWorld, eid: number) => boolean) | object
  /** Runs in the completion system for each `event`. `eid` is the owner, which is 0 for an animation. */
  onEvent?(world: TweenWorld, eid: number, name: string, data: unknown): void
  /** More strategies, or replacements for built-in ones. */
  strategies?: Readonly<Record<string, Strategy>>
  /** More paths for `move`, or replacements, by name or code. */
  paths?: Readonly<Record<string, MovePath>>
  /** More names for `ease`. */
  eases?: Readonly<Record<string, Ease>>
  /** What `$name` means in every play, such as a column. Any other `$name` is one of the play's `params`. */
  values?: Readonly<Record<string, Source>>
  /** Playing an id that is not in the library throws, and does not warn. */
  strict?: boolean
  /** Hears of missing ids, and of what a reload could not reach. `console.warn` by default. */
  onWarning?(message: string): void
}
