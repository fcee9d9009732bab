import { by, clip, createClip, repeat, role, seekTween, sequence, setTweenSpeed, wait } from 'bitecs-tween'
import { Quaternion, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { onBothBackends, rotations } from '../support/game'

const about = (axis, degrees) =>
  new Quaternion().setFromAxisAngle(new Vector3()[`set${axis}`](1), (degrees * Math.PI) / 180)
const product = (...turns) => turns.reduce((all, turn) => all.multiply(turn), new Quaternion())

onBothBackends('clips of rotations in an accumulating repeat', (makeGame) => {
  function newGame() {
    const game = makeGame()
    const Rotation = rotations()
    const channel = { component: Rotation, fields: [...'xyzw'], quaternion: true, times: [0, 1] }
    return {
      ...game,
      turn: (from, to) => clip(createClip({ channels: [{ ...channel, values: [...from, ...to] }] })),
      off: (expected) =>
        expected.angleTo(new Quaternion(...[...'xyzw'].map((key) => Rotation[key][game.eid]))),
    }
  }

  test.each([1, 150])('each pass goes on from the last, in %d ticks', (parts) => {
    const { play, turn, tick, off } = newGame()
    play(repeat(turn(about('Y', 0), about('Y', 60)), { accumulate: true }))
    tick(2.5 / parts, parts)
    expect(off(about('Y', 150))).toBeLessThan(1e-6)
    tick(6001)
    expect(off(about('Y', 210))).toBeLessThan(1e-6)
  })

  const [a, b, c] = [about('X', 30), product(about('Y', 50), about('X', 30)), about('Z', 70)]
  const change = product(c, a.clone().invert())

  test('a pass of several clips, with gaps and in a role, is the same played, sought and reversed', () => {
    const expected = new Map([
      [0.5, a.clone().slerp(b, 0.5)],
      [2.25, c],
      [3, product(change, a.clone().slerp(b, 0.5))],
      [4.75, product(change, c)],
      [6.25, product(change, change, b.clone().slerp(c, 0.25))],
      [7.25, product(change, change, c)],
    ])
    const { world, eid, play, turn, tick, off } = newGame()
    const body = role('hero', sequence(turn(a, b), turn(b, c)))
    const action = sequence(repeat(body, { accumulate: true, times: 3, gap: 0.5 }), wait(1))
    const handle = play(action, { roles: { hero: eid } })
    let now = 0
    const times = [...expected.keys()]
    for (const time of [...times, ...times.toReversed()]) {
      setTweenSpeed(world, handle, time < now ? -1 : 1)
      tick(Math.abs(time - now))
      now = time
      expect(off(expected.get(time))).toBeLessThan(1e-6)
    }
    for (const time of [7.25, 2.25, 6.25, 4.75, 0.5, 3]) {
      seekTween(world, handle, time)
      expect(off(expected.get(time))).toBeLessThan(1e-6)
    }
  })

  test('repeats nest, about different axes', () => {
    const { play, turn, tick, off } = newGame()
    const inner = product(b, a.clone().invert())
    const end = product(inner, b)
    play(
      repeat(sequence(repeat(turn(a, b), { accumulate: true, times: 2 }), turn(end, c)), {
        accumulate: true,
      }),
    )
    tick(0.5, 15)
    expect(off(product(change, change, inner, a.clone().slerp(b, 0.5)))).toBeLessThan(1e-6)
  })
})

onBothBackends('an additive clip in an accumulating repeat', (makeGame) => {
  test('adds the same in each pass', () => {
    const { Position, play, tick, x } = makeGame()
    const keys = createClip({
      channels: [{ component: Position, fields: 'x', times: [0, 1], values: [0, 2] }],
    })
    const pass = sequence(by(Position, { x: 10 }, { duration: 1 }), clip(keys, { additive: true }))
    play(repeat(pass, { times: 2, accumulate: true }))
    expect([1.5, 2].map((dt) => tick(dt) ?? x())).toEqual([11, 21])
  })
})
