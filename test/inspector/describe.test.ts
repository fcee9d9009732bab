import { addEntity, removeEntity } from 'bitecs'
import {
  addClock,
  addRig,
  cancelTween,
  clip,
  countTweens,
  createClip,
  describeClocks,
  describeTweens,
  pauseClock,
  pauseTween,
  punch,
  repeat,
  role,
  spawn,
  to,
  wait,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { makeGame } from '../support/game'

test('counts tweens by state, and not those that have ended', () => {
  const { world, play, queue, tick } = makeGame('simd')
  play(wait(0.1), { keep: true })
  play(wait(1), { delay: 1 })
  pauseTween(world, play(wait(1)))
  for (let i = 0; i < 3; i++) queue(wait(1))
  tick(0.5)
  cancelTween(world, play(wait(1)))
  expect(countTweens(world)).toEqual({ total: 6, playing: 1, delayed: 1, waiting: 2, paused: 1, resting: 1 })
})

test('describes the clocks', () => {
  const { world, tick } = makeGame('simd')
  expect(describeClocks(world)).toEqual([
    { name: 'default', time: 0, speed: 1, isPaused: false, manual: false },
  ])
  addClock(world, 'ui', { speed: 2 })
  pauseClock(world, 'default')
  tick(1)
  expect(describeClocks(world)).toEqual([
    { name: 'default', time: 0, speed: 1, isPaused: true, manual: false },
    { name: 'ui', time: 2, speed: 2, isPaused: false, manual: false },
  ])
})

test("describes an entity's tweens, the waiting ones last", () => {
  const { world, eid, Position, play, queue, tick, toX, toY } = makeGame('simd')
  addClock(world, 'ui')
  const handles = [queue(toX(100, 2)), queue(toX(0)), play(repeat(toY(8, 4)), { clock: 'ui', speed: 2 })]
  tick(0.5)
  const [first, ...rest] = describeTweens(world, eid, { components: { Position } })
  expect(first).toEqual({
    handle: handles[0],
    eid,
    state: 'playing',
    isQueued: true,
    time: 0.5,
    duration: 2,
    progress: 0.25,
    speed: 1,
    clock: 'default',
    fields: [{ name: 'Position.x', eid, current: 25, additive: false }],
  })
  expect(rest).toMatchObject([
    { handle: handles[2], clock: 'ui', speed: 2, time: 1, duration: Infinity },
    { handle: handles[1], state: 'waiting', progress: 0, duration: 1 },
  ])
  expect(describeTweens(world, eid, { atMost: 1 })).toMatchObject([{ fields: [{ name: 'x' }] }])
})

test('atMost gives the start of the whole list', () => {
  const { world, eid, play, queue } = makeGame('simd')
  for (let i = 0; i < 90; i++) (i % 9 ? queue : play)(wait(1))
  const all = describeTweens(world, eid)
  expect(all).toHaveLength(90)
  for (const atMost of [0, 1, 7, 20, 200])
    expect(describeTweens(world, eid, { atMost })).toEqual(all.slice(0, atMost))
})

test('finds a tween from its target, its roles and what it has spawned', () => {
  const { world, eid, play, tick, toX, toY } = makeGame('simd')
  const [target, actor, child] = [1, 2, 3].map(() => addEntity(world))
  play(toX(10), { target })
  play(role('actor', toY(20)), { roles: { actor } })
  play(spawn(() => child, toX(30)))
  tick(0.5)
  for (const [other, current] of [
    [target, 5],
    [actor, 10],
    [child, 15],
  ])
    expect(describeTweens(world, other)).toMatchObject([{ eid, fields: [{ eid: other, current }] }])
  expect(countTweens(world).total).toBe(3)
  removeEntity(world, target)
  expect(describeTweens(world, addEntity(world))).toEqual([])
})

test('describes additive steps and clips, and reading them changes no value', () => {
  const [watched, unwatched] = [true, false].map((isWatched) => {
    const { world, eid, Position, play, queue, tick, x, y } = makeGame('simd')
    const node = addEntity(world)
    addRig(world, eid, { nodes: [node] })
    const keys = createClip({
      channels: [{ target: 0, component: Position, fields: 'y', times: [0, 1], values: [0, 4] }],
    })
    play(clip(keys))
    play(clip(keys, { additive: true }))
    for (let i = 0; i < 2; i++) queue(punch(Position, { x: 5 }, { duration: 0.3 }))
    const values = []
    let fields = []
    for (let i = 0; i < 4; i++) {
      tick(0.125)
      if (isWatched)
        fields = describeTweens(world, eid, { components: { Position } }).flatMap((each) => each.fields)
      values.push(x(), y(node))
    }
    return { values, fields, node, eid }
  })
  expect(watched.values).toEqual(unwatched.values)
  expect(watched.fields).toMatchObject([
    { name: 'Position.y of node 0', eid: watched.node, current: 4, additive: false },
    { eid: watched.node, additive: true },
    { name: 'Position.x', eid: watched.eid, additive: true },
  ])
})

test('an accessor that throws reads as NaN', () => {
  const { world, eid, play } = makeGame('simd')
  const get = () => {
    throw new Error('Not yet')
  }
  play(to({ volume: { get, set() {} } }, { volume: 1 }, { duration: 1 }), { delay: 1 })
  expect(describeTweens(world, eid)[0].fields).toMatchObject([{ name: 'volume', current: Number.NaN }])
})

test('refuses bad arguments', () => {
  const { world, eid, play } = makeGame('simd')
  expect(() => describeTweens(world, play(wait(1)))).toThrow('not a tween handle')
  expect(() => describeTweens(world, eid, { atMost: -1 })).toThrow('atMost must be')
  expect(() => describeTweens(world, eid, { components: [] })).toThrow('components must be')
  expect(() => countTweens({})).toThrow('world must be')
})
