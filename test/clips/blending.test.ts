import { addEntity } from 'bitecs'
import {
  addMorph,
  by,
  cancelTween,
  clip,
  createClip,
  createMorphMesh,
  finishTween,
  from,
  getMorphWeights,
  MorphWeights,
  parallel,
  pauseTween,
  playTween,
  setClipWeight,
  setTweenSpeed,
  timeline,
} from 'bitecs-tween'
import { Quaternion, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { rotations } from '../support/game'
import { clipSuite } from './stage'

clipSuite('blending clips', (newGame) => {
  test.each([
    [
      [
        [10, 1, 0],
        [30, 3, 0],
      ],
      25,
    ],
    [
      [
        [10, 0.25, 0],
        [30, 0.25, 0],
      ],
      60,
    ],
    [
      [
        [10, 1, 0],
        [30, 0.25, 1],
      ],
      15,
    ],
    [
      [
        [10, 1, 0],
        [30, 2, 1],
      ],
      30,
    ],
    [
      [
        [10, 0.5, -1],
        [30, 0.5, 1],
        [50, 0, 2],
      ],
      42.5,
    ],
  ])('[value, weight, priority] of %j over a rest of 100 give %d in any order', (clips, expected) => {
    for (const order of [clips, [...clips].reverse()]) {
      const { Position, eid, play, pose, tick, x } = newGame()
      Position.x[eid] = 100
      for (const [value, weight, priority] of order) {
        play(pose(value, { weight, priority }))
        tick(0.3, 2)
      }
      expect(x()).toBe(expected)
    }
  })

  test('quaternions blend on one side of the sphere, to unit length', () => {
    const { eid, play, tick } = newGame()
    const Rotation = rotations()
    const about = (angle) => new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), angle)
    for (const values of [[...about(3)], [...about(3.4)].map((value) => -value)]) {
      const channel = { component: Rotation, fields: [...'xyzw'], quaternion: true, times: [0], values }
      play(clip(createClip({ channels: [channel] }), { mode: 'hold' }))
    }
    tick(0.1)
    const result = new Quaternion(...[...'xyzw'].map((key) => Rotation[key][eid]))
    expect(Math.abs(result.dot(about(3.2)))).toBeCloseTo(1, 12)
  })

  test('two clips drive different morph weights of one face', () => {
    const { world, eid, play, tick } = newGame()
    addMorph(world, eid, createMorphMesh({ targets: [{ name: 'talk' }, {}, {}, { name: 'blink' }] }))
    for (const fields of ['talk', 3])
      play(
        clip(createClip({ channels: [{ component: MorphWeights, fields, times: [0, 1], values: [0, 1] }] })),
      )
    tick(0.25, 2)
    expect([...getMorphWeights(world, eid)]).toEqual([0.5, 0, 0, 0.5])
  })

  test('once leaves the blend at its end, and alone leaves its last value unwritten', () => {
    const { Position, eid, play, ramp, pose, tick, x, log, logged } = newGame()
    play(ramp(0, 10), logged('a'))
    tick(0.4, 3)
    expect([x(), log]).toEqual([10, ['a']])
    Position.x[eid] = 7
    tick(1)
    expect(x()).toBe(7)
    play(pose(50))
    play(ramp(0, 10))
    tick(0.4, 3)
    expect(x()).toBe(50)
  })

  test('clips that end together leave their blend', () => {
    const { world, play, ramp, tick, x } = newGame()
    play(ramp(0, 10))
    play(ramp(0, 30))
    tick(0.7, 2)
    expect(x()).toBe(20)
    finishTween(world, play(parallel(ramp(0, 100), ramp(0, 300))))
    expect(x()).toBe(200)
  })

  test('a step takes over from all the clips of a field, and a clip from a step', () => {
    const { Position, play, keys, ramp, tick, x, y, log, logged } = newGame()
    play(ramp(0, 100), logged('a'))
    play(clip(keys([0, 0, 300, 8], ['x', 'y'])), logged('b'))
    play(by(Position, { x: 100 }, { duration: 1 }), logged('c', { delay: 0.25 }))
    tick(0.5)
    expect([x(), y(), log]).toEqual([75, 4, ['a:replaced']])
    play(ramp(0, 0, { weight: 0.5 }))
    tick(0.25)
    expect([x(), y(), log]).toEqual([37.5, 6, ['a:replaced', 'c:replaced']])
  })

  test('a queued clip that is replaced waits out its time', () => {
    const { queue, play, ramp, toX, toY, tick, x, y, log, logged } = newGame()
    queue(ramp(0, 100), logged('a'))
    queue(toY(10))
    tick(0.25, 2)
    play(toX(0, 0))
    tick(0.5, 2)
    expect([x(), y(), log]).toEqual([0, 5, ['a:replaced']])
  })

  test.each([Float64Array, Int32Array])(
    'a paused clip in a %o writes only when its own weight changes',
    (Type) => {
      const { world, eid, tick } = newGame()
      const column = new Type(8)
      const other = addEntity(world)
      const action = clip(createClip({ channels: [{ component: column, times: [0, 1], values: [0, 100] }] }))
      const handles = [eid, other].map((each) => playTween(world, each, action))
      tick(0.25, 2)
      pauseTween(world, handles)
      column[eid] = 77
      tick(0.1, 2)
      setClipWeight(world, handles[1], 0.5, 1)
      tick(0.5, 3)
      expect([column[eid], column[other]]).toEqual([77, 25])
    },
  )

  test('going back past a step that interrupted a blend brings all its clips back', () => {
    const { world, play, ramp, toX, tick, x } = newGame()
    const handle = play(
      timeline(parallel(ramp(0, 60), ramp(0, 20, { duration: 0.5 })), { action: toX(51), at: 0.25 }),
    )
    tick(0.9)
    setTweenSpeed(world, handle, -1)
    tick(0.1, 8)
    expect(x()).toBe(5)
  })

  test('a from that takes over from a clip heads for its end', () => {
    const { Position, play, ramp, tick, x } = newGame()
    play(ramp(50, 4))
    tick(0.5)
    play(from(Position, { x: 99 }, { duration: 1 }))
    tick(1)
    expect(x()).toBe(4)
  })

  test('an additive clip lies on top of a step and of the game, and is withdrawn', () => {
    const { world, Position, eid, play, ramp, toX, tick, x } = newGame()
    play(toX(100))
    const handle = play(ramp(5, 15, { additive: true, reference: 0, weight: 0.5, mode: 'loop' }))
    tick(0.5)
    expect(x()).toBe(52.5)
    tick(1)
    Position.x[eid] += 7
    tick(0.25)
    expect(x()).toBe(110.75)
    cancelTween(world, handle)
    expect(x()).toBe(107)
  })

  test('an additive rotation follows that of the other clips', () => {
    const { world, eid, play, tick } = newGame()
    const Rotation = rotations()
    const base = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), 1)
    const about = (angle) => new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), angle)
    const hold = (q, options = undefined) => {
      const channel = {
        component: Rotation,
        fields: [...'xyzw'],
        quaternion: true,
        times: [0],
        values: [...q],
      }
      return play(clip(createClip({ channels: [channel] }), { mode: 'hold', ...options }))
    }
    const expectRotation = (q) => {
      for (const key of 'xyzw') expect(Rotation[key][eid]).toBeCloseTo(q[key], 9)
    }
    hold(base)
    tick(0.1, 2)
    const handle = hold(about(2), { additive: true, weight: 0.5 })
    tick(0.1, 2)
    expectRotation(base.clone().multiply(about(1)))
    cancelTween(world, handle)
    expectRotation(base)
  })
})
