import { rootOf } from '../engine/families'
import { Access } from '../fields/access'
import { type Channel, isSameNumber } from '../fields/channel'
import type { Playhead } from '../runtime/playhead'
import { Flag } from '../state/status'
import type { Composite } from './composite'
import { endOf, type Move, movesOn } from './forecast'

const rivalAccess = /* @__PURE__ */ new Access()

/**
 * Changes `mix.goal` from the goal of another tween's present step to where its last would leave the field.
 * @param ifBack Only if that is where it began.
 */
export function foreseeRest(
  head: Playhead,
  action: Composite,
  rival: number,
  channel: Channel,
  ifBack: boolean,
): void {
  const { runtime } = head
  const { tweens, mix } = runtime
  const names = action.fields.filter((field) =>
    isSameNumber(field.reach(runtime, rival, rivalAccess), rivalAccess, channel, head),
  )
  const moves = movesOn(names, action, head.words, tweens.block(rival))
  if (moves.length === 0) return
  readAhead(head, rival, moves)
  const { words } = head
  const startOf = ({ track, at }: Move): number =>
    runtime.returns.get(rival)?.get(at + track.start) ?? words[at + track.start]
  const start = startOf(moves[0])
  const end = tweens.is(rival, Flag.Reversed) ? start : endOf(moves, words, startOf)
  const isBack = end === start || Math.fround(end) === start || moves[moves.length - 1].yoyo !== 0
  if (Number.isFinite(end) && (isBack || !ifBack)) mix.goal = end
}

/** Reads the sources of another tween's later steps. It is about to lose the field, and so never will. */
function readAhead(head: Playhead, rival: number, moves: readonly Move[]): void {
  const { runtime, eid, tween } = head
  head.tween = rootOf(runtime, rival)
  for (const { field, track, at, yoyo } of moves) {
    try {
      field.reach(runtime, rival, rivalAccess)
      head.point(runtime, rivalAccess.eid)
      if (yoyo === 0 && !track.isRead(head.words, at)) track.readSources(head, at)
    } catch {
      // A source that is not ready before its time is no fault. Its step counts as no change.
    }
  }
  head.point(runtime, eid)
  head.tween = tween
}
