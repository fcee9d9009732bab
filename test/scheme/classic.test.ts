import { existsSync, readFileSync } from 'node:fs'
import { addEntity } from 'bitecs'
import { by, cancelTween, playTween, seekTween, to } from 'bitecs-tween'
import { playEffect } from 'bitecs-tween/scheme'
import { describe, expect, test } from 'vitest'
import { ROOT } from '../support/processes'
import { effect, group, makeStage, serial } from './stage'

const CLOSE = effect(1, 'move vertical;12;-5', 'scale 2;0.9;1.1;4', 'fade 1;0.7', 'frame 50')

describe('ticks', () => {
  test.each([1, 7, 0.2])('give the formula at any time, with %s frames to a tick', (frames) => {
    const { play, tick, get, log, Position, eid } = makeStage(CLOSE)
    Position.y[eid] = 100
    play(1)
    for (let i = 1; log.length === 0; i++) {
      tick(0.05 / frames)
      const k = Math.min(i / frames, 12)
      expect(get('y')).toBeCloseTo(100 - 5 * k, 3)
      expect(get('scaleX')).toBeCloseTo(2 * 0.9 ** Math.min(k, 4), 9)
      expect(get('scaleY')).toBeCloseTo(2 * 1.1 ** Math.min(k, 4), 9)
      expect(get('alpha')).toBeCloseTo(0.7 ** k, 9)
      expect(log.length).toBe(Number(k === 12))
    }
  })

  test('last 1/30 s without a frame, which reaches inner groups and not outer ones', () => {
    const { duration } = makeStage(
      effect('plain', 'times 6') +
        serial('nested', group('', 'times 1'), group('', 'frame 500', 'times 1'), 'times 1', 'frame 100'),
    )
    expect(duration('plain')).toBeCloseTo(0.2, 12)
    expect(duration('nested')).toBeCloseTo(0.7, 12)
  })

  test('times on a group replays it, and goes on from there with accumulate', () => {
    const steps = ['frame 1000', 'move horizontal;2;5']
    const { play, tick, get, log } = makeStage(
      group('id="a" times="3"', ...steps) + group('id="b" times="3" accumulate="true"', ...steps),
    )
    play('a')
    tick(5)
    expect([get('x'), log]).toEqual([5, []])
    tick(1)
    expect([get('x'), log]).toEqual([10, ['complete']])
    play('b')
    tick(6)
    expect(get('x')).toBe(40)
  })
})

describe('fade', () => {
  test.each([
    ['1;0.5', 8, 1 / 256],
    ['0.25;2', 2, 1],
    ['0.6;1', 0, 0.6],
    ['0;2', 0, 0],
    ['1;0', 1, 0],
    ['4;0.5', 10, 1 / 256],
    ['1;0.5;3', 3, 0.125],
  ])('%s with no sibling lasts %s ticks', (param, ticks, end) => {
    for (const make of [effect, serial]) {
      const { play, tick, get, duration } = makeStage(make(1, 'frame 1000', `fade ${param}`))
      play(1)
      tick(100)
      expect([duration(1), get('alpha')]).toEqual([ticks, end])
    }
  })

  test('stays within 0 to 1 on the way', () => {
    const { play, tick, get } = makeStage(
      effect('down', 'frame 1000', 'fade 4;0.5;4') + effect('up', 'frame 1000', 'fade 0.25;2;9'),
    )
    const trace = (id) => {
      play(id)
      return [1, 2, 3, 4].map(() => tick(1) ?? get('alpha'))
    }
    expect(trace('down')).toEqual([1, 1, 0.5, 0.25])
    expect(trace('up')).toEqual([0.5, 1, 1, 1])
  })

  test('is not cut short by an event beside it', () => {
    expect(makeStage(effect(1, 'frame 1000', 'fade 1;0.5', 'event name="go"')).duration(1)).toBe(8)
  })
})

describe('jmp_frame', () => {
  const framesOf = (xml, count) => {
    const stage = makeStage(xml)
    const handle = stage.play(1)
    return {
      ...stage,
      handle,
      frames: Array.from({ length: count }, () => stage.tick(0.03) ?? stage.get('frame')),
    }
  }

  test('wraps until its bounded sibling ends', () => {
    const { frames, log } = framesOf(effect(1, 'frame 30', 'jmp_frame 3', 'times 6'), 7)
    expect([frames, log]).toEqual([[3, 6, 1, 4, 7, 2, 2], ['complete']])
  })

  test('plays once in a serial group, and stays on its last frame', () => {
    const { frames, duration } = framesOf(serial(1, 'frame 30', 'jmp_frame 3', 'times 2'), 5)
    expect(frames).toEqual([3, 6, 6, 6, 6])
    expect(duration(1)).toBeCloseTo(0.15, 12)
  })

  test('loops until it is cancelled where nothing bounds it', () => {
    const { frames, log, world, handle, tick, get } = framesOf(
      effect(1, 'frame 30', 'jmp_frame 3', 'fade 1;0.5'),
      1000,
    )
    expect(frames).toEqual(frames.map((_, i) => (3 * (i + 1)) % 8))
    tick(0.03 * 1_000_001 + 0.02)
    expect([get('frame'), log]).toEqual([3, []])
    expect(cancelTween(world, handle)).toBe(true)
  })

  test('in a group with a tick of its own runs until the outer group ends', () => {
    const { frames, log } = framesOf(effect(1, 'frame 30', 'times 5', group('', 'frame 60', 'jmp_frame')), 5)
    expect([frames, log]).toEqual([[0, 1, 1, 2, 2], ['complete']])
  })
})

describe('move', () => {
  test.each([
    ['line;4', 0],
    ['LINE;4;9', 0],
    ['parabola;4;20', 20],
    ['parabola;4;-20', -20],
    ['parabola;4', 50],
    ['6;4', 50],
  ])('%s goes to the end point, %s high', (param, height) => {
    const { play, tick, get, Position, eid } = makeStage(effect(1, 'frame 1000', `move ${param}`))
    Position.x[eid] = Position.y[eid] = 10
    play(1, { to: { x: 100, y: 130 } })
    for (const t of [0.25, 0.5, 0.75]) {
      tick(1)
      expect(get('x')).toBeCloseTo(10 + 90 * t, 3)
      expect(get('y')).toBeCloseTo(10 + 120 * t - 4 * height * t * (1 - t), 3)
    }
    tick(1)
    expect([get('x'), get('y')]).toEqual([100, 130])
  })

  test('a parabola takes its height from where each play is when its turn comes', () => {
    const { world, library, tick, get } = makeStage(
      serial(1, 'frame 1000', 'move horizontal;1;30', 'move 6;2'),
    )
    const plays = [60, 120, 330].map((x) => {
      const eid = addEntity(world)
      return { eid, handle: playEffect(world, eid, library, 1, { to: { x, y: 0 } }) }
    })
    tick(2)
    expect(plays.map(({ eid }) => get('y', eid))).toEqual([-10, -30, -100].map((y) => expect.closeTo(y, 9)))
    seekTween(world, plays[0].handle, 1.5)
    expect(get('y', plays[0].eid)).toBeCloseTo(-7.5, 6)
  })

  test.each([
    ['nested columns', () => [{ at: { x: [], y: [] } }, ['at'], (c, eid) => c.at.y[eid]]],
    ['objects', () => [[undefined, { x: 0, y: 0 }], [], (c, eid) => c[eid].y]],
    [
      'accessors',
      () => {
        const held = { x: 0, y: 0 }
        const of = (key) => ({
          get: () => held[key],
          set: (_world, _eid, value) => Object.assign(held, { [key]: value }),
        })
        return [{ x: of('x'), y: of('y') }, [], () => held.y]
      },
    ],
  ])('a parabola finds its start in %s', (_, make) => {
    const [component, keys, readY] = make()
    const fields = { x: [component, ...keys, 'x'], y: [component, ...keys, 'y'] }
    const { play, tick, eid } = makeStage(effect(1, 'frame 1000', 'move 6;2'), { fields })
    play(1, { from: { x: 30, y: 0 }, to: { x: 120, y: 0 } })
    tick(1)
    expect(readY(component, eid)).toBe(-30)
  })

  test('a parabola takes its height from a moving entity as it is at that instant', () => {
    const { play, tick, get, world, eid, Position } = makeStage(effect(1, 'frame 1000', 'move 6;2'))
    playTween(world, eid, to(Position, { x: 120 }, { duration: 2 }))
    play(1, { delay: 0.5, to: { x: 120, y: 0 } })
    tick(1.5)
    expect(get('y')).toBeCloseTo(-30, 6)
  })

  test.each([
    ['columns', (x, y) => ({ x: [{ x }, 'x'], y: [{ y }, 'y'] })],
    ['nested columns', (x, y) => ({ x: [{ at: { x } }, 'at', 'x'], y: [{ at: { y } }, 'at', 'y'] })],
    ['bare columns', (x, y) => ({ x: [x], y: [y] })],
  ])('a parabola in %s is replaced by what takes its fields', (_, bind) => {
    for (const param of ['6;2', '6;2;30']) {
      const y = new Float32Array(8)
      const xml = effect(1, 'frame 1000', `move ${param}`) + effect(2, 'move line;1')
      const { play, tick, log, eid } = makeStage(xml, { fields: bind(new Float32Array(8), y) })
      play(1, { to: { x: 90, y: 0 } })
      tick(1)
      expect(y[eid]).toBe(-30)
      play(2, { to: { x: 0, y: 5 } })
      tick(9)
      expect([log, y[eid]]).toEqual([['replaced', 'complete'], 5])
    }
  })

  test.each(['6;2', '6;2;30'])(
    'the parabola %s in the inner objects of an array is replaced too',
    (param) => {
      const Sprites = [undefined, { at: { x: 0, y: 0 } }]
      const fields = { x: [Sprites, 'at', 'x'], y: [Sprites, 'at', 'y'] }
      const xml = effect(1, 'frame 1000', `move ${param}`) + effect(2, 'move line;1')
      const { play, tick, log, eid } = makeStage(xml, { fields })
      play(1, { to: { x: 90, y: 0 } })
      tick(1)
      expect(Sprites[eid].at).toEqual({ x: 45, y: -30 })
      play(2, { to: { x: 0, y: 5 } })
      tick(0.5)
      expect([log, Sprites[eid].at]).toEqual([['replaced', 'complete'], { x: 0, y: 5 }])
    },
  )

  test('parabolas that start at one instant each have their own start and height', () => {
    const flight = (steps) =>
      `<single>${group('type="serial"', 'frame 1000', `move horizontal;1;${steps}`, 'move 6;2')}</single>`
    const { animate, tick, get, spawned } = makeStage(
      `<animation id="1"><group>${flight(30)}${flight(60)}</group></animation>`,
    )
    animate(1, { to: { x: 120, y: 0 } })
    animate(1, { to: { x: 150, y: 0 } })
    const points = () => spawned.map(({ eid }) => `${get('x', eid)} ${get('y', eid)}`)
    tick(1)
    expect(points()).toEqual(['30 0', '60 0', '30 0', '60 0'])
    tick(1)
    expect(points()).toEqual(['75 -30', '90 -20', '90 -40', '105 -30'])
  })

  test('a parabola is the same in each pass, backwards, and under an offset', () => {
    const { play, tick, get, world, eid, Position } = makeStage(
      group('id="1" times="3" yoyo="true"', 'frame 1000', 'move 6;2'),
    )
    playTween(world, eid, by(Position, { y: 8 }, { duration: 0.5, additive: true }))
    play(1, { delay: 0.25, to: { x: 90, y: 0 } })
    tick(0.25)
    expect([get('x'), get('y')]).toEqual([0, 4])
    const other = addEntity(world)
    play(1, { target: other, to: { x: 90, y: 0 } })
    const points = [1, 2, 3, 4, 5, 6].map(() => tick(1) ?? `${get('x', other)} ${get('y', other)}`)
    expect(points).toEqual(['45 -30', '90 0', '45 -30', '0 0', '45 -30', '90 0'])
  })

  test('a shake wobbles on top of other motion, and leaves no trace', () => {
    const { play, tick, get, world, eid, Position } = makeStage(effect(1, 'frame 100', 'move shake;10;4'))
    playTween(world, eid, to(Position, { x: 100 }, { duration: 1 }))
    play(1)
    const offsets = Array.from({ length: 99 }, (_, i) => tick(0.01) ?? [get('x') - (i + 1), get('y')])
    for (const axis of [0, 1]) {
      const largest = Math.max(...offsets.map((offset) => Math.abs(offset[axis])))
      expect(largest).toBeGreaterThan(1)
      expect(largest).toBeLessThanOrEqual(4.001)
    }
    tick(0.01)
    expect([get('x'), get('y')]).toEqual([100, 0])
  })

  test('asks for the end point that it lacks', () => {
    const { play } = makeStage(effect(1, 'move line;4'))
    expect(() => play(1)).toThrow("The effect '1' moves to an end point. Pass { to: { x, y } }.")
    expect(() => play(1, { to: { x: 1 } })).toThrow('to.y must be a finite number, but is undefined.')
  })
})

const SAMPLE = `${process.env.SHARED ?? `${ROOT}/../shared`}/data/schemes/classic.xml`

test.skipIf(!existsSync(SAMPLE))(
  'the sample of the classic format plays (skipped where it is absent)',
  () => {
    const { duration, animate, tick, spawned, extras, log } = makeStage(readFileSync(SAMPLE))
    expect([10, 11, 20, 21].map((id) => duration(id).toFixed(4))).toEqual([
      '0.2000',
      '1.2000',
      '0.4800',
      '0.9333',
    ])
    animate(21, { from: { x: 0, y: 0 }, to: { x: 90, y: 0 } })
    tick(1)
    expect([spawned.length, extras(), log]).toEqual([2, [], ['complete']])
  },
)

test('a sibling of 0 ticks ends an open strategy at once', () => {
  expect(makeStage(effect(1, 'times 0', 'jmp_frame')).duration(1)).toBe(0)
})
