import { by, call, finishTween, from, parallel, param, repeat, sequence, to, wait } from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

onBothBackends('sequences and parallels', (newGame) => {
  test('calls around a wait of 0 run in order, every time', () => {
    const { play, tick, log } = newGame()
    const action = sequence(
      call(() => log.push('a')),
      wait(0),
      call(() => log.push('b')),
    )
    for (let time = 0; time < 2; time++) {
      play(action)
      tick(0)
    }
    expect(log.join('')).toBe('abab')
  })

  test('a call gets the world, the owner and the data', () => {
    const { world, eid, play, tick, log } = newGame()
    play(
      call((...args) => log.push(args)),
      { data: 'hi', target: 0 },
    )
    tick(0)
    expect(log).toEqual([[world, eid, 'hi']])
  })

  test('a parallel ends with its longest branch', () => {
    const { play, toX, toY, tick, x, y, log, logged } = newGame()
    play(sequence(parallel(toX(10), wait(3), toY(10, 2)), toX(20)), logged('a'))
    tick(3.5)
    expect([x(), y(), log]).toEqual([15, 10, []])
  })

  test('empty ones complete at once', () => {
    const { play, tick, log, logged } = newGame()
    play(sequence(parallel(), sequence()), logged('a'))
    tick(0)
    expect(log).toEqual(['a'])
  })

  test('one action used twice in a tree reads its values each time', () => {
    const { Position, play, tick, x } = newGame()
    const hop = by(Position, { x: 10 }, { duration: 1 })
    play(sequence(hop, hop, hop))
    tick(2.5)
    expect(x()).toBe(25)
  })

  test('nesting works to 1,000 deep, and is refused past that', () => {
    const { play, toX, tick, x } = newGame()
    let action = toX(10)
    for (let depth = 1; depth < 1000; depth++)
      action = depth % 2 ? sequence(action) : repeat(action, { times: 1 })
    play(action)
    tick(0.5)
    expect(x()).toBe(5)
    expect(() => sequence(action)).toThrow(/at most 1000 deep/)
  })
})

onBothBackends('repeats', (newGame) => {
  test('one tick of 5.25 passes', () => {
    const { play, toX, tick, x } = newGame()
    play(repeat(toX(100)))
    tick(5.25)
    expect(x()).toBe(25)
  })

  test('a yoyo turns without losing time, and reverses its ease', () => {
    const { play, toX, Position, tick, x, y } = newGame()
    play(repeat(toX(100), { yoyo: true }))
    play(repeat(to(Position, { y: 100 }, { duration: 1, ease: 'quadIn' }), { yoyo: true }))
    tick(1.001)
    expect([x(), y()]).toEqual([expect.closeTo(99.9, 8), expect.closeTo(99.8001, 8)])
  })

  test('a yoyo ends exactly where its step started', () => {
    const { eid, Position, play, tick, x, y } = newGame()
    Position.x[eid] = Position.y[eid] = 0.1
    play(repeat(to(Position, { x: 0.7, y: { from: 3, to: 4 } }, { duration: 0.3 }), { yoyo: true, times: 4 }))
    tick(0.07, 20)
    expect([x(), y()]).toEqual([0.1, 3])
  })

  test('a backward pass makes its calls in reverse', () => {
    const { play, tick, log } = newGame()
    const say = (text) => call(() => log.push(text))
    play(repeat(sequence(wait(1), say('a'), say('b'), wait(1)), { yoyo: true, times: 3 }))
    tick(6)
    expect(log.join('')).toBe('abbaab')
  })

  test('a relative step replays, unless it accumulates', () => {
    const { Position, play, tick, x, y } = newGame()
    play(repeat(by(Position, { x: 10 }, { duration: 1 }), { accumulate: true }))
    play(repeat(by(Position, { y: 10 }, { duration: 1 })))
    tick(3.5)
    expect([x(), y()]).toEqual([35, 5])
  })

  test('sources are read on the first pass alone', () => {
    const { play, toX, tick, x } = newGame()
    let reads = 0
    play(repeat(toX(() => ++reads * 100)))
    tick(0.5, 7)
    expect([x(), reads]).toEqual([50, 1])
  })

  test('a delay comes before the first pass alone', () => {
    const { play, toX, tick, x } = newGame()
    play(repeat(toX(100)), { delay: 1 })
    tick(2.5)
    expect(x()).toBe(50)
  })

  test('gaps hold the end values, and fall between passes only', () => {
    const { play, toX, tick, x, log, logged } = newGame()
    play(repeat(toX(100), { times: 2, gap: param('gap') }), logged('a', { params: { gap: 1 } }))
    tick(1.5)
    expect(x()).toBe(100)
    tick(1)
    expect(x()).toBe(50)
    tick(0.5)
    expect(log).toEqual(['a'])
  })

  test('every pass makes its calls, in one tick too', () => {
    const { play, tick, log } = newGame()
    play(
      repeat(
        sequence(
          call(() => log.push('call')),
          wait(1),
        ),
        { times: 3 },
      ),
    )
    tick(3)
    expect(log).toHaveLength(3)
  })

  test('finishing an endless repeat ends its present pass and skips what follows', () => {
    const { world, Position, play, toY, tick, x, y, log, logged } = newGame()
    const climb = repeat(by(Position, { x: 10 }, { duration: 1 }), { accumulate: true })
    const handle = play(
      sequence(
        climb,
        toY(1),
        call(() => log.push('call')),
      ),
      logged('a'),
    )
    tick(2.5)
    finishTween(world, handle)
    tick(0)
    expect([x(), y(), log]).toEqual([30, 0, ['a']])
  })

  test('finishing an endless yoyo on its way back leaves it at its start', () => {
    const { world, Position, play, tick, x } = newGame()
    const handle = play(repeat(from(Position, { x: 5 }, { duration: 1 }), { yoyo: true }))
    tick(1.5)
    finishTween(world, handle)
    expect(x()).toBe(5)
  })
})
