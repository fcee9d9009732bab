import { addEntity, createWorld } from 'bitecs'
import { getTweenComponents, playTween, queueTween, to, updateTweens } from 'bitecs-tween'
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
