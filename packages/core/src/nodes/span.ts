import { type Checked, Input, isLive } from '../fields/source'
import { ActionNode, Word } from '../runtime/action-node'
import type { Play } from '../runtime/play-context'
import type { Playhead } from '../runtime/playhead'
import { prepareSource, readSource } from './read-source'

const DURATION = /* @__PURE__ */ new Input('duration', 0)

/** In place of a duration: the node finds its length out on the way. */
export const OPEN = {}

/** A node that lasts for a duration of its own. By itself it has no cues. */
export class Span extends ActionNode {
  readonly duration: Checked

  constructor(
    duration: unknown,
    private readonly input = DURATION,
  ) {
    super()
    this.isOpen = duration === OPEN
    this.duration = this.isOpen ? Number.NaN : input.check(duration)
    this.hasLiveDurations = typeof duration !== 'number' && (this.isOpen || isLive(duration))
    this.runsGameCode = typeof duration === 'function'
  }

  get fixedLength(): number {
    return typeof this.duration === 'number' ? this.duration : Number.NaN
  }

  prepare(play: Play, at: number): void {
    prepareSource(this.input, this.duration, play, at + Word.Length)
  }

  override measure(head: Playhead, at: number): void {
    if (this.isOpen) head.words[at + Word.Length] = Infinity
    readSource(this.input, this.duration, head, at + Word.Length)
  }
}
