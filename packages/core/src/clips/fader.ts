import { MOMENT } from '../base/time'
import type { Clock } from '../state/clock'
import { Outcome } from '../state/status'

/** A straight change over time on a clock, at its owner's speed. It goes on while its tween is paused, and whatever that one's speed. */
export class Ramp {
  start = Number.NaN
  seconds = Number.NaN

  constructor(
    public clock: Clock,
    private scale: number,
  ) {}

  get now(): number {
    return (this.clock.epoch + this.clock.instant) * this.scale
  }

  /** From 0 to 1. NaN if it has never been set going. */
  get share(): number {
    const elapsed = this.now - this.start
    return elapsed + MOMENT >= this.seconds ? 1 : Math.max(elapsed / this.seconds, 0)
  }

  begin(clock: Clock, seconds: number): void {
    this.clock = clock
    this.start = this.now
    this.seconds = seconds
  }

  rescale(scale: number): void {
    const elapsed = this.now - this.start
    this.scale = scale
    this.start = this.now - elapsed
  }
}

/** What the game has done to the weights of one tween's clips. */
export class Fader {
  readonly change: Ramp
  readonly fade: Ramp
  /** A weight is `own` times the clip's own plus `given`. Each goes from the first of its pair to the second. */
  readonly own = [1, 1]
  readonly given = [0, 0]
  /** Where the present fade-out began. */
  level = 1
  /** How many fade-outs it has had. Only the last ends the tween. */
  fades = 0
  /** How that one ends it. */
  outcome = Outcome.Cancelled
  /** The handle of the alarm at the end of that one, or 0. */
  alarm = 0

  constructor(clock: Clock, scale: number) {
    this.change = new Ramp(clock, scale)
    this.fade = new Ramp(clock, scale)
    this.change.begin(clock, 0)
  }

  get isMoving(): boolean {
    return this.fades > 0 || this.change.share < 1
  }

  /** How much the fade-out has left. */
  get left(): number {
    return this.fades > 0 ? this.level * (1 - this.fade.share) : 1
  }

  scale(voice: { weight: number }): void {
    const { own, given } = this
    const { share } = this.change
    const rest = 1 - share
    voice.weight =
      (voice.weight * (own[0] * rest + own[1] * share) + given[0] * rest + given[1] * share) * this.left
  }

  setWeight(clock: Clock, weight: number, seconds: number): void {
    const { own, given } = this
    const { share } = this.change
    own[0] = own[0] * (1 - share) + own[1] * share
    own[1] = 0
    given[0] = given[0] * (1 - share) + given[1] * share
    given[1] = weight
    this.change.begin(clock, seconds)
  }

  fadeOut(clock: Clock, seconds: number): void {
    this.level = this.left
    this.fades++
    this.fade.begin(clock, seconds)
  }
}
