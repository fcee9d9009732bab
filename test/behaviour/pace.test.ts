import {
  call,
  cancelAllTweens,
  cancelTweens,
  interpolationSystem,
  isTweening,
  parallel,
  pauseTween,
  pauseTweens,
  playTween,
  promotionSystem,
  repeat,
  resumeTween,
  resumeTweens,
  sequence,
  setTweenSpeed,
  to,
  wait,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

const near = (value) => expect.closeTo(value, 6)

onBothBackends('pausing and speed', (newGame) => {
  test('a tween paused at once loses no time', () => {
    const { world, eid, play, toX, tick, x } = newGame()
    const handle = play(toX(100))
    pauseTween(world, handle)
    tick(5)
    expect([x(), isTweening(world, eid)]).toEqual([0, true])
    resumeTween(world, handle)
    tick(0.5)
    expect(x()).toBe(50)
  })

  test('a paused tween writes nothing, holds up its queue, and can be replaced', () => {
    const { world, eid, Position, play, queue, toX, toY, tick, x, y, log, logged } = newGame()
    pauseTween(world, [play(toX(100), logged('a')), queue(wait(1))])
    queue(toY(1, 0))
    Position.x[eid] = 7
    tick(5)
    expect([x(), y()]).toEqual([7, 0])
    play(toX(9))
    tick(0.5)
    expect([x(), log]).toEqual([8, ['a:replaced']])
  })

  test('pausing stops a delay, and holds a waiting tween when its turn comes', () => {
    const { world, play, queue, toX, toY, tick, x, y } = newGame()
    queue(wait(1))
    const handles = [play(toX(100), { delay: 1 }), queue(toY(100))]
    tick(0.5)
    pauseTween(world, handles)
    tick(5)
    resumeTween(world, handles)
    tick(0.75)
    expect([x(), y()]).toEqual([25, 75])
  })

  test('speed changes from where the tween is, and not its delay', () => {
    const { world, queue, toX, tick, x } = newGame()
    const handle = queue(toX(100), { speed: 2, delay: 1 })
    queue(toX(0))
    tick(1.25)
    expect(x()).toBe(50)
    setTweenSpeed(world, handle, 0.5)
    tick(1.25)
    expect(x()).toBe(75)
  })

  test('a change of speed during a delay leaves the delay as it is', () => {
    const { world, play, toX, tick, x } = newGame()
    const handle = play(toX(100), { delay: 1 })
    tick(0.5)
    setTweenSpeed(world, handle, 2)
    tick(0.75)
    expect(x()).toBe(50)
  })

  test('a pause between promotion and interpolation stops at the present value', () => {
    const { world, play, toX, x } = newGame()
    const handle = play(toX(100))
    promotionSystem(world, 0.5)
    pauseTween(world, handle)
    interpolationSystem(world)
    expect(x()).toBe(50)
  })

  test('backwards, the calls that branches make at one moment come in reverse order', () => {
    const { play, tick, log } = newGame()
    const branch = (name) =>
      sequence(
        wait(1),
        call(() => log.push(name)),
        wait(1),
      )
    play(parallel(branch('a'), branch('b'), branch('c')), { speed: -1 })
    tick(2)
    expect(log).toEqual(['c', 'b', 'a'])
  })

  test('a yoyo that is reversed goes back the way it came, and completes at its start', () => {
    const { world, play, toX, tick, x, log, logged } = newGame()
    const handle = play(repeat(toX(100), { yoyo: true }), logged('a'))
    tick(0.3)
    setTweenSpeed(world, handle, -1)
    tick(0.1)
    expect(x()).toEqual(near(20))
    tick(1)
    expect([x(), log]).toEqual([0, ['a']])
  })

  test('a negative first speed starts at the end', () => {
    const { play, toX, tick, x } = newGame()
    play(sequence(toX(10), toX(100)), { speed: -1 })
    expect(x()).toBe(100)
    tick(1.5)
    expect(x()).toBe(5)
    expect(() => play(repeat(toX(1)), { speed: -1 })).toThrow(
      /endless tween cannot start with a negative speed/,
    )
    expect(() => play(toX(1), { speed: Number.NaN })).toThrow(/speed must be/)
  })

  test('a negative first speed takes over at its own start, however long the tick', () => {
    const { play, toX, tick, x } = newGame()
    play(toX(100))
    play(toX(20), { delay: 0.5, speed: -1 })
    tick(2)
    expect(x()).toBe(50)
  })

  test("all of an entity's tweens, those on one component, and all of a world's", () => {
    const { world, eid, Position, play, toX, tick, x, log, logged } = newGame()
    const Alpha = new Float64Array(4)
    play(toX(100, 4), logged('x'))
    play(to(Alpha, 100, { duration: 4 }), logged('alpha'))
    playTween(world, 0, wait(9), logged('timer'))
    pauseTweens(world, eid, Position)
    tick(1)
    pauseTweens(world, eid)
    tick(1)
    resumeTweens(world, eid)
    tick(1)
    expect([x(), Alpha[eid], cancelTweens(world, eid, {}), cancelTweens(world, eid, Alpha)]).toEqual([
      25,
      50,
      false,
      true,
    ])
    tick(0)
    expect([cancelAllTweens(world), cancelAllTweens(world)]).toEqual([true, false])
    tick(0)
    expect(log).toEqual(['alpha:cancelled', 'x:cancelled', 'timer:cancelled'])
  })
})
