import { applyTurn, findTurn } from '../actions/turns'
import { NO_EASING } from '../eases/built-in'
import type { Field } from '../fields/field'
import type { Part } from '../keys/keyframes'
import { Track } from '../nodes/track'
import type { Playhead } from '../runtime/playhead'
import { Phase } from '../runtime/probe'
import { Own } from './own-words'

export const TRACK_WORDS = 4

/**
 * What a tween remembers of one field of a clip: the rest value that it found, and the blends that it first began
 * and ended on. They serve for times before and after the clip.
 */
export class ClipTrack extends Track {
  constructor(
    found: number,
    field: Field,
    readonly part: Part,
    /** Its place among the clip's parts. */
    readonly place: number,
    /** All of its part's. */
    readonly fields: readonly Field[],
  ) {
    super(found, field, NO_EASING, 0, undefined, false)
  }

  /** The word with the address of the `found` of a later-ending clip of the same tween, whose goal then counts. */
  get heir(): number {
    return this.found + 3
  }

  override findValue(head: Playhead, at: number): void {
    const { words } = head
    const { phase } = head.probe
    let found = at + this.found
    while (phase === Phase.AfterEnd && words[found + 3] > 0) found = words[found + 3]
    const isBefore = phase === Phase.BeforeStart && words[at + Own.IsHeld] === 0
    const word = isBefore ? 0 : phase === Phase.AfterEnd ? 1 : 2
    const turn = this.part.width === 4 ? findTurn(head, at, this.fields) : undefined
    if (!turn) {
      head.value = remembered(words, found, word) + (this.part.width === 1 ? head.shift : 0)
      return
    }
    const own = this.fields.indexOf(this.field)
    const pose = Float64Array.from(this.fields, (_, i) =>
      remembered(words, found + (i - own) * TRACK_WORDS, word),
    )
    applyTurn(turn, pose, 0)
    head.value = pose[own]
  }
}

/** One of a track's words, or if it has yet to be set, the value that was found. */
function remembered(words: Float64Array, found: number, word: number): number {
  return Number.isNaN(words[found + word]) ? words[found] : words[found + word]
}
