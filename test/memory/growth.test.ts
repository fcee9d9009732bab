import { addEntity, createWorld } from 'bitecs'
import {
  getTweenComponents,
  playTween,
  queueTween,
  restoreTweens,
  snapshotTweens,
  to,
  updateTweens,
} from 'bitecs-tween'
import { afterEach, expect, test, vi } from 'vitest'

const COUNT = 20_000
const Position = { x: new Float32Array(COUNT * 3), y: new Float32Array(COUNT * 3) }
const move = to(Position, { x: 1, y: 2 }, { duration: 1, ease: (t) => t })

/** Each adds one tween to a world. */
const WAYS = {
  'an entity is made for each tween': (world) => playTween(world, addEntity(world), move),
  'the entities keep just ahead of the tweens': (world, i) => {
    for (let made = i === 1 ? -100 : 0; made < 1; made++) addEntity(world)
    playTween(world, i, move)
  },
  'the game reads TweenAction': (world) => {
    getTweenComponents(world)
    queueTween(world, addEntity(world), move)
  },
  'each has an owner and a target': (world) =>
    playTween(world, addEntity(world), move, { target: addEntity(world), speed: 2 }),
}

afterEach(() => vi.restoreAllMocks())

test.each(Object.entries(WAYS))('growing copies a few times what is stored, when %s', (_, add) => {
  const copy = vi.spyOn(Object.getPrototypeOf(Int32Array.prototype), 'set')
  const world = createWorld()
  for (let i = 1; i <= COUNT; i++) add(world, i)
  updateTweens(world, 1)
  const copied = copy.mock.calls.reduce((bytes, [source]) => bytes + (source.byteLength ?? 0), 0)
  expect(copied / COUNT).toBeGreaterThan(50)
  expect(copied / COUNT).toBeLessThan(2000)
})

test('a world keeps room for at most twice its tweens, however many entities it has', () => {
  const world = createWorld()
  const eids = Array.from({ length: COUNT * 2 }, () => addEntity(world))
  const copy = vi.spyOn(Object.getPrototypeOf(Int32Array.prototype), 'set')
  const count = COUNT * 0.55
  for (const eid of eids.slice(0, count)) playTween(world, eid, move)
  const largest = Math.max(...copy.mock.contexts.map((array) => array.byteLength))
  expect(largest / count).toBeGreaterThan(40)
  expect(largest / count).toBeLessThan(2 * 40)
})

test('a field that few entities use takes little memory, however high their ids are', () => {
  const world = createWorld()
  const eids = Array.from({ length: COUNT }, () => addEntity(world))
  const values = new Map()
  playTween(world, eids[COUNT - 1], move)
  const before = process.memoryUsage().arrayBuffers
  for (let i = 0; i < 1000; i++) {
    const accessor = { get: () => 0, set: (_, eid, value) => values.set(eid, value) }
    for (const eid of eids.slice(COUNT - 2 * i - 2, COUNT - 2 * i))
      playTween(world, eid, to(accessor, i * 2, { duration: 1 }))
  }
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(5e6)
  updateTweens(world, 0.5)
  expect([values.size, values.get(COUNT), values.get(COUNT - 1999)]).toEqual([2000, 0, 999])
})

test('tweens are taken over and snapshots hold while a field spreads from a few entities to all', () => {
  const world = createWorld()
  const x = new Float32Array(COUNT + 1)
  const eids = Array.from({ length: COUNT }, () => addEntity(world)).reverse()
  const replaced = []
  const playOn = (some, goal) => {
    const options = { onCancel: (_, eid) => replaced.push(eid) }
    for (const eid of some) playTween(world, eid, to(x, goal, { duration: 1 }), options)
    updateTweens(world, 0)
  }
  playOn(eids.slice(0, 10), 8)
  const few = snapshotTweens(world)
  playOn(eids.slice(5), 16)
  playOn(eids.slice(0, 2), 32)
  expect(replaced.splice(0)).toEqual([...eids.slice(5, 10), ...eids.slice(0, 2)])
  restoreTweens(world, few)
  playOn(eids.slice(8), 4)
  updateTweens(world, 0.5)
  expect(replaced).toEqual(eids.slice(8, 10))
  expect(eids.slice(6, 12).map((eid) => x[eid])).toEqual([4, 4, 2, 2, 2, 2])
})
