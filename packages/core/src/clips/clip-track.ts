import { POISED } from '../actions/probe'
import { Track } from '../actions/track'
import { NO_EASING } from '../eases/built-in'
import type { Channel } from '../fields/channel'
import type { Field } from '../fields/field'
import { takeBack, takeOver } from '../tweens/ownership'
import { Placing, type Playhead } from '../tweens/playhead'
import type { Part } from './keyframes'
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
  ) {
    super(found, field, NO_EASING, 0, undefined, false)
  }

  /** The word with the address of the `found` of a later-ending clip of the same tween, whose goal then counts. */
  get heir(): number {
    return this.found + 3
  }

  override prepare({ runtime }: { runtime: Playhead['runtime'] }, at: number): void {
    runtime.arena.words.fill(Number.NaN, at + this.found, at + this.found + TRACK_WORDS)
  }

  override findValue(head: Playhead, at: number): void {
    const { words } = head
    const { time } = head.probe
    let found = at + this.found
    while (time >= 0 && words[found + 3] > 0) found = words[found + 3]
    const isBefore = time < 2 * POISED && words[at + Own.IsHeld] === 0
    const value = words[found + (isBefore ? 0 : time < 0 ? 2 : 1)]
    head.value = (Number.isNaN(value) ? words[found] : value) + (this.part.width === 1 ? head.shift : 0)
  }

  override settle(head: Playhead, channel: Channel, moves: boolean): void {
    const { at } = head.probe
    // Where the tween is being placed, its clips have yet to be entered, and join in then.
    if (head.placing === Placing.None) head.runtime.mixer?.voices?.rejoin(head, channel)
    if (moves || head.placing === Placing.Turn || channel.claims.sharing?.blends.has(head.index)) return
    head.channels[0] = channel
    if (head.placing >= Placing.Forward) takeOver(head, 1)
    if (!takeBack(head, channel)) return
    this.findValue(head, at)
    head.write(channel)
  }
}
