import type { Field } from '../fields/field'
import { takeBack } from '../tweens/ownership'
import type { Playhead } from '../tweens/playhead'
import { type ActionNode, Word } from './action'
import { beyond } from './probe'
import type { Step } from './step'

/** Asks a node which step decides `field` at `head.probe.time`. Undefined if none does yet. */
export function findStep(head: Playhead, node: ActionNode, at: number, field: Field): Step | undefined {
  const { probe } = head
  probe.words = head.words
  probe.field = field
  return node.locate(probe, at) ? probe.step : undefined
}

/**
 * Makes `fields` as the whole action has them just after `head.time`: held at a value, or moving in a row.
 * This is the slow and general way. It leaves alone what another tween is writing.
 */
export function settleFields(head: Playhead, fields: readonly Field[]): void {
  const { runtime, probe, slot } = head
  const { tweens, draft, mix } = runtime
  const probed = head.time + beyond(head.time)
  for (const field of fields) {
    const channel = head.channelOf(field)
    probe.time = probed
    const step = channel && findStep(head, tweens.actionOf(slot), tweens.block(slot), field)
    if (!channel || !step || !takeBack(head, channel)) continue

    const { at, time, direction } = probe
    const track = step.trackOf(probe)
    const length = head.words[at + Word.Length]
    head.shift = probe.shift
    if (time < 0 || time >= length) {
      step.findValue(head, at, track)
      channel.write(head)
      continue
    }
    track.load(head, at)
    draft.index = head.index
    draft.slot = slot
    draft.step = at
    draft.start = tweens.start(slot) + probed - direction * time
    draft.rate = direction / length
    draft.from = mix.from
    draft.to = mix.to
    draft.add(channel, track.easing)
    draft.flush()
  }
}
