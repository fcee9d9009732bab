import { addEntity, removeEntity, resetWorld } from 'bitecs'
import {
  cancelTween,
  ENDINGS,
  getEndedTweens,
  pauseTween,
  playTween,
  repeat,
  resumeTween,
  seekTween,
  wait,
  whenEnded,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

onBothBackends('hearing of tweens', (newGame) => {
  test('onStart, onRepeat and onUpdate come in order, before the ending', () => {
    const { play, toX, tick, x, log, logged } = newGame()
    const hooks = {
      onStart: () => log.push('start'),
      onRepeat: () => log.push('repeat'),
      onUpdate: () => log.push(x()),
    }
    play(repeat(repeat(toX(10, 0.5), { times: 2 }), { times: 3 }), logged('end', { delay: 1, ...hooks }))
    for (const dt of [0.5, 0.75, 2, 1, 1]) tick(dt)
    expect(log).toEqual(['start', 5, 'repeat', 'repeat', 5, 10, 'end'])
  })

  test('an onUpdate that seeks its own tween still runs once a tick', () => {
    const { world, play, toX, tick, log } = newGame()
    const handle = play(toX(100, 100), { onUpdate: () => log.push(seekTween(world, handle, 1)) })
    tick(0.1, 10)
    expect(log).toHaveLength(10)
  })

  test('onUpdate is not called while its tween is paused', () => {
    const { world, play, toX, tick, x, log } = newGame()
    const handle = play(toX(100), { onUpdate: () => log.push(x()) })
    tick(0.25)
    pauseTween(world, handle)
    tick(0.25, 2)
    resumeTween(world, handle)
    tick(0.25)
    expect(log).toEqual([25, 50])
  })

  test('a promise says how a tween ended', async () => {
    const { world, play, toX, tick } = newGame()
    const other = addEntity(world)
    const handles = [
      play(wait(1)),
      play(wait(1)),
      play(toX(1)),
      playTween(world, other, wait(1)),
      play(toX(() => Number.NaN)),
    ]
    const [one, all] = [whenEnded(world, handles[0]), whenEnded(world, new Set(handles))]
    cancelTween(world, handles[1])
    play(toX(2))
    removeEntity(world, other)
    expect(() => tick(1)).toThrow(/NaN/)
    expect([await one, await all]).toEqual(['completed', ENDINGS])
    expect([await whenEnded(world, handles[1]), await whenEnded(world, [])]).toEqual(['cancelled', []])
  })

  test('a promise settles after a reset, and for a tween that is long gone', async () => {
    const { world, play, tick } = newGame()
    const [old] = [1, 2].map(() => [play(wait(0)), tick(0)][0])
    expect(await whenEnded(world, old)).toBe('unknown')
    const pending = whenEnded(world, play(wait(1)))
    resetWorld(world)
    tick(0)
    expect(await pending).toBe('removed')
  })

  test("a system can read the tick's endings", () => {
    const { world, eid, play, tick } = newGame()
    const handles = [play(wait(1)), play(wait(9))]
    cancelTween(world, handles[1])
    tick(1)
    const { count, ...columns } = getEndedTweens(world)
    const rows = ['handle', 'eid', 'ending'].map((name) => [...columns[name].slice(0, count)])
    expect(rows).toEqual([handles.toReversed(), [eid, eid], [ENDINGS.indexOf('cancelled'), 0]])
    tick(1)
    expect(getEndedTweens(world).count).toBe(0)
  })
})
