import { repeat, role, seekTween, sequence, slerp, wait } from 'bitecs-tween'
import { Quaternion, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { onBothBackends, rotations } from '../support/game'

const second = { duration: 1 }
const about = (axis, degrees) =>
  new Quaternion().setFromAxisAngle(new Vector3(...axis), (degrees * Math.PI) / 180)
const yaw = (degrees) => about([0, 1, 0], degrees)
const accumulate = (action, times = undefined) => repeat(action, { accumulate: true, times })

onBothBackends('a slerp in a repeat that accumulates', (makeGame) => {
  function newGame(start = new Quaternion()) {
    const game = makeGame()
    const Rotation = rotations()
    for (const key of 'xyzw') Rotation[key][game.eid] = start[key]
    return {
      ...game,
      // With w first, as the order of the keys means nothing.
      turnTo: ({ w, x, y, z }) => slerp(Rotation, { w, x, y, z }, second),
      missOf: (expected) =>
        new Quaternion(...[...'xyzw'].map((key) => Rotation[key][game.eid])).angleTo(expected),
    }
  }

  test.each([1, 150])('goes on turning, in %d ticks', (ticks) => {
    const { play, tick, turnTo, missOf } = newGame()
    play(accumulate(turnTo(yaw(60)), 7))
    tick(2.5 / ticks, ticks)
    expect(missOf(yaw(150))).toBeLessThan(1e-6)
    tick(9)
    expect(missOf(yaw(60))).toBeLessThan(1e-6)
  })

  test('from a tilted start, in a role, between waits, and by seeking', () => {
    const tilt = about([1, 0, 0], 40)
    const { world, eid, play, tick, turnTo, missOf } = newGame(tilt)
    const pass = sequence(wait(1), role('it', turnTo(yaw(60).multiply(tilt))))
    const handle = play(accumulate(pass), { roles: { it: eid } })
    const misses = [
      [4.5, 120],
      [1, 150],
    ].map(([dt, degrees]) => tick(dt) ?? missOf(yaw(degrees).multiply(tilt)))
    for (const [time, degrees] of [
      [1.5, 30],
      [201.25, 6015],
      [2.5, 60],
    ])
      misses.push(seekTween(world, handle, time) && missOf(yaw(degrees).multiply(tilt)))
    expect(Math.max(...misses)).toBeLessThan(1e-6)
  })

  test('repeats inside repeats compose', () => {
    const { play, tick, turnTo, missOf } = newGame()
    play(accumulate(accumulate(turnTo(yaw(20)), 3)))
    tick(0.5, 15)
    expect(missOf(yaw(150))).toBeLessThan(1e-6)
  })
})
