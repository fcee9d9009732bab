import { FOREVER } from '../base/time'
import { takeBack, takeOver } from '../engine/ownership'
import type { Channel } from '../fields/channel'
import { Kind } from '../fields/channel'
import type { Field } from '../fields/field'
import type { Track } from '../nodes/track'
import { lineThrough } from '../rows/line'
import { type ActionNode, Word } from '../runtime/action-node'
import { Placing, type Playhead, type Scope } from '../runtime/playhead'
import { AT_START, beyond } from '../runtime/probe'
import { aliasesOf } from './aliases'
import { locate } from './locate'

/**
 * Asks a node which step decides `field` at `head.probe.time`. Undefined if none does yet.
 * @param scope The role around the node.
 */
export function findTrack(
  head: Playhead,
  scope: Scope | undefined,
  node: ActionNode,
  at: number,
  field: Field,
): Track | undefined {
  const { probe } = head
  probe.aliases = aliasesOf(head, scope, field)
  probe.words = head.words
  probe.field = field
  const track = locate(node, probe, at)
  if (track) head.step = probe.at
  return track
}

/** How far past the playhead's time to look, for the state after everything in that moment. */
function marginOf(head: Playhead): number {
  return head.placing === Placing.None ? beyond(head.time) : head.after - head.time
}

/** Asks the whole action which step decides a field of the present scope just after `head.time`. */
export function findPresentTrack(head: Playhead, field: Field): Track | undefined {
  const { tweens } = head.runtime
  const probed = (head.ownTime + marginOf(head) - head.rootOrigin) * head.rootDirection
  head.probe.time = head.rootDirection < 0 ? Math.max(probed, AT_START) : probed
  return findTrack(
    head,
    undefined,
    tweens.actionOf(head.slot),
    tweens.block(head.slot),
    head.scope?.wrap(field) ?? field,
  )
}

/**
 * Makes `fields` as the whole action has them just after `head.time`: held at a value, or moving in a row.
 * This is the slow and general way. In the course of play, it leaves alone what another tween is writing.
 */
export function settleFields(head: Playhead, fields: readonly Field[]): void {
  const { probe, placing } = head
  const seeks = placing >= Placing.Forward
  for (const field of fields) {
    const own = head.channelOf(field)
    const track = own && findPresentTrack(head, field)
    if (!own || !track) continue
    // The step will look for its row by its own name, so none may be left by another.
    if (probe.aliases && own.claims.get(head.index) !== 0) takeBack(head, own)
    const channel = probe.aliases ? (probe.found as Field).reach(head.runtime, head.slot, head) : own
    const moves = probe.time >= 0 && probe.time < head.words[probe.at + Word.Length]
    head.shift = probe.shift
    if (track.settle) {
      track.settle(head, channel, moves)
      continue
    }
    head.channels[0] = channel
    if (seeks || (moves && placing === Placing.Turn)) takeOver(head, 1)
    if (!takeBack(head, channel) || (!moves && placing === Placing.Turn)) continue

    if (moves) resume(head, channel, track)
    else track.findValue(head, probe.at)
    if (!moves || seeks) head.write(channel)
  }
}

/** Adds a row for the step that the probe found in mid-flight, and sets `head.value` to its present value. */
function resume(head: Playhead, channel: Channel, track: Track): void {
  const margin = marginOf(head)
  const { probe } = head
  const { mix } = head.runtime
  const { frame } = probe
  const { elapsed: time = probe.time, length = Math.min(head.words[probe.at + Word.Length], FOREVER) } =
    frame ?? {}
  const direction = probe.direction * head.rootDirection
  // Taking the margin off again leaves rounding behind, which would show in a time such as 0.5.
  const elapsed = Math.round((time - direction * margin) * 2 ** 40) / 2 ** 40
  const draft = head.openDraft(probe.at)
  draft.start = head.start + (head.ownTime - direction * elapsed) / head.speed
  draft.rate = (direction * head.speed) / length
  draft.bend = frame?.bend
  const progress = ((track.jumps?.() ?? track.easing.jumps) ? time : elapsed) / length
  mix.share[0] = Math.min(Math.max(frame?.curve(progress) ?? progress, 0), 1)
  if (track.resume) track.resume(head, probe.at, channel)
  else resumeLine(head, channel, track)
}

function resumeLine(head: Playhead, channel: Channel, track: Track): void {
  const { draft, mix } = head.runtime
  track.load(head, head.probe.at)
  draft.values.set(mix.values)
  draft.addPart(channel, 0)
  draft.flush(lineThrough(draft.values, 1, channel.kind === Kind.Float32), track.easing)
  mix.alongLine(track.easing)
  head.value = mix.value
}
