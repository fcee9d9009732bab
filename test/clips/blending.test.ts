import { addEntity, removeEntity } from 'bitecs'
import {
  addMorph,
  by,
  cancelTween,
  clip,
  createClip,
  createMorphMesh,
  fadeOutClip,
  finishTween,
  from,
  getMorphWeights,
  getTweenState,
  isTweening,
  MorphWeights,
  parallel,
  param,
  pauseTween,
  playTween,
  repeat,
  resumeTween,
  seekTween,
  sequence,
  setClipWeight,
  setTweenSpeed,
  timeline,
  wait,
} from 'bitecs-tween'
import { Quaternion, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { onBothBackends, rotations } from '../support/game'

onBothBackends('clips', (makeGame) => {
  function newGame() {
    const game = makeGame()
    const keys = (values, fields = 'x') =>
      createClip({ channels: [{ component: game.Position, fields, times: [0, 1], values }] })
    return {
      ...game,
      x: () => Math.round(game.x() * 1e9) / 1e9,
      keys,
      ramp: (from, to, options = undefined) => clip(keys([from, to]), options),
      pose: (value, options = undefined) => clip(keys([value, value]), { mode: 'hold', ...options }),
    }
  }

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

  test('fading in and out', () => {
    const { play, ramp, tick, x } = newGame()
    play(ramp(100, 100, { fadeIn: 0.4, fadeOut: 0.2 }))
    const seen = [0.1, 0.3, 0.1, 0.4, 0.5].map((dt) => tick(dt) ?? x())
    expect(seen).toEqual([25, 100, 100, 50, 0])
  })

  test('a cross-fade replaces the clips on its fields, on time, and lets no rest show when it is interrupted', () => {
    const { Position, eid, play, keys, pose, tick, x, y, log, logged } = newGame()
    Position.x[eid] = -1000
    play(pose(10), logged('a'))
    play(clip(keys([3, 3], 'y'), { mode: 'loop' }), logged('other'))
    tick(0.1, 2)
    play(pose(20, { crossFade: 1 }), logged('b'))
    tick(0.5)
    expect(x()).toBe(15)
    play(pose(35, { crossFade: 1 }), logged('c'))
    tick(0.5)
    expect([x(), log]).toEqual([25, []])
    tick(0.5)
    expect([x(), y(), log]).toEqual([35, 3, ['a:replaced', 'b:replaced']])
  })

  test('a cross-fade that begins and ends inside one tick lets the queue go on from then', () => {
    const { play, queue, pose, toY, tick, y } = newGame()
    queue(pose(10))
    queue(toY(100))
    play(pose(20, { crossFade: 0.25 }), { delay: 0.25 })
    tick(1)
    expect(y()).toBeCloseTo(50, 9)
  })

  test('a cross-fade does not sag when the outgoing clip ends, or the speed changes', () => {
    const { world, play, ramp, tick, x } = newGame()
    play(ramp(10, 10))
    tick(0.9)
    setTweenSpeed(world, play(ramp(20, 20, { crossFade: 0.5, mode: 'loop' })), 0.25)
    expect([0.05, 0.2, 0.5].map((dt) => tick(dt) ?? x())).toEqual([11, 15, 20])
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

  test('entities may play the same keys over different durations', () => {
    const { world, keys, tick, Position } = newGame()
    const data = keys([0, 100])
    const eids = [1, 2, 4].map((duration) => {
      const eid = addEntity(world)
      playTween(world, eid, clip(data, { duration, fadeIn: 1 }))
      return eid
    })
    tick(0.25, 2)
    expect(eids.map((eid) => Position.x[eid])).toEqual([25, 12.5, 6.25])
  })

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

  test('finishing a ping-pong makes only the calls of its present pass, and an event may be on a Float32 end', () => {
    const { world, Position, play, tick, log } = newGame()
    const data = createClip({
      channels: [{ component: Position, fields: 'x', times: Float32Array.of(0, 0.7), values: [0, 1] }],
    })
    const events = [0.3, 0.7].map((time) => ({ time, call: () => log.push(time) }))
    const handle = play(clip(data, { mode: 'pingPong', events }))
    tick(0.5)
    finishTween(world, handle)
    tick(0)
    expect(log).toEqual([0.3, 0.7])
  })

  test('the game sets weights, and fades a paused clip out', () => {
    const { world, eid, play, pose, tick, x, log, logged } = newGame()
    const handle = play(pose(100, { weight: param('w') }), logged('a', { params: { w: 0 } }))
    setClipWeight(world, handle, 1, 2)
    tick(0.5)
    expect(x()).toBe(25)
    tick(1, 3)
    setClipWeight(world, handle, 0.5)
    pauseTween(world, handle)
    fadeOutClip(world, handle, 1)
    tick(0.5)
    expect(x()).toBe(25)
    tick(0.75)
    expect([x(), log, isTweening(world, eid)]).toEqual([0, ['a:cancelled'], false])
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

  test('pause, speed, reverse and seek', () => {
    const { world, Position, eid, play, ramp, tick, x } = newGame()
    const handle = play(ramp(0, 100, { mode: 'loop' }))
    tick(0.1, 2)
    pauseTween(world, handle)
    tick(1, 2)
    expect(x()).toBe(20)
    Position.x[eid] = 1
    tick(1)
    expect(x()).toBe(1)
    resumeTween(world, handle)
    setTweenSpeed(world, handle, 2)
    tick(0.25, 2)
    expect(x()).toBe(20)
    seekTween(world, handle, 7.5)
    expect(x()).toBe(50)
    setTweenSpeed(world, handle, -1)
    tick(0.4, 2)
    expect(x()).toBe(70)
    tick(7)
    expect([x(), getTweenState(world, handle)]).toEqual([0, 'ended'])
  })

  test.each([
    ['loop', 100],
    ['pingPong', 0],
    ['hold', 100],
  ])('finishing %s ends its present pass', (mode, expected) => {
    const { world, play, ramp, toY, tick, x, y, log, logged } = newGame()
    const handle = play(sequence(ramp(0, 100, { mode }), toY(5)), logged('a'))
    tick(0.7, 2)
    finishTween(world, handle)
    tick(1)
    expect([x(), y(), log]).toEqual([expected, 0, ['a']])
  })

  test('a timeline that cross-fades is the same played, sought and reversed', () => {
    const times = [0.1, 0.6, 1.2, 1.4, 1.6, 2.2, 2.7, 3.2]
    const start = () => {
      const game = newGame()
      const { ramp, toX } = game
      const action = timeline(
        wait(0.5),
        ramp(10, 20, { fadeOut: 0.5 }),
        { action: ramp(50, 90, { fadeIn: 0.5 }), offset: -0.5 },
        wait(0.5),
        toX(0),
      )
      return { ...game, handle: game.play(action, { keep: true }) }
    }
    const played = start()
    const values = times.map((time, i) => played.tick(time - (times[i - 1] ?? 0)) ?? played.x())
    expect(values).toEqual([0, 11, 33.4, 56.6, 74, 90, 72, 27])
    const { world, handle, x } = start()
    for (const i of [3, 7, 0, 5, 2, 6, 1, 4])
      expect(seekTween(world, handle, times[i]) && x()).toBe(values[i])
    setTweenSpeed(played.world, played.handle, -1)
    for (let i = 6; i >= 0; i--) expect(played.tick(times[i + 1] - times[i]) ?? played.x()).toBe(values[i])
  })

  test('an accumulating repeat carries root motion on', () => {
    const { play, ramp, tick, x } = newGame()
    play(repeat(ramp(0, 10), { accumulate: true }))
    tick(0.5, 7)
    expect(x()).toBe(35)
    tick(1000)
    expect(x()).toBe(10035)
  })

  test.each([
    ['once', 'abc'],
    ['loop', 'abcabcab'],
    ['pingPong', 'abcbab'],
  ])('events in the mode %s', (mode, expected) => {
    const { play, ramp, tick, log } = newGame()
    const events = Object.entries({ c: 1, a: 0, b: 0.25 }).map(([name, time]) => ({
      time,
      call: () => log.push(name),
    }))
    play(ramp(0, 1, { mode, events, duration: 2 }))
    tick(5)
    expect(log.join('')).toBe(expected)
  })

  test('a removed entity is not written again, and a clip outlasts a week', () => {
    const { world, eid, play, ramp, tick, x } = newGame()
    play(ramp(0, 100, { mode: 'loop' }))
    tick(0.25, 2)
    tick(604_800)
    tick(0.125, 2)
    expect(x()).toBe(75)
    removeEntity(world, eid)
    tick(0.1)
    expect(x()).toBe(75)
  })

  test('an ease that throws cancels its own clip alone', () => {
    const { Position, play, pose, tick, x, log, logged } = newGame()
    const ease = (t) => (t > 0.4 ? JSON.parse('{') : t)
    play(pose(10))
    play(
      clip(
        createClip({ channels: [{ component: Position, fields: 'x', times: [0, 1], values: [0, 1], ease }] }),
      ),
      logged('a'),
    )
    expect(() => tick(0.5)).toThrow(SyntaxError)
    expect([x(), log]).toEqual([10, ['a:error']])
  })
})
