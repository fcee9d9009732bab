// Saves of a released format must go on loading. Never make them again to let a test pass.
import { readFileSync } from 'node:fs'
import { addEntity, createWorld } from 'bitecs'
import { loadTweens, updateTweens } from 'bitecs-tween'
import { createSchemeLibrary, loadScheme } from 'bitecs-tween/scheme'
import { expect, test } from 'vitest'
import { makeScene } from './scene'

const read = (name) => readFileSync(new URL(`format-1/${name}`, import.meta.url))
/** Moving values may change within rule 6. */
const near = (rows) =>
  rows.map((row) => row.map((value) => expect.closeTo(value, Math.abs(value) > 1e4 ? -1 : 3)))

// Each has the state of a scene that the game saves itself, and what three more ticks must give.
test.each([1, 2, 3, 4, 5, 6])('scene %i goes on as it did', (number) => {
  const { state, ticks } = JSON.parse(read(`scene-${number}.json`))
  const scene = makeScene({ gap: 2 }).load(state, read(`scene-${number}.bin`))
  for (const { dt, values, weights, log } of ticks) {
    updateTweens(scene.world, dt)
    expect(scene.look()).toMatchObject({ values: near(values), weights: near(weights), log })
  }
})

test('the effects of two entities go on, a quarter of a second in', () => {
  const [world, log] = [createWorld(), []]
  const C = { x: new Float64Array(4), y: new Float64Array(4) }
  const fields = { x: [C, 'x'], y: [C, 'y'] }
  const library = createSchemeLibrary({
    fields,
    hidden: {},
    onEvent: (_world, eid, name) => log.push([eid, name]),
  })
  loadScheme(library, read('effects.xml'))
  const [a, b] = [addEntity(world), addEntity(world)]
  loadTweens(world, read('effects.bin'), { names: { library, C } })
  updateTweens(world, 0.25)
  expect([C.x[a], C.y[a], C.x[b], C.y[b]]).toEqual([4, 1, 3, 2])
  updateTweens(world, 0.75)
  expect([C.x[a], C.x[b], log]).toEqual([8, 1.5, [[a, 'thud']]])
})
