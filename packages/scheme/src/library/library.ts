import type { Action, TweenWorld } from 'bitecs-tween'
import { newById } from '../compiling/by-id'
import type { Setup } from '../compiling/setup'
import { invalid } from '../problems/wording'
import type { SchemeSource } from '../reading/decode'
import { Catalogue } from './catalogue'
import { EndlessPlays } from './endless-plays'
import type { SchemeFile } from './scheme-file'

declare const brand: unique symbol

/**
 * A game's effects and animations, by id. It belongs to no world.
 *
 * @example
 * const library: SchemeLibrary = createSchemeLibrary({ fields: { x: [Position, 'x'] } })
 */
export interface SchemeLibrary {
  readonly [brand]: true
}

export interface PlaySettings {
  readonly isHidden: ((world: TweenWorld, eid: number) => boolean) | undefined
  /** Puts an entity at the caller's `from`. Undefined unless x and y are bound. */
  readonly start: Action | undefined
  readonly isStrict: boolean
  readonly warn: (message: string) => void
}

export class Library implements SchemeLibrary {
  declare readonly [brand]: true
  readonly catalogue = new Catalogue()
  /** The missing ids that have had their warning. */
  readonly warned = newById<true>()
  readonly endless = new EndlessPlays()
  /** The files that tell of their own changes, each with the source that was last loaded. */
  readonly followed = new Map<SchemeFile, SchemeSource | undefined>()

  constructor(
    readonly setup: Setup,
    readonly settings: PlaySettings,
  ) {}
}

export function toLibrary(library: SchemeLibrary): Library {
  if (library instanceof Library) return library
  throw invalid('library', 'the result of createSchemeLibrary', library)
}
