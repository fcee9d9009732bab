import {
  by,
  cancelTween,
  clip,
  createClip,
  punch,
  repeat,
  restoreTweens,
  shake,
  snapshotTweens,
} from 'bitecs-tween'
import { describe, expect, test } from 'vitest'
import { onBothBackends, rotations } from '../support/game'

const second = { duration: 1 }
const EFFECTS = {
  shake: (column, seed = 1) => shake(column, 10, { ...second, seed }),
  punch: (column) => punch(column, 10, second),
}

const accessorOf = (column) => ({
  get: (_world, eid) => column[eid],
  set(_world, eid, value) {
    column[eid] = value
  },
})

/** A player who walks, stops, starts again and turns. */
const player = (frame) => [3, 0, 3, -3, 0, -3, 3][Math.floor(frame / 8) % 7]

onBothBackends('offsets on a field that the game writes', (newGame) => {
  /** Gives the most that any frame differs from the game's own value plus the offset, and how the last does. */
  function run(effect, write, { Type = Float64Array, start = 0, reach = (column) => column } = {}) {
    const { eid, play, tick } = newGame()
    const [column, alone] = [new Type(8).fill(start), new Float64Array(8)]
    play(effect(reach(column)))
    play(effect(alone))
    let own = column[eid]
    const misses = Array.from({ length: 70 }, (_, frame) => {
      own = write(column, eid, own, frame)
      tick(1 / 60)
      return Math.abs(column[eid] - own - alone[eid])
    })
    return { worst: Math.max(...misses), last: misses.at(-1) }
  }

  const sets = (stepAt) => (column, eid, own, frame) => {
    column[eid] = own + stepAt(frame)
    return own + stepAt(frame)
  }
  const adds = (stepAt) => (column, eid, own, frame) => {
    column[eid] += stepAt(frame)
    return own + stepAt(frame)
  }

  describe.each(Object.entries(EFFECTS))('a %s', (_, effect) => {
    describe.each(Object.entries({ sets, adds }))(
      'is whole, and leaves nothing, where the game %s',
      (_, kind) => {
        test.each([
          ['evenly', () => 3],
          ['fractions', () => 0.37],
          ['from its second frame', (frame) => (frame > 0 ? 3 : 0)],
          ['from the middle', (frame) => (frame > 20 ? 1.3 : 0)],
          ['nothing new', () => 0],
          ['far more than the offset', () => 70.5],
          ['as a player who stops, starts and turns', player],
          ['ever faster', (frame) => (frame + 1) * 0.05],
        ])('%s', (_, stepAt) => {
          for (const more of [{}, { Type: Float32Array }, { Type: Array, start: 500 }, { reach: accessorOf }])
            expect(run(effect, kind(stepAt), more).worst).toBeLessThan(
              more.Type === Float32Array ? 2e-3 : 1e-9,
            )
        })

        test('whole numbers in an integer column', () => {
          const { worst, last } = run(
            effect,
            kind(() => 3),
            { Type: Int32Array },
          )
          expect([worst <= 0.5, last]).toEqual([true, 0])
        })
      },
    )

    test.each([0, 495, 1234.5])('a respawn at %d lands on its mark', (mark) => {
      for (const isCancelled of [true, false]) {
        const { world, eid, Position, play, tick, x } = newGame()
        Position.x[eid] = 500
        const handle = play(effect(Position.x))
        tick(1 / 60, 12)
        Position.x[eid] = mark
        if (isCancelled) cancelTween(world, handle)
        else tick(1 / 60, 60)
        expect(x()).toBe(mark)
      }
    })

    test('a respawn of a body that walks on lands on its mark', () => {
      const write = (column, eid, own, frame) =>
        (frame === 12 ? sets(() => -own) : adds(() => 1.3))(column, eid, own, frame)
      expect(run(effect, write, { start: 500 }).worst).toBeLessThan(1e-9)
    })

    test.each([Float64Array, Float32Array, Int16Array])(
      'a clamp after each tick leaves it at rest on the limit, in a %o',
      (Type) => {
        const { eid, play, tick } = newGame()
        const column = new Type(8)
        play(effect(column))
        for (let frame = 0; frame < 70; frame++) {
          tick(1 / 60)
          column[eid] = Math.max(column[eid], 0)
        }
        expect(column[eid]).toBe(0)
      },
    )
  })

  test('every seed is whole for a player who stops, starts and turns', () => {
    for (let seed = 1; seed <= 40; seed++) {
      for (const kind of [sets, adds])
        expect(run((column) => EFFECTS.shake(column, seed), kind(player)).worst).toBeLessThan(1e-9)
    }
  })

  test('a camera whose steps are as uneven as the offset is never further off than twice its reach', () => {
    const slow = (column) => shake(column, 10, { ...second, seed: 1, frequency: 5 })
    for (const effect of [EFFECTS.punch, slow]) {
      for (let seed = 1; seed <= 20; seed++)
        expect(
          run(
            effect,
            sets((frame) => 3 + Math.sin(seed * frame * frame)),
          ).worst,
        ).toBeLessThan(20)
    }
  })

  test.each(['before', 'after'])(
    'frames of uneven length are no matter, if the game runs %s the tweens',
    (order) => {
      for (const effect of Object.values(EFFECTS)) {
        for (const isSet of [true, false]) {
          const { eid, Position, play, tick, x, y } = newGame()
          let own = 0
          const move = (dt) => {
            own += 2000 * dt
            Position.x[eid] = isSet ? own : x() + 2000 * dt
          }
          for (const column of [Position.x, Position.y]) play(effect(column))
          for (let frame = 0; frame < 160; frame++) {
            const dt = (7 + 3 * Math.sin(frame * frame)) / 1000
            if (order === 'before') move(dt)
            tick(dt)
            if (frame > 5) expect(x() - own).toBeCloseTo(y(), 6)
            if (order === 'after') move(dt)
          }
        }
      }
    },
  )

  test('a push adds to a body that moves, and shows on a camera that follows', () => {
    const push = (column) => by(column, 10, { ...second, additive: true })
    expect(run(push, adds(player)).worst).toBeLessThan(1e-9)
    const { eid, Position, play, tick, x } = newGame()
    play(push(Position.x))
    for (let frame = 1; frame <= 30; frame++) {
      Position.x[eid] = 3 * frame
      tick(1 / 60)
    }
    expect(x()).toBeCloseTo(95, 9)
  })

  test('an additive rotation lies on top of one that the game sets in each tick', () => {
    const { eid, play, tick } = newGame()
    const Rotation = rotations()
    const yaw = (angle) => [0, Math.sin(angle / 2), 0, Math.cos(angle / 2)]
    const channel = { component: Rotation, fields: [...'xyzw'], quaternion: true, times: [0, 1] }
    play(clip(createClip({ channels: [{ ...channel, values: [...yaw(0), ...yaw(1)] }] }), { additive: true }))
    for (let frame = 1; frame <= 30; frame++) {
      ;[Rotation.y[eid], Rotation.w[eid]] = yaw(frame * 0.01).filter((_, i) => i % 2 === 1)
      tick(1 / 60)
    }
    expect(2 * Math.atan2(Rotation.y[eid], Rotation.w[eid])).toBeCloseTo(0.8, 4)
  })

  test('the passes of a repeated shake leave no trace on a field that the game adds to', () => {
    const { eid, play, tick } = newGame()
    const column = new Int32Array(8).fill(100)
    play(repeat(shake(column, 8, { duration: 0.3, seed: 1 }), { times: 20, gap: 0.2 }))
    for (let frame = 0; frame < 700; frame++) {
      if (frame % 7 === 0) column[eid] += 2
      tick(1 / 60)
    }
    expect(column[eid]).toBe(300)
  })

  test('a restore brings back what was believed of the game', () => {
    const { world, eid, Position, play, tick, x } = newGame()
    const follow = (first) =>
      Array.from({ length: 10 }, (_, i) => {
        Position.x[eid] = 0.7 * (first + i)
        return tick(1 / 60) ?? x()
      })
    play(EFFECTS.shake(Position.x))
    follow(1)
    const [saved, snapshot] = [x(), snapshotTweens(world)]
    const expected = follow(11)
    for (let frame = 0; frame < 20; frame++) Position.x[eid] += tick(1 / 60) ?? 5
    Position.x[eid] = saved
    restoreTweens(world, snapshot)
    expect(follow(11)).toEqual(expected)
  })
})
