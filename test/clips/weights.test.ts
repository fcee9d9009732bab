import { addEntity, removeEntity } from 'bitecs'
import {
  clip,
  fadeOutClip,
  pauseTween,
  playTween,
  restoreTweens,
  role,
  seekTween,
  setClipWeight,
  snapshotTweens,
  to,
} from 'bitecs-tween'
import { describe, expect, test } from 'vitest'
import { clipSuite } from './stage'

clipSuite('live weights', (newGame) => {
  describe.each([
    ['a Float32Array', () => new Float32Array(8), (column) => column],
    ['a Uint8Array', () => new Uint8Array(8), (column) => column],
    ['a plain array', () => new Array(8).fill(0), (column) => column],
    ['a function', () => new Float64Array(8), (column) => (_, eid) => column[eid]],
  ])('from %s', (_, make, sourceOf) => {
    test('are followed in each tick, for each entity, paused or not', () => {
      const { world, eid, play, pose, tick, x } = newGame()
      const column = make()
      const other = addEntity(world)
      const action = pose(100, { weight: sourceOf(column) })
      play(pose(0))
      const handle = play(action)
      playTween(world, 0, role('twin', action), { roles: { twin: other } })
      const seen = [0, 1, 3, 0, 1].map((weight, i) => {
        if (i === 3) pauseTween(world, handle)
        column[eid] = weight
        column[other] = i % 2
        tick(0.1)
        return [x(), x(other)]
      })
      expect(seen).toEqual([
        [0, 0],
        [50, 100],
        [75, 0],
        [0, 100],
        [50, 0],
      ])
    })

    test('count in the last tick, in a seek, after a restore and when additive', () => {
      const { world, eid, play, ramp, pose, tick, x } = newGame()
      const column = make()
      const handle = play(ramp(0, 100, { weight: sourceOf(column) }))
      tick(0.1, 2)
      const snapshot = snapshotTweens(world)
      column[eid] = 1
      seekTween(world, handle, 0.5)
      expect(x()).toBe(50)
      restoreTweens(world, snapshot)
      tick(1)
      expect(x()).toBe(100)
      play(pose(5, { additive: true, weight: sourceOf(column) }))
      column[eid] = 2
      tick(0.1)
      expect(x()).toBe(110)
    })
  })

  test('a weight that is tweened is not a tick late, and setClipWeight replaces it', () => {
    const { world, Position, play, pose, tick, x } = newGame()
    const handle = play(pose(100, { weight: Position.y }))
    play(to(Position, { y: 1 }, { duration: 1 }))
    tick(0.25, 2)
    expect(x()).toBe(50)
    setClipWeight(world, handle, 0.125)
    tick(0.25)
    expect(x()).toBe(12.5)
  })

  test.each([Number.NaN, -1])('a weight that becomes %d cancels that tween alone', (bad) => {
    const { world, eid, Position, play, pose, tick, x, log, logged } = newGame()
    const other = addEntity(world)
    const action = pose(100, { weight: Position.y })
    play(action, logged('a'))
    playTween(world, other, action)
    tick(0.1, 2)
    Position.y[eid] = bad
    Position.y[other] = 0.5
    expect(() => tick(0.1)).toThrow(/weight/)
    expect([x(), x(other), log]).toEqual([0, 50, ['a:error']])
  })

  test('a function may remove its entity', () => {
    const { world, play, pose, tick, x, log, logged } = newGame()
    const data = { dies: false }
    const weight = (_, eid, { dies }) => (dies ? (removeEntity(world, eid) ?? 1) : 0.5)
    play(pose(100, { weight }), logged('a', { data }))
    tick(0.1)
    data.dies = true
    tick(0.1, 2)
    expect([x(), log]).toEqual([50, ['a:removed']])
  })
})

clipSuite('events of clips without a say', (newGame) => {
  const at = (log, ...times) => times.map((time) => ({ time, call: () => log.push(time) }))

  test.each(['once', 'hold', 'loop', 'pingPong'])('%s makes none at weight 0, or wholly covered', (mode) => {
    for (const speed of [1, -1]) {
      const { play, ramp, pose, tick, log } = newGame()
      const events = at(log, 0, 0.5, 1)
      play(ramp(0, 1, { mode, events, weight: 0 }), { speed })
      play(ramp(0, 1, { mode, events, weight: () => 0, additive: true }), { speed })
      tick(0.1, 30)
      for (const priority of [1, 1]) play(pose(5, { priority, weight: 0.5 }))
      play(ramp(0, 1, { mode, events }), { speed })
      tick(0.1, 30)
      expect(log).toEqual([])
    }
  })

  test('one that is covered in part, or on some fields, or is additive, makes them', () => {
    const { play, keys, ramp, pose, tick, log } = newGame()
    play(pose(5, { priority: 1, weight: 0.9 }))
    play(ramp(0, 1, { events: at(log, 0.1) }))
    tick(1)
    play(pose(5, { priority: 2 }))
    play(clip(keys([0, 0, 1, 1], ['x', 'y']), { events: at(log, 0.2, 1) }))
    play(ramp(0, 1, { additive: true, events: at(log, 0.3) }))
    tick(1)
    expect(log).toEqual([0.1, 0.2, 0.3, 1])
  })

  test.each([1, 40])('the weight at the time of each event decides, in %d ticks', (parts) => {
    const { world, play, ramp, pose, tick, log } = newGame()
    const handle = play(ramp(0, 1, { mode: 'loop', events: at(log, 0.5) }))
    setClipWeight(world, handle, 0, 2)
    tick(4 / parts, parts)
    expect(log.splice(0)).toHaveLength(2)
    setClipWeight(world, handle, 1)
    play(pose(5, { mode: 'once', priority: 1, duration: 3 }))
    tick(4 / parts, parts)
    expect(log.splice(0)).toHaveLength(1)
    fadeOutClip(world, handle, 1.5)
    tick(4 / parts, parts)
    expect(log).toHaveLength(1)
  })

  test('its own fades cost it no event at either end', () => {
    const { play, ramp, tick, log } = newGame()
    play(ramp(0, 1, { fadeIn: 0.2, fadeOut: 0.2, events: at(log, 0, 1) }))
    tick(1)
    play(ramp(0, 1, { crossFade: 0.2, events: at(log, 0) }))
    tick(1)
    expect(log).toEqual([0, 1, 0])
  })
})
