import { addEntity, query, removeEntity } from 'bitecs'
import {
  cancelTween,
  from,
  isTweening,
  pauseTween,
  playTweens,
  seekTween,
  setTweenSpeed,
  whenEnded,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

const Card = {}

onBothBackends('groups', (newGame) => {
  const dealt = (count = 3) => {
    const game = newGame()
    const eids = Array.from({ length: count }, () => addEntity(game.world, Card))
    const playAll = (action, options) => playTweens(game.world, query(game.world, [Card]), action, options)
    return { ...game, eids, playAll, xs: () => eids.map((eid) => game.x(eid)) }
  }

  test.each([
    [undefined, [0, 0, 0, 0, 0, 0]],
    [1, [0, 1, 2, 3, 4, 5]],
    [{ total: 10, from: 'end' }, [10, 8, 6, 4, 2, 0]],
    [{ each: 1, from: 'center' }, [2, 1, 0, 0, 1, 2]],
    [{ each: 2, from: 1 }, [2, 0, 2, 4, 6, 8]],
    [{ each: 1, columns: 3 }, [0, 1, 2, 1, Math.SQRT2, Math.sqrt(5)]],
    [{ each: 1, columns: 3, axis: 'y' }, [0, 0, 0, 1, 1, 1]],
    [{ each: 1, columns: 3, axis: 'x', from: 'center' }, [1, 0, 1, 1, 0, 1]],
    [{ total: 25, ease: 'quadIn' }, [0, 1, 4, 9, 16, 25]],
    [(index, _eid, count) => count - index, [6, 5, 4, 3, 2, 1]],
  ])('a stagger of %o', (stagger, waits) => {
    const { playAll, toX, tick, xs } = dealt(6)
    playAll(toX(100, 100), { stagger })
    tick(50)
    expect(xs()).toEqual(waits.map((seconds) => expect.closeTo(50 - seconds, 6)))
  })

  test('one callback or promise tells when all have ended, however they did', async () => {
    const { world, eids, playAll, toX, tick, log, logged } = dealt()
    const onStart = (_world, eid) => log.push(eid)
    const group = playAll(
      toX(1),
      logged('one', { stagger: 1, onStart, onAllEnded: (_world, endings) => log.push(endings) }),
    )
    const promise = whenEnded(world, group)
    removeEntity(world, eids[1])
    tick(9, 2)
    const endings = ['completed', 'removed', 'completed']
    expect([log, await promise]).toEqual([[eids[0], 'one:removed', 'one', eids[2], 'one', endings], endings])
  })

  test('onStart comes once for each, through a seek and a reversal', () => {
    const { world, eids, playAll, toX, tick, log } = dealt()
    const group = playAll(toX(1), { stagger: 0.5, keep: true, onStart: (_world, eid) => log.push(eid) })
    seekTween(world, group, 0.7)
    tick(5)
    setTweenSpeed(world, group, -1)
    tick(5)
    expect(log).toEqual(eids)
  })

  test('an empty group reports in the next completion system', () => {
    const { playAll, toX, tick, log } = dealt(0)
    playAll(toX(1), { stagger: { each: 1, from: 'end' }, onAllEnded: (_world, endings) => log.push(endings) })
    expect(log).toEqual([])
    tick(0)
    expect(log).toEqual([[]])
  })

  test('a group is controlled as one, and going back the last in is the first out', () => {
    const { world, playAll, toX, tick, xs } = dealt()
    const group = playAll(toX(100), { stagger: 0.5, keep: true })
    seekTween(world, group, 0.75)
    expect(xs()).toEqual([75, 25, 0])
    tick(9)
    setTweenSpeed(world, group, -1)
    tick(0.75)
    pauseTween(world, group)
    tick(9)
    expect([xs(), cancelTween(world, group)]).toEqual([[100, 75, 25], true])
  })

  test('an entrance holds its from values until its turn, also if it is played again meanwhile', () => {
    const { Position, playAll, tick, xs } = dealt()
    const enter = () =>
      playAll(from(Position, { x: 100 }, { duration: 1 }), { stagger: 1, hold: true, delay: 1 })
    enter()
    expect(xs()).toEqual([100, 100, 100])
    tick(1.5)
    expect(xs()).toEqual([50, 100, 100])
    enter()
    tick(3.5)
    expect(xs()).toEqual([0, 0, 50])
  })

  test('one bad entity, or a bad stagger, starts none', () => {
    const { world, eids, playAll, toX } = dealt()
    expect(() => playTweens(world, [...eids, 50], toX(1))).toThrow(/eid is 50/)
    expect(() => playAll(toX(1), { stagger: (index) => 1 - index })).toThrow(/stagger for index 2/)
    expect(() => playAll(toX(1), { stagger: { each: 1, from: 'centre' } })).toThrow(/'center'/)
    expect(eids.some((eid) => isTweening(world, eid))).toBe(false)
  })
})
