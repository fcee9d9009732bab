import { arc, by, parallel, path, role, sequence, turn } from 'bitecs-tween'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { onBothBackends, rotations } from '../support/game'

onBothBackends('routes', (makeGame) => {
  function newGame() {
    const game = makeGame()
    const Rotation = { z: new Float64Array(8) }
    const facing = { duration: 1, face: [Rotation, 'z'], unit: 'degrees' }
    const angle = () => Rotation.z[game.eid]
    const trace = (read, count = 60) => Array.from({ length: count }, () => game.tick(1 / count) ?? read())
    return { ...game, Rotation, facing, angle, trace }
  }

  test('paths from one list of points each have their own curve and pace, and the points as they were', () => {
    const { Position, play, tick, x, y } = newGame()
    const points = [0, 10, 100].map((x, i) => ({ x, y: i === 1 ? 10 : 0 }))
    const atQuarter = (options) => {
      play(path(Position, points, { duration: 1, ...options }))
      tick(0.25)
      return [x(), y()].map((value) => Number(value.toFixed(2)))
    }
    expect(atQuarter({ curve: 'lines' })).toEqual([5, 5])
    expect(atQuarter({ curve: 'lines', constantSpeed: true })).toEqual([21.96, 8.67])
    expect(atQuarter({ curve: 'bezier' })).toEqual([10, 3.75])
    points[1].y = -10
    expect(atQuarter({ curve: 'lines' })).toEqual([5, -5])
    points.pop()
    expect(atQuarter({ curve: 'lines' })).toEqual([2.5, -2.5])
  })

  test('a smooth path through points that go one way never goes back, however uneven they are', () => {
    const legs = fc.array(fc.constantFrom(0, 0.01, 2, 30, 100), { minLength: 1, maxLength: 6 })
    const property = fc.property(legs, fc.boolean(), (lengths, constantSpeed) => {
      const { Position, play, trace, x } = newGame()
      const points = [0, ...lengths].map((_, i) => ({ x: lengths.slice(0, i).reduce((a, b) => a + b, 0) }))
      play(path(Position, points, { duration: 1, constantSpeed }))
      const xs = trace(x, 240)
      expect(Math.min(...xs.slice(1).map((value, i) => value - xs[i]))).toBeGreaterThan(-1e-9)
    })
    fc.assert(property, { seed: 1, examples: [[[100, 2, 98], false]] })
  })

  test('a short leg at a corner gets no loop or cusp: each leg is always on its way to its end', () => {
    const { Position, play, trace, x, y } = newGame()
    const points = [0, 100, 100, 0].map((x, i) => ({ x, y: i < 2 ? 0 : 2 }))
    play(path(Position, points, { duration: 1 }))
    const seen = trace(() => [x(), y()], 300)
    for (let i = 1; i < 300; i++) {
      const [from, to] = points.slice(Math.floor(i / 100))
      const ahead =
        (seen[i][0] - seen[i - 1][0]) * (to.x - from.x) + (seen[i][1] - seen[i - 1][1]) * (to.y - from.y)
      expect(ahead).toBeGreaterThan(0)
    }
  })

  test.each(['smooth', 'lines'])("a leg of no length has its neighbour's heading, on a %s path", (curve) => {
    for (const ys of [
      [0, 5, 5],
      [0, 0, 5],
      [0, 0.1, 0.1, 0.1, 0.7],
    ]) {
      for (const constantSpeed of [false, true]) {
        const { Position, play, trace, facing, angle } = newGame()
        play(
          path(
            Position,
            ys.map((y) => ({ x: 0.3, y })),
            { ...facing, curve, constantSpeed },
          ),
        )
        expect([angle(), ...trace(angle)]).toEqual(Array(61).fill(expect.closeTo(90, 6)))
      }
    }
  })

  test('so it has for a quaternion, and for an angle on a leg that only climbs', () => {
    const { eid, Position, play, trace, facing, angle } = newGame()
    const Look = rotations()
    const Place = () => ({
      ...Position,
      x: new Float64Array(8),
      y: new Float64Array(8),
      z: new Float64Array(8),
    })
    play(
      path(
        Place(),
        [0, 5, 5].map((x) => ({ x, y: 0, z: 0 })),
        { duration: 1, face: Look },
      ),
    )
    play(
      path(
        Place(),
        [0, 5, 5].map((y, i) => ({ x: 0, y, z: i })),
        { ...facing, curve: 'lines' },
      ),
    )
    expect(trace(() => [Look.y[eid], angle()])).toEqual(
      Array(60).fill([expect.closeTo(Math.SQRT1_2, 6), expect.closeTo(90, 6)]),
    )
  })

  test('a route that goes nowhere leaves the heading as it was', () => {
    const { eid, Position, Rotation, play, trace, facing, angle } = newGame()
    Rotation.z[eid] = 30
    play(arc(Position, { x: 0, y: 0 }, { ...facing, lift: {} }))
    expect([angle(), ...trace(angle, 2)]).toEqual([30, 30, 30])
  })

  const corner = [
    { x: 0, y: 0 },
    { x: 10, y: 0 },
    { x: 10, y: 10 },
  ]
  const push = (Position, values = { x: 1, y: 1 }) => by(Position, values, { duration: 0.1 })

  test('a tween whose coordinates are all taken is replaced, as a heading is no field of its own', () => {
    for (const wrap of [(a) => a, (a) => sequence(a, a), (a) => role('it', a)]) {
      const { eid, Position, play, queue, tick, facing, log, logged } = newGame()
      play(wrap(path(Position, corner, facing)), logged('path', { roles: { it: eid } }))
      tick(0.2)
      play(push(Position))
      tick(0.2)
      queue(arc(Position, { x: 5, y: 5 }, { duration: 1, lift: { y: 1 }, face: rotations() }), logged('arc'))
      play(push(Position))
      tick(2)
      expect(log).toEqual(['path:replaced', 'arc:replaced'])
    }
  })

  test('it stops turning, though its other fields go on, and turns on while it has a coordinate', () => {
    for (const [values, expected] of [
      [{ x: 1, y: 1 }, 0],
      [{ x: 1 }, 90],
    ]) {
      const { eid, Position, play, tick, facing, angle, log, logged } = newGame()
      const alpha = new Float64Array(8)
      play(
        parallel(path(Position, corner, { ...facing, curve: 'lines' }), by(alpha, 1, { duration: 1 })),
        logged('a'),
      )
      tick(0.2)
      play(push(Position, values))
      tick(1)
      expect([angle(), alpha[eid], log]).toEqual([expect.closeTo(expected, 6), 1, ['a']])
    }
  })

  test('an angle that a step of its own turns is a field like any other', () => {
    const { Position, Rotation, play, tick, facing, angle, log, logged } = newGame()
    play(
      sequence(path(Position, corner, facing), turn(Rotation, { z: 45 }, { duration: 1, unit: 'degrees' })),
      logged('a'),
    )
    play(push(Position))
    tick(3)
    expect([angle(), log]).toEqual([45, ['a']])
  })
})
