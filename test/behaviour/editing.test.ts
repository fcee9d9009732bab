import { by, param, pauseTween, pauseTweenWhile, repeat, replaceTweenAction, resumeTween } from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

onBothBackends('pausing by a condition', (newGame) => {
  test('a tween stands still in just those ticks before which the condition holds', () => {
    const { world, play, toX, tick, x } = newGame()
    let hidden = true
    pauseTweenWhile(world, play(toX(100)), () => hidden)
    tick(5)
    expect(x()).toBe(0)
    hidden = false
    tick(0.25)
    hidden = true
    tick(5)
    expect(x()).toBe(25)
  })

  test('it is apart from pauseTween, and does not outlive its tween', () => {
    const { world, play, toX, tick, x } = newGame()
    let hidden = false
    const handle = play(toX(100))
    pauseTweenWhile(world, handle, () => hidden)
    pauseTween(world, handle)
    tick(0.5)
    expect(x()).toBe(0)
    resumeTween(world, handle)
    tick(1)
    hidden = true
    play(toX(0))
    tick(0.5)
    expect(x()).toBe(50)
  })

  test('a condition that throws cancels its tween alone', () => {
    const { world, play, toX, toY, tick, y, log, logged } = newGame()
    play(toY(100))
    pauseTweenWhile(world, play(toX(100), logged('a')), () => JSON.parse('{'))
    expect(() => tick(0.5)).toThrow(SyntaxError)
    expect([y(), log]).toEqual([50, ['a:error']])
  })
})

onBothBackends('replacing an action', (newGame) => {
  test('a running tween is rewound, starts afresh and ends once', () => {
    const { world, Position, play, toY, tick, x, y, log, logged } = newGame()
    const handle = play(repeat(by(Position, { x: 10 }, { duration: 1 })), logged('a'))
    tick(2.5)
    expect(replaceTweenAction(world, handle, toY(param('y')), { params: { y: 8 } })).toBe(true)
    tick(0.5)
    expect([x(), y(), log]).toEqual([0, 4, []])
    tick(0.5)
    expect([x(), y(), log, replaceTweenAction(world, handle, toY(1))]).toEqual([0, 8, ['a'], false])
  })

  test('a waiting tween keeps its place, and a paused one stays paused', () => {
    const { world, queue, toX, toY, tick, x, y } = newGame()
    const first = queue(toX(10))
    replaceTweenAction(world, queue(toX(20)), toY(20))
    tick(0.5)
    pauseTween(world, first)
    replaceTweenAction(world, first, toX(40))
    tick(3)
    expect([x(), y()]).toEqual([0, 0])
    resumeTween(world, first)
    tick(1.5)
    expect([x(), y()]).toEqual([40, 10])
  })

  test('an action that is refused changes nothing', () => {
    const { world, play, toX, tick, x } = newGame()
    const handle = play(toX(100))
    tick(0.25)
    expect(() => replaceTweenAction(world, handle, toX(param('far')))).toThrow(/'far' is missing/)
    tick(0.25)
    expect(x()).toBe(50)
  })
})
