import { cancel } from '../engine/end'
import { withDescendants } from '../engine/families'
import { scheduleStart } from '../engine/timing'
import { ActionNode, Word } from '../runtime/action-node'
import type { Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import type { Clock } from '../state/clock'
import { ownClockOf } from '../state/clocks'
import { Flag, Outcome } from '../state/status'
import { setScale } from '../state/tween-table'
import { Fader } from './fader'
import { blendOf } from './field-blend'
import type { Voice } from './voice'
import { voicesOf } from './voices'

/** A fade-out that has got this far is not drawn out by another, or a game that keeps changing clips would end none. */
const FAINT = 1e-3

export function openFader(runtime: Runtime, slot: number): Fader {
  const { faders } = voicesOf(runtime)
  const fader = faders.get(slot) ?? new Fader(ownClockOf(runtime.clocks, slot), runtime.tweens.scaleOf(slot))
  faders.set(slot, fader)
  return fader
}

/** Brings the voices of a tween, and of what it has spawned, into line with its fader. */
export function refreshVoices(runtime: Runtime, slot: number, writes: boolean): void {
  const voices = voicesOf(runtime)
  for (const author of withDescendants(runtime, slot)) voices.tweenRetimed(author, writes)
}

/** Takes the weights of a tween's clips down to 0 over `seconds` on a clock, and then ends it. */
export function fadeOut(
  runtime: Runtime,
  slot: number,
  clock: Clock,
  seconds: number,
  outcome: Outcome,
): void {
  const voices = voicesOf(runtime)
  const fader = openFader(runtime, slot)
  if (fader.left < FAINT) return
  for (const voice of voices.of(slot)) {
    voice.locate(undefined)
    voice.tryWeigh()
    voice.ceiling = voice.risen
  }
  voices.stopAlarm(fader)
  fader.fadeOut(clock, seconds)
  fader.outcome = outcome
  refreshVoices(runtime, slot, false)
  endAfter(runtime, slot, fader, seconds)
}

/** Ends a tween once its fade-out has gone on for `seconds` more. */
export function endAfter(runtime: Runtime, slot: number, fader: Fader, seconds: number): void {
  const voices = voicesOf(runtime)
  const { fades, outcome } = fader
  runtime.tweens.raise(slot, Flag.Fading)
  const end = (): void => {
    if (voices.faderOf(slot) !== fader || fader.fades !== fades) return
    refreshVoices(runtime, slot, true)
    cancel(runtime, slot, outcome)
  }
  if (seconds === 0) runtime.deferred.push(end)
  else fader.alarm = startTimer(runtime, slot, fader.fade.clock, seconds, end)
}

/** Fades out the other tweens that have a clip of a new voice's priority on any of its fields. */
export function crossFade(voice: Voice, seconds: number): void {
  const { runtime, tween } = voice
  const { priority } = voice.node.playback
  const rivals = new Set<number>()
  const blend = blendOf(voice)
  for (const { terms } of blend.seat().lineup.players[voice.player].outputs) {
    for (const term of terms) {
      const other = blend.voices[term.player]
      if (other.tween !== tween && term.priority === priority) rivals.add(other.tween)
    }
  }
  for (const rival of rivals)
    fadeOut(runtime, rival, ownClockOf(runtime.clocks, tween), seconds, Outcome.Replaced)
}

/** Does some work at its one cue, as soon as that has been crossed. */
class Alarm extends ActionNode {
  readonly fixedLength = 0

  constructor(private readonly work: () => void) {
    super()
    this.runsGameCode = true
  }

  prepare(): void {}

  override enter(head: Playhead): void {
    head.cue = 0
  }

  override advance(head: Playhead): void {
    head.runtime.deferred.push(this.work)
    head.cue = Infinity
  }
}

/** Plays an alarm in a slot that the game never sees, in the name of the tween in `sponsor`. Gives its handle. */
function startTimer(
  runtime: Runtime,
  sponsor: number,
  clock: Clock,
  seconds: number,
  work: () => void,
): number {
  const { tweens, arena } = runtime
  const slot = tweens.vacancy()
  const isScaled = tweens.is(sponsor, Flag.Scaled)
  tweens.extras.include(slot)
  if (isScaled) tweens.scaling.include(slot)
  const block = arena.allocate(1)
  arena.words[block + Word.Length] = 0
  // With its sponsor's serial number it is not new, and so may go off in the tick that set it.
  const { made } = tweens
  tweens.made = tweens.serial(sponsor) - 1
  tweens.take(slot, 0, block, Flag.Child | Flag.Paced, new Alarm(work))
  tweens.made = made
  tweens.extras.speed[slot] = 1
  if (isScaled) setScale(tweens, slot, tweens.scaleOf(sponsor))
  tweens.extras.clock[slot] = clock.timers.clockIndex
  tweens.setStart(slot, seconds)
  scheduleStart(runtime, slot)
  return tweens.handleOf(slot)
}
