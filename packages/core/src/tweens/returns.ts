// What goes and comes back, in a field that it took over, returns to where the other tween would have left it.
// Otherwise each flash that is played again before its end would leave a little behind.
import { Composite } from '../actions/composite'
import { endOf, type Move, movesOn } from '../actions/forecast'
import { Between, Own } from '../actions/repeat-words'
import type { Track } from '../actions/track'
import { Access, type Channel } from '../fields/channel'
import type { Claims } from '../fields/claims'
import type { Field } from '../fields/field'
import type { Runtime } from '../world/runtime'
import { hasLost } from './ownership'
import type { Playhead } from './playhead'
import { Flag, State } from './status'

/** A yoyo that may leave a field without a row for a while, as in a gap, and will come back to it. */
interface Errand {
  readonly slot: number
  readonly field: Field
  readonly claims: Claims
  readonly index: number
  /** The address of the repeat. */
  readonly yoyo: number
  readonly rest: number
}

export class Returns {
  /** By slot, and then by the address of what a step found in a field: the value to come back to instead. */
  readonly rests = new Map<number, Map<number, number>>()
  /** The latest on each field, by entity index. */
  readonly errands = new Map<Claims, Map<number, Errand>>()
  readonly errandsBySlot = new Map<number, Errand[]>()

  constructor(private readonly runtime: Runtime) {}

  /** A tween is turning round. Its steps between two addresses begin where they should return to, from now on. */
  turn(slot: number, from: number, to: number): void {
    const { arena } = this.runtime
    const rests = this.rests.get(slot)
    if (!rests) return
    for (const [address, rest] of rests) {
      if (address < from || address >= to) continue
      arena.words[address] = rest
      rests.delete(address)
    }
  }

  end(slot: number): void {
    if (this.rests.size > 0) this.rests.delete(slot)
    const own = this.errandsBySlot.size > 0 && this.errandsBySlot.get(slot)
    if (!own) return
    this.errandsBySlot.delete(slot)
    for (const errand of own) {
      const byIndex = this.errands.get(errand.claims)
      if (byIndex?.get(errand.index) === errand) byIndex.delete(errand.index)
      if (byIndex?.size === 0) this.errands.delete(errand.claims)
    }
  }

  /** The yoyo that is away from a field of an entity, if any is. */
  errandOn(claims: Claims, index: number): Errand | undefined {
    const { tweens, arena } = this.runtime
    const errand = this.errands.get(claims)?.get(claims.isCommon ? 0 : index)
    const isAway =
      errand &&
      tweens.state(errand.slot) === State.Playing &&
      arena.words[errand.yoyo + Own.Between] !== Between.Over &&
      !hasLost(this.runtime, errand.slot, errand.field)
    return isAway ? errand : undefined
  }

  addErrand(errand: Errand): void {
    const { claims, index, slot } = errand
    if (this.errandOn(claims, index)?.yoyo === errand.yoyo) return
    this.errands.set(claims, (this.errands.get(claims) ?? new Map<number, Errand>()).set(index, errand))
    if (!this.errandsBySlot.get(slot)?.push(errand)) this.errandsBySlot.set(slot, [errand])
  }
}

function returnsOf(runtime: Runtime): Returns {
  runtime.returns ??= new Returns(runtime)
  return runtime.returns
}

/** For a track that has just read a field. Sets a `from`'s goal, and notes where any other might come back to. */
export function planReturn(head: Playhead, track: Track, at: number, channel: Channel): void {
  const { runtime, slot, yoyo } = head
  const { tweens, mix } = runtime
  const { claims } = channel
  const isFrom = track.to === undefined
  if (!isFrom && !tweens.is(head.tween, Flag.Kept) && !(tweens.actionOf(slot) instanceof Composite)) return

  const claim = claims.get(head.index)
  const errand = claim === 0 ? runtime.returns?.errandOn(claims, head.index) : undefined
  const clipper = claims.sharing?.blends.get(head.index)?.shares[0].voice.slot
  const rival = claim !== 0 ? runtime.rows.slotOf(claim) : (clipper ?? errand?.slot ?? slot)
  if (rival !== slot && (claim !== 0 || clipper)) foreseeRest(head, rival, claims, isFrom)
  else if (rival !== slot && rival === errand?.slot) mix.goal = errand.rest

  const { words } = head
  if (isFrom) words[at + track.goal] = mix.goal
  const rest = rival !== slot && Number.isFinite(mix.goal) ? mix.goal : words[at + track.found]
  if (rest !== words[at + track.found]) {
    const { rests } = returnsOf(runtime)
    rests.set(slot, (rests.get(slot) ?? new Map<number, number>()).set(at + track.found, rest))
  }
  if (yoyo === 0) return
  returnsOf(runtime).addErrand({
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
  const { tweens, returns, mix } = runtime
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
  head.tween = runtime.spawns?.rootOf(rival) ?? rival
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
