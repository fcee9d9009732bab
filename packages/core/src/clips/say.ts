import type { Playhead } from '../runtime/playhead'
import type { Share } from './blend'
import type { ClipNode } from './clip-node'
import { sharesAt } from './field-blend'
import { isBase } from './leave'
import { link } from './link'
import { SAY } from './mix-terms'
import { Own } from './own-words'
import { Route } from './voice'
import { voicesOf } from './voices'

const probe = { weight: Number.NaN }

/**
 * Whether the clip at an address shows at the playhead: it has a weight, and higher priorities leave it some of a field.
 * Its own fade-in and fade-out do not count, or an event at either end would be lost to them.
 */
export function hasSay(head: Playhead, clip: ClipNode, at: number): boolean {
  const { runtime } = head
  const { isAdditive, priority, keyframes } = clip.playback
  const voices = voicesOf(runtime)
  const voice = voices.find(head.slot, at)
  if (voice) head.point(runtime, voice.root)
  else clip.pointAtRoot(head)
  clip.readWeight(head, at)
  probe.weight = head.words[at + Own.Weight]
  voices.faderOf(head.tween)?.scale(probe)
  if (probe.weight === 0 || (voice && voice.ceiling < SAY)) return false
  if (isAdditive) return true

  // At its ends it has no voice, and may be in no blend that it has keys for.
  const root = head.eid
  const { wiring, eids } = voice ?? link(runtime, head, clip.playback, true)
  let isCovered = false
  for (const [part, { first }] of keyframes.parts.entries()) {
    const claims = wiring.channels[first]?.claims
    if (!claims || voice?.routes[part] === Route.None) continue
    head.point(runtime, eids[wiring.targets[part]])
    const shares = sharesAt(claims, head)
    head.point(runtime, root)
    if (shareLeft(head, shares.filter(isBase), priority) > SAY) return true
    isCovered = true
  }
  return !isCovered
}

/** What the priorities above one leave of a blend. */
function shareLeft(head: Playhead, shares: readonly Share[], priority: number): number {
  const priorityOf = (i: number): number | undefined => shares[i]?.voice.node.playback.priority
  const { eid, slot, tween } = head
  let left = 1
  let sum = 0
  for (let i = 0; (priorityOf(i) ?? priority) > priority; i++) {
    const { voice, part } = shares[i]
    voice.locate(head)
    voice.tryWeigh()
    // The playhead may be the one that weights are read through.
    Object.assign(head, { slot, tween }).point(head.runtime, eid)
    sum += voice.weight * voice.wiring.factors[part]
    if (priorityOf(i + 1) === priorityOf(i)) continue
    left *= Math.max(1 - sum, 0)
    sum = 0
  }
  return left
}
