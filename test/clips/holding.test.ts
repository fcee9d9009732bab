import { addEntity } from 'bitecs'
import { cancelTween, playTween, playTweens, seekTween, sequence, setTweenSpeed } from 'bitecs-tween'
import { expect, test } from 'vitest'
import { clipSuite } from './stage'

clipSuite('clips in a group that holds', (newGame) => {
  function newGroup() {
    const game = newGame()
    const eids = [game.eid, addEntity(game.world), addEntity(game.world)]
    game.Position.x.fill(4)
    return {
      ...game,
      eids,
      xs: () => eids.map((eid) => game.x(eid)),
      hold: (action, options = {}) =>
        playTweens(game.world, eids, action, { stagger: 1, hold: true, ...options }),
    }
  }

  test.each(['once', 'hold', 'loop', 'pingPong'])('%s shows its first pose until its turn', (mode) => {
    const { hold, ramp, tick, xs } = newGroup()
    hold(ramp(10, 20, { mode }), { delay: 1 })
    expect(xs()).toEqual([10, 10, 10])
    tick(1.5)
    expect(xs()).toEqual([15, 10, 10])
    tick(0.75)
    expect(xs().slice(1)).toEqual([12.5, 10])
  })

  test('a partial weight still blends with the value from before', () => {
    const { hold, ramp, tick, xs } = newGroup()
    hold(ramp(10, 20, { weight: 0.5 }))
    expect(xs()).toEqual([7, 7, 7])
    tick(1.5)
    expect(xs()).toEqual([12, 9.5, 7])
  })

  test('seeking or reversing into the wait shows the first pose again', () => {
    const { world, hold, ramp, tick, xs } = newGroup()
    const group = hold(ramp(10, 20), { keep: true })
    tick(4)
    seekTween(world, group, 0.5)
    expect(xs()).toEqual([15, 10, 10])
    tick(2)
    setTweenSpeed(world, group, -1)
    tick(2)
    expect(xs()).toEqual([15, 10, 10])
  })

  test('it takes its fields from steps at once, and a cancelled one moves nothing later', () => {
    const { world, eids, hold, ramp, toX, logged, log, tick, xs } = newGroup()
    playTween(world, eids[2], toX(100, 9), logged('step'))
    const group = hold(ramp(10, 20))
    cancelTween(world, group[1])
    tick(1.5)
    expect([xs(), log]).toEqual([[20, 10, 10], ['step:replaced']])
  })

  test.each([{ fadeIn: 1 }, { crossFade: 1 }, { additive: true }])('one with %o shows nothing', (options) => {
    const { hold, ramp, tick, xs } = newGroup()
    hold(ramp(10, 20, options))
    tick(0.5)
    expect(xs().slice(1)).toEqual([4, 4])
  })

  test('one that follows a step on its field shows nothing', () => {
    const { hold, ramp, toX, xs } = newGroup()
    hold(sequence(toX(1), ramp(10, 20)))
    expect(xs()).toEqual([4, 4, 4])
  })
})
