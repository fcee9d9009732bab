import { expect, test } from 'vitest'
import { runModule } from '../support/processes'

const PROGRAM = `
  const { addEntity, createWorld } = await import('bitecs')
  const T = await import('bitecs-tween')
  const world = createWorld()
  const eid = addEntity(world)
  T.addMorph(world, eid, T.createMorphMesh({ base: { position: [0, 0, 0] }, targets: [{ position: [8, 0, 0] }], method: 'relative' }))
  T.playTween(world, eid, T.to(T.MorphWeights, { 0: 1 }, { duration: 1, ease: 'quadIn' }))
  T.updateTweens(world, 0.5)
  let refusal = null
  try { T.configureTweens(world, { backend: 'simd' }) } catch (error) { refusal = error.message }
  console.log(JSON.stringify([T.getTweenBackend(world), T.getMorphedVertices(world, eid).position[0], refusal]))`

test('SIMD is the default, and needs no eval', () => {
  expect(runModule(PROGRAM, '--disallow-code-generation-from-strings')).toEqual(['simd', 2, null])
})

test.each([
  ['missing', 'delete globalThis.WebAssembly'],
  ['forbidden', "WebAssembly.Module = function () { throw new WebAssembly.CompileError('refused') }"],
  [
    'out of memory',
    "WebAssembly.Memory = WebAssembly.Instance = function () { throw new RangeError('none left') }",
  ],
])('plain JavaScript takes over where WebAssembly is %s', (_, sabotage) => {
  expect(runModule(`${sabotage};${PROGRAM}`)).toEqual([
    'js',
    2,
    expect.stringMatching(/missing or forbidden/),
  ])
})
