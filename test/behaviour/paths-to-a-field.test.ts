import { addEntity, removeEntity } from 'bitecs'
import {
  by,
  cancelTweens,
  clip,
  createClip,
  from,
  isTweening,
  playTween,
  queueTween,
  repeat,
  replaceTweenAction,
  seekTween,
  sequence,
  shake,
  to,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

const second = { duration: 1 }
const slow = { duration: 2 }
const ramp = (component, fields) =>
  clip(createClip({ channels: [{ component, fields, times: [0, 2], values: [0, 9] }] }))

onBothBackends('a column that has just been replaced', (newGame) => {
  test.each([
    ['an alias', (Position) => to({ left: Position.x }, { left: 1 }, second)],
    ['the bare array', (Position) => to(Position.x, 1, second)],
  ])('is taken over by way of %s', (_, newer) => {
    for (const older of [(Position) => to(Position, { x: 9 }, slow), (Position) => ramp(Position, 'x')]) {
      const { world, Position, play, tick, x, log, logged } = newGame()
      const other = addEntity(world)
      play(older(Position), logged('older'))
      // Hundreds of other columns are in use, and one of them is new in this tick.
      for (let i = 0; i < 600; i++) playTween(world, 0, to({ x: new Float32Array(1) }, { x: 1 }, slow))
      tick(0.5)
      playTween(world, 0, to(new Float32Array(1), 1, slow))
      Position.x = Float32Array.from({ length: 128 }, (_, i) => Position.x[i] ?? 0)
      playTween(world, other, newer(Position))
      play(newer(Position), logged('newer'))
      tick(1, 2)
      expect([x(), log]).toEqual([1, ['older:replaced', 'newer']])
    }
  })

  test('two paths to one array are one field within an action too', () => {
    const { world, Position, play, toX, tick, x } = newGame()
    const handle = play(
      repeat(sequence(by(Position.x, 4, second), toX(10), by({ a: Position.x }, { a: 2 }, second)), {
        accumulate: true,
      }),
    )
    tick(3.5)
    expect([x(), ...[0.5, 2.5, 1.5].map((time) => seekTween(world, handle, time) && x())]).toEqual([
      14, 2, 11, 7,
    ])
  })
})

onBothBackends('a shared accessor', (makeGame) => {
  function newGame() {
    const audio = { volume: 0 }
    const volume = {
      shared: true,
      get: () => audio.volume,
      set(_world, _eid, value) {
        audio.volume = value
      },
    }
    return { ...makeGame(), audio, volume }
  }

  test('is one field, whoever owns the tween', () => {
    for (const older of [(volume) => to(volume, 9, slow), (volume) => ramp(volume)]) {
      const { world, play, tick, audio, volume, log, logged } = newGame()
      play(older(volume), logged('older'))
      tick(1)
      playTween(world, 0, to(volume, 0.25, second), logged('newer'))
      expect([0.5, 2].map((dt) => tick(dt) ?? audio.volume)).toEqual([2.375, 0.25])
      expect(log).toEqual(['older:replaced', 'newer'])
    }
  })

  test("its sources and the fields beside it are still the target's", () => {
    const { world, eid, Position, play, tick, audio, volume, x } = newGame()
    play(to({ volume, x: Position.x }, { volume: (_world, target) => target * 8, x: 4 }, slow))
    tick(1)
    playTween(world, addEntity(world), from(volume, 0, second))
    tick(1)
    expect([audio.volume, x()]).toEqual([eid * 8, 4])
  })

  test('offsets of several owners add up on it, and go with their owners', () => {
    const { world, eid, play, tick, audio, volume } = newGame()
    play(shake(volume, 10, { ...slow, seed: 1 }))
    playTween(world, addEntity(world), by(volume, 4, { ...slow, additive: true }))
    playTween(world, 0, to(volume, 8, slow))
    tick(0.11)
    removeEntity(world, eid)
    expect([0.89, 2].map((dt) => tick(dt) ?? audio.volume)).toEqual([expect.closeTo(6, 9), 12])
  })
})

onBothBackends('choosing among the many tweens of one owner by component', (newGame) => {
  test('finds those that wait, are new, have another action or a replaced column, and no others', () => {
    const { world, tick, log, logged } = newGame()
    const things = Array.from({ length: 100 }, () => ({ inner: { x: new Float64Array(1) } }))
    const move = (i) => to(things[i], { inner: { x: 1 } }, slow)
    const handles = things.map((_, i) => (i % 2 ? playTween : queueTween)(world, 0, move(i), logged(i)))
    expect([cancelTweens(world, 0, things[1]), cancelTweens(world, 0, things[1])]).toEqual([true, false])
    playTween(world, 0, move(1), logged('again'))
    replaceTweenAction(world, handles[3], move(50))
    things[5].inner.x = new Float64Array(2)
    things[6].inner.x = new Float64Array(2)
    tick(0)
    const parts = [
      things[1],
      things[3],
      things[50].inner,
      things[5].inner.x,
      things[6],
      { alias: things[7].inner.x },
    ]
    expect(parts.map((part) => cancelTweens(world, 0, part))).toEqual([true, false, true, true, true, true])
    tick(0)
    expect(log.map((line) => line.split(':')[0]).sort()).toEqual(['1', '3', '5', '50', '6', '7', 'again'])
  })

  test('looks at ten times as much for ten times as many', () => {
    const looks = (count) => {
      const { world } = newGame()
      let seen = 0
      const things = Array.from({ length: count }, (_, i) => {
        const x = new Float64Array(1)
        return Object.defineProperty({ i }, 'x', { enumerable: true, get: () => ++seen && x })
      })
      for (const thing of things) playTween(world, 0, to(thing, { x: 1 }, second))
      seen = 0
      for (const thing of things) cancelTweens(world, 0, thing)
      expect(isTweening(world, 0)).toBe(false)
      return seen
    }
    expect(looks(2000) / looks(200)).toBeLessThan(11)
  })
})
