import { NodeIO } from '@gltf-transform/core'
import {
  addEntity,
  createEntityIndex,
  createWorld,
  getAllEntities,
  getId,
  query,
  removeEntity,
  resetWorld,
  withVersioning,
} from 'bitecs'
import { clip, getMorphWeights, getRigNode, playTween, spawn, updateTweens, wait } from 'bitecs-tween'
import { readModel, spawnModel } from 'bitecs-tween/gltf'
import { expect, test } from 'vitest'
import { run } from '../support/processes'
import { makeFile, SLIDER } from './documents'
import { columns, makeTransforms, near, stage, valuesOf } from './stage'

/** A hand, which comes before its arm in the file, and a face. The clip moves the hand from 0 to 10. */
function makeBody() {
  const file = makeFile()
  const hand = file.node('hand').setTranslation([1.6, -2, 300])
  const arm = file.node('arm').setScale([2, 2, 2]).addChild(hand)
  file
    .node('face')
    .setMesh(file.mesh(SLIDER))
    .setSkin(file.document.createSkin().addJoint(arm).addJoint(hand))
  file.animation('reach', [hand, 'translation', [0, 1], [0, 0, 0, 10, 0, 0]])
  return file.document
}

const model = readModel(makeBody())

test('nodes start at rest, and the root at the origin', () => {
  const { world, root, nodes, components, position, rotation, scale } = stage(makeBody())
  expect([position(0), rotation(0), scale(1)]).toEqual([near([1.6, -2, 300]), [0, 0, 0, 1], [2, 2, 2]])
  expect(Object.values(components).flatMap((component) => valuesOf(component, root))).toEqual([
    0, 0, 0, 0, 0, 0, 1, 1, 1, 1,
  ])
  expect([...query(world, Object.values(components))]).toEqual([root, ...nodes])
  expect(getRigNode(world, root, 'arm')).toBe(nodes[1])
})

test('the hierarchy is in the model, and in a Parent component', () => {
  const Parent = { eid: new Uint32Array(8).fill(99) }
  const { root, nodes } = spawnModel(createWorld(), model, { ...makeTransforms(), Parent })
  expect(model.nodes.map(({ name, parent, children, mesh }) => [name, parent, children, mesh])).toEqual([
    ['hand', 1, [], -1],
    ['arm', -1, [0], -1],
    ['face', -1, [], 0],
  ])
  expect([root, ...nodes].map((eid) => Parent.eid[eid])).toEqual([0, nodes[1], root, root])
})

test('a matrix is split up, also one that hides its node', async () => {
  const turned = [0, 2, 0, 0, -2, 0, 0, 0, 0, 0, 2, 0, 7, 8, 9, 1]
  const hidden = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 1]
  const json = { asset: { version: '2.0' }, nodes: [{ matrix: turned }, { matrix: hidden }] }
  const { position, rotation, scale } = stage(await new NodeIO().readJSON({ json, resources: {} }))
  expect([position(0), rotation(0), scale(0)]).toEqual([
    [7, 8, 9],
    near([0, 0, Math.SQRT1_2, Math.SQRT1_2]),
    [2, 2, 2],
  ])
  expect([position(1), rotation(1), scale(1)]).toEqual([
    [1, 2, 3],
    [0, 0, 0, 1],
    [0, 0, 0],
  ])
})

test('copies of a model have playheads of their own', () => {
  const world = createWorld()
  const components = makeTransforms()
  const copies = [1, 2].map(() => spawnModel(world, model, components))
  const reach = clip(model.clips[0])
  for (const { root } of copies) {
    playTween(world, root, reach)
    updateTweens(world, 0.25)
  }
  expect(copies.map(({ nodes }) => components.Position.x[nodes[0]])).toEqual([5, 2.5])
})

test('components may be plain arrays, arrays of objects, integers or accessors', () => {
  const world = createWorld()
  const heights = new Map()
  const y = { get: (_, eid) => heights.get(eid), set: (_, eid, value) => heights.set(eid, value) }
  const components = {
    Position: { x: new Int16Array(8), y, z: new Uint8Array(8) },
    Rotation: [],
    Scale: { x: [], y: [], z: [] },
  }
  const {
    root,
    nodes: [hand, arm],
  } = spawnModel(world, model, components)
  const { Position, Rotation, Scale } = components
  expect([Position.x[hand], heights.get(hand), Position.z[hand], Rotation[hand], Scale.z[arm]]).toEqual([
    2,
    -2,
    255,
    { x: 0, y: 0, z: 0, w: 1 },
    2,
  ])
  playTween(world, root, clip(model.clips[0]))
  updateTweens(world, 0.5)
  expect([Position.x[hand], heights.get(hand)]).toEqual([5, 0])
})

test('versioned ids index columns without their version', () => {
  const index = createEntityIndex(withVersioning(8))
  const world = createWorld(index)
  removeEntity(world, addEntity(world))
  const components = makeTransforms()
  const { root } = spawnModel(world, model, components)
  expect([root === getId(index, root), components.Scale.x[getId(index, root)]]).toEqual([false, 1])
})

test('removing the root removes the model and cancels its clips, but spares an entity that reuses the id of a node', () => {
  const { world, root, nodes, tick, model } = stage(makeBody())
  const reasons = []
  playTween(world, root, clip(model.clips[0]), { onCancel: (...args) => reasons.push(args[3]) })
  removeEntity(world, nodes[2])
  const stranger = addEntity(world)
  removeEntity(world, root)
  tick(0.5)
  expect([stranger, getAllEntities(world), reasons]).toEqual([nodes[2], [stranger], ['removed']])
})

test('a model goes whole when a tween removes its root', () => {
  const { world, root, tick, model, components } = stage(makeBody())
  playTween(world, root, clip(model.clips[0]), { onComplete: removeEntity })
  playTween(
    world,
    0,
    spawn(() => spawnModel(world, model, components).root, wait(1)),
  )
  tick(0.5)
  expect(getAllEntities(world)).toHaveLength(8)
  tick(1)
  expect(getAllEntities(world)).toEqual([])
})

test("a model that takes a playing one's ids in the same tick inherits nothing from it", () => {
  const { world, root, model, components, play, tick } = stage(makeBody())
  play(0, { mode: 'loop' })
  tick(0.5)
  removeEntity(world, root)
  const next = spawnModel(world, model, components)
  const pose = () => next.nodes.map((eid) => components.Position.x[eid])
  tick(0.25)
  expect([pose(), getMorphWeights(world, next.nodes[2]).length]).toEqual([near([1.6, 0, 0]), 2])
  playTween(world, next.root, clip(model.clips[0]))
  tick(0.25)
  expect(pose()).toEqual([2.5, 0, 0])
})

test('models come and go, also after the world is reset', () => {
  const { world, components } = stage(makeBody())
  resetWorld(world)
  const kept = spawnModel(world, model, components)
  for (let i = 0; i < 3; i++) removeEntity(world, spawnModel(world, model, components).root)
  expect(getAllEntities(world)).toEqual([kept.root, ...kept.nodes])
})

test.each([
  [model, undefined, /components must be \{ Position, Rotation, Scale \}/],
  [model, { ...makeTransforms(), Scale: undefined }, /Scale must be a component with the fields x, y, z/],
  [model, { ...makeTransforms(), Rotation: columns('xyz') }, /Rotation must .* but its w is not/],
  [model, makeTransforms(4), /Entity 4 is past the end of Position.x, which has length 4/],
  [makeBody(), makeTransforms(), /model must be what readModel/],
])('bad input leaves no entity behind: %#', (given, components, message) => {
  const world = createWorld()
  expect(() => spawnModel(world, given, components)).toThrow(message)
  expect(getAllEntities(world)).toEqual([])
})

test('a node that is its own ancestor, or not finite, is refused', () => {
  const file = makeFile()
  const top = file.node('top').setScale([1, Number.NaN, 1])
  expect(() => readModel(file.document)).toThrow(/node 0 \('top'\): scale must be 3 finite numbers/)
  file.node('below', top.setScale([1, 1, 1])).addChild(top)
  expect(() => readModel(file.document)).toThrow(/node 0 \('top'\): its ancestors form a cycle/)
})

test('the example plays its model and removes it', () => {
  expect(run(process.execPath, ['--import', 'tsx', 'examples/model.ts'])).toMatch(
    /1\.00 s: .*weights 1\.00.*\n[\s\S]*0 entities are left/,
  )
})
