import { expect, test } from 'vitest'
import { runModule } from '../support/processes'

const PRELUDE = `import { addEntity, createWorld } from 'bitecs'
  import * as tween from 'bitecs-tween'
  const { call, playTween, repeat, role, sequence, to, updateTweens, wait } = tween
  const megabytes = () => {
    gc()
    gc()
    const { heapUsed, arrayBuffers } = process.memoryUsage()
    return (heapUsed + arrayBuffers) / 1e6
  }`

const measure = (source) =>
  runModule(`${PRELUDE}\n${source}`, '--expose-gc', '--no-concurrent-array-buffer-sweeping')

test('a tick with too many calls stops at the limit, says so once, and gives its memory back', () => {
  const { errors, calls, kept, later } = measure(
    `const world = createWorld()
    const errors = []
    let calls = 0
    tween.configureTweens(world, { onError: (error) => errors.push(error.message) })
    const ticking = repeat(sequence(wait(0.5), call(() => calls++)))
    for (let i = 0; i < 1000; i++) playTween(world, addEntity(world), ticking)
    const before = megabytes()
    updateTweens(world, 7200)
    const result = { errors, calls, kept: megabytes() - before }
    tween.cancelAllTweens(world)
    playTween(world, 0, ticking)
    updateTweens(world, 50)
    console.log(JSON.stringify({ ...result, later: calls - result.calls }))`,
  )
  expect([errors, later]).toEqual([[expect.stringMatching(/1000000 calls in one tick.*cap dt/)], 100])
  expect(calls).toBeLessThanOrEqual(1_016_000)
  expect(kept).toBeLessThan(2)
})

test.each([
  ['roles', "playTween(world, 0, role('role ' + i, move), { roles: { ['role ' + i]: eid } })"],
  ['morph targets', "to(tween.MorphWeights, { ['target ' + i]: 1 }, { duration: 1 })"],
])('the names of %s go with their actions', (_, use) => {
  const kept = measure(
    `const move = to({ x: new Float32Array(8) }, { x: 1 }, { duration: 1 })
    function game(count) {
      const world = createWorld()
      const eid = addEntity(world)
      for (let i = 0; i < count; i++) ${use}
    }
    game(100)
    const before = megabytes()
    game(60_000)
    await new Promise((resolve) => setTimeout(resolve))
    console.log(megabytes() - before)`,
  )
  expect(kept).toBeLessThan(1.5)
})
