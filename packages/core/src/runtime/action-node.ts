import { invalid } from '../base/errors'
import type { Channel } from '../fields/channel'
import type { Field } from '../fields/field'
import { FieldList } from '../fields/field-list'
import type { Play } from './play-context'
import type { Playhead } from './playhead'
import type { Runtime } from './runtime'

declare const brand: unique symbol
declare const needs: unique symbol

/**
 * An immutable description of a change. Make it once, and play it on any entities in any worlds.
 * Its type has the names of the params and the roles that it is known to need.
 *
 * @example
 * const blink: Action = sequence(fadeOut, fadeIn)
 */
export interface Action<Params extends string = never, Roles extends string = never> {
  readonly [brand]: true
  /** All optional, so that any action can stand where another is wanted. */
  readonly [needs]?: { readonly [Name in `param ${Params}` | `role ${Roles}` | '']?: true }
}

/** An action, with its needs inferred. Those of a type parameter are then its constraint's, and not left open. */
export interface Needing<Needs> {
  readonly [brand]: true
  readonly [needs]?: Needs
}

export enum Word {
  /** The first of every node's words: how many seconds it lasts in this tween. */
  Length = 0,
}

export type Heading = readonly [field: Field, along: readonly Field[]]

/** The call that made an action, where its node does not show that. Its sources and eases are checked ones. */
export interface Recipe {
  readonly kind: string
  readonly options: Readonly<Record<string, unknown>>
}

/** A step or a clip that `hold` may show ahead of its time. */
export interface Opening {
  readonly node: ActionNode
  readonly at: number
  readonly begins: number
  /** Whether that is its time on the tween's playhead, and not just its place in the order. */
  readonly isTimed: boolean
}

export const NO_FIELDS: readonly Field[] = []

/**
 * An action as the engine sees it. A node keeps no state: each tween has a block of numbers,
 * of which `size` words at the address `at` are the node's own and its children's.
 *
 * A cue is a time at which a node has something to do. Between cues, a tween is only its rows.
 */
export abstract class ActionNode implements Action {
  declare readonly [brand]: true
  size = 1
  /** Each field that it may write, once. */
  fields = NO_FIELDS
  /** Its length where that is the same in every tween, and otherwise NaN. */
  abstract readonly fixedLength: number
  declare hasCalls?: boolean
  /** Whether a duration in it is read from the game when the tween starts. */
  declare hasLiveDurations?: boolean
  /** Whether its length is found out on the way. It is Infinity from the tween's start until then. */
  declare isOpen?: boolean
  /** Whether it may take another time, or have other values, each time that it is played in one tween. */
  declare varies?: boolean
  /** Whether crossing a cue of it may call a function source, an accessor or a setter. */
  declare runsGameCode?: boolean
  /** Whether parallel branches in it share a field. */
  declare hasContests?: boolean
  /** Whether two of its fields may turn out to be one number. */
  declare mayAlias?: boolean
  /** Set if a clip in it cross-fades. Tells whether that goes on in a tween whose own speed is 0. */
  declare crossFades?: (runtime: Runtime, slot: number) => boolean
  /** Whether a clip in it has root motion. Its entity is then moved by every cue that is crossed, so none may be skipped. */
  declare travels?: boolean
  /** Whether a repeat in it accumulates. */
  declare hasAccumulation?: boolean
  /**
   * Set if it is endless clips alone. A tween of it has no start to complete at: going backwards, its time passes 0.
   * `pass` is the longest first pass, whose end a negative speed begins at. `holds` is true if nothing moves outside that.
   */
  declare wrapping?: { readonly pass: number; readonly holds: boolean }
  /** Those of its fields that it only turns to face along a route, each with the fields that travel. */
  declare headings?: readonly Heading[]
  /** What a tween of it keeps once its block is filled: itself, or an equal that has other numbers. */
  form: ActionNode = this
  /** For a node without children: one for each of its fields. */
  declare readonly tracks?: readonly { isRead(words: Float64Array, at: number): boolean }[]
  /** For a save. */
  declare recipe?: Recipe
  private list: FieldList | undefined = undefined

  /** Checks it against the target and fills its words. Throws on bad input, and runs none of the game's code. */
  abstract prepare(play: Play, at: number): void

  /** For an action with additive steps: the same again with offsets of its own, so that it can stack on itself. */
  twin?(): ActionNode

  /**
   * For the whole action of the tween `rival`, if it has several steps: changes `mix.goal` from the goal of its present
   * step to where its last would leave a field.
   * @param ifBack Only if that is where it began.
   */
  foreseeRest?(head: Playhead, rival: number, channel: Channel, ifBack: boolean): void

  /** For `hold`. The playhead's origin is where it begins. */
  showStart?(head: Playhead, opening: Opening): void

  /** Throws if it cannot be played backwards, or sought back. */
  declare checkGoesBack?: () => void

  /** Adds itself, or what is in it, to the list for `hold`. */
  listOpenings(_words: Float64Array, own: Opening, all: Opening[]): void {
    all.push(own)
  }

  /** Reads the live durations. */
  measure(_head: Playhead, _at: number): void {}

  /** Gets ready to play from one end to the other, and finds its first cue. Changes no field. */
  enter(head: Playhead, _at: number): void {
    head.cue = Infinity
  }

  /** Crosses the cue that was found last, and finds the next. */
  advance(_head: Playhead, _at: number): void {}

  /** The place of a field in `fields`, or −1. */
  placeOf(field: Field): number {
    this.list ??= new FieldList(this.fields)
    return this.list.placeOf(field)
  }
}

export function toNode(name: string, action: unknown): ActionNode {
  if (action instanceof ActionNode) return action
  throw invalid(name, 'an action, such as call(fn) or to(…)', action)
}
