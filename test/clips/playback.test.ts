import { addEntity, removeEntity } from 'bitecs'
import {
  clip,
  createClip,
  finishTween,
  getTweenState,
  pauseTween,
  playTween,
  repeat,
  resumeTween,
  seekTween,
  sequence,
  setTweenSpeed,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { clipSuite } from './stage'

clipSuite('playing clips', (newGame) => {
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

  test('a loop comes round within a microsecond of its end, and not before', () => {
    const { play, ramp, tick, x } = newGame()
    play(ramp(0, 100, { mode: 'loop' }))
    tick(1 - 1.5e-6)
    expect(x()).toBeCloseTo(100, 3)
    tick(1e-6)
    expect(x()).toBe(0)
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
    tick(7.25)
    expect([x(), getTweenState(world, handle)]).toEqual([45, 'playing'])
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
