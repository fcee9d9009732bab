import { checkOptions, invalid } from '../base/errors'
import { FOREVER } from '../base/time'
import type { Source } from '../fields/source'
import { type MotionRows, motionOf } from '../rows/motion'
import { Word } from '../runtime/action-node'
import type { Noting, StepAction } from '../runtime/needs'
import type { Play } from '../runtime/play-context'
import type { Playhead } from '../runtime/playhead'
import { type Sources, sourceTracks } from './checked-tracks'
import { GOAL_ENTITY_WORDS, GoalEntity, LiveGoal, withoutLiveGoals } from './live-goal'
import { makeSpring, type Oscillator, SPRING_OPTIONS, type SpringPhysics } from './oscillator'
import { ShapedMotion } from './shaped-motion'
import { ShapedStep } from './shaped-step'
import { channelAt, type Reading, type Shaper, startOf } from './shaper'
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

/** A row's numbers. */
enum Own {
  Start = 0,
  Shift = 1,
  /** The oscillator's time at a progress of 1. */
  Span = 2,
  /** The address of its state. */
  State = 3,
  Size = 4,
}

/** Swings towards the goal as it is now, from where it last was. Taken back in time, it starts afresh. */
class Pursuit extends ShapedMotion<LiveGoal> {
  override isLive = true

  run(rows: MotionRows<LiveGoal>, first: number, end: number, shares: Float64Array, out: Float64Array): void {
    for (let row = first; row < end; row++) {
      const { runtime, goal } = rows.shapes[row]
      // Until it lands, a progress of 1 only asks where it is heading.
      if (shares[row] === 1) out[row] = runtime.arena.words[goal] + rows.values[row * Own.Size + Own.Shift]
      else move(rows, row, shares, out)
    }
  }

  override land(rows: MotionRows<LiveGoal>, shares: Float64Array, out: Float64Array): void {
    showGoal(rows.shapes[0], shares)
    move(rows, 0, shares, out)
  }
}

class Chase extends LiveGoal {
  constructor(
    readonly oscillator: Oscillator,
    ...liveGoal: ConstructorParameters<typeof LiveGoal>
  ) {
    super(...liveGoal)
  }
}

function move(
  { values, shapes }: MotionRows<LiveGoal>,
  row: number,
  shares: Float64Array,
  out: Float64Array,
): void {
  const chase = shapes[row] as Chase
  const { oscillator } = chase
  const at = row * Own.Size
  const state = values[at + Own.State] | 0
  const time = shares[row] * values[at + Own.Span]
  chase.update()
  const { words } = chase.runtime.arena
  if (time === 0 || time < words[state + State.Time] - SLACK) {
    words[state + State.Time] = 0
    words[state + State.Value] = values[at + Own.Start]
    words[state + State.Velocity] = words[state + State.FirstVelocity]
  }
  const elapsed = time - words[state + State.Time]
  if (elapsed !== 0) {
    // Fields and entities that began together ask the same.
    if (oscillator.time !== elapsed) {
      oscillator.time = elapsed
      oscillator.solve()
    }
    const { ofDistance, ofVelocity, ratio } = oscillator
    const distance = words[state + State.Value] - words[chase.goal]
    const velocity = words[state + State.Velocity]
    words[state + State.Time] = time
    words[state + State.Value] = words[chase.goal] + distance * ofDistance + velocity * ofVelocity
    words[state + State.Velocity] = velocity * (ofDistance - 2 * ratio * ofVelocity) - distance * ofVelocity
  }
  out[row] = words[state + State.Value] + values[at + Own.Shift]
}

function stateOf({ own }: Reading, place: number): number {
  return own + GOAL_ENTITY_WORDS + place * State.Width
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
export function follow<C extends object, Given = unknown, Options = unknown>(
  component: C,
  goals: Noting<NoInfer<Sources<C>>, Given>,
  options: Noting<FollowOptions, Options> = {} as never,
): StepAction<Given, Options> {
  checkOptions(options, ['entity', 'spring', 'duration'])
  const { entity, spring = {}, duration } = options
  checkOptions(spring, SPRING_OPTIONS)
  const { oscillator, span, seconds = (spring as { duration: number }).duration } = makeSpring(spring)
  if (typeof seconds !== 'number' || !(seconds >= 1e-12 && seconds < Infinity))
    throw invalid("the spring's duration", 'a number of seconds above 0', seconds)
  const frequency = span / seconds
  const tracks = sourceTracks('follow', component, goals)
  const goalEntity = new GoalEntity(entity, tracks)
  const given = { tracks, entity: goalEntity.entity, spring: { ...spring } }
  const shaper: Shaper = {
    recipe: { kind: 'follow', options: duration === undefined ? { ...given, duration } : given },
    size: GOAL_ENTITY_WORDS + tracks.length * State.Width,
    prepare: (play, own) => goalEntity.prepare(play, own),
    read(reading) {
      const { head } = reading
      goalEntity.read(head, reading.own)
      for (const [place, { to }] of tracks.entries()) {
        new LiveGoal(reading, place, to).update()
        const velocity = readVelocity(head, channelAt(reading, place)) / frequency
        head.words.set([0, startOf(reading, place), velocity, velocity], stateOf(reading, place))
      }
    },
    widest: 1,
    motion: () => motionOf('follow', () => new Pursuit(1, Own.Size)),
    fill(reading, { first, shifts, numbers }) {
      numbers[Own.Start] = startOf(reading, first)
      numbers[Own.Shift] = shifts[0]
      numbers[Own.Span] = Math.min(reading.head.words[reading.at + Word.Length], FOREVER) * frequency
      numbers[Own.State] = stateOf(reading, first)
      return new Chase(oscillator, reading, first, tracks[first].to)
    },
  }
  return new (duration === undefined ? EndlessStep : ShapedStep)(
    withoutLiveGoals(tracks),
    duration ?? 0,
    shaper,
  )
}
