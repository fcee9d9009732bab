import { addEntity } from 'bitecs'
import { by, call, from, parallel, param, playTween, sequence, to, wait } from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

onBothBackends('values', (newGame) => {
  test('to, by and from', () => {
    const { world, Position, tick } = newGame()
    const eids = [to, by, from].map((mode) => {
      const eid = addEntity(world)
      Position.x[eid] = 10
      playTween(world, eid, mode(Position, { x: 50 }, { duration: 1 }))
      return eid
    })
    expect(eids.map((eid) => Position.x[eid])).toEqual([10, 10, 50])
    tick(0.25)
    expect(eids.map((eid) => Position.x[eid])).toEqual([20, 22.5, 40])
    tick(1)
    expect(eids.map((eid) => Position.x[eid])).toEqual([50, 60, 10])
  })

  test('the sources of different entities are read in order of time', () => {
    const { world, toX, tick, log } = newGame()
    for (const delay of [0.3, 0.1, 0.2])
      playTween(
        world,
        addEntity(world),
        toX(() => log.push(delay)),
        { delay },
      )
    tick(1)
    expect(log).toEqual([0.1, 0.2, 0.3])
  })

  test('each tween keeps its own ease function when another ends', () => {
    const { world, toX, tick, x } = newGame()
    const eids = [1, 2, 3].map((power) => {
      const eid = addEntity(world)
      playTween(
        world,
        eid,
        toX(64, power === 1 ? 0.25 : 1, (t) => t ** power),
      )
      return eid
    })
    tick(0.25, 2)
    expect(eids.map((eid) => x(eid))).toEqual([64, 16, 8])
  })

  test('each field may have its own mode and ease', () => {
    const { eid, play, tick } = newGame()
    const Many = Object.fromEntries([...'abcdefg'].map((key) => [key, new Float64Array(4).fill(8)]))
    const values = {
      a: 0,
      b: { by: 8 },
      c: { from: 0 },
      d: { from: 0, to: 4 },
      e: { from: 0, by: 16 },
      f: { to: 0, ease: 'linear' },
    }
    play(to(Many, values, { duration: 1, ease: 'quadIn' }))
    tick(0.5)
    expect(Object.values(Many).map((column) => column[eid])).toEqual([6, 10, 2, 1, 4, 4, 8])
  })

  test('sources are numbers, columns, params and functions, read for the target', () => {
    const { world, eid, tick } = newGame()
    const target = addEntity(world)
    const Many = { a: [], b: [], c: [], d: [] }
    const seen = []
    const compute = (...args) => seen.push(args) * 40
    const values = { a: Int8Array.of(0, 0, 10), b: [0, 0, 20], c: param('c'), d: compute }
    playTween(world, eid, to(Many, values, { duration: Float32Array.of(9, 9, 2) }), {
      target,
      params: { c: 30 },
      data: 'hi',
    })
    tick(1)
    expect(Object.values(Many).map((column) => column[target])).toEqual([5, 10, 15, 20])
    expect(seen).toEqual([[world, target, 'hi']])
  })

  test('params are copied by each call that queues', () => {
    const { queue, toX, tick, x } = newGame()
    const action = toX(param('x'), param('seconds'))
    const params = { x: 0, seconds: 1 }
    for (params.x of [10, 20, 30]) queue(action, { params })
    const visited = [1, 2, 3].map(() => tick(1) ?? x())
    expect(visited).toEqual([10, 20, 30])
  })

  test('an action does not change when the objects it was made from do', () => {
    const { Position, play, tick, x } = newGame()
    const values = { x: { to: 10 } }
    const options = { duration: 1 }
    const action = to(Position, values, options)
    values.x.to = options.duration = 99
    play(action)
    tick(0.5)
    expect(x()).toBe(5)
  })

  test('durations are read when the tween starts, and other sources when their step does', () => {
    const { eid, play, toX, tick, x } = newGame()
    const seconds = [0, 9]
    const goal = [0, 9]
    play(sequence(wait(1), toX(goal, seconds)), { delay: 1 })
    seconds[eid] = 2
    tick(1.5)
    seconds[eid] = 9
    goal[eid] = 100
    tick(1)
    goal[eid] = 9
    tick(0.5)
    expect(x()).toBe(50)
  })

  test('a step that starts at once reads inside playTween', () => {
    const { eid, Position, play, tick, x } = newGame()
    play(by(Position, { x: 10 }, { duration: 1 }))
    Position.x[eid] = 500
    tick(1)
    expect(x()).toBe(10)
  })

  test("a step reads before that tick's calls run", () => {
    const { eid, Position, play, tick, x } = newGame()
    play(
      sequence(
        wait(1),
        call(() => Position.x.fill(500)),
        by(Position, { x: 10 }, { duration: 1 }),
      ),
    )
    tick(1)
    expect(Position.x[eid]).toBe(500)
    tick(1)
    expect(x()).toBe(10)
  })

  test('a delayed relative step starts from what it finds', () => {
    const { eid, Position, play, tick, x } = newGame()
    Position.x[eid] = 20
    play(by(Position, { x: 30 }, { duration: 1 }))
    play(by(Position, { x: -10 }, { duration: 1 }), { delay: 1 })
    tick(0.3, 7)
    expect(x()).toBe(40)
  })

  test('a from leaves its field alone until its turn', () => {
    const { Position, play, tick, x } = newGame()
    play(sequence(wait(1), from(Position, { x: 1 }, { duration: 1 })))
    tick(0.5)
    expect(x()).toBe(0)
    tick(0.5)
    expect(x()).toBe(1)
  })

  test('the end is exact, and is not written again', () => {
    const { eid, Position, play, toX, tick, x } = newGame()
    Position.x[eid] = 99_999_999
    play(parallel(toX(999_999_999, 1, 'elasticOut'), wait(5)))
    tick(0.1, 10)
    expect(x()).toBe(999_999_999)
    Position.x[eid] = 7
    tick(1, 6)
    expect(x()).toBe(7)
  })

  test('a small move of a large Float64 keeps its precision on the way', () => {
    const { eid, Position, play, toX, tick, x } = newGame()
    Position.x[eid] = 1e9
    play(toX(1e9 + 1))
    tick(0.3)
    expect(x() - 1e9).toBeCloseTo(0.3, 6)
  })

  test('a custom ease that does not end at 1 ends where it ends', () => {
    const { eid, Position, play, toX, tick, x } = newGame()
    Position.x[eid] = 1
    play(toX(1.2, 1, (t) => Math.sin(Math.PI * t)))
    tick(0.5)
    expect(x()).toBe(1.2)
    tick(0.7)
    expect(x()).toBe(1)
  })

  test('thousands of tweens that end in any order each keep their own values', () => {
    const { world, tick } = newGame()
    const Thing = { x: new Float32Array(5002), y: new Float32Array(5002) }
    const eids = Array.from({ length: 5000 }, () => addEntity(world))
    const duration = (eid) => 0.5 + ((eid * 7919) % 1000) / 100
    for (const eid of eids) playTween(world, eid, to(Thing, { x: eid, y: -eid }, { duration: duration(eid) }))
    for (let time = 1; time <= 11; time++) {
      tick(1)
      const wrong = eids.filter((eid) => {
        const expected = eid * Math.min(time / duration(eid), 1)
        return Math.abs(Thing.x[eid] - expected) + Math.abs(Thing.y[eid] + expected) > 2e-3
      })
      expect(wrong).toEqual([])
    }
  })
})
