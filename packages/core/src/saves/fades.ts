// What the game has done to the weights of a tween's clips.

import { endAfter, openFader } from '../clips/fade'
import type { Ramp } from '../clips/fader'
import { Own as ClipWord } from '../clips/own-words'
import { Voices } from '../clips/voices'
import { rootOf } from '../engine/families'
import type { Runtime } from '../runtime/runtime'
import type { Outcome } from '../state/status'
import { type Arrival, clockOf, type LoadedClock, type LoadedTween } from './arrival'
import type { Saved } from './format'
import { Kind } from './parts'

function saveRamp({ clock, start, seconds }: Ramp): Saved<'RAMP'> {
  return { clock: clock.name, start, seconds }
}

export function saveFades({ features }: Runtime, slot: number): Saved<'FADES'> | undefined {
  const fader = features.get(Voices)?.faderOf(slot)
  if (!fader) return undefined
  const { change, own, given, fade, level, fades } = fader
  return {
    change: saveRamp(change),
    own: { from: own[0], to: own[1] },
    given: { from: given[0], to: given[1] },
    out: fades > 0 ? { ramp: saveRamp(fade), level, ending: fader.outcome as Outcome.Cancelled } : undefined,
  }
}

export function loadFades(
  { runtime, clocks }: Arrival,
  slot: number,
  { change, own, given, out }: Saved<'FADES'>,
): void {
  const fader = openFader(runtime, slot)
  const loadRamp = (ramp: Ramp, saved: Saved<'RAMP'>): void => {
    const { clock, wholeShift } = clocks.get(saved.clock) as LoadedClock
    ramp.begin(clock, saved.seconds)
    ramp.start = saved.start + wholeShift * runtime.tweens.scaleOf(slot)
  }
  loadRamp(fader.change, change)
  Object.assign(fader.own, [own.from, own.to])
  Object.assign(fader.given, [given.from, given.to])
  if (!out) return
  const { fade } = fader
  loadRamp(fade, out.ramp)
  fader.fades = 1
  fader.level = out.level
  fader.outcome = out.ending
  endAfter(runtime, slot, fader, fade.start + fade.seconds - fade.now)
}

/** Brings the times at which a tween's cross-fades began onto this world's clock. */
export function shiftCrossFades(arrival: Arrival, tween: LoadedTween): void {
  const { arena, tweens } = arrival.runtime
  const shift = clockOf(arrival, tween).wholeShift * tweens.scaleOf(rootOf(arrival.runtime, tween.slot))
  for (const { kind, at } of tween.layout.parts)
    if (kind === Kind.Clip) arena.words[tween.block + at + ClipWord.Began] += shift
}
