// What each kind of shaped step provides, and what it is given.

import type { Easing } from '../eases/ease'
import type { Channel } from '../fields/channel'
import type { Track } from '../nodes/track'
import type { Motion } from '../rows/motion'
import type { Recipe } from '../runtime/action-node'
import type { Play } from '../runtime/play-context'
import type { Playhead } from '../runtime/playhead'

/** The words of a tween's block from a step's address on, and the step. */
export interface Reading {
  readonly head: Playhead
  readonly at: number
  readonly tracks: readonly Track[]
  /** The address of the shaper's own words. */
  readonly own: number
}

/** A row that is being made: of the tracks from `first` on. */
export interface RowDraft {
  readonly first: number
  readonly width: number
  /** By part: what accumulating repeats add. */
  readonly shifts: Float64Array
  /** What they have done to the shaper's `rotation`. */
  readonly turn: Float64Array | undefined
  /** To be filled. */
  readonly numbers: Float64Array
}

/** What makes one kind of shaped step. */
export interface Shaper {
  /** `tracks` among its options are those that the game gave, if the step has others. */
  readonly recipe: Recipe
  /** How many words it needs. */
  readonly size?: number
  /** The most fields in a row. Fields that move together need all of them in one. */
  readonly widest?: number
  /** If its fields are a quaternion: the tracks of x, y, z and w. */
  readonly rotation?: readonly Track[]
  /** Whether its values are 0 at both ends, which then need no working out. */
  readonly restsAtZero?: boolean
  /** In place of its tracks' own. */
  readonly ease?: Easing
  /** The motion of a row of so many fields. */
  motion(width: number): Motion
  prepare?(play: Play, own: number): void
  /** Runs once, when the tracks have read their values and other tweens still have the fields. */
  read?(reading: Reading): void
  /** For a step that goes by a speed: how far it goes. */
  distance?(reading: Reading): number
  /** Fills a row's numbers, and gives its shape. */
  fill(reading: Reading, row: RowDraft): unknown
  /** For a track whose goal word is not its goal, or not yet: that goal, or NaN. */
  foresee?(words: Float64Array, at: number, place: number): number
  /** False for a track that an accumulating repeat cannot add to, such as a colour or part of a quaternion. */
  accumulates?(place: number): boolean
}

export function startOf({ head, at, tracks }: Reading, place: number): number {
  return head.words[at + tracks[place].start]
}

export function goalOf({ head, at, tracks }: Reading, place: number): number {
  return head.words[at + tracks[place].goal]
}

export function channelAt({ head, tracks }: Reading, place: number): Channel {
  return tracks[place].field.channel(head.runtime, head)
}
