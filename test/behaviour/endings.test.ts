import { addEntity, removeEntity } from 'bitecs'
import {
  call,
  cancelTween,
  cancelTweens,
  completionSystem,
  configureTweens,
  finishTween,
  finishTweens,
  interpolationSystem,
  isTweening,
  morphSystem,
  playTween,
  promotionSystem,
  repeat,
  sequence,
  wait,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

onBothBackends('endings', (newGame) => {
  test('onComplete sees the end value, and the values of the whole tick', () => {
    const { world, eid, play, toX, toY, tick, x, y, log } = newGame()
    play(toX(100), { data: 'hi', onComplete: (...args) => log.push(...args, x(), y()) })
    play(toY(100, 4))
    tick(2)
    expect(log).toEqual([world, eid, 'hi', 100, 50])
  })

  test('callbacks come in order of time, and ties in the order the tweens were made', () => {
    const { play, tick, log, logged } = newGame()
    play(wait(0.5), logged('late'))
    play(
      sequence(
        wait(0.1),
        wait(0.2),
        call(() => log.push('call')),
      ),
      logged('first'),
    )
    play(wait(0.3), logged('second'))
    play(wait(0.2), logged('early'))
    tick(1)
    expect(log).toEqual(['early', 'call', 'first', 'second', 'late'])
  })

  test('the systems can be run one by one, and each returns the world', () => {
    const { world, play, toX, toY, x, y, log, logged } = newGame()
    play(toX(10, 2))
    play(toY(10), logged('a'))
    expect([promotionSystem(world, 1) === world, x(), y(), log]).toEqual([true, 0, 10, []])
    expect([interpolationSystem(world) === world, x(), log]).toEqual([true, 5, []])
    expect([completionSystem(world) === world, log]).toEqual([true, ['a']])
    expect(morphSystem(world)).toBe(world)
  })

  test('a cancel between promotion and interpolation stops at the present value', () => {
    const { world, play, toX, x } = newGame()
    const handle = play(toX(10, 2))
    promotionSystem(world, 1)
    cancelTween(world, handle)
    expect(x()).toBe(5)
  })

  test('cancelling stops where it is at once, and the callback comes with the next completion system', () => {
    const { world, eid, play, toX, tick, x, log, logged } = newGame()
    const handle = play(toX(100), logged('a'))
    tick(0.5)
    expect([cancelTween(world, handle), isTweening(world, eid), log]).toEqual([true, false, []])
    tick(1)
    expect([x(), log]).toEqual([50, ['a:cancelled']])
  })

  test('finishing writes at once, and makes the calls that were left', () => {
    const { world, eid, play, toX, tick, x, log, logged } = newGame()
    const handle = play(
      sequence(
        toX(100),
        call(() => log.push('call')),
        toX(7),
      ),
      logged('a', { delay: 5 }),
    )
    expect([finishTween(world, handle), x(), isTweening(world, eid), log]).toEqual([true, 7, false, []])
    tick(0)
    expect(log).toEqual(['call', 'a'])
  })

  test('a waiting tween can be cancelled or finished out of its queue', () => {
    const { world, queue, toX, toY, tick, x, y, log, logged } = newGame()
    const handles = [toX(10), toX(99), toY(5), toX(20)].map((action, i) => queue(action, logged(i)))
    cancelTween(world, handles[1])
    finishTween(world, handles[2])
    expect(y()).toBe(5)
    tick(1.5)
    expect([x(), log]).toEqual([15, ['1:cancelled', 2, 0]])
  })

  test('finishTweens goes through the queue in order', () => {
    const { world, eid, queue, toX, tick, x, log, logged } = newGame()
    for (const i of [1, 2, 3]) queue(toX({ by: i }), logged(i))
    expect([finishTweens(world, eid), x(), finishTweens(world, eid)]).toEqual([true, 6, false])
    tick(0)
    expect(log).toEqual([1, 2, 3])
  })

  test('cancelTweens starts nothing that was waiting', () => {
    const { world, eid, queue, toX, tick, x } = newGame()
    queue(wait(1))
    queue(toX(5, 0))
    expect([cancelTweens(world, eid), cancelTweens(world, eid)]).toEqual([true, false])
    tick(2)
    expect(x()).toBe(0)
  })

  test('six tweens that cancel their own handles as they complete all complete', () => {
    const { world, play, tick, log } = newGame()
    const handles = [0, 1, 2, 3, 4, 5].map((i) =>
      play(wait(1), { onComplete: () => log.push(cancelTween(world, handles[i])) }),
    )
    tick(1)
    expect(log).toEqual(Array(6).fill(false))
  })

  test("a callback cancels all its entity's tweens and plays another, which runs", () => {
    const { world, eid, play, toX, toY, tick, x, log, logged } = newGame()
    play(toY(1, 9), logged('long'))
    play(wait(1), { onComplete: () => cancelTweens(world, eid) && play(toX(10)) })
    tick(1)
    expect(log).toEqual(['long:cancelled'])
    tick(0.5)
    expect(x()).toBe(5)
  })

  test('a callback finishes another tween, whose callback comes once, in the same tick', () => {
    const { world, play, toX, tick, x, log, logged } = newGame()
    const other = play(toX(100, 9), logged('b'))
    play(wait(1), { onComplete: () => finishTween(world, other) })
    tick(1)
    expect([x(), log]).toEqual([100, ['b']])
    tick(9)
    expect(log).toEqual(['b'])
  })

  test('a call that cancels its tween is its last, however long the tick', () => {
    const { world, play, tick, log, logged } = newGame()
    const handle = play(
      repeat(
        sequence(
          wait(1),
          call(() => log.push(cancelTween(world, handle))),
        ),
      ),
      logged('a'),
    )
    tick(5)
    expect(log).toEqual([true, 'a:cancelled'])
  })

  test('a call that was due a moment early still comes before the cancel that follows it', () => {
    const { world, play, log, logged } = newGame()
    const handle = play(
      sequence(
        wait(1),
        call(() => log.push('call')),
        wait(1),
      ),
      logged('a'),
    )
    promotionSystem(world, 1 - 5e-7)
    cancelTween(world, handle)
    completionSystem(world)
    expect(log).toEqual(['call', 'a:cancelled'])
  })

  test('an old handle never reaches a later tween', () => {
    const { world, eid, play, tick } = newGame()
    const handles = new Set<number>()
    for (let i = 0; i < 3000; i++) {
      handles.add(play(wait(0)))
      tick(0)
    }
    play(wait(1))
    expect([...handles].some((handle) => cancelTween(world, handle) || finishTween(world, handle))).toBe(
      false,
    )
    expect([handles.size, isTweening(world, eid), cancelTween(world, 0)]).toEqual([3000, true, false])
  })

  test('entity 0 owns timers, and has a queue of its own', () => {
    const { world, tick, log } = newGame()
    playTween(world, 0, wait(1), { onComplete: (_world, eid) => log.push(eid) })
    expect(isTweening(world, 0)).toBe(true)
    tick(1)
    expect([log, isTweening(world, 0)]).toEqual([[0], false])
  })

  test('a callback that throws spares the rest of the tick, and its error is then rethrown', () => {
    const { play, tick, log, logged } = newGame()
    const error = new Error('mine')
    play(wait(1), { onComplete: () => raise(error) })
    play(wait(1), logged('next'))
    expect(() => tick(1)).toThrow(error)
    expect(log).toEqual(['next'])
    expect(() => tick(1)).not.toThrow()
  })

  test('several errors are thrown together', () => {
    const { play, tick } = newGame()
    for (const name of 'ab') play(call(() => raise(new Error(name))))
    expect(() => tick(0)).toThrow(expect.objectContaining({ errors: [new Error('a'), new Error('b')] }))
  })

  test('onError takes the errors instead', () => {
    const { world, play, tick, log, logged } = newGame()
    configureTweens(world, { onError: (error) => log.push(error) })
    play(
      sequence(
        call(() => raise('oops')),
        wait(1),
      ),
      logged('a'),
    )
    tick(1)
    expect(log).toEqual(['a', 'oops'])
  })

  test('a callback cannot run the systems of its own world, but can those of another', () => {
    const { play, tick } = newGame()
    const other = newGame()
    other.play(other.toX(10))
    play(call(() => other.tick(0.5)))
    play(call(() => tick(1)))
    expect(() => tick(0)).toThrow(/cannot run inside its own callbacks/)
    expect(other.x()).toBe(5)
  })

  test('a source may cancel its own tween or remove its entity', () => {
    const { world, eid, play, toX, tick, x, log, logged } = newGame()
    const handle = play(
      toX(() => Number(cancelTween(world, handle))),
      logged('a', { delay: 1 }),
    )
    play(
      toX(() => removeEntity(world, eid) ?? addEntity(world)),
      logged('b', { delay: 2 }),
    )
    tick(2.5)
    expect([x(), log]).toEqual([0, ['a:cancelled', 'b:removed']])
  })
})

function raise(error) {
  throw error
}
