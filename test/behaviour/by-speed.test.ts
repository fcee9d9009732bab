import { addEntity } from 'bitecs'
import {
  arc,
  by,
  call,
  finishTween,
  from,
  getDuration,
  getPathLength,
  getTweenComponents,
  parallel,
  param,
  path,
  repeat,
  seekTween,
  sequence,
  setTweenSpeed,
  slerp,
  spawn,
  timeline,
  to,
  turn,
  wait,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends, rotations } from '../support/game'

const near = (...values) => values.map((value) => expect.closeTo(value, 4))
const CORNER = [
  { x: 0, y: 0 },
  { x: 2, y: 0 },
  { x: 2, y: 6 },
]

onBothBackends('a step by speed', (makeGame) => {
  /** Goes 5 in a second, calls, goes 4 in two, and rises by 1 in one. */
  const routeOf = ({ Position, log }) =>
    sequence(
      to(Position, { x: 3, y: 4 }, { speed: 5 }),
      call(() => log.push('corner')),
      to(Position, { y: 0 }, { speed: 2 }),
      by(Position, { x: 1 }, { duration: 1 }),
    )

  test.each([1, 7, 100])(
    'measures its way when it starts, in a sequence and a queue, in %i ticks',
    (ticks) => {
      const game = makeGame()
      const { queue, tick, x, y, Position, log } = game
      queue(routeOf(game))
      queue(to(Position, { x: 0 }, { speed: param('pace') }), { params: { pace: 2 } })
      tick(2 / ticks, ticks)
      expect([x(), y(), log]).toEqual([...near(3, 2), ['corner']])
      tick(3 / ticks, ticks)
      expect([x(), y()]).toEqual(near(2, 0))
    },
  )

  test('of each kind takes the time that its way does', () => {
    const lengthOf = (make) => {
      const game = makeGame()
      const { TweenAction } = getTweenComponents(game.world)
      game.play(make(game.Position))
      return TweenAction.duration[game.eid]
    }
    expect([
      lengthOf((P) => by(P, { x: -6, y: 8 }, { speed: 5 })),
      lengthOf((P) => by(P, { x: 3 }, { speed: 2, additive: true })),
      lengthOf((P) => from(P, { x: 3 }, { speed: () => 6 })),
      lengthOf((P) => path(P, CORNER, { speed: 2, curve: 'lines' })),
      lengthOf((P) => arc(P, { x: 2, y: 0 }, { speed: 1, lift: { y: 1 } })),
      lengthOf((P) => turn(P, { x: 270 }, { speed: 45, unit: 'degrees' })),
      lengthOf(() => slerp(rotations(), { x: 0, y: 1, z: 0, w: 1 }, { speed: Math.PI })),
    ]).toEqual(near(2, 1.5, 0.5, 4, Math.sqrt(5) + Math.asinh(2) / 2, 2, 0.5))
  })

  test('goes along a path evenly', () => {
    const { play, tick, x, y, Position } = makeGame()
    play(path(Position, CORNER, { speed: 2, curve: 'lines' }))
    tick(2)
    expect([x(), y()]).toEqual(near(2, 2))
  })

  test('seeks both ways, plays back, and starts backwards', () => {
    const game = makeGame()
    const { world, play, tick, x, y } = game
    const handle = play(routeOf(game), { keep: true })
    for (const [time, ...place] of [
      [2, 3, 2],
      [0.5, 1.5, 2],
      [99, 4, 0],
    ]) {
      seekTween(world, handle, time)
      expect([x(), y()]).toEqual(near(...place))
    }
    setTweenSpeed(world, handle, -1)
    tick(3.5)
    expect([x(), y()]).toEqual(near(1.5, 2))
    const other = makeGame()
    other.play(routeOf(other), { speed: -1 })
    other.tick(2)
    expect([other.x(), other.y()]).toEqual(near(3, 2))
  })

  test('moves what a timeline has placed after it, and its labels', () => {
    const { world, play, tick, x, y, Position, toY } = makeGame()
    const action = timeline(
      wait(1),
      to(Position, { x: 4 }, { speed: 2 }),
      { action: toY(10), at: '>', offset: -0.5 },
      'done',
      wait(1),
    )
    const handle = play(action)
    seekTween(world, handle, 'done')
    expect([x(), y()]).toEqual([4, 10])
    seekTween(world, handle, 0)
    tick(2.75)
    expect([x(), y()]).toEqual(near(3.5, 2.5))
  })

  test('holds back what follows a parallel, a repeat or a spawn', () => {
    const { world, play, tick, Position, log, x } = makeGame()
    const mark = (name) => call(() => log.push(name))
    const step = to(Position, { x: 4 }, { speed: 4 })
    const handle = play(
      sequence(
        parallel(wait(0.2), repeat(step, { times: 2, yoyo: true })),
        mark('back'),
        spawn(() => addEntity(world), step),
        mark('landed'),
        wait(9),
      ),
    )
    for (const [dt, ...heard] of [[1.9], [0.2, 'back'], [0.8, 'back'], [0.2, 'back', 'landed']]) {
      tick(dt)
      expect(log).toEqual(heard)
    }
    expect(() => seekTween(world, handle, 0)).toThrow(/a new length for each entity/)
    expect(() =>
      repeat(
        spawn(() => 1, step),
        { yoyo: true },
      ),
    ).toThrow(/cannot be played backwards/)
    finishTween(world, handle)
    expect(x()).toBe(0)
  })

  test('that is there already takes no time, and one that is bad is refused', () => {
    const { play, tick, Position, logged, log } = makeGame()
    play(to(Position, { x: 0 }, { speed: 1 }), logged('there'))
    tick(0)
    expect(log).toEqual(['there'])
    expect(getDuration(to(Position, { x: 1 }, { speed: 1 }))).toBeNaN()
    expect(() => to(Position, { x: 1 }, { speed: 0 })).toThrow(
      /speed must be a finite number above 0, but is 0/,
    )
    expect(() => to(Position, { x: 1 }, { speed: 1, duration: 1 })).toThrow(/a duration or a speed/)
    expect(() => to(Position, { x: { through: [0, 1, 0] } }, { speed: 1 })).toThrow(/no through/)
    play(to(Position, { x: 1 }, { speed: Position.y }), logged('stuck'))
    expect(() => tick(0)).toThrow(/speed, from its column/)
  })
})

onBothBackends('a closed path', (makeGame) => {
  test('comes back to its first point, and has a length', () => {
    const { play, tick, x, y, Position } = makeGame()
    const round = path(
      Position,
      [
        { x: 1, y: 0 },
        { x: 4, y: 0 },
        { x: 4, y: 4 },
      ],
      { speed: 1, curve: 'lines', closed: true },
    )
    expect(getPathLength(round)).toBeCloseTo(12)
    play(repeat(round))
    tick(21.5)
    expect([x(), y()]).toEqual(near(2.5, 2))
    expect(() => getPathLength(wait(1))).toThrow(/an action that path has made/)
  })
})
