import { createWorld } from 'bitecs'
import {
  by,
  call,
  cancelTween,
  completionSystem,
  getClockTime,
  isTweening,
  parallel,
  playTween,
  promotionSystem,
  repeat,
  seekTween,
  sequence,
  to,
  updateTweens,
  wait,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

onBothBackends('time', (newGame) => {
  test('left-over time flows into the next queued tween', () => {
    const { queue, toX, tick, x } = newGame()
    queue(toX(100))
    queue(toX(200))
    tick(1.5)
    expect(x()).toBe(150)
  })

  test('one tick runs through as many queued tweens as fit', () => {
    const { queue, Position, tick, x, log, logged } = newGame()
    for (let i = 0; i < 1000; i++) queue(by(Position, { x: 1 }, { duration: 0.01 }), logged(i))
    tick(9.005)
    expect(x()).toBeCloseTo(900.5, 6)
    expect(log).toEqual([...Array(900).keys()])
  })

  test('ten ticks of 0.1 complete one second on the tenth', () => {
    const { play, toX, tick, x, log, logged } = newGame()
    play(toX(1), logged('a'))
    tick(0.1, 9)
    expect(log).toEqual([])
    tick(0.1)
    expect([log, x()]).toEqual([['a'], 1])
  })

  test('an end or a call is due within a microsecond, and not before', () => {
    const { play, toX, tick, log, logged } = newGame()
    play(toX(1), logged('end'))
    play(
      sequence(
        wait(1),
        call(() => log.push('call')),
        wait(1),
      ),
    )
    tick(1 - 1.5e-6)
    expect(log).toEqual([])
    tick(0.6e-6)
    expect(log).toEqual(['end', 'call'])
  })

  test("so is the end of an entity's only tween", () => {
    const { play, toX, tick, log, logged } = newGame()
    play(toX(1), logged('end'))
    tick(1 - 1.5e-6)
    expect(log).toEqual([])
    tick(0.6e-6)
    expect(log).toEqual(['end'])
  })

  test('a step that starts a moment early shows its start value', () => {
    const { play, toX, tick, x } = newGame()
    play(toX(100, 1, 'circOut'), { delay: 1 })
    tick(1 - 5e-7)
    expect(x()).toBe(0)
  })

  test('a jump of steps() is due within a microsecond', () => {
    const { play, toX, tick, x } = newGame()
    play(toX(10, 1, 'steps(10)'))
    for (let step = 1; step <= 10; step++) {
      tick(0.1 - 5e-8)
      expect(x()).toBeCloseTo(step, 9)
    }
  })

  test('at one moment an end comes before a start, whichever tween is older', () => {
    const { play, Position, toX, tick, x, log, logged } = newGame()
    play(by(Position, { x: 5 }, { duration: 1 }), logged('later', { delay: 1 - 5e-7 }))
    play(toX(10), logged('sooner'))
    tick(3)
    expect([log, x()]).toEqual([['sooner', 'later'], 15])
  })

  test('of two starts at one moment the newer has the field, whichever tweens ended before', () => {
    const { play, toX, tick, x, log, logged } = newGame()
    play(wait(0.25))
    play(wait(0.5))
    tick(1)
    play(toX(10), logged('older', { delay: 1 }))
    play(toX(20), logged('newer', { delay: 1 }))
    tick(2)
    expect([x(), log]).toEqual([20, ['older:replaced', 'newer']])
  })

  test('a tween does not inherit the turn of one that was cancelled just before its start', () => {
    const { world, play, toX, toY, tick, x, log, logged } = newGame()
    tick(0)
    // What a source plays is due at once, but waits for the next tick.
    const handles = []
    const first = () => handles.push(play(toX(5)), play(toX(10), logged('older')))
    const second = () => handles.push(play(toX(20), logged('newer')))
    const outer = play(sequence(toY(first), toY(second)))
    cancelTween(world, handles[0])
    completionSystem(world)
    seekTween(world, outer, 1.5)
    tick(0.25, 4)
    expect([x(), log]).toEqual([20, ['older:replaced', 'newer']])
  })

  test('a burst of short tweens all end on time', () => {
    const { play, tick, log, logged } = newGame()
    play(wait(0.01))
    tick(0.01)
    for (let i = 0; i < 1000; i++) play(wait(0.02), logged(i))
    tick(0.02)
    expect(log).toHaveLength(1000)
  })

  test('callbacks keep their order across a tick of hours', () => {
    const { world, play, log, logged } = newGame()
    play(wait(9000), logged('earlier'))
    const later = play(wait(20_000), logged('later'))
    promotionSystem(world, 10_000)
    cancelTween(world, later)
    completionSystem(world)
    expect(log).toEqual(['earlier', 'later:cancelled'])
  })

  test.each([604_800, 1e9, 1e15])('precision is the same after %d seconds', (uptime) => {
    const { play, toX, tick, x, log, logged } = newGame()
    tick(uptime)
    play(toX(60), logged('a'))
    for (let step = 1; step < 60; step++) {
      tick(1 / 60)
      expect(x()).toBeCloseTo(step, 7)
    }
    expect(log).toEqual([])
    tick(1 / 60)
    expect([log, x()]).toEqual([['a'], 60])
  })

  test('the clock does not drift over many small ticks', () => {
    const { world, tick } = newGame()
    tick(0.1, 100_000)
    expect(Math.abs(getClockTime(world) - 10_000)).toBeLessThan(1e-10)
  })

  test('running, delayed and waiting tweens carry on through hours of uptime', () => {
    const { play, queue, toX, toY, tick, x, y, log, logged } = newGame()
    play(toX(20_000, 20_000))
    queue(wait(9000), logged('first', { delay: 1000 }))
    queue(toY(10, 10), logged('second', { delay: 5000 }))
    tick(1000, 15)
    tick(4)
    expect([x(), y(), log]).toEqual([expect.closeTo(15_004, 6), expect.closeTo(4, 6), ['first']])
  })

  test('a duration of 0 completes once, on a tick of 0', () => {
    const { play, toX, tick, x, log, logged } = newGame()
    play(toX(10, 0), logged('a'))
    tick(0, 3)
    expect([x(), log]).toEqual([10, ['a']])
  })

  test('a duration of 0 waits for its delay', () => {
    const { play, toX, tick, x } = newGame()
    play(toX(10, 0), { delay: 1 })
    tick(0.5)
    expect(x()).toBe(0)
    tick(0.5)
    expect(x()).toBe(10)
  })

  test('a tween played by a callback starts at the present, not when the other ended', () => {
    const { play, toX, toY, tick, y } = newGame()
    play(toX(1), { onComplete: () => play(toY(100)) })
    tick(1.5)
    tick(0.25)
    expect(y()).toBe(25)
  })

  test('a tween that replays itself at once ends once a tick', () => {
    const { play, tick } = newGame()
    let endings = 0
    const again = () => {
      endings++
      play(wait(0), { onComplete: again })
    }
    play(wait(0), { onComplete: again })
    tick(1, 3)
    expect(endings).toBe(3)
  })

  test('a source that plays its own action again does not hang the tick', () => {
    const { play, Position, tick } = newGame()
    let reads = 0
    const action = to(Position, { x: () => play(action) && ++reads }, { duration: 0 })
    play(action)
    tick(1, 3)
    expect(reads).toBe(4)
  })

  test.each([1e-3, 1e-9, 1e-300])('passes of %d s are skipped by arithmetic', (duration) => {
    const { world, eid, play, toX, toY, tick, x } = newGame()
    play(repeat(toX(100, duration), { yoyo: true }))
    play(repeat(parallel(repeat(toY(1, duration), { times: 1e6 }), wait(0))))
    tick(1e9, 3)
    tick(1e200)
    expect(isTweening(world, eid)).toBe(true)
    expect(Math.abs(x() - 50)).toBeLessThanOrEqual(50)
  })

  test('so are those of an inner repeat that rounding puts all at one time', () => {
    const { world, eid, play, toX, tick } = newGame()
    play(repeat(repeat(toX(1, 1e-9), { times: 1e9 })))
    tick(1e15)
    expect(isTweening(world, eid)).toBe(true)
  })

  test('a finite repeat of no length is skipped, and still accumulates', () => {
    const { play, Position, tick, x, log, logged } = newGame()
    play(repeat(by(Position, { x: 2 }, { duration: 0 }), { times: 1e12, accumulate: true }), logged('a'))
    tick(0)
    expect([x(), log]).toEqual([2e12, ['a']])
  })

  test('repeats nested sixty deep are skipped too', () => {
    const { Position, play, tick, x, log, logged } = newGame()
    let action = by(Position, { x: 1 }, { duration: 2 ** -60 })
    for (let depth = 0; depth < 60; depth++) action = repeat(action, { times: 2, accumulate: depth < 40 })
    play(action, logged('a'))
    tick(2)
    expect([x(), log]).toEqual([2 ** 40, ['a']])
  })

  test('tens of thousands of repeats on one owner each skip for themselves', () => {
    const { world, tick } = newGame()
    const columns = Array.from({ length: 30_000 }, () => [0])
    for (const column of columns) playTween(world, 0, repeat(to(column, 4, { duration: 1 })))
    tick(1000.25)
    expect(columns.filter(([value]) => value !== 1)).toEqual([])
  })

  test('two endless repeats that take turns on one field do not hang a huge tick', () => {
    const { world, eid, play, toX, tick } = newGame()
    play(repeat(toX(1, 0.25), { gap: 0.75 }))
    play(repeat(toX(2, 0.25), { gap: 0.75 }), { delay: 0.5 })
    tick(1e9)
    expect(isTweening(world, eid)).toBe(true)
  })

  test('a tween that owes over a million calls in a tick is cancelled with an error, alone', () => {
    const { world, play, toX, tick, x, log, logged } = newGame()
    playTween(
      world,
      0,
      repeat(
        sequence(
          call(() => {}),
          wait(1e-6),
        ),
      ),
      logged('busy'),
    )
    play(toX(100, 10))
    expect(() => tick(5)).toThrow(/more than 1000000 calls in one tick/)
    expect([x(), log]).toEqual([50, ['busy:error']])
  })

  test('the limit on calls is for each tick', () => {
    const { play, tick } = newGame()
    let calls = 0
    play(
      repeat(
        sequence(
          wait(1e-3),
          call(() => calls++),
        ),
      ),
    )
    tick(400, 3)
    expect(calls).toBe(1_200_000)
  })
})

test('a crowd that makes a few calls each is not held to the limit on calls', () => {
  const world = createWorld()
  let calls = 0
  const count = call(() => calls++)
  const burst = sequence(wait(1), ...Array(11).fill(count))
  for (let i = 0; i < 100_000; i++) playTween(world, 0, burst)
  updateTweens(world, 1)
  expect(calls).toBe(1_100_000)
})
