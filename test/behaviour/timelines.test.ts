import { addEntity, entityExists, query, removeEntity } from 'bitecs'
import {
  by,
  call,
  cancelTween,
  finishTween,
  from,
  getDuration,
  getTweenTime,
  parallel,
  param,
  pauseTween,
  playTween,
  repeat,
  role,
  seekTween,
  sequence,
  spawn,
  timeline,
  to,
  wait,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

const second = { duration: 1 }

onBothBackends('timelines', (newGame) => {
  test('entries go at a time, at a label, by the previous one, or at the end', () => {
    const { world, play, tick, log } = newGame()
    const mark = (name, seconds) =>
      sequence(
        call(() => log.push([name, getTweenTime(world, handle)])),
        wait(seconds),
      )
    const action = timeline(
      mark('first', 4),
      'four',
      { action: mark('at 1', 1), at: 1 },
      { action: mark('after it', 1), at: '>', offset: 0.5 },
      { action: mark('with it', 0), at: '<', offset: -1 },
      mark('at the end', 2),
      { action: mark('by label', 0), at: 'four', offset: 1 },
      { action: mark('not before 0', 0), at: 0, offset: -3 },
      { label: 'far', at: 99 },
    )
    const handle = play(action)
    tick(0)
    tick(0.5, 11)
    expect(Object.fromEntries(log)).toEqual({
      first: 0,
      'not before 0': 0,
      'at 1': 1,
      'with it': 1.5,
      'after it': 2.5,
      'at the end': 4,
      'by label': 5,
    })
    expect(getDuration(action)).toBe(6)
  })

  test('places follow durations that are read for each entity, at any depth', () => {
    const { world, play, toX, toY, tick, x, y } = newGame()
    const inner = timeline(toX(10, [0, 2]), 'half', { action: toY(10), at: '>', offset: -0.5 })
    const handle = play(sequence(wait(param('lead')), inner), { params: { lead: 1 } })
    tick(2.75)
    expect([x(), y()]).toEqual([8.75, 2.5])
    seekTween(world, handle, 'half')
    expect([getTweenTime(world, handle), y()]).toEqual([3, 5])
  })

  test('a label that a tween passes twice is sought at the first', () => {
    const { world, play } = newGame()
    const verse = timeline(wait(1), 'chorus', wait(1))
    const handle = play(sequence(verse, verse))
    seekTween(world, handle, 'chorus')
    expect(getTweenTime(world, handle)).toBe(1)
  })

  test('a duration is known ahead unless it is read from the game', () => {
    const { toX } = newGame()
    expect(getDuration(repeat(toX(param('x'), param('t')), { times: 3, gap: 1 }), { t: 2 })).toBe(8)
    expect([getDuration(repeat(wait(1))), getDuration(wait(() => 1))]).toEqual([Infinity, Number.NaN])
  })

  test('bad entries are named', () => {
    expect(() => timeline('intro', { action: wait(1), at: 'intor' })).toThrow(
      /label 'intor'. Did you mean 'intro'/,
    )
    expect(() => timeline('a', 'a')).toThrow(/a name that no other entry has/)
    expect(() => timeline({ action: wait(1), at: -1 })).toThrow(/at must be/)
    expect(() => timeline({ at: 1 })).toThrow(/an action or a label/)
    expect(() => timeline(wait(1), 3)).toThrow(/Argument 2 of timeline/)
  })

  test.each([sequence, timeline])(
    '%o of 10,000 steps plays tick by tick, reading each source once',
    (compose) => {
      const { Position, play, tick, x } = newGame()
      let reads = 0
      play(compose(...Array.from({ length: 10_000 }, () => by(Position, { x: () => ++reads && 1 }, second))))
      tick(0.5, 19_999)
      expect([x(), reads]).toEqual([9999.5, 10_000])
    },
  )

  test('a timeline of 20,000 overlapping entries plays backwards too', () => {
    const { play, toX, tick, x } = newGame()
    const entries = Array.from({ length: 20_000 }, (_, at) => ({ action: toX({ from: at, by: 2 }, 2), at }))
    play(timeline(...entries), { speed: -1 })
    tick(0.5, 39_999)
    expect(x()).toBe(1.5)
  })

  test('through passes its stops at even times, eases each leg, and ends exactly', () => {
    const { eid, play, tick } = newGame()
    const Thing = { x: new Float32Array(4).fill(9), y: new Float64Array(4) }
    play(
      to(
        Thing,
        { x: { through: [0, 80, 60] }, y: { through: [1, 0.7, 0.1], ease: 'quadIn' } },
        { duration: 2 },
      ),
    )
    const frames = [0, 0.5, 0.5, 0.5, 0.5].map((dt) => tick(dt) ?? [Thing.x[eid], Thing.y[eid]])
    const near = (value) => expect.closeTo(value, 9)
    expect(frames).toEqual([
      [0, 1],
      [40, near(0.925)],
      [80, near(0.7)],
      [70, near(0.55)],
      [60, 0.1],
    ])
    expect(() => to(Thing, { x: { through: [1] } }, second)).toThrow(/two or more finite numbers/)
  })

  test('a from that takes over from stops heads for the last', () => {
    const { Position, play, toX, tick, x } = newGame()
    play(toX({ through: [0, 80, 60] }))
    play(from(Position, { x: 5 }, second))
    tick(1)
    expect(x()).toBe(60)
  })
})

onBothBackends('roles', (newGame) => {
  const staged = () => {
    const game = newGame()
    const roles = { panel: addEntity(game.world), button: addEntity(game.world) }
    const action = parallel(
      role('panel', game.toX(10)),
      role('button', game.toX([0, 0, 0, 20], [0, 0, 0, 2])),
      game.toX(30),
    )
    return { ...game, roles, action }
  }

  test('one tween drives several entities, each with its own sources', () => {
    const { eid, play, tick, x, roles, action } = staged()
    play(action, { roles })
    tick(0.5)
    expect([roles.panel, roles.button, eid].map((each) => x(each))).toEqual([5, 5, 15])
  })

  test('a takeover of one role leaves the same field of the others', () => {
    const { world, play, toX, tick, x, roles, action, log, logged } = staged()
    play(action, logged('a', { roles }))
    playTween(world, roles.panel, toX(-1))
    tick(2)
    expect([x(roles.panel), x(roles.button), x(), log]).toEqual([-1, 20, 30, ['a']])
  })

  test('removing one cancels the whole tween', () => {
    const { world, play, tick, x, roles, action, log, logged } = staged()
    play(action, logged('a', { roles }))
    tick(0.5)
    removeEntity(world, roles.button)
    addEntity(world)
    tick(0.25)
    expect([x(roles.panel), x(roles.button), log]).toEqual([5, 5, ['a:removed']])
  })

  test('one that is missing or dead is refused', () => {
    const { play, roles, action } = staged()
    expect(() => play(action, { roles: { panel: roles.panel } })).toThrow(/role 'button' is missing/)
    expect(() => play(action, { roles: { ...roles, button: 40 } })).toThrow(/roles.button is 40/)
    expect(() => spawn(addEntity, action)).toThrow(/Put the role outside/)
  })
})

onBothBackends('spawn', (newGame) => {
  const Spark = {}
  const sparking = () => {
    const game = newGame()
    const made = []
    const create = (world, eid) => {
      const spark = addEntity(world, Spark)
      game.Position.x[spark] = 100 * made.push(spark) + game.x(eid)
      return spark
    }
    const spark = spawn(create, by(game.Position, { x: 10 }, second))
    return { ...game, made, spark, sparks: () => [...query(game.world, [Spark])].map((each) => game.x(each)) }
  }

  test('makes its entity on time, and removes it in the completion system', () => {
    const { play, tick, spark, sparks, log, logged } = sparking()
    play(sequence(wait(1), spark, wait(1)), logged('a'))
    tick(1.5)
    expect(sparks()).toEqual([105])
    tick(0.5)
    expect([sparks(), log]).toEqual([[], []])
  })

  test('each pass makes a new one, which reads its own values, in one long tick too', () => {
    const { play, tick, spark, sparks, made } = sparking()
    play(repeat(parallel(spark, spark)))
    tick(3.25)
    expect([sparks().sort(), made.length]).toEqual([[702.5, 802.5], 8])
  })

  test.each([
    ['cancelled', ({ world }, handle) => cancelTween(world, handle)],
    ['finished', ({ world }, handle) => finishTween(world, handle)],
    ['left by its owner', ({ world, eid }) => removeEntity(world, eid)],
    ['sought past', ({ world }, handle) => seekTween(world, handle, 5)],
    ['replaced', ({ world, made, toX }) => playTween(world, made[0], toX(0, 9))],
  ])('its entity goes when it is %s', (_, end) => {
    const game = sparking()
    end(game, game.play(sequence(game.spark, wait(9))))
    game.tick(0)
    expect(game.sparks()).toEqual([])
  })

  test('if the game removes the entity, only that child ends, and a recycled id is left alone', () => {
    const { world, play, toX, tick, x, spark, made, log, logged } = sparking()
    play(sequence(spark, toX(10)), logged('a'))
    removeEntity(world, made[0])
    const recycled = addEntity(world)
    tick(1.5)
    expect([entityExists(world, recycled), x(recycled), x()]).toEqual([true, 100, 5])
    tick(1)
    expect(log).toEqual(['a'])
  })

  test('pausing holds it, and seeking back spawns again', () => {
    const { world, play, tick, spark, sparks } = sparking()
    const handle = play(sequence(spark, wait(9)))
    tick(3)
    pauseTween(world, handle)
    seekTween(world, handle, 0.5)
    tick(4)
    expect(sparks()).toEqual([205])
  })

  test('a function that makes no entity is a fault of the tween', () => {
    const { play, tick, log, logged } = sparking()
    play(
      spawn(() => undefined, wait(1)),
      logged('a'),
    )
    expect(() => tick(0)).toThrow(/result of spawn's function must be the entity/)
    expect(log).toEqual(['a:error'])
  })
})

onBothBackends('spawns inside spawns', (newGame) => {
  test.each([22, 400])('nest %d deep', (depth) => {
    const { world, play, tick, log, logged } = newGame()
    const column = new Float64Array(512)
    const Spawned = {}
    let action = to(column, 8, { duration: 1 })
    for (let i = 0; i < depth; i++) action = spawn(() => addEntity(world, Spawned), action)
    play(action, logged('a'))
    tick(0.5)
    expect([query(world, [Spawned]).length, column[depth + 1]]).toEqual([depth, 4])
    tick(0.5)
    expect([query(world, [Spawned]).length, log]).toEqual([0, ['a']])
  })
})
