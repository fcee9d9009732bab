import { addEntity, resetWorld } from 'bitecs'
import {
  addClock,
  by,
  getClockTime,
  pauseClock,
  repeat,
  resumeClock,
  setClockSpeed,
  setTweenSpeed,
  stepClock,
  wait,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

onBothBackends('clocks', (newGame) => {
  test('the game freezes or slows while its menu moves', () => {
    const { world, play, toX, toY, tick, x, y } = newGame()
    play(toX(100, 4))
    tick(1)
    addClock(world, 'ui')
    play(toY(100, 4), { clock: 'ui' })
    pauseClock(world, 'default')
    tick(1)
    expect([x(), y()]).toEqual([25, 25])
    resumeClock(world, 'default')
    setClockSpeed(world, 'default', 0.5)
    tick(2)
    expect([x(), y(), getClockTime(world), getClockTime(world, 'ui')]).toEqual([50, 75, 2, 3])
  })

  test('a tween that is given a speed while its clock is paused takes nothing until that moves', () => {
    const { world, play, toX, tick, x, log, logged } = newGame()
    play(toX(100), logged('first'))
    tick(0.5)
    pauseClock(world, 'default')
    setTweenSpeed(world, play(toX(0), { speed: 0 }), 1)
    tick(1)
    expect([x(), log]).toEqual([50, []])
    resumeClock(world, 'default')
    tick(0.5)
    expect([x(), log]).toEqual([25, ['first:replaced']])
  })

  test('a manual clock moves only when it is stepped, and then alone', () => {
    const { world, play, toX, toY, tick, x, y, log, logged } = newGame()
    addClock(world, 'simulation', { manual: true })
    play(toX(100), logged('a', { clock: 'simulation' }))
    play(toY(100))
    tick(0.25)
    stepClock(world, 'simulation', 1)
    expect([x(), y(), log]).toEqual([100, 25, ['a']])
  })

  test.each([1, 6, 50])(
    'time flows between clocks in one queue, and callbacks keep their order, in %d ticks',
    (ticks) => {
      const { world, Position, play, queue, toX, tick, x, log, logged } = newGame()
      addClock(world, 'fast', { speed: 4 })
      queue(toX(10, 4), logged('1 s', { clock: 'fast' }))
      queue(toX(20), logged('2 s'))
      queue(toX(60, 8), logged('replaced at 2.5 s', { clock: 'fast' }))
      play(wait(6), logged('1.5 s', { clock: 'fast' }))
      play(by(Position, { x: 1 }, { duration: 1 }), { delay: 2.5 })
      tick(3 / ticks, ticks)
      expect([x(), log]).toEqual([expect.closeTo(30.5, 6), ['1 s', '1.5 s', '2 s']])
    },
  )

  test('a repeat is not skipped past a tween on another clock', () => {
    const { world, Position, play, toX, tick, x } = newGame()
    addClock(world, 'slow', { speed: 0.5 })
    play(repeat(toX(100)))
    play(by(Position, { x: 1 }, { duration: 1 }), { delay: 500.125, clock: 'slow' })
    tick(1e5)
    expect(x()).toBeCloseTo(26, 6)
  })

  test('of two starts at one moment on different clocks, the newer has the field', () => {
    for (const [older, newer] of [
      ['default', 'ui'],
      ['ui', 'default'],
    ]) {
      const { world, play, toX, tick, x } = newGame()
      addClock(world, 'ui')
      play(toX(10), { delay: 1, clock: older })
      play(toX(20), { delay: 1, clock: newer })
      tick(2)
      expect(x()).toBe(20)
    }
  })

  test('each keeps its precision and its tweens through hours of uptime, and outlasts a reset', () => {
    const { world, play, toX, tick, x } = newGame()
    addClock(world, 'fast', { speed: 10 })
    play(toX(1e6, 1e6), { clock: 'fast' })
    tick(1000, 20)
    expect(x()).toBeCloseTo(200_000, 6)
    resetWorld(world)
    addEntity(world)
    play(toX({ from: 0, to: 100 }, 100), { clock: 'fast' })
    tick(1)
    expect(x()).toBe(10)
  })

  test('bad names and speeds are refused', () => {
    const { world, play } = newGame()
    addClock(world, 'menu')
    expect(() => play(wait(1), { clock: 'meun' })).toThrow(/'meun'. Did you mean 'menu'/)
    expect(() => addClock(world, 'menu')).toThrow(/no other clock/)
    expect(() => setClockSpeed(world, 'menu', -1)).toThrow(/speed must be a number from 0/)
  })
})
