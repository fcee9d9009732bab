// Questions about any time in a tween. A node that writes the probe's field is a leaf or holds one.

import type { Field } from '../fields/field'
import { Composite } from '../nodes/composite'
import type { Leaf, Track } from '../nodes/track'
import { type ActionNode, Word } from '../runtime/action-node'
import type { Probe } from '../runtime/probe'

/** The place of the probe's field among a node's, by any of its names. −1 if the node does not write it. */
export function placeIn(node: ActionNode, { field, aliases }: Probe): number {
  let place = node.placeOf(field as Field)
  for (let i = 0; aliases && place < 0 && i < aliases.length; i++) place = node.placeOf(aliases[i])
  return place
}

function trackOf(node: ActionNode, probe: Probe): Track {
  return (node as Leaf).tracks[placeIn(node, probe)]
}

/** Finds the step that decides `probe.field` at `probe.time`. Undefined if none of its steps has read its values yet. */
export function locate(node: ActionNode, probe: Probe, at: number): Track | undefined {
  if (node instanceof Composite) return node.locate(probe, at)
  const track = trackOf(node, probe)
  if (!track.isRead(probe.words, at)) return undefined
  probe.found = track.field
  probe.at = at
  probe.direction = 1
  probe.shift = 0
  probe.frame = undefined
  return track
}

/** How long before `time`, going in `direction`, a node last took `probe.field`. Infinity if it has not. */
export function sinceTaking(
  node: ActionNode,
  probe: Probe,
  at: number,
  time: number,
  direction: number,
): number {
  if (node instanceof Composite) return node.sinceTaking(probe, at, time, direction)
  const since = direction > 0 ? time : probe.words[at + Word.Length] - time
  return since >= 0 && trackOf(node, probe).isRead(probe.words, at) ? since : Infinity
}
