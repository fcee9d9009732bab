import type { Play } from '../tweens/play-context'
import type { Playhead } from '../tweens/playhead'
import { type Action, ActionNode, Word } from './action'
import { type Checked, Input, isLive, type Source } from './source'

const DURATION = /* @__PURE__ */ new Input('duration', true)

/** A node that lasts for a duration of its own. By itself it has no cues. */
export class Span extends ActionNode {
  readonly duration: Checked

  constructor(
    duration: unknown,
    private readonly input = DURATION,
  ) {
    super()
    this.duration = input.check(duration)
    this.hasLiveDurations = isLive(duration)
    this.runsGameCode = typeof duration === 'function'
  }

  get fixedLength(): number {
    return typeof this.duration === 'number' ? this.duration : Number.NaN
  }

  prepare(play: Play, at: number): void {
    this.input.prepare(this.duration, play, at + Word.Length)
  }

  override measure(head: Playhead, at: number): void {
    this.input.read(this.duration, head, at + Word.Length)
  }
}

/**
 * Lets time pass.
 *
 * @example
 * playTween(world, 0, wait(3), { onComplete: startNextWave })
 */
export function wait(seconds: Source): Action {
  return new Span(seconds)
}
