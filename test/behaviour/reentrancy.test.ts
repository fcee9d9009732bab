import { addEntity, removeEntity, resetWorld } from 'bitecs'
import { cancelTween, from, isTweening, to } from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

const second = { duration: 1 }

onBothBackends("the game's code in the middle of a tick", (newGame) => {
  const cases = {
    'a setter on the way': ({ play, toX }, once) => [
      play(to({ get: () => 0, set: once }, 1, second)),
      play(toX(100)),
    ],
    'a setter at the end': ({ play, Position }, once) =>
      play(
        to({ first: { get: () => 0, set: once }, x: Position.x }, { first: 1, x: 100 }, { duration: 0.1 }),
      ),
    'a source': ({ play, Position }, once) =>
      play(from(Position, { x: () => once() ?? 5 }, second), { delay: 0.1 }),
    'an ease': ({ play, toX }, once) => play(toX(100, 1, (t) => once() ?? t)),
  }

  test.each(Object.keys(cases).flatMap((name) => [removeEntity, resetWorld].map((end) => [name, end])))(
    'when %s runs %o, the next entity with that id is not written to',
    (name, end) => {
      const game = newGame()
      const { world, eid, Position, tick, x } = game
      cases[name](game, () => {
        if (x() === 777) return
        end(world, eid)
        Position.x[addEntity(world)] = 777
      })
      tick(0.3, 2)
      expect(x()).toBe(777)
    },
  )

  test('a tween that its own source cancels is gone at once, and takes no field', () => {
    const { world, eid, play, toX, tick, x, log, logged } = newGame()
    const source = () =>
      log.push(cancelTween(world, handle), cancelTween(world, handle), isTweening(world, 0))
    const handle = play(toX(source, 0), logged('a', { delay: 0.1 }))
    play(toX(10))
    tick(0.5)
    expect([x(), log, isTweening(world, eid)]).toEqual([5, [true, false, false, 'a:cancelled'], true])
  })
})
