import type { Playhead } from '../runtime/playhead'
import { type Blend, blendAt } from './blend'
import type { ClipNode } from './clip-node'
import { link } from './link'
import { SAY } from './mix-terms'
import { Own } from './own-words'
import { voicesOf } from './voices'

const probe = { weight: Number.NaN }

/**
 * Whether the clip at an address shows at the playhead: it has a weight, and higher priorities leave it some of a field.
 * Its own fade-in and fade-out do not count, or an event at either end would be lost to them.
 */
export function hasSay(head: Playhead, clip: ClipNode, at: number): boolean {
  const { runtime } = head
  const { isAdditive, priority } = clip.playback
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
  const blends = voice?.blends ?? blendsOnFields(head, clip)
  let isCovered = false
  for (const blend of blends) {
    if (!blend && voice) continue
    if (!blend || shareLeft(head, blend, priority) > SAY) return true
    isCovered = true
  }
  return !isCovered
}

function blendsOnFields(head: Playhead, clip: ClipNode): (Blend | undefined)[] {
  const { runtime, eid } = head
  const { channels, eids } = link(runtime, head, clip.playback, true)
  const blends = channels.flatMap((channel, i) => {
    head.point(runtime, eids[i])
    return channel ? [blendAt(channel.claims, head.index)] : []
  })
  head.point(runtime, eid)
  return blends
}

/** What the priorities above one leave of a blend. */
function shareLeft(head: Playhead, { shares }: Blend, priority: number): number {
  let left = 1
  let sum = 0
  for (let i = 0; i < shares.length && shares[i].priority > priority; i++) {
    voicesOf(head.runtime).sample(shares[i].voice, head)
    sum += shares[i].voice.weight * shares[i].factor
    if (shares[i + 1]?.priority === shares[i].priority) continue
    left *= Math.max(1 - sum, 0)
    sum = 0
  }
  return left
}
