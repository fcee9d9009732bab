import { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import type { Claims } from '../fields/claims'
import type { Playhead } from '../runtime/playhead'
import { Flag } from '../state/status'
import { Composite } from './composite'
import { endOf, type Move, movesOn } from './forecast'
import { Returns } from './returns'
import type { Track } from './track'

/** For a track that has just read a field, and is a `from` or may be played backwards. Sets a `from`'s goal, and notes where any other might come back to. */
export function planReturn(head: Playhead, track: Track, at: number, channel: Channel): void {
  const { runtime, slot, yoyo } = head
  const { mix } = runtime
  const { claims } = channel
  const isFrom = track.to === undefined

  const claim = claims.get(head.index)
  const errand = claim === 0 ? runtime.features.find(Returns)?.errandOn(claims, head.index) : undefined
  const blender = claims.sharing?.blenderOf(head.index) || undefined
  const rival = claim !== 0 ? runtime.rows.slotOf(claim) : (blender ?? errand?.slot ?? slot)
  if (rival !== slot && (claim !== 0 || blender)) foreseeRest(head, rival, claims, isFrom)
  else if (rival !== slot && rival === errand?.slot) mix.goal = errand.rest

  const { words } = head
  if (isFrom) words[at + track.goal] = mix.goal
  const rest = rival !== slot && Number.isFinite(mix.goal) ? mix.goal : words[at + track.found]
  if (rest !== words[at + track.found]) {
    const { rests } = runtime.features.use(Returns)
    rests.set(slot, (rests.get(slot) ?? new Map<number, number>()).set(at + track.found, rest))
  }
  if (yoyo === 0) return
  runtime.features.use(Returns).addErrand({
    slot,
    field: head.scope?.wrap(track.field) ?? track.field,
    claims,
    index: claims.isCommon ? 0 : head.index,
    yoyo,
    rest: track.from === undefined ? rest : words[at + track.start],
  })
}

const rivalAccess = /* @__PURE__ */ new Access()

/**
 * Changes `mix.goal` from the goal of another tween's present step to where its last would leave the field.
 * @param ifBack Only if that is where it began.
 */
function foreseeRest(head: Playhead, rival: number, claims: Claims, ifBack: boolean): void {
  const { runtime, index } = head
  const { tweens, mix } = runtime
  const returns = runtime.features.find(Returns)
  const action = tweens.actionOf(rival)
  if (!(action instanceof Composite)) return
  const field = action.fields.find(
    (each) =>
      each.reach(runtime, rival, rivalAccess).claims === claims &&
      (rivalAccess.index === index || claims.isCommon),
  )
  const moves = field ? movesOn(field, action, head.words, tweens.block(rival)) : []
  if (moves.length === 0) return
  readAhead(head, rival, moves)
  const { words } = head
  const startOf = ({ track, at }: Move): number =>
    returns?.rests.get(rival)?.get(at + track.start) ?? words[at + track.start]
  const start = startOf(moves[0])
  const end = tweens.is(rival, Flag.Reversed) ? start : endOf(moves, words, startOf)
  const isBack = end === start || Math.fround(end) === start || moves[moves.length - 1].yoyo !== 0
  if (Number.isFinite(end) && (isBack || !ifBack)) mix.goal = end
}

/** Reads the sources of another tween's later steps. It is about to lose the field, and so never will. */
function readAhead(head: Playhead, rival: number, moves: readonly Move[]): void {
  const { runtime, eid, tween } = head
  head.point(runtime, rivalAccess.eid)
  head.tween = runtime.families.rootOf(rival)
  for (const { track, at, yoyo } of moves) {
    try {
      if (yoyo === 0 && !track.isRead(head.words, at)) track.readSources(head, at)
    } catch {
      // A source that is not ready before its time is no fault. Its step counts as no change.
    }
  }
  head.point(runtime, eid)
  head.tween = tween
}
