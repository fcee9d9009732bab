import { type Action, Word } from '../actions/action'
import type { Source } from '../actions/source'
import { checkOptions, invalid } from '../errors'
import type { Play } from '../tweens/play-context'
import type { Playhead } from '../tweens/playhead'
import { FOREVER } from '../world/time'
import { makeSpring, type Oscillator, SPRING_OPTIONS, type SpringPhysics } from './oscillator'
import { type Sources, sourceTracks } from './plain-tracks'
import { QUARRY_WORDS, Quarry, Sighting } from './quarry'
import { Shape } from './shape'
import { type Reading, ShapedStep, type Shaper, startOf } from './shaped-step'
import { showGoal } from './show-goal'
import { readVelocity } from './velocity'

/**
 * Options of `follow`.
 *
 * @example
 * const chase: FollowOptions = { entity: param('prey'), spring: { stiffness: 40 } }
 */
export interface FollowOptions {
  /** The entity that the goals are read for, if not the tween's target. Once it is removed they stay as last seen. */
  entity?: Source
  /** As for `spring`. */
  spring?: SpringPhysics | { duration?: number; bounce?: number }
  /** Seconds until it stops where it is. Endless by default. */
  duration?: Source
}

/** Each field's state. Times and velocities are the oscillator's. */
enum State {
  Time = 0,
  Value = 1,
  Velocity = 2,
  FirstVelocity = 3,
  Width = 4,
}

/** Going back by less than this is a step like any other, and not a rewind. */
const SLACK = 1e-3

/** Swings towards the goal as it is now, from where it last was. Taken back in time, it starts afresh. */
class Pursuit extends Shape {
  private readonly state: number
  private readonly start: number
  /** The oscillator's time at a progress of 1. */
  private readonly span: number

  constructor(
    reading: Reading,
    place: number,
    override readonly sighting: Sighting,
    private readonly oscillator: Oscillator,
    frequency: number,
  ) {
    super()
    this.state = stateOf(reading, place)
    this.start = startOf(reading, place)
    this.span = Math.min(reading.head.words[reading.at + Word.Length], FOREVER) * frequency
  }

  override land(values: Float64Array): void {
    // Bringing the goal up to date uses the same scratch.
    const [share] = values
    showGoal(this.sighting)
    values[0] = share
    this.move(values, 0)
  }

  /** Until it lands, a progress of 1 only asks where it is heading. */
  find(values: Float64Array, i: number): void {
    const { runtime, goal } = this.sighting
    if (values[i] === 1) values[i] = runtime.arena.words[goal]
    else this.move(values, i)
  }

  private move(values: Float64Array, i: number): void {
    const { sighting, oscillator, state } = this
    const time = values[i] * this.span
    sighting.update()
    const { words } = sighting.runtime.arena
    if (time === 0 || time < words[state + State.Time] - SLACK) {
      words[state + State.Time] = 0
      words[state + State.Value] = this.start
      words[state + State.Velocity] = words[state + State.FirstVelocity]
    }
    oscillator.time = time - words[state + State.Time]
    if (oscillator.time !== 0) {
      oscillator.solve()
      const { ofDistance, ofVelocity, ratio } = oscillator
      const distance = words[state + State.Value] - words[sighting.goal]
      const velocity = words[state + State.Velocity]
      words[state + State.Time] = time
      words[state + State.Value] = words[sighting.goal] + distance * ofDistance + velocity * ofVelocity
      words[state + State.Velocity] = velocity * (ofDistance - 2 * ratio * ofVelocity) - distance * ofVelocity
    }
    values[i] = words[state + State.Value]
  }
}

function stateOf({ own }: Reading, place: number): number {
  return own + QUARRY_WORDS + place * State.Width
}

/** It tells others that it is endless, and finds its own cues as if it lasted `FOREVER`. */
class EndlessStep extends ShapedStep {
  override get fixedLength(): number {
    return Infinity
  }

  override prepare(play: Play, at: number): void {
    super.prepare(play, at)
    play.runtime.arena.words[at + Word.Length] = Infinity
  }

  override enter(head: Playhead, at: number): void {
    head.words[at + Word.Length] = FOREVER
    super.enter(head, at)
    head.words[at + Word.Length] = Infinity
  }

  override advance(head: Playhead, at: number): void {
    head.words[at + Word.Length] = FOREVER
    super.advance(head, at)
    head.words[at + Word.Length] = Infinity
  }
}

/**
 * Keeps pulling fields towards goals that are read again in every tick, on a spring.
 *
 * @example
 * follow(Camera, { x: Position.x, y: Position.y }, { entity: hero, spring: { duration: 0.6, bounce: 0 } })
 */
export function follow<C extends object>(
  component: C,
  goals: NoInfer<Sources<C>>,
  options: FollowOptions = {},
): Action {
  checkOptions(options, ['entity', 'spring', 'duration'])
  const { entity, spring = {}, duration } = options
  checkOptions(spring, SPRING_OPTIONS)
  const { oscillator, span, seconds = (spring as { duration: number }).duration } = makeSpring(spring)
  if (typeof seconds !== 'number' || !(seconds >= 1e-12 && seconds < Infinity))
    throw invalid("the spring's duration", 'a number of seconds above 0', seconds)
  const frequency = span / seconds
  const tracks = sourceTracks('follow', component, goals)
  const quarry = new Quarry(entity, tracks)
  const shaper: Shaper = {
    size: QUARRY_WORDS + tracks.length * State.Width,
    prepare: (play, own) => quarry.prepare(play, own),
    read(reading, channels) {
      const { head } = reading
      quarry.read(head, reading.own)
      for (const [place, { to }] of tracks.entries()) {
        new Sighting(reading, place, to).update()
        const velocity = readVelocity(head, channels[place]) / frequency
        head.words.set([0, startOf(reading, place), velocity, velocity], stateOf(reading, place))
      }
    },
    shape: (reading, place) =>
      new Pursuit(reading, place, new Sighting(reading, place, tracks[place].to), oscillator, frequency),
  }
  return new (duration === undefined ? EndlessStep : ShapedStep)(Quarry.blind(tracks), duration ?? 0, shaper)
}
