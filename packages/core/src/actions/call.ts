import { invalid } from '../base/errors'
import { MOMENT } from '../base/time'
import type { TweenFunction } from '../base/tween-world'
import { queueCountedCallback } from '../engine/callbacks'
import { type Action, ActionNode, Word } from '../runtime/action-node'
import type { Play } from '../runtime/play-context'
import { Placing, type Playhead, REWOUND } from '../runtime/playhead'
import type { Callback } from '../state/outbox'

export class Call extends ActionNode {
  readonly fixedLength = 0

  constructor(readonly callback: Callback) {
    super()
    this.hasCalls = true
  }

  prepare(play: Play, at: number): void {
    play.runtime.arena.words[at + Word.Length] = 0
  }

  override enter(head: Playhead): void {
    // A tween that is placed at a call, or turns round there, does not cross it again. One that is rewound does.
    const isHere =
      head.placing !== Placing.None &&
      !(head.after === REWOUND && head.time === 0) &&
      head.origin <= head.time + MOMENT
    head.cue = head.origin > head.after && !isHere ? head.origin : Infinity
    head.ending = false
  }

  override advance(head: Playhead): void {
    head.time = head.origin
    head.setClockToCue()
    if (this.isMade(head)) queueCountedCallback(head, this.callback)
    head.cue = Infinity
  }

  protected isMade(head: Playhead): boolean {
    return !head.silent
  }
}

/**
 * Runs `fn(world, owner, data)` in the completion system of the tick that reaches it. It takes no time.
 *
 * @example
 * sequence(windUp, call(dealDamage), recover)
 */
export function call(fn: TweenFunction<unknown>): Action {
  if (typeof fn !== 'function') throw invalid("call's argument", 'a function', fn)
  return new Call(fn)
}
