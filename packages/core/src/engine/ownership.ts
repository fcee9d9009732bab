// A field has one writer: the row that claims it.
import { Access } from '../fields/access'
import { type Channel, isSameNumber } from '../fields/channel'
import { newMark } from '../fields/claims'
import { rowOf } from '../rows/rows'
import type { Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import { Flag } from '../state/status'
import { displace } from './end'

// The playhead is in use when this is: it belongs to the tween that takes the field.
const loser = /* @__PURE__ */ new Access()
const lost = /* @__PURE__ */ new Access()
const NONE: readonly number[] = []

/** Frees the first `count` of the playhead's channels for its tween. Other writers lose them for good, unless it yields. */
export function takeOver(head: Playhead, count: number): void {
  const { runtime } = head
  for (let i = 0; runtime.tweens.priority.length > 0 && i < count; i++) {
    const channel = head.channels[i]
    if (channel && yields(head, [channel])) head.channels[i] = undefined
  }
  const mark = newMark()
  for (let i = 0; i < count; i++) {
    const channel = head.channels[i]
    if (channel) channel.claims.mark = mark
  }
  for (let i = 0; i < count; i++) {
    const channel = head.channels[i]
    if (channel) takeNumber(head, channel, mark)
  }
}

/** Frees a number of what has it, by whatever way. */
function takeNumber(head: Playhead, channel: Channel, mark: number): void {
  const { eid } = head
  // Its own way and another are both in use if the game has just swapped the object in.
  channel.claims.mark = mark
  evict(head, channel, mark)
  const way = channel.wayInUse(head)
  if (way !== channel) takeFrom(head, way, channel, eid, mark)
}

/** Frees the playhead's number of its writers by another `way`. The offsets on it come over to `channel` of `eid`. */
export function takeFrom(head: Playhead, way: Channel, channel: Channel, eid: number, mark: number): void {
  const { index } = head
  way.claims.mark = mark
  evict(head, way, mark)
  head.point(head.runtime, eid)
  way.claims.sharing?.handOver(index, head, channel)
}

/** Frees a field of its clips, or takes the fields that carry `mark` from its row. */
function evict(head: Playhead, { claims }: Channel, mark: number): void {
  claims.sharing?.evict(head, mark)
  const claim = claims.get(head.index)
  if (claim === 0) return
  const { runtime } = head
  const page = runtime.rows.pageOf(claim)
  const writer = runtime.rows.slotOf(claim)
  const channels = page.channelsOf(rowOf(claim))
  const index = page.indices[rowOf(claim)]
  runtime.draft.strip(claim, mark)
  if (writer !== head.slot && writer !== head.tween) lose(head, writer, index, channels, mark)
}

/** The slots of the row or the clips that are writing a field of the playhead's entity, by whatever way. */
export function writersOf(head: Playhead, channel: Channel): readonly number[] {
  const { runtime, eid } = head
  const writers = writersAt(head, channel.wayInUse(head))
  head.point(runtime, eid)
  return writers
}

/** The same by one way. */
export function writersAt({ runtime, index }: Playhead, { claims }: Channel): readonly number[] {
  const claim = claims.get(index)
  return claim !== 0 ? [runtime.rows.slotOf(claim)] : (claims.sharing?.blendersOf(index) ?? NONE)
}

/** The highest of some tweens'. */
export function priorityOf({ tweens }: Runtime, slots: readonly number[]): number {
  return slots.reduce((highest, slot) => Math.max(highest, tweens.priority.get(slot) ?? 0), -Infinity)
}

/** Whether a tween of a higher priority than `slot` is writing a field of the playhead's entity. */
export function isOutranked(head: Playhead, slot: number, channel: Channel): boolean {
  const writers = [...writersOf(head, channel), ...writersAt(head, channel)]
  return priorityOf(head.runtime, writers) > priorityOf(head.runtime, [slot])
}

/** The same for the playhead's tween and any of some fields, which it has then lost. */
export function yields(head: Playhead, channels: readonly Channel[]): boolean {
  const { slot, index } = head
  if (!channels.some((channel) => isOutranked(head, slot, channel))) return false
  const mark = newMark()
  for (const { claims } of channels) claims.mark = mark
  lose(head, slot, index, channels, mark)
  return true
}

export function hasLostAll({ tweens, arena }: Runtime, slot: number): boolean {
  return (
    tweens.is(slot, Flag.Losing) &&
    arena.words[tweens.extras.losses[slot]] === tweens.actionOf(slot).fields.length
  )
}

/** Frees one field for the playhead's tween, if no other is writing it. */
export function takeBack(head: Playhead, channel: Channel): boolean {
  const { runtime, eid } = head
  const { claims } = channel.wayInUse(head)
  const claim = claims.get(head.index)
  const isFree =
    claim === 0 ? (claims.sharing?.takeBack(head) ?? true) : runtime.rows.slotOf(claim) === head.slot
  head.point(runtime, eid)
  if (isFree && !channel.isFree(head.index)) takeNumber(head, channel, newMark())
  return isFree
}

/** Notes that a tween has lost those of an entity's `channels` that carry `mark`, and displaces it if it has none left. */
export function lose(
  head: Playhead,
  slot: number,
  index: number,
  channels: readonly Channel[],
  mark: number,
): void {
  const { runtime } = head
  const { tweens } = runtime
  const { fields } = tweens.actionOf(slot)
  if (!tweens.is(slot, Flag.Losing)) openLosses(runtime, slot)
  lost.point(runtime, runtime.entityTweens.id(index))
  for (let place = 0; place < fields.length; place++) {
    const own = fields[place].reach(runtime, slot, loser)
    for (let i = 0; i < channels.length; i++)
      if (channels[i].claims.mark === mark && isSameNumber(channels[i], lost, own, loser))
        noteLoss(runtime, slot, place)
  }
  runtime.hooks.fieldsLost(slot)
  if (!hasLostAll(runtime, slot)) return
  // It may be in the middle of a cue: its own, or that of something that it has spawned.
  if (slot === head.slot || head.slot !== head.tween)
    runtime.deferred.push(() => tweens.isLive(slot) && hasLostAll(runtime, slot) && displace(runtime, slot))
  else displace(runtime, slot)
}

export function openLosses({ tweens, arena }: Runtime, slot: number): void {
  const { length } = tweens.actionOf(slot).fields
  tweens.extras.include(slot)
  const address = arena.allocate(length + 1)
  for (let i = 0; i <= length; i++) arena.words[address + i] = 0
  tweens.extras.losses[slot] = address
  tweens.raise(slot, Flag.Losing)
}

export function noteLoss({ tweens, arena: { words } }: Runtime, slot: number, place: number): void {
  const losses = tweens.extras.losses[slot]
  words[losses] += 1 - words[losses + 1 + place]
  words[losses + 1 + place] = 1
}
