import { NodeIO } from '@gltf-transform/core'
import { EXTMeshGPUInstancing, KHRMaterialsUnlit } from '@gltf-transform/extensions'
import { clip, playTween } from 'bitecs-tween'
import { readModel } from 'bitecs-tween/gltf'
import { expect, test, vi } from 'vitest'
import { makeFile, SLIDER } from './documents'
import { near, stage } from './stage'

/** A stage that plays one channel, on a node with two morph targets. */
function playing(...channel) {
  const file = makeFile()
  file.animation('only', [file.node().setMesh(file.mesh(SLIDER)), ...channel])
  const game = stage(file.document)
  game.play()
  return game
}

test.each([
  ['STEP', [1, 1, 1, 5, 5]],
  ['LINEAR', [1, 1, 3, 5, 5]],
])('%s keys are clamped before the first and after the last', (interpolation, expected) => {
  const { tick, position } = playing('translation', [1, 3], [1, 0, 0, 5, 0, 0], interpolation)
  expect([0, 1, 1, 1, 1].map((dt) => tick(dt) && position(0)[0])).toEqual(near(expected))
})

test('CUBICSPLINE tangents are per second, and weights have all their in-tangents first', () => {
  const { tick, weights } = playing('weights', [0, 2], [9, 9, 0, 1, 1, 0, 0, 2, 1, 1, 9, 9], 'CUBICSPLINE')
  tick(1)
  expect(weights(0)).toEqual(near([0.75, 0.5]))
})

test('a rotation takes the short way at an even speed', () => {
  const { tick, rotation } = playing('rotation', [0, 1], [0, 0, 0, 1, 0, 0, -Math.sin(1), -Math.cos(1)])
  tick(0.25)
  expect(rotation(0).map(Math.abs)).toEqual(near([0, 0, Math.sin(0.25), Math.cos(0.25)], 4))
})

test.each([
  [Int8Array.of(-128, 127), [-1, 1]],
  [Uint8Array.of(51, 255), [0.2, 1]],
  [Int16Array.of(-32768, 32767), [-1, 1]],
  [Uint16Array.of(13107, 65535), [0.2, 1]],
])('normalised integers are decoded: %o', (values, expected) => {
  const { tick, weights } = playing('weights', [0], values)
  tick(0)
  expect(weights(0)).toEqual(near(expected, 6))
})

test('sparse keys, and keys with no buffer view, are read from a file', async () => {
  const file = makeFile()
  const node = file.node().setScale([3, 3, 3])
  const sparse = (numbers) => file.accessor('VEC3', numbers).setSparse(true)
  file.animation(
    '',
    [node, 'translation', [0, 1], sparse([0, 0, 0, 0, 8, 0])],
    [node, 'scale', [0], sparse([0, 0, 0])],
  )
  const io = new NodeIO()
  const { play, tick, position, scale } = stage(await io.readBinary(await io.writeBinary(file.document)))
  play()
  tick(0.5)
  expect([...position(0), ...scale(0)]).toEqual([0, 4, 0, 0, 0, 0])
})

test('nodes with no name, the same name or a number for a name each get their own channel', () => {
  const file = makeFile()
  const nodes = ['', '', 'twin', 'twin', '0'].map((name) => file.node(name))
  file.animation('', ...nodes.map((node, i) => [node, 'translation', [0], [i + 1, 0, 0]]))
  const { play, tick, position } = stage(file.document)
  play()
  tick(0)
  expect(nodes.map((_, i) => position(i)[0])).toEqual([1, 2, 3, 4, 5])
})

test("a clip plays on another file's nodes of the same names", () => {
  const [moves, body] = [makeFile(), makeFile()]
  moves.animation('wave', [moves.node('hand'), 'translation', [0], [7, 0, 0]])
  body.node('hand', body.node('arm'))
  const { world, root, tick, position } = stage(body.document)
  playTween(world, root, clip(readModel(moves.document).clips[0], { mode: 'hold' }))
  tick(0)
  expect([position(0)[0], position(1)[0]]).toEqual([0, 7])
})

test('it warns of the nodes that the other file lacks, and is refused if that has none of them', () => {
  const [moves, body, stone] = [makeFile(), makeFile(), makeFile()]
  moves.animation(
    'wave',
    ...['hand', 'tail'].map((name) => [moves.node(name), 'translation', [0], [7, 0, 0]]),
  )
  body.node('hand')
  stone.node('stone')
  const wave = clip(readModel(moves.document).clips[0])
  const [fits, misfits] = [stage(body.document), stage(stone.document)]
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  playTween(fits.world, fits.root, wave)
  expect([fits.position(0)[0], warn.mock.calls]).toEqual([7, [[expect.stringMatching(/'tail'/)]]])
  warn.mockRestore()
  expect(() => playTween(misfits.world, misfits.root, wave)).toThrow(/nothing to move/)
})

test('a face talks and blinks at once', () => {
  const file = makeFile()
  const face = file.node().setMesh(file.mesh(SLIDER))
  file.animation('talk', [face, 'weights', [0, 1], [0, 0, 1, 0]])
  file.animation('blink', [face, 'weights', [0, 1], [0, 0, 0, 0.5]])
  const { play, tick, weights, vertices } = stage(file.document)
  play(0, { mode: 'loop' })
  play(1, { additive: true })
  tick(0.5)
  expect([weights(0), vertices(0).slice(0, 3)]).toEqual([near([0.5, 0.25]), near([0.5, 0.25, 0])])
})

test('a channel with no node is ignored, and clips keep their places and names', () => {
  const file = makeFile()
  file.animation('nothing', [null, 'translation', [0, 9], [0, 0, 0, 1, 1, 1]])
  file.animation('grow', [null, 'scale', [0], [0, 0, 0]], [file.node(), 'scale', [0, 2], [1, 1, 1, 3, 3, 3]])
  const { model, play, tick, scale } = stage(file.document)
  play(0, {})
  play(1)
  tick(1)
  expect(model.clips.map(({ name, duration }) => [name, duration])).toEqual([
    ['nothing', 0],
    ['grow', 2],
  ])
  expect([scale(0), model.unsupported, file.warnings]).toEqual([[2, 2, 2], [], []])
})

test('what is not supported is named in the model and the log, and the rest plays', () => {
  const file = makeFile()
  const node = file.node('box')
  file.document.createExtension(EXTMeshGPUInstancing)
  file.document.createExtension(KHRMaterialsUnlit)
  file.animation(
    'mixed',
    [null, 'pointer', [0], [1]],
    [node, 'color', [0], [1]],
    [node, 'weights', [0], [1]],
    [node, 'scale', [0], [2, 2, 2]],
    [node, 'scale', [0], [4, 4, 4]],
  )
  const { model, play, tick, scale } = stage(file.document)
  play()
  tick(0)
  const expected = [
    /EXT_mesh_gpu_instancing/,
    /animation 0 \('mixed'\): channel 0 .*KHR_animation_pointer/,
    /channel 1 .*'color'/,
    /channel 2 .*node 0 \('box'\) has no morph targets/,
    /channel 4 .*an earlier one has the scale/,
  ].map((pattern) => expect.stringMatching(pattern))
  expect([model.unsupported, file.warnings, scale(0)]).toEqual([expected, expected, [2, 2, 2]])
})

test('a model keeps nothing of its document', () => {
  const file = makeFile()
  const node = file.node().setMesh(file.mesh(SLIDER))
  file.animation('', [node, 'weights', [0, 1], [0, 0, 1, 1]])
  const { play, tick, vertices } = stage(file.document)
  for (const accessor of file.document.getRoot().listAccessors()) accessor.getArray().fill(9)
  play()
  tick(0.5)
  expect(vertices(0).slice(0, 3)).toEqual([0.5, 0.5, 0])
})

test.each([
  [['scale', [1, 0], [1, 1, 1, 2, 2, 2]], /times\[1\]/],
  [['scale', [0, Number.NaN], [1, 1, 1, 2, 2, 2]], /times\[1\].*NaN/],
  [['scale', [0, 1], [1, 1, 1]], /values/],
  [['scale', [0, 1], [1, 1, 1, 2, 2, 2], 'CUBICSPLINE'], /values/],
  [['weights', [0], [1, 1, 1]], /values/],
  [['scale', [0], [1, 1, 1], 'CATMULLROM'], /STEP, LINEAR or CUBICSPLINE, but is 'CATMULLROM'/],
])('a bad channel is refused by its place in the file: %#', (channel, message) => {
  const file = makeFile()
  file.animation('bad', [null, 'scale', [0], [1, 1, 1]], [file.node().setMesh(file.mesh(SLIDER)), ...channel])
  expect(() => readModel(file.document)).toThrow(/In animation 0 \('bad'\): .*channel(s\[| )1/)
  expect(() => readModel(file.document)).toThrow(message)
})

test('a sampler without data or of the wrong type, and bad arguments, are refused', () => {
  const file = makeFile()
  const [sampler] = file
    .animation('', [file.node(), 'rotation', [0], file.accessor('VEC3', [0, 0, 0])])
    .listSamplers()
  expect(() => readModel(file.document)).toThrow(/output of channel 0 must be VEC4, but is VEC3/)
  sampler.setInput(null)
  expect(() => readModel(file.document)).toThrow(/input of channel 0 has no data/)
  expect(() => readModel(Promise.resolve(file.document))).toThrow(/Document, such as `await/)
  expect(() => readModel(file.document, { vertex: false })).toThrow(/Unknown option 'vertex'/)
})
