import {
  clip,
  fadeOutClip,
  getTweenProgress,
  isTweening,
  param,
  pauseTween,
  seekTween,
  setClipWeight,
  setTweenSpeed,
  timeline,
  wait,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { clipSuite } from './stage'

clipSuite('fading clips', (newGame) => {
  test('fading in and out', () => {
    const { play, ramp, tick, x } = newGame()
    play(ramp(100, 100, { fadeIn: 0.4, fadeOut: 0.2 }))
    const seen = [0.1, 0.3, 0.1, 0.4, 0.5].map((dt) => tick(dt) ?? x())
    expect(seen).toEqual([25, 100, 100, 50, 0])
  })

  test('a fade-out that is over leaves later tweens their own lengths', () => {
    const { world, play, pose, tick } = newGame()
    fadeOutClip(world, play(pose(10)), 0.1)
    tick(0.5)
    const waits = [4, 1].map((seconds) => play(wait(seconds)))
    tick(0.5)
    expect(waits.map((handle) => getTweenProgress(world, handle))).toEqual([0.125, 0.5])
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
})
