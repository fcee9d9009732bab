import { addEntity, createWorld } from 'bitecs'
import { clip, configureTweens, createClip, playTween, updateTweens } from 'bitecs-tween'
import { expect, test } from 'vitest'
import { BACKENDS } from '../support/game'

/** More than one chunk, of which the last is odd. */
const COUNT = 64 + 37

function keysOf(Rotation, seed, { length = 9, ease = undefined } = {}) {
  const times = Array.from({ length }, (_, key) => (2 * key) / (length - 1))
  const values = times.flatMap((_, key) => [1, 2, 3, 4].map((k) => Math.sin(seed * 7 + key * k * 1.3 + k)))
  return createClip({
    channels: [{ component: Rotation, fields: [...'xyzw'], quaternion: true, times, values, ease }],
  })
}

/** Plays the same clips on each entity, at a speed of its own, and gives the rotations after each tick. */
function rotationsOn(backend, actionsOf) {
  const world = createWorld()
  configureTweens(world, { backend })
  const [x, y, z, w] = [0, 0, 0, 1].map((value) => new Float64Array(COUNT + 1).fill(value))
  const actions = actionsOf({ x, y, z, w })
  for (let i = 0; i < COUNT; i++) {
    const eid = addEntity(world)
    for (const action of actions) playTween(world, eid, action, { speed: 0.5 + i / 37 })
  }
  return Array.from({ length: 12 }, () => {
    updateTweens(world, 0.11)
    return [...x, ...y, ...z, ...w]
  })
}

const blendOf =
  (weights, keyOptions = {}) =>
  (Rotation) =>
    weights.map((weight, seed) => clip(keysOf(Rotation, seed, keyOptions), { mode: 'loop', weight }))

test.each([
  ['one clip', blendOf([1])],
  ['a clip over the rest value', blendOf([0.4])],
  ['tangled clips, of which one has no say', blendOf([0, 0.2, 0.5, 0.3])],
  ['more clips than the kernel has room for', blendOf(new Array(20).fill(0.1))],
  ['an ease that overshoots', blendOf([0.5, 0.5], { ease: 'backOut(20)' })],
  ['more keys than the kernel has room for', blendOf(new Array(36).fill(0.1), { length: 14_000 })],
  [
    'an additive clip',
    (Rotation) => [
      ...blendOf([1])(Rotation),
      clip(keysOf(Rotation, 5), { mode: 'loop', additive: true, weight: 0.5 }),
    ],
  ],
])('the rotations of a crowd have the same bits on both back ends: %s', (_, actionsOf) => {
  const [simd, js] = BACKENDS.map((backend) => rotationsOn(backend, actionsOf))
  expect(new Set(js[11]).size).toBeGreaterThan(COUNT * 3)
  expect(simd).toEqual(js)
})
