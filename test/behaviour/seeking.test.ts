import {
  by,
  call,
  cancelTween,
  finishTween,
  getTweenProgress,
  getTweenState,
  getTweenTime,
  pauseTween,
  repeat,
  restartTween,
  resumeTween,
  seekTween,
  sequence,
  setTweenSpeed,
  to,
  wait,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

onBothBackends('seeking', (newGame) => {
  test('to the end gives the end value, and completes on the next tick', () => {
    const { world, play, toX, tick, x, log, logged } = newGame()
    seekTween(world, play(toX(100), logged('a', { delay: 9 })), 7)
    expect([x(), log]).toEqual([100, []])
    tick(0)
    expect([x(), log]).toEqual([100, ['a']])
  })

  test('goes both ways across relative steps and repeats', () => {
    const { world, Position, play, x } = newGame()
    const hop = by(Position, { x: 10 }, { duration: 1 })
    const handle = play(sequence(hop, repeat(hop, { accumulate: true })))
    const values = [1e9 + 0.5, 0.5, 3.25, 0].map((time) => seekTween(world, handle, time) && x())
    expect(values).toEqual([1e10 + 5, 5, 32.5, 0])
  })

  test('is silent, or makes each call once for each crossing', () => {
    const { world, play, tick, log } = newGame()
    const say = (text) => call(() => log.push(text))
    const handle = play(sequence(wait(1), say('a'), wait(1), say('b'), wait(1)))
    seekTween(world, handle, 2.5)
    for (const time of [0.5, 1, 1, 2, 1.5]) seekTween(world, handle, time, { calls: true })
    tick(0)
    expect(log.join('')).toBe('baab')
  })

  test('takes back a field that was lost', () => {
    const { world, Position, play, toX, tick, x, log, logged } = newGame()
    const handle = play(sequence(to(Position, { x: 10, y: 10 }, { duration: 1 }), toX(20), wait(5)))
    play(toX(-5, 9), logged('thief'))
    tick(3)
    seekTween(world, handle, 1.5)
    tick(0.25)
    expect([x(), log]).toEqual([17.5, ['thief:replaced']])
  })

  test('refuses a bad time, and does nothing to a waiting or ended tween', () => {
    const { world, queue } = newGame()
    const [first, second] = [queue(wait(1)), queue(wait(1))]
    expect(() => seekTween(world, first, Number.NaN)).toThrow(/finite number or a label/)
    expect(() => seekTween(world, first, 'end')).toThrow(/Unknown label 'end'/)
    expect(seekTween(world, second, 1)).toBe(false)
    cancelTween(world, first)
    const controls = [
      pauseTween,
      resumeTween,
      restartTween,
      (...args) => seekTween(...args, 0),
      (...args) => setTweenSpeed(...args, 1),
    ]
    expect(controls.some((control) => control(world, first))).toBe(false)
  })

  test('a restart replays the same values with their calls, and without the delay', () => {
    const { world, Position, play, tick, x, log } = newGame()
    const action = sequence(
      call(() => log.push('call')),
      by(Position, { x: 10 }, { duration: 1 }),
    )
    const handle = play(action, { delay: 1, onStart: () => log.push('start') })
    tick(1.75)
    restartTween(world, handle)
    expect(x()).toBe(0)
    tick(0.5)
    expect([x(), log]).toEqual([5, ['start', 'call', 'start', 'call']])
  })

  test('state, time and progress can be read', () => {
    const { world, queue, tick } = newGame()
    queue(wait(1))
    const handle = queue(wait(4), { delay: 1, speed: 2 })
    const read = () => [getTweenState, getTweenTime, getTweenProgress].map((get) => get(world, handle))
    const seen = [0, 1, 1.5].map((dt) => tick(dt) ?? read())
    pauseTween(world, handle)
    seen.push(read(), finishTween(world, handle) && read())
    expect(seen).toEqual([
      ['waiting', 0, 0],
      ['delayed', 0, 0],
      ['playing', 1, 0.25],
      ['paused', 1, 0.25],
      ['ended', Number.NaN, Number.NaN],
    ])
  })
})
