// Rule 7, for each loop that writes an integer column.
import { addEntity, createWorld } from 'bitecs'
import { clip, createClip, parallel, playTween, punch, spring, to, updateTweens } from 'bitecs-tween'
import { describe, expect, test } from 'vitest'

const KINDS = {
  to: (C, from, x) => to(C, { x: { from, to: x } }, { duration: 1 }),
  spring: (C, from, x) => spring(C, { x: { from, to: x } }, { duration: 1 }),
  clip: (component, from, x) =>
    clip(createClip({ channels: [{ component, fields: 'x', times: [0, 1], values: [from, x] }] })),
}

function watch(Type, make, start = 0) {
  const world = createWorld()
  const C = { x: new Type(2).fill(start) }
  playTween(world, addEntity(world), make(C))
  return Array.from({ length: 16 }, () => updateTweens(world, 1 / 16) && C.x[1])
}

describe.each([
  [Int8Array, -128, 127],
  [Uint8Array, 0, 255],
  [Uint8ClampedArray, 0, 255],
  [Uint16Array, 0, 2 ** 16 - 1],
  [Int32Array, -(2 ** 31), 2 ** 31 - 1],
  [Uint32Array, 0, 2 ** 32 - 1],
])('a %o', (Type, lowest, highest) => {
  const stored = (value) => Math.round(Math.min(Math.max(value, lowest), highest)) + 0

  // Every other value of the first way is a half.
  test.each(Object.keys(KINDS))('has the nearest integer within its limits under a %s', (kind) => {
    for (const [from, goal] of [
      [-4, 4],
      [2 * lowest - 9, 2 * highest],
    ]) {
      const make = (C) => KINDS[kind](C, from, goal)
      expect(watch(Type, make)).toEqual(watch(Float64Array, make).map(stored))
    }
  })

  test('does so under offsets near its highest number', () => {
    const make = (C) => parallel(punch(C, { x: 9 }, { duration: 1 }), punch(C, { x: 2 }, { duration: 0.5 }))
    const values = watch(Type, make, highest - 3)
    expect(values).toEqual(watch(Float64Array, make, highest - 3).map(stored))
    expect(values).toContain(highest)
  })
})
