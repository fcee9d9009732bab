import { hasComponent, removeEntity } from 'bitecs'
import {
  by,
  call,
  cancelAllTweens,
  cancelTween,
  cancelTweens,
  finishTween,
  getTweenComponents,
  getTweenProgress,
  getTweenState,
  getTweenTime,
  interpolationSystem,
  isTweening,
  parallel,
  pauseTween,
  pauseTweens,
  playTween,
  promotionSystem,
  repeat,
  restartTween,
  resumeTween,
  resumeTweens,
  seekTween,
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

onBothBackends('seeking', (newGame) => {
  test('to the end gives the end value, and completes on the next tick', () => {
    const { world, play, toX, tick, x, log, logged } = newGame()
    seekTween(world, play(toX(100), logged('a', { delay: 9 })), 7)
    expect([x(), log]).toEqual([100, []])
    tick(0)
    expect([x(), log]).toEqual([100, ['a']])
  })

  test('goes both ways across relative steps and repeats', () => {
    const { world, Position, play, x } = newGame()
    const hop = by(Position, { x: 10 }, { duration: 1 })
    const handle = play(sequence(hop, repeat(hop, { accumulate: true })))
    const values = [1e9 + 0.5, 0.5, 3.25, 0].map((time) => seekTween(world, handle, time) && x())
    expect(values).toEqual([1e10 + 5, 5, 32.5, 0])
  })

  test('is silent, or makes each call once for each crossing', () => {
    const { world, play, tick, log } = newGame()
    const say = (text) => call(() => log.push(text))
    const handle = play(sequence(wait(1), say('a'), wait(1), say('b'), wait(1)))
    seekTween(world, handle, 2.5)
    for (const time of [0.5, 1, 1, 2, 1.5]) seekTween(world, handle, time, { calls: true })
    tick(0)
    expect(log.join('')).toBe('baab')
  })

  test('takes back a field that was lost', () => {
    const { world, Position, play, toX, tick, x, log, logged } = newGame()
    const handle = play(sequence(to(Position, { x: 10, y: 10 }, { duration: 1 }), toX(20), wait(5)))
    play(toX(-5, 9), logged('thief'))
    tick(3)
    seekTween(world, handle, 1.5)
    tick(0.25)
    expect([x(), log]).toEqual([17.5, ['thief:replaced']])
  })

  test('refuses a bad time, and does nothing to a waiting or ended tween', () => {
    const { world, queue } = newGame()
    const [first, second] = [queue(wait(1)), queue(wait(1))]
    expect(() => seekTween(world, first, Number.NaN)).toThrow(/finite number or a label/)
    expect(() => seekTween(world, first, 'end')).toThrow(/Unknown label 'end'/)
    expect(seekTween(world, second, 1)).toBe(false)
    cancelTween(world, first)
    const controls = [
      pauseTween,
      resumeTween,
      restartTween,
      (...args) => seekTween(...args, 0),
      (...args) => setTweenSpeed(...args, 1),
    ]
    expect(controls.some((control) => control(world, first))).toBe(false)
  })

  test('a restart replays the same values with their calls, and without the delay', () => {
    const { world, Position, play, tick, x, log } = newGame()
    const action = sequence(
      call(() => log.push('call')),
      by(Position, { x: 10 }, { duration: 1 }),
    )
    const handle = play(action, { delay: 1, onStart: () => log.push('start') })
    tick(1.75)
    restartTween(world, handle)
    expect(x()).toBe(0)
    tick(0.5)
    expect([x(), log]).toEqual([5, ['start', 'call', 'start', 'call']])
  })

  test('state, time and progress can be read', () => {
    const { world, queue, tick } = newGame()
    queue(wait(1))
    const handle = queue(wait(4), { delay: 1, speed: 2 })
    const read = () => [getTweenState, getTweenTime, getTweenProgress].map((get) => get(world, handle))
    const seen = [0, 1, 1.5].map((dt) => tick(dt) ?? read())
    pauseTween(world, handle)
    seen.push(read(), finishTween(world, handle) && read())
    expect(seen).toEqual([
      ['waiting', 0, 0],
      ['delayed', 0, 0],
      ['playing', 1, 0.25],
      ['paused', 1, 0.25],
      ['ended', Number.NaN, Number.NaN],
    ])
  })
})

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
