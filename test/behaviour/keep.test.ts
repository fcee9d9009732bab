import { hasComponent, removeEntity } from 'bitecs'
import {
  cancelTween,
  finishTween,
  getTweenComponents,
  getTweenState,
  isTweening,
  parallel,
  restartTween,
  seekTween,
  sequence,
  setTweenSpeed,
  wait,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

onBothBackends('keep', (newGame) => {
  test('a hover goes back and forth, and has one ending', () => {
    const { world, play, toX, tick, x, log, logged } = newGame()
    const hover = play(toX(100), logged('hover', { keep: true, onRest: () => log.push(x()) }))
    for (const speed of [-1, 1, -1]) {
      tick(5)
      setTweenSpeed(world, hover, speed)
    }
    tick(0.25)
    expect([x(), cancelTween(world, hover)]).toEqual([75, true])
    tick(1)
    expect(log).toEqual(['hover', 100, 0, 100])
  })

  test('at rest it frees its fields and its queue, and does not count', () => {
    const { world, eid, queue, toX, tick, x } = newGame()
    const { TweenAction } = getTweenComponents(world)
    const kept = queue(toX(100), { keep: true })
    queue(toX(0))
    tick(1.5)
    expect([x(), getTweenState(world, kept)]).toEqual([50, 'resting'])
    tick(1)
    expect([isTweening(world, eid), hasComponent(world, eid, TweenAction), finishTween(world, kept)]).toEqual(
      [false, false, false],
    )
    seekTween(world, kept, 0.25)
    expect([
      x(),
      isTweening(world, eid),
      TweenAction.running[eid],
      hasComponent(world, eid, TweenAction),
    ]).toEqual([25, true, 1, true])
  })

  test.each([
    ['sought', (world, kept) => seekTween(world, kept, 1.75), 20],
    ['reversed', (world, kept) => setTweenSpeed(world, kept, -1), 15],
  ])('when it is %s it gets back a field that it lost before its rest', (_, wake, expected) => {
    const { world, play, toX, toY, tick, x } = newGame()
    const kept = play(parallel(toY(30, 2), sequence(toX(10), toX(20))), { keep: true })
    tick(0.5)
    play(toX(-5, 0.1))
    tick(3)
    wake(world, kept)
    tick(0.5)
    expect(x()).toBe(expected)
  })

  test('a hover that is left during its delay never shows', () => {
    const { world, play, toX, tick, x } = newGame()
    const hover = play(toX(100), { keep: true, delay: 1 })
    setTweenSpeed(world, hover, -1)
    tick(1.25)
    expect([x(), getTweenState(world, hover)]).toEqual([0, 'resting'])
  })

  test('it goes with its entity', () => {
    const { world, eid, play, toX, tick } = newGame()
    const kept = play(toX(100), { keep: true })
    tick(1)
    removeEntity(world, eid)
    expect(getTweenState(world, kept)).toBe('ended')
  })

  test('one that restarts itself at every rest does not hang', () => {
    const { world, play, tick, log } = newGame()
    const kept = play(wait(0), { keep: true, onRest: () => log.push(restartTween(world, kept)) })
    tick(1, 3)
    expect(log).toHaveLength(3)
  })
})
