// What happens at the two ends of a voice: its fields are written at once, and its tween remembers how.

import { ROUNDING } from '../base/time'
import type { Channel } from '../fields/channel'
import { Placing, type Playhead } from '../runtime/playhead'
import type { Share } from './blend'
import type { Blender } from './blender'
import { blendOf } from './field-blend'
import { isBase, leave } from './leave'
import type { Output, Term } from './lineup'
import { Route, type Voice } from './voice'

/** Writes the fields that a voice has just joined, and remembers how it first began. */
export function writeStart(head: Playhead, voice: Voice): void {
  const blend = blendOf(voice)
  // Turning round changes no value, but additive clips have been lifted off their fields for it.
  if (head.placing === Placing.Turn && !blend.voices[blend.voices.length - 1].node.playback.isAdditive) return
  const remembers = voice.direction > 0 && head.placing !== Placing.Turn && !voice.node.playback.isAdditive
  blend.show(voice, head, ({ terms }, { values }) => {
    const term = remembers && terms.find(({ player }) => player === voice.player)
    if (term) for (let k = 0; k < term.width; k++) remember(voice, term, k, 'start', values)
  })
}

/** Writes a voice's exact last values. Those that end at the same moment leave with it, so that their blend stays. */
export function land(head: Playhead, voice: Voice): void {
  if (voice.node.playback.isAdditive) return
  const blend = blendOf(voice)
  for (const other of blend.voices) other.locate(head)
  const gone = new Set(
    blend.voices.filter((other) => other === voice || endsToo(head, other) || isInSpaceOf(voice, other)),
  )
  const leaves = (other: Voice): boolean => gone.has(other)
  // One that is being faded out leaves its pose, for the weight that the incoming one has yet to take.
  const isHeir = (other: Voice): boolean => gone.has(other) && (other.fader?.fades ?? 0) > 0
  head.step = voice.at
  blend.show(voice, head, (output, blender) => {
    rememberEnds(output, blender, leaves)
    if (!output.terms.every((term) => leaves(blender.sampler.voiceOf(term, 0))))
      bequeath(output, blender, isHeir)
  })
  for (const [part, shares] of sharesOf(voice)) {
    leave(blend, shares, leaves, head, isHeir)
    if (voice.direction < 0 && shares.every((share) => gone.has(share.voice) || !isBase(share)))
      giveBack(head, voice, part)
  }
}

/** For each part of a voice that is in its blend, all that are on the same fields. */
export function* sharesOf(voice: Voice): Generator<[part: number, shares: Share[]]> {
  const { wiring, routes } = voice
  for (const [part, { first }] of wiring.keyframes.parts.entries()) {
    if (routes[part] === Route.Blended)
      yield [part, blendOf(voice).sharesOn((wiring.channels[first] as Channel).claims, voice.eidOf(part))]
  }
}

function isInSpaceOf({ node: { sync }, at }: Voice, other: Voice): boolean {
  return sync !== undefined && at - sync.offset === other.at - (other.node.sync?.offset ?? Number.NaN)
}

function endsToo({ runtime, tween }: Playhead, voice: Voice): boolean {
  return voice.isEnding && (voice.tween === tween || runtime.clockOf(voice.tween).pace > 0)
}

/** Some clips leave their poses in the rest value, as they and it were last blended. */
function bequeath(output: Output, blender: Blender, isHeir: (voice: Voice) => boolean): void {
  const { sampler, values } = blender
  const isAmong = (term: Term): boolean => isHeir(sampler.voiceOf(term, 0))
  if (!output.terms.some(isAmong) || !blender.blendOnly(output, isAmong)) return
  for (const term of output.terms) sampler.voiceOf(term, 0).writeRests(term.first, term.width, values, 0)
}

/** Going backwards it gives back what it found, unless the pass comes to rest right here. */
function giveBack(head: Playhead, voice: Voice, part: number): void {
  if (Math.abs(head.origin - head.rest) < ROUNDING) return
  const { first, width } = voice.wiring.keyframes.parts[part]
  head.point(head.runtime, voice.eidOf(part))
  for (let field = first; field < first + width; field++) {
    const track = voice.node.tracks[field]
    head.probe.time = -Infinity
    head.findShift(track.field)
    track.findValue(head, voice.at)
    head.write(voice.wiring.channels[field] as Channel)
  }
}

/** Stores one of a term's blended values in a word of its track, the first time alone. */
function remember(
  voice: Voice,
  { first, part }: Term,
  k: number,
  word: 'start' | 'goal',
  values: Float64Array,
): boolean {
  const { words } = voice.runtime.arena
  const at = voice.at + voice.node.tracks[first + k][word]
  if (voice.turns?.[part] || !Number.isNaN(words[at])) return false
  words[at] = values[k] - (voice.shifts?.[first + k] ?? 0)
  return true
}

function rememberEnds(
  { terms }: Output,
  { sampler, values }: Blender,
  leaves: (voice: Voice) => boolean,
): void {
  for (const term of terms) {
    const voice = sampler.voiceOf(term, 0)
    const { words } = voice.runtime.arena
    if (voice.direction < 0 || !leaves(voice)) continue
    for (let k = 0; k < term.width; k++) {
      if (!remember(voice, term, k, 'goal', values)) continue
      for (const later of terms) {
        const other = sampler.voiceOf(later, 0)
        const { goal, found } = other.node.tracks[later.first + k]
        if (other.slot !== voice.slot || leaves(other) || !Number.isNaN(words[other.at + goal])) continue
        words[voice.at + voice.node.tracks[term.first + k].heir] = other.at + found
        break
      }
    }
  }
}
