import { addEntity, removeEntity } from 'bitecs'
import {
  addClock,
  cancelTween,
  clip,
  createClip,
  describeClocks,
  frames,
  getEase,
  getTweenState,
  parallel,
  path,
  playTween,
  removeClock,
  repeat,
  replaceTweenAction,
  restoreTweens,
  sequence,
  setTweenSpeed,
  snapshotTweens,
  spring,
  to,
  wait,
} from 'bitecs-tween'
import { describe, expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

const second = { duration: 1 }
const poseOf = (Position, x, options) =>
  clip(createClip({ channels: [{ component: Position, fields: 'x', times: [0], values: [x] }] }), {
    mode: 'hold',
    ...options,
  })

onBothBackends('priority', (makeGame) => {
  test('leaves the heading of a path alone that has yielded all its coordinates', () => {
    const { eid, play, tick, toY, Position } = makeGame()
    const [Sprite, Depth] = [{ angle: new Float64Array(8) }, new Float64Array(8)]
    const points = [
      { x: 0, y: 0 },
      { x: 1, y: 1 },
    ]
    play(to(Position, { x: 5 }, second), { priority: 1 })
    play(toY(5), { priority: 1 })
    play(parallel(path(Position, points, { duration: 1, face: [Sprite, 'angle'] }), to(Depth, 8, second)))
    tick(0.5)
    expect([Sprite.angle[eid], Depth[eid]]).toEqual([0, 4])
  })

  test('keeps a late hit from replacing a death, and leaves it its other fields', () => {
    const { play, tick, toX, Position, x, y, logged, log } = makeGame()
    play(toX(10), logged('death', { priority: 1 }))
    tick(0.25)
    play(toX(-5), logged('hit'))
    play(toX(-5, 0), logged('jump'))
    play(sequence(to(Position, { x: -5, y: 4 }, second), toX(-9)), logged('both'))
    tick(0.25)
    expect([x(), y(), log]).toEqual([5, 1, ['hit:replaced', 'jump:replaced']])
    tick(3)
    expect([x(), y(), log.slice(2)]).toEqual([10, 4, ['death', 'both']])
  })

  test('takes nothing from the new action of a tween that had lost a field to it', () => {
    const { world, play, tick, toX, toY, Position, y } = makeGame()
    play(toX(10), { priority: 1 })
    replaceTweenAction(world, play(to(Position, { x: 1, y: 1 }, second)), toY(8))
    tick(0.5)
    expect(y()).toBe(4)
  })

  test('that is equal or higher takes over, and a lower one may have a field that is free', () => {
    const { play, tick, toX, x, logged, log } = makeGame()
    play(sequence(wait(1), toX(10)), logged('first', { priority: 1 }))
    play(toX(4, 2), logged('low', { priority: -1 }))
    tick(1)
    expect(x()).toBe(2)
    play(toX(0), { priority: 1 })
    tick(1)
    expect([x(), log]).toEqual([0, ['low:replaced', 'first:replaced']])
  })

  test('holds between clips and steps, and against a cross-fade', () => {
    const { play, tick, toX, Position, x, logged, log } = makeGame()
    play(poseOf(Position, 7), logged('death', { priority: 1 }))
    play(toX(0), logged('step'))
    play(poseOf(Position, 1, { crossFade: 0.2 }), logged('clip'))
    tick(1)
    expect([x(), log]).toEqual([7, ['step:replaced', 'clip:replaced']])
  })
})

onBothBackends('onEnd', (makeGame) => {
  test('runs once however a tween ends, after the other callback, even one that throws', () => {
    const { world, eid, play, tick, toX, logged, log } = makeGame()
    const onEnd = (_, owner, data, ending) => log.push([data, owner, ending].join())
    const other = addEntity(world)
    cancelTween(world, play(wait(1), logged('a', { onEnd, data: 'a' })))
    play(toX(1), { onEnd, data: 'b' })
    const kept = play(toX(2), { onEnd, data: 'c', keep: true, onComplete: () => JSON.parse('') })
    playTween(world, other, wait(1), { onEnd, data: 'd' })
    removeEntity(world, other)
    expect(() => tick(1)).toThrow(SyntaxError)
    setTweenSpeed(world, kept, -1)
    tick(2)
    cancelTween(world, kept)
    tick(0)
    expect(log).toEqual([
      'a:cancelled',
      `a,${eid},cancelled`,
      `b,${eid},replaced`,
      'd,0,removed',
      `c,${eid},completed`,
    ])
  })
})

onBothBackends('a removed clock', (makeGame) => {
  test('cancels its tweens, ends its cross-fades, frees its name, and comes back with a snapshot', () => {
    const { world, play, tick, toY, Position, y, logged, log } = makeGame()
    addClock(world, 'level')
    const old = play(poseOf(Position, 1), logged('old'))
    play(poseOf(Position, 2, { crossFade: 9 }), logged('new', { clock: 'level' }))
    play(toY(10), logged('rise', { clock: 'level' }))
    tick(0.25)
    const snapshot = snapshotTweens(world)
    removeClock(world, 'level')
    tick(1)
    expect([log, y(), getTweenState(world, old)]).toEqual([
      ['old:replaced', 'new:cancelled', 'rise:cancelled'],
      2.5,
      'ended',
    ])
    expect(() => play(wait(1), { clock: 'level' })).toThrow(/Unknown clock/)
    addClock(world, 'level', { speed: 2 })
    play(toY(0.5), { clock: 'level' })
    tick(0.25)
    expect([y(), describeClocks(world).length]).toEqual([1.5, 2])
    restoreTweens(world, snapshot)
    tick(0.25)
    expect(y()).toBe(5)
    expect(() => removeClock(world, 'default')).toThrow(/cannot be removed/)
  })
})

onBothBackends('a spring', (makeGame) => {
  test('sets off at a velocity that it is given', () => {
    const { play, tick, Position, x, y } = makeGame()
    play(spring(Position, { x: 0, y: 0 }, { velocity: { x: 50 } }))
    tick(1e-4)
    expect([x() / 1e-4, y()]).toEqual([expect.closeTo(50, 0), 0])
    expect(() => spring(Position, { x: 0 }, { velocity: { y: 1 } })).toThrow(/velocity for 'y', but no goal/)
  })

  test.each([{ damping: 1 }, { bounce: 0.9, velocity: { x: 1e4 } }, { velocity: { x: -90 } }])(
    'with %j and no overshoot never passes its goal',
    (options) => {
      const { play, tick, Position, x } = makeGame()
      play(spring(Position, { x: 10 }, { ...options, overshoot: false }))
      const values = Array.from({ length: 400 }, () => tick(0.005) ?? x())
      expect([Math.max(...values), values.at(-1)]).toEqual([10, 10])
      expect(values[1]).toBeLessThan(5)
    },
  )
})

onBothBackends('frames', (makeGame) => {
  const shown = (options, dt, count) => {
    const { play, tick, Position, x } = makeGame()
    play(repeat(frames(Position, { x: [1, 2, 3] }, options)))
    return Array.from({ length: count }, () => [x(), tick(dt)][0]).join('')
  }

  test('may each have a duration, and go back and forth without doubling the ends', () => {
    expect(shown({ durations: [0.1, 0.3, 0.2] }, 0.1, 8)).toBe('12223312')
    expect(shown({ fps: 10, pingPong: true }, 0.1, 9)).toBe('123212321')
    expect(shown({ durations: [0.1, 0.2, 0.1], pingPong: true }, 0.1, 8)).toBe('12232212')
    expect(() => shown({ durations: [1] })).toThrow(/durations must be a list of 3 numbers/)
  })
})

describe('an error', () => {
  const P = { x: [0] }
  const messageOf = (act) => {
    try {
      act()
    } catch ({ message }) {
      return message
    }
  }

  test.each([
    ['delay', 'an option of playTween'],
    ['onComplete', 'an option of playTween'],
    ['repeat', 'in repeat(action'],
    ['yoyo', 'in repeat(action'],
    ['priority', 'an option of playTween'],
    ['stagger', 'an option of playTweens'],
    ['onAllEnded', 'an option of playTweens'],
    ['additive', 'an option of by'],
  ])("says where %s belongs, if it is among a step's options or its values", (option, advice) => {
    for (const act of [
      () => to(P, { x: 1 }, { duration: 1, [option]: 1 }),
      () => to(P, { x: 1, [option]: 1 }, second),
    ]) {
      expect(messageOf(act)).toContain(advice)
      expect(messageOf(act)).not.toContain('Did you mean')
    }
  })

  test.each([
    ['power1.in', 'quadIn'],
    ['power2.out', 'cubicOut'],
    ['Power3.easeInOut', 'quartInOut'],
    ['power4', 'quintOut'],
    ['none', 'linear'],
    ['back.out(1.7)', 'backOut(1.7)'],
    ['sine.inOut', 'sineInOut'],
    ['easeOutQuad', 'quadOut'],
    ['easeInOutSine', 'sineInOut'],
    ['easeOutQuint', 'quintOut'],
    ['outSine', 'sineOut'],
    ['inExpo', 'expoIn'],
    ['Sinusoidal.Out', 'sineOut'],
    ['Easing.Quintic.Out', 'quintOut'],
    ['Exponential.InOut', 'expoInOut'],
    ['easeOut', 'ease-out'],
    ['easeInOut', 'ease-in-out'],
  ])("gives a rival's %s the name %s", (theirs, ours) => {
    expect(messageOf(() => getEase(theirs))).toContain(`Did you mean '${ours}'?`)
  })

  test('makes no guess that is not close', () => {
    for (const act of [
      () => getEase('wobble'),
      () => to(P, { y: 1 }, second),
      () => to(P, { x: 1 }, { duration: 1, overwrite: true }),
    ])
      expect(messageOf(act)).toMatch(/^Unknown [^?]*$/)
  })
})
