// Save format 1, which docs/save-format.md describes. Nothing here may change: saves of it must always load.
import { isObject } from '../base/errors'
import type { TweenFunction } from '../base/tween-world'
import type { OnMissing } from '../clips/clip-node'
import type { OnAllEnded } from '../control/waiters'
import { Mesh } from '../morphs/mesh'
import { Skeleton } from '../rigs/skeleton'
import { ActionNode } from '../runtime/action-node'
import type { TweenOptions } from '../state/options'
import { Outcome, State } from '../state/status'
import {
  callback,
  clock,
  entity,
  entityIfAny,
  finite,
  flag,
  list,
  maybe,
  move,
  type Of,
  oneOf,
  optional,
  optionalThing,
  part,
  record,
  text,
  texts,
  thing,
  tween,
  whole,
  within,
} from './codecs'

type Callback = TweenFunction<unknown>

/** The kinds of thing that the game or an extension gives. */
const GIVEN = ['name', 'made', 'morphWeights']

/** A function, so that a game that saves nothing ships none of it. */
function describeFormat() {
  const seconds = within(0, Number.MAX_VALUE)
  const weight = within(0, 1.001e12)

  const TIME = record({ epoch: seconds, now: within(0, 1e250), residue: within(-1e240, 1e240) })

  const CLOCK = record({
    name: text,
    time: TIME,
    speed: within(0, 1e12),
    lastSpeed: within(0, 1e12),
    isPaused: flag,
    isManual: flag,
  })

  const MORPH = record({
    eid: entityIfAny,
    mesh: thing<Mesh>(
      'a morph mesh',
      (value) => value instanceof Mesh,
      ({ things }, mesh) => things.named(mesh, 'the mesh'),
    ),
    weights: list(maybe),
  })

  const RIG = record({
    root: entityIfAny,
    nodes: list(optional(entityIfAny)),
    names: texts,
    parents: list(finite),
    components: list(
      record({
        name: text,
        component: thing<object>(
          'a component',
          (value, kind) => isObject(value) && GIVEN.includes(kind),
          ({ things }, component) =>
            things.named(component, `the component { ${Object.keys(component).slice(0, 6).join(', ')} }`),
        ),
      }),
    ),
    pose: optional(
      record({
        skeleton: thing<Skeleton>(
          'a skeleton',
          (value) => value instanceof Skeleton,
          ({ things }, skeleton) => things.named(skeleton, 'the skeleton'),
        ),
        numbers: list(maybe),
      }),
    ),
  })

  const SPEED = record({ eid: entityIfAny, applied: within(0, 1e12), value: optional(maybe) })

  /** The members of a tween, in the order of `writeTween`. */
  const TWEEN = {
    state: oneOf<number>([
      State.Playing,
      State.Waiting,
      State.Delayed,
      State.Closing,
      State.Displaced,
      Outcome.Completed,
      Outcome.Cancelled,
      Outcome.Replaced,
      Outcome.Removed,
      Outcome.Error,
    ]),
    action: optionalThing<ActionNode>(
      'an action',
      (value) => value instanceof ActionNode,
      ({ things }, action) => things.action(action),
    ),
    child: optional(record({ eid: entityIfAny, spawn: optional(record({ tween, part: whole })) })),
    onComplete: callback<NonNullable<TweenOptions['onComplete']>>('onComplete'),
    onCancel: callback<NonNullable<TweenOptions['onCancel']>>('onCancel'),
    onEnd: callback<NonNullable<TweenOptions['onEnd']>>('onEnd'),
    data: optionalThing<unknown>(
      'data',
      (_, kind) => kind === 'json' || GIVEN.includes(kind),
      ({ things }, data) => things.data(data),
    ),
  }

  const PACE = record({
    speed: within(-1e12, 1e12),
    clock,
    lag: finite,
    priority: finite,
    isPaused: flag,
    isGated: flag,
    isReversed: flag,
    isKept: flag,
    standing: oneOf(['playing', 'resting', 'holding'] as const),
    onStart: callback<Callback>('onStart'),
    onRepeat: callback<Callback>('onRepeat'),
    onUpdate: callback<Callback>('onUpdate'),
    onRest: callback<Callback>('onRest'),
  })

  const MOTION = record({ move, start: finite, rate: maybe, from: maybe, to: maybe })

  const OFFSET = record({
    move,
    place: whole,
    value: finite,
    settled: finite,
    seen: list(record({ step: part, settled: finite })),
  })

  const SHARE = record({
    move,
    place: whole,
    rest: list(finite),
    tangle: optional(record({ state: oneOf([1, 2]), side: list(maybe), restSide: list(maybe) })),
  })

  const VOICE = record({
    clip: part,
    lastWeight: maybe,
    hasChanged: flag,
    ceiling: maybe,
    shares: list(SHARE),
  })

  const RAMP = record({ clock, start: finite, seconds })

  const FADES = record({
    change: RAMP,
    own: record({ from: within(0, 1.001), to: within(0, 1) }),
    given: record({ from: weight, to: weight }),
    out: optional(
      record({ ramp: RAMP, level: within(0, 1), ending: oneOf([Outcome.Cancelled, Outcome.Replaced]) }),
    ),
  })

  /** What most tweens do without. */
  const MORE = optional(
    record({
      target: optional(entity),
      roles: list(record({ name: text, eid: entity })),
      pace: optional(PACE),
      condition: callback<Callback>('the condition of pauseTweenWhile'),
      waitsForClock: flag,
      hasEnded: flag,
      lost: list(move),
      motions: optional(list(MOTION)),
      returns: list(record({ move, value: finite })),
      errands: list(record({ move, spawner: optional(tween), yoyo: whole, value: finite })),
      offsets: list(OFFSET),
      voices: list(VOICE),
      fades: optional(FADES),
    }),
  )

  const GAME_WRITES = record({
    odds: within(0, 1e6),
    ended: maybe,
    lastTick: maybe,
    tickBefore: maybe,
    wasPlaced: flag,
    isFirst: flag,
    hasWritten: flag,
    hadWritten: flag,
    history: list(maybe),
  })

  const BASE = record({
    tween,
    move: whole,
    values: list(record({ base: maybe, shown: maybe, held: maybe })),
    residue: finite,
    host: optional(tween),
    isOnBlend: flag,
    reach: maybe,
    swings: flag,
    hasKeepers: flag,
    isLate: flag,
    writes: optional(GAME_WRITES),
  })

  const CALL = record({
    tween,
    ago: finite,
    fn: callback<Callback | OnMissing>('a call that is due'),
    problems: optional(texts),
  })

  const GROUP = record({
    onAllEnded: callback<OnAllEnded>('onAllEnded'),
    members: list(
      record({
        tween: optional(tween),
        ending: oneOf(['unknown', 'completed', 'cancelled', 'replaced', 'removed', 'error']),
      }),
    ),
  })

  const EXTENSION = record({
    name: text,
    list: thing<readonly unknown[]>('a list', Array.isArray, ({ things }, items) => things.extended(items)),
  })

  /** What comes before the morphs, the rigs and the tweens. */
  const OPENING = record({
    entities: optional(list(optional(entityIfAny))),
    highestEntity: whole,
    speeds: list(SPEED),
  })

  /** What follows the tweens, their bases, calls, groups and extensions. */
  const CLOSING = record({
    clocks: list(CLOCK),
    ticked: optional(TIME),
    shakes: within(0, Number.MAX_SAFE_INTEGER),
    isMidTick: flag,
  })

  return {
    TIME,
    CLOCK,
    MORPH,
    RIG,
    SPEED,
    TWEEN,
    PACE,
    MOTION,
    OFFSET,
    SHARE,
    VOICE,
    RAMP,
    FADES,
    MORE,
    GAME_WRITES,
    BASE,
    CALL,
    GROUP,
    EXTENSION,
    OPENING,
    CLOSING,
  }
}

export const FORMAT = /* @__PURE__ */ describeFormat()

/** What a member of the format reads as. */
export type Saved<Name extends keyof typeof FORMAT> = Of<(typeof FORMAT)[Name]>

export type More = NonNullable<Saved<'MORE'>>
