import { addEntity, removeEntity } from 'bitecs'
import {
  by,
  call,
  finishTween,
  getDuration,
  getTweenState,
  parallel,
  pauseTween,
  repeat,
  restartTween,
  resumeTween,
  seekTween,
  sequence,
  setTweenSpeed,
  spawn,
  timeline,
  to,
  wait,
  waitUntil,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

onBothBackends('waitUntil', (makeGame) => {
  function makeGate() {
    const game = makeGame()
    const gate = { isOpen: false, asked: 0 }
    const until = waitUntil(() => ++gate.asked > 0 && gate.isOpen)
    return { ...game, gate, until, mark: (name) => call(() => game.log.push(name)) }
  }

  test('holds all after it through any tick, is asked once in each, and lets it start with the next', () => {
    const { queue, tick, gate, until, toX, toY, x, y, mark, log } = makeGate()
    queue(sequence(wait(1), until, mark('through'), toX(10)))
    queue(toY(10))
    tick(1000, 4)
    expect([gate.asked, x(), y(), log]).toEqual([3, 0, 0, []])
    gate.isOpen = true
    tick(0.25)
    expect([gate.asked, x(), log]).toEqual([4, 2.5, ['through']])
    tick(1.25)
    expect([gate.asked, x(), y()]).toEqual([4, 10, 5])
  })

  test('is not asked before the calls that come before it have run', () => {
    const { play, tick, gate, until, mark, log } = makeGate()
    gate.isOpen = true
    play(
      sequence(
        wait(0.5),
        call(() => Object.assign(gate, { isOpen: false })),
        until,
        mark('early'),
      ),
    )
    tick(1, 3)
    expect(log).toEqual([])
  })

  test('leaves other branches to go on, in a parallel and a timeline', () => {
    const { play, tick, gate, until, toX, toY, x, y, mark, log } = makeGate()
    play(timeline(parallel(sequence(until, toX(10)), wait(0.5)), { action: toY(10), at: 0 }, mark('all')))
    tick(0.5)
    expect([x(), y()]).toEqual([0, 5])
    tick(2)
    gate.isOpen = true
    tick(0.5)
    expect([x(), log]).toEqual([5, []])
    tick(0.5)
    expect(log).toEqual(['all'])
  })

  test('waits anew in each pass of a repeat, and after a restart', () => {
    const { world, play, tick, gate, until, Position, x } = makeGate()
    const handle = play(
      repeat(sequence(until, by(Position, { x: 1 }, { duration: 1 })), { times: 3, accumulate: true }),
      { keep: true },
    )
    const letThrough = () => {
      gate.isOpen = true
      tick(0.5)
      gate.isOpen = false
      tick(7, 2)
      return x()
    }
    expect([letThrough(), letThrough(), letThrough(), getTweenState(world, handle)]).toEqual([
      1,
      2,
      3,
      'resting',
    ])
    restartTween(world, handle)
    tick(9)
    expect([x(), letThrough()]).toEqual([0, 1])
    expect(() => seekTween(world, handle, 0)).toThrow(/keeps only its present pass/)
    expect(() => setTweenSpeed(world, handle, -1)).toThrow(/keeps only its present pass/)
  })

  test('is a wait of as long as it took going backwards, and waits again going forwards', () => {
    const { world, play, tick, gate, until, toX, x } = makeGate()
    const handle = play(sequence(toX(10), until, toX(20)), { keep: true })
    seekTween(world, handle, 3)
    expect(x()).toBe(10)
    gate.isOpen = true
    tick(0.5)
    gate.isOpen = false
    for (const [time, value] of [
      [0.5, 5],
      [3.25, 12.5],
    ]) {
      seekTween(world, handle, time)
      expect(x()).toBe(value)
    }
    setTweenSpeed(world, handle, -1)
    tick(2.75)
    expect(x()).toBe(5)
    setTweenSpeed(world, handle, 1)
    tick(5, 2)
    expect(x()).toBe(10)
    finishTween(world, handle)
    expect(x()).toBe(20)
  })

  test('is not asked while it is paused, and ends with a spawned entity', () => {
    const { world, play, tick, gate, until, mark, log } = makeGate()
    let child = 0
    const handle = play(
      sequence(
        spawn(() => (child = addEntity(world)), until),
        mark('over'),
      ),
    )
    pauseTween(world, handle)
    tick(1, 2)
    resumeTween(world, handle)
    tick(1)
    removeEntity(world, child)
    tick(1, 2)
    expect([gate.asked, log]).toEqual([1, ['over']])
  })

  test('gets the entity and the data, and a fault in it ends its tween', () => {
    const { eid, play, tick, logged, log } = makeGate()
    play(
      waitUntil((_, entity, data) => log.push([entity, data]) && data.missing.deep),
      logged('wait', { data: 7 }),
    )
    expect(() => tick(1)).toThrow(TypeError)
    expect(log).toEqual([[eid, 7], 'wait:error'])
    expect(() => waitUntil(true)).toThrow(/condition must be a function/)
  })
})

onBothBackends('a fresh repeat', (makeGame) => {
  test.each([1, 50])('reads its goals, starts and durations in each pass, in %i ticks', (ticks) => {
    const { play, tick, Position, x, logged, log } = makeGame()
    const [goals, seconds] = [
      [4, 0, 10],
      [1, 2, 4],
    ]
    play(
      sequence(
        repeat(to(Position, { x: () => goals.shift() }, { duration: () => seconds.shift() }), {
          times: 3,
          fresh: true,
        }),
        wait(1),
      ),
      logged('all', { onRepeat: () => log.push('again') }),
    )
    tick(2 / ticks, ticks)
    expect(x()).toBeCloseTo(2)
    tick(3 / ticks, ticks)
    expect([x(), log]).toEqual([expect.closeTo(5), ['again', 'again']])
    tick(3)
    expect([x(), log.at(-1)]).toEqual([10, 'all'])
  })

  test('keeps its params, seeks forwards, and knows a fixed length', () => {
    const { world, play, Position, x } = makeGame()
    const action = repeat(by(Position, { x: 2 }, { duration: 1 }), { times: 5, fresh: true, gap: 1 })
    expect(getDuration(action)).toBe(9)
    const handle = play(action)
    seekTween(world, handle, 4.5)
    expect(x()).toBe(5)
    finishTween(world, handle)
    expect(x()).toBe(10)
    expect(() => play(action, { speed: -1 })).toThrow(/cannot be played backwards/)
    expect(() => repeat(action, { yoyo: true })).toThrow(/cannot be played backwards/)
  })

  test('that has arrived looks again in the next tick', () => {
    const { eid, play, tick, Position, x } = makeGame()
    play(repeat(to(Position, { x: Position.y }, { speed: 2 }), { fresh: true }))
    tick(1, 3)
    Position.y[eid] = 8
    tick(1)
    expect(x()).toBeCloseTo(2, 4)
  })
})
