import { createWorld } from 'bitecs'
import {
  addMorph,
  createMorphMesh,
  getMorphedVertices,
  MorphWeights,
  playTween,
  to,
  wait,
} from 'bitecs-tween'
import { createInspector, mountInspector } from 'bitecs-tween/inspector'
import { afterEach, expect, test, vi } from 'vitest'
import { makeGame } from '../support/game'

afterEach(() => vi.restoreAllMocks())

test('gives what the panel shows as plain objects', () => {
  const { world, eid, Position, play, toX } = makeGame('js')
  const inspector = createInspector(world, { components: { Position } })
  play(toX(100))
  expect(inspector.read()).toMatchObject({ systems: [], tweens: [] })
  inspector.update(0.25)
  const report = inspector.read(eid)
  expect(JSON.parse(JSON.stringify(report))).toEqual(report)
  expect(report).toMatchObject({
    backend: 'js',
    counts: { total: 1, playing: 1 },
    clocks: [{ name: 'default', time: 0.25 }],
    systems: ['promotion', 'interpolation', 'completion', 'morph'].map((name) => ({ name })),
    tweens: [{ progress: 0.25, fields: [{ name: 'Position.x', current: 25 }] }],
  })
})

test("times a game's own system over its last 60 runs", () => {
  let now = 0
  vi.spyOn(performance, 'now').mockImplementation(() => now)
  const inspector = createInspector(makeGame('js').world)
  const physics = inspector.timed('physics', (cost) => (now += cost))
  expect(physics(500)).toBe(500)
  for (let run = 0; run < 60; run++) physics(run % 2 ? 1 : 3)
  expect(inspector.read().systems).toEqual([{ name: 'physics', meanMs: 2, worstMs: 3 }])
})

test("as in updateTweens, a callback's error is thrown after the morphs are blended", () => {
  const { world, eid, play } = makeGame('simd')
  const inspector = createInspector(world)
  const targets = [{ name: 'smile', position: [1, 2, 3] }]
  addMorph(world, eid, createMorphMesh({ base: { position: [0, 0, 0] }, targets, method: 'relative' }))
  play(to(MorphWeights, { smile: 1 }, { duration: 1 }), {
    onComplete() {
      throw new Error('Oops')
    },
  })
  expect(inspector.read(eid).tweens[0].fields[0].name).toBe('MorphWeights.smile')
  expect(() => inspector.update(1)).toThrow('Oops')
  expect([...getMorphedVertices(world, eid).position]).toEqual([1, 2, 3])
})

test('refuses bad arguments, and to mount without a page', () => {
  const { world } = makeGame('js')
  expect(() => mountInspector(world)).toThrow('use createInspector')
  expect(() => createInspector(undefined)).toThrow('world must be')
  expect(() => createInspector(world, { component: {} })).toThrow("Unknown option 'component'")
  expect(() => createInspector(world).timed('physics')).toThrow('system must be a function')
  expect(() => createInspector(world).update(world, 1)).toThrow('dt must be')
})

test("a reading can limit an entity's tweens", () => {
  const world = createWorld()
  const inspector = createInspector(world)
  for (const seconds of [1, 2, 3]) playTween(world, 0, wait(seconds))
  expect([inspector.read(0), inspector.read(0, { atMost: 2 })].map(({ tweens }) => tweens.length)).toEqual([
    3, 2,
  ])
  expect(() => inspector.read(0, 2)).toThrow('options must be an object such as { atMost }, but is 2.')
})
