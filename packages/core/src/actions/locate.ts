// Questions about any time in a tween. A node that writes the probe's field is a step or holds one.
import type { Field } from '../fields/field'
import { type ActionNode, Word } from './action'
import type { Composite } from './composite'
import type { Probe } from './probe'
import { Step } from './step'

/** Finds the step that decides `probe.field` at `probe.time`. False if none of its steps has read its values yet. */
export function locate(node: ActionNode, probe: Probe, at: number): boolean {
  if (!(node instanceof Step)) return (node as Composite).locate(probe, at)
  const track = node.tracks[node.placeOf(probe.field as Field)]
  if (!track.isRead(probe.words, at)) return false
  probe.track = track
  probe.at = at
  probe.direction = 1
  probe.shift = 0
  return true
}

/** How long before `time`, going in `direction`, a node last took `probe.field`. Infinity if it has not. */
export function sinceTaking(
  node: ActionNode,
  probe: Probe,
  at: number,
  time: number,
  direction: number,
): number {
  if (!(node instanceof Step)) return (node as Composite).sinceTaking(probe, at, time, direction)
  const since = direction > 0 ? time : probe.words[at + Word.Length] - time
  return since >= 0 && node.tracks[node.placeOf(probe.field as Field)].isRead(probe.words, at)
    ? since
    : Infinity
}
