import type { Play } from '../tweens/play-context'
import type { Playhead } from '../tweens/playhead'
import { type Action, ActionNode, LENGTH } from './action'
import { Input, type Source } from './source'

/** A length with no cues. */
export class Wait extends ActionNode {
  private readonly duration: Input

  constructor(name: string, seconds: Source) {
    super()
    this.duration = new Input(name, seconds, true)
    this.fixedLength = this.duration.constant
    this.hasLiveDurations = this.duration.isLive
  }

  prepare(play: Play, at: number): void {
    this.duration.prepare(play, at + LENGTH)
  }

  override measure(head: Playhead, at: number): void {
    this.duration.read(head, at + LENGTH)
  }
}

/**
 * Lets time pass.
 *
 * @example
 * playTween(world, 0, wait(3), { onComplete: startNextWave })
 */
export function wait(seconds: Source): Action {
  return new Wait("wait's duration", seconds)
}
