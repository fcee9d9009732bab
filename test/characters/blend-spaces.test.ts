import {
  blendSpace,
  clip,
  createClip,
  getClipProgress,
  restoreTweens,
  seekTween,
  sequence,
  setTweenSpeed,
  snapshotTweens,
  wait,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { characterSuite, makeCharacter as makeOf, moving, near, travelling } from './stage'

/** Its arm shows its phase, and its leg its share. */
const loop = (leg, name = undefined) => moving({ arm: [0, 1], leg: [leg, leg] }, name)

characterSuite('a blend space', (makeCharacter) => {
  function makeGait() {
    const game = makeCharacter()
    const speeds = new Float32Array(64)
    const step = (name) => [{ time: 0.5, call: () => game.log.push(name) }]
    const gait = blendSpace(speeds, [
      { at: 4, keys: loop(20), duration: 0.5, events: step('run') },
      { at: 0, keys: loop(0), duration: 2 },
      { at: 2, keys: loop(10), events: step('walk') },
    ])
    return { ...game, gait, steer: (speed) => speeds.fill(speed) }
  }

  test('blends the neighbours of a column, and holds beyond its ends', () => {
    const { play, tick, gait, steer, xOf } = makeGait()
    play(gait)
    for (const [speed, leg] of [
      [0, 0],
      [1, 5],
      [2, 10],
      [3.5, 17.5],
      [9, 20],
      [-1, 0],
    ]) {
      steer(speed)
      tick(0.01)
      expect(xOf('leg')).toEqual(near([leg]))
    }
  })

  test('keeps its clips in phase, which goes on without a jump when the point moves', () => {
    const { world, play, tick, gait, steer, xOf } = makeGait()
    steer(2)
    const handle = play(gait)
    tick(0.25)
    steer(3)
    tick(0.375)
    expect([...xOf('arm'), getClipProgress(world, handle)]).toEqual(near([0.75, 0.75]))
  })

  test.each([1, 7, 240])('makes the events of its heaviest clip alone, in %i ticks', (ticks) => {
    const { play, tick, gait, steer, log } = makeGait()
    steer(2.5)
    play(gait)
    tick((2 * 0.875) / ticks, ticks)
    steer(4)
    tick(0.5 / ticks, ticks)
    expect(log).toEqual(['walk', 'walk', 'run'])
  })

  test('in a plane gives each clip all at its own point, and the same to those equally near', () => {
    const { play, tick, xOf } = makeCharacter()
    const point = { x: new Float32Array(64), y: new Float32Array(64) }
    const corners = [
      [0, 0, 0],
      [1, 0, 4],
      [0, 1, 8],
      [1, 1, 16],
    ]
    play(
      blendSpace(
        point,
        corners.map(([x, y, leg]) => ({ at: [x, y], keys: loop(leg) })),
      ),
    )
    for (const [x, y, leg] of [...corners, [0.5, 0.5, 7], [0.5, 0, 2]]) {
      point.x.fill(x)
      point.y.fill(y)
      tick(0.1)
      expect(xOf('leg')).toEqual(near([leg]))
    }
  })

  test('follows other steps, seeks, turns round, rolls back and is cross-faded from', () => {
    const { world, play, tick, gait, steer, xOf, logged, log } = makeGait()
    steer(1)
    const handle = play(sequence(wait(1), gait), logged('gait'))
    seekTween(world, handle, 1.75)
    expect(xOf('arm', 'leg')).toEqual(near([0.5, 5]))
    const snapshot = snapshotTweens(world)
    steer(0)
    setTweenSpeed(world, handle, -1)
    tick(0.5)
    expect(xOf('arm', 'leg')).toEqual(near([0.25, 0]))
    restoreTweens(world, snapshot)
    steer(1)
    play(clip(loop(15), { mode: 'hold', crossFade: 0.3 }))
    tick(0.15)
    expect(xOf('arm', 'leg')).toEqual(near([(0.6 + 0.15) / 2, 10]))
    tick(0.2)
    expect(log).toEqual(['gait:replaced'])
  })
})

test('two clips at one point are refused by name', () => {
  const clips = [
    { at: 1, keys: loop(0, 'walk') },
    { at: 2, keys: loop(0) },
    { at: 1, keys: loop(0, 'jog') },
  ]
  expect(() => blendSpace(0, clips)).toThrow("clips[0] ('walk') and clips[2] ('jog') are both at 1.")
  expect(() => blendSpace({ x: 0, y: 0 }, clips)).toThrow(/clips\[0\].at must be \[x, y\]/)
  expect(() => blendSpace(0, [])).toThrow(/from 1 to 64/)
})

test('a blend space has a progress where its heaviest clip is one pose', () => {
  const { world, play, tick } = makeOf('a skeleton')
  const walk = travelling(1, (t) => [[0, 1 + t * (1 - t), 2 * t]], 2)
  const pose = createClip({
    channels: [{ target: 'hips', component: 'Position', fields: 'y', times: [0], values: [1] }],
  })
  const handle = play(
    blendSpace(0.4, [
      { at: 0, keys: pose },
      { at: 1, keys: walk },
    ]),
  )
  tick(0.1)
  expect(getClipProgress(world, handle)).toBeGreaterThan(0)
  expect(getClipProgress(world, handle)).toBeLessThan(0.5)
})
