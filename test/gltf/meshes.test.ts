import { MorphWeights, playTween, to } from 'bitecs-tween'
import { readModel } from 'bitecs-tween/gltf'
import { expect, test } from 'vitest'
import { makeFile, SLIDER, TRIANGLE, thrice } from './documents'
import { near, stage } from './stage'

/** A stage that shows one mesh with these weights. */
function showing(weights, ...primitives) {
  const file = makeFile()
  file.node().setMesh(file.mesh(...primitives).setWeights(weights))
  const game = stage(file.document)
  game.tick(0)
  return game
}

test("default weights are the node's, or else the mesh's, or else 0", () => {
  const file = makeFile()
  const mesh = file.mesh(SLIDER).setWeights([0.5, 0.25])
  file.node().setMesh(mesh).setWeights([0, 1])
  file.node().setMesh(mesh)
  file.node().setMesh(file.mesh(SLIDER))
  const { tick, weights, vertices } = stage(file.document)
  tick(0)
  expect([0, 1, 2].map(weights)).toEqual([
    [0, 1],
    [0.5, 0.25],
    [0, 0],
  ])
  expect(vertices(1).slice(0, 3)).toEqual([0.5, 0.25, 0])
})

test('too few default weights are made up with 0, and reported', () => {
  const { model, weights } = showing([1], SLIDER)
  expect([weights(0), model.unsupported]).toEqual([
    [1, 0],
    [expect.stringMatching(/node 0: .*1 default weights for 2/)],
  ])
})

test('positions, normals and tangents are morphed, and a target may lack any of them', () => {
  const { vertices } = showing([1, 0.5], {
    POSITION: TRIANGLE,
    NORMAL: thrice(0, 0, 1),
    TANGENT: thrice(1, 0, 0, -1),
    targets: [{ NORMAL: thrice(0, 1, 0) }, { POSITION: thrice(0, 0, 4), TANGENT: thrice(0, 2, 0) }],
  })
  expect(vertices(0)).toEqual([0, 0, 2, 1, 0, 2, 0, 1, 2])
  expect(vertices(0, 'normal')).toEqual(near(thrice(0, Math.SQRT1_2, Math.SQRT1_2)))
  expect(vertices(0, 'tangent')).toEqual(near(thrice(Math.SQRT1_2, Math.SQRT1_2, 0, -1)))
})

test('primitives are joined in order, also those without targets, normals or positions', () => {
  const { model, vertices } = showing(
    [1, 2],
    { POSITION: [5, 5, 5] },
    { NORMAL: [0, 0, 1] },
    { ...SLIDER, NORMAL: thrice(0, 1, 0) },
  )
  expect(model.meshes[0].primitives).toEqual([
    { start: 0, count: 1 },
    { start: 1, count: 0 },
    { start: 1, count: 3 },
  ])
  expect(vertices(0)).toEqual([5, 5, 5, 1, 2, 0, 2, 2, 0, 1, 3, 0])
  expect(vertices(0, 'normal')).toEqual([0, 0, 0, ...thrice(0, 1, 0)])
})

test('quantised attributes are decoded if they are normalised, and taken as they are if not', () => {
  const file = makeFile()
  const POSITION = file.accessor('VEC3', Uint16Array.of(100, 200, 300)).setNormalized(false)
  const targets = [{ POSITION: Int16Array.of(32767, -32768, 0) }]
  file.node().setMesh(file.mesh({ POSITION, NORMAL: Int8Array.of(0, -127, 0), targets }).setWeights([1]))
  const { tick, vertices } = stage(file.document)
  tick(0)
  expect([vertices(0), vertices(0, 'normal')]).toEqual([
    [101, 199, 300],
    [0, -1, 0],
  ])
})

test.each([
  ['the mesh', (mesh, targetNames) => mesh.setExtras({ targetNames })],
  ['a primitive', (mesh, targetNames) => mesh.listPrimitives()[0].setExtras({ targetNames })],
  [
    'the targets',
    (mesh, names) =>
      mesh
        .listPrimitives()[0]
        .listTargets()
        .map((target, i) => target.setName(names[i])),
  ],
])('target names come from %s', (_, name) => {
  const file = makeFile()
  const mesh = file.mesh(SLIDER)
  name(mesh, ['smile', 'eye.left'])
  file.node().setMesh(mesh)
  const { world, nodes, tick, weights } = stage(file.document)
  playTween(world, nodes[0], to(MorphWeights, { 'eye.left': 1 }, { duration: 1 }))
  tick(0.5)
  expect(weights(0)).toEqual([0, 0.5])
})

test.each([
  [['same', 'same'], ['same', undefined], 1],
  [['1', '0'], [undefined, undefined], 2],
  [['0', '2020'], [undefined, '2020'], 0],
  [[null, '', 'spare'], [undefined, undefined], 0],
  [['only'], ['only', undefined], 0],
])('the target names %j do not mislead a clip', (targetNames, kept, reports) => {
  const file = makeFile()
  file.animation('', [
    file.node().setMesh(file.mesh(SLIDER).setExtras({ targetNames })),
    'weights',
    [0],
    [0.25, 0.75],
  ])
  const { model, play, tick, weights } = stage(file.document)
  play()
  tick(0)
  expect([model.meshes[0].morph.targetNames, weights(0), model.unsupported.length]).toEqual([
    kept,
    [0.25, 0.75],
    reports,
  ])
})

test('attributes that are not morphed are named, once each', () => {
  const target = { POSITION: thrice(1, 0, 0), COLOR_0: thrice(1, 0, 0), NORMAL: thrice(1, 0, 0) }
  const { model, vertices } = showing([1, 1], {
    POSITION: TRIANGLE,
    COLOR_0: thrice(0, 0, 0),
    targets: [target, target],
  })
  expect(model.unsupported).toEqual([
    'In mesh 0: COLOR_0 is not morphed.',
    'In mesh 0: NORMAL is not morphed in primitive 0, whose base has none.',
  ])
  expect(vertices(0)[0]).toBe(2)
})

test('a mesh without targets has no morph, and one for the GPU has weights alone', () => {
  const file = makeFile()
  file.mesh({ POSITION: TRIANGLE })
  file.mesh(SLIDER)
  const [still, morphed] = readModel(file.document, { vertices: false }).meshes
  expect([still.morph, morphed.morph.vertexCount, morphed.morph.targetNames.length]).toEqual([
    undefined,
    0,
    2,
  ])
})

test.each([
  [[SLIDER, { ...SLIDER, targets: [SLIDER.targets[0]] }], /mesh 0: primitive 1 must have 2 morph targets/],
  [
    [{ POSITION: TRIANGLE, targets: [{ POSITION: [0, 0, 0] }] }],
    /POSITION of target 0 of primitive 0 must have 3 vertices, but has 1/,
  ],
  [
    [{ POSITION: [0, 0, 0], targets: [{ POSITION: [0, Number.NaN, 0] }] }],
    /mesh 0: targets\[0\].position\[1\] .*NaN/,
  ],
])('a bad mesh is refused: %#', (primitives, message) => {
  expect(() => showing([], ...primitives)).toThrow(message)
})
