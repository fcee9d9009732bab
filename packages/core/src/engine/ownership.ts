// A field has one writer: the row that claims it.
import { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import { newMark } from '../fields/claims'
import { rowOf } from '../rows/rows'
import type { Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import { Flag } from '../state/status'
import { displace } from './end'

// The playhead is in use when this is: it belongs to the tween that takes the field.
const loser = /* @__PURE__ */ new Access()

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
    if (!channel) continue
    evict(head, channel, mark)
    evictOtherWay(head, channel, mark)
  }
}

/** Frees an object's number of what has it the other way. The offsets on it come over to `channel`. */
function evictOtherWay(head: Playhead, channel: Channel, mark: number): void {
  const { eid } = head
  const other = channel.otherWay?.(head)
  if (!other) return
  const { index } = head
  other.claims.mark = mark
  evict(head, other, mark)
  head.point(head.runtime, eid)
  other.claims.sharing?.handOver(index, head, channel)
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

/** The slots of the row or the clips that are writing a field of the playhead's entity. */
function writersOf(head: Playhead, channel: Channel): number[] {
  const { runtime, eid } = head
  const { claims } = channel.otherWay?.(head) ?? channel
  const claim = claims.get(head.index)
  const writers = claim !== 0 ? [runtime.rows.slotOf(claim)] : claims.sharing?.blendersOf(head.index)
  head.point(runtime, eid)
  return writers ?? []
}

/** Whether a tween of a higher priority is writing any of some fields. The playhead's tween has then lost them. */
export function yields(head: Playhead, channels: readonly Channel[]): boolean {
  const { runtime, slot, index } = head
  const priorityOf = (author: number): number => runtime.tweens.priority.get(author) ?? 0
  const isOutranked = channels.some((channel) =>
    writersOf(head, channel).some((writer) => priorityOf(writer) > priorityOf(slot)),
  )
  if (!isOutranked) return false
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
  const { rows, draft } = head.runtime
  if (channel.otherWay && !channel.isInUse(head.index)) {
    if (writersOf(head, channel).some((slot) => slot !== head.slot)) return false
    evictOtherWay(head, channel, newMark())
  }
  const claim = channel.claims.get(head.index)
  if (claim === 0) return channel.claims.sharing?.takeBack(head) ?? true
  if (rows.slotOf(claim) !== head.slot) return false
  channel.claims.mark = newMark()
  draft.strip(claim, channel.claims.mark)
  return true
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
  const action = tweens.actionOf(slot)
  const { fields } = action
  if (!tweens.is(slot, Flag.Losing)) openLosses(runtime, slot)
  for (let place = 0; place < fields.length; place++) {
    const { claims } = fields[place].reach(runtime, slot, loser)
    if (claims.mark !== mark || (loser.index !== index && !claims.isCommon)) continue
    for (let i = 0; i < channels.length; i++)
      if (channels[i].claims === claims) noteLoss(runtime, slot, place)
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
