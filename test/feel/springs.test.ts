import { addEntity, removeEntity } from 'bitecs'
import {
  clip,
  createClip,
  finishTween,
  follow,
  getDuration,
  home,
  isTweening,
  param,
  playTween,
  seekTween,
  sequence,
  spring,
} from 'bitecs-tween'
import { spring as motionSpring } from 'motion'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

/** Steps a spring by the midpoint rule, finely. */
function integrate({ stiffness, damping, mass }, state, goal, seconds) {
  const step = seconds / Math.ceil(seconds / 1e-5)
  const force = (x, v) => (stiffness * (goal - x) - damping * v) / mass
  for (let time = step / 2; time < seconds; time += step) {
    const { x, v } = state
    const half = v + (force(x, v) * step) / 2
    state.x += half * step
    state.v += force(x + (v * step) / 2, half) * step
  }
  return state.x
}

const SPRINGS = [
  { stiffness: 170, damping: 8, mass: 1 },
  { stiffness: 100, damping: 20, mass: 1 },
  { stiffness: 100, damping: 20.0000001, mass: 1 },
  { stiffness: 80, damping: 60, mass: 2 },
]

onBothBackends('springs', (newGame) => {
  test.each(SPRINGS)('%j follows its physics, and comes to rest exactly', (physics) => {
    const { Position, play, tick, x, log, logged } = newGame()
    const action = spring(Position, { x: 100 }, physics)
    const theirs = motionSpring({ keyframes: [0, 100], ...physics, restDelta: 1e-9, restSpeed: 1e-9 })
    const state = { x: 0, v: 0 }
    play(action, logged('a'))
    for (let i = 1; i * 0.05 < getDuration(action); i++) {
      tick(0.05)
      expect(Math.abs(x() - integrate(physics, state, 100, 0.05))).toBeLessThan(1.01e-3)
      expect(Math.abs(x() - theirs.next(i * 50).value)).toBeLessThan(1.01e-3)
    }
    tick(0.05)
    expect([x(), log]).toEqual([100, ['a']])
  })

  test.each([0, 0.3, 0.7])(
    "by duration, with a bounce of %d, it differs from Motion's by no more than that jumps at its end",
    (bounce) => {
      const { Position, play, tick, x, log, logged } = newGame()
      const theirs = motionSpring({ keyframes: [0, 100], duration: 800, bounce })
      play(
        spring(Position, { x: 100 }, { duration: param('d'), bounce }),
        logged('a', { params: { d: 0.8 } }),
      )
      for (let i = 1; i <= 16; i++)
        expect(Math.abs((tick(0.05) ?? x()) - theirs.next(i * 50).value)).toBeLessThan(0.101 / (1 - bounce))
      expect([x(), log]).toEqual([100, ['a']])
    },
  )

  test('it keeps the velocity of an eased tween, and then of a spring, in mid-tick too', () => {
    const { Position, play, toX, tick, x } = newGame()
    const [physics] = SPRINGS
    play(toX(100, 1, 'quadIn'))
    play(spring(Position, { x: 0 }, physics), { delay: 0.5 })
    tick(0.6)
    const state = { x: 25, v: 100 }
    expect(x()).toBeCloseTo(integrate(physics, state, 0, 0.1), 3)
    play(spring(Position, { x: 50 }, physics), { speed: 2 })
    tick(0.1)
    state.v /= 2
    expect(x()).toBeCloseTo(integrate(physics, state, 50, 0.2), 3)
  })

  test.each(['circInOut', (t) => +(t > 0.5000001)])('it takes no wild velocity from %s', (ease) => {
    const { Position, play, toX, tick, x } = newGame()
    play(toX(100, 1, ease))
    tick(0.5)
    play(spring(Position, { x: 0 }))
    tick(0.1)
    expect(Math.abs(x())).toBeLessThan(150)
  })

  test.each([1, 2, 60])('home arrives on a goal that a tween or a clip moves, in %d ticks', (ticks) => {
    const { world, Position, play, toX, tick, x, y } = newGame()
    const entity = addEntity(world)
    play(home(Position, { x: Position.x, y: Position.y }, { entity, duration: 1 }))
    playTween(world, entity, toX(200, 2))
    playTween(
      world,
      entity,
      clip(createClip({ channels: [{ component: Position, fields: 'y', times: [0, 2], values: [0, 8] }] })),
    )
    tick(1 / ticks, ticks)
    expect([x(), y()].map(Math.fround)).toEqual([100, 4])
  })

  test("a goal past its column's end is refused at once", () => {
    const { Position, play } = newGame()
    expect(() => play(follow(Position, { x: new Float32Array(1) }), { delay: 1 })).toThrow(/past the end/)
  })

  test('it seeks', () => {
    const { world, Position, play, tick, x } = newGame()
    const handle = play(spring(Position, { x: 100 }))
    tick(0.1, 3)
    const played = x()
    seekTween(world, handle, 1)
    seekTween(world, handle, 0.3)
    expect(x()).toBeCloseTo(played, 9)
  })

  test('home arrives on a goal that moves in every tick', () => {
    const { world, Position, play, tick, x, log, logged } = newGame()
    const prey = addEntity(world)
    play(
      home(Position, { x: Position.x }, { entity: param('prey'), duration: 5 }),
      logged('a', { params: { prey } }),
    )
    for (let i = 1; i <= 50; i++) {
      Position.x[prey] += 2
      tick(0.1)
      if (i === 25) expect(x()).toBeCloseTo(25, 9)
    }
    expect([x(), log]).toEqual([100, ['a']])
  })

  test('follow swings after a goal that jumps, for ever', () => {
    const { world, eid, Position, play, toY, tick, x, y } = newGame()
    const [physics] = SPRINGS
    const goal = new Float32Array(8)
    const action = follow(Position, { x: goal }, { spring: physics })
    const handle = play(sequence(action, toY(1)))
    const state = { x: 0, v: 0 }
    for (const next of [10, 10, -30, 5]) {
      goal[eid] = next
      tick(0.05, 2)
      expect(x()).toBeCloseTo(integrate(physics, state, next, 0.1), 5)
    }
    tick(1e6)
    expect([x(), getDuration(action), isTweening(world, eid)]).toEqual([5, Infinity, true])
    goal[eid] = 9
    finishTween(world, handle)
    expect([x(), y(), isTweening(world, eid)]).toEqual([9, 0, false])
  })

  test('follow with a duration stops where it is', () => {
    const { Position, play, tick, x } = newGame()
    play(follow(Position, { x: () => 10 }, { spring: SPRINGS[0], duration: 0.15 }))
    tick(0.1, 3)
    expect(x()).toBeCloseTo(integrate(SPRINGS[0], { x: 0, v: 0 }, 10, 0.15), 5)
  })

  test.each([home, follow])('once the entity is removed, %o heads for where it was last seen', (chase) => {
    const { world, Position, play, tick, x } = newGame()
    const entity = addEntity(world)
    Position.x[entity] = 40
    play(chase(Position, { x: Position.x }, { entity, duration: 20 }))
    tick(0.1)
    removeEntity(world, entity)
    Position.x[addEntity(world)] = -1000
    tick(10, 2)
    expect(x()).toBe(40)
  })
})

test.each([
  [{ mass: 0 }, /mass must be/],
  [{ damping: 0 }, /damping must be .* never rests/],
  [{ stiffness: Number.NaN }, /stiffness must be/],
  [{ bounce: 1 }, /bounce must be/],
  [{ duration: 1, mass: 2 }, /Drop one set/],
])('a spring of %o is refused', (options, message) => {
  expect(() => spring([0], 1, options)).toThrow(message)
})

onBothBackends('a spring that takes a field from a clip', (newGame) => {
  test('keeps its velocity, as it does that of a step', () => {
    const [clipped, stepped] = [true, false].map((isClip) => {
      const { Position, play, toX, tick, x } = newGame()
      const keys = createClip({
        channels: [{ component: Position, fields: 'x', times: [0, 1], values: [0, 600] }],
      })
      play(isClip ? clip(keys) : toX(600), { speed: 2 })
      tick(0.25)
      play(spring(Position, { x: 300 }))
      return tick(0.1) ?? x()
    })
    expect([clipped > 350, clipped]).toEqual([true, expect.closeTo(stepped, 3)])
  })
})
