import { NodeIO } from '@gltf-transform/core'
import { addEntity, createWorld, getAllEntities, removeEntity, resetWorld } from 'bitecs'
import { getMorphWeights, MorphWeights, playTween, to, updateTweens } from 'bitecs-tween'
import { bindObject, fieldsOf, objectSystem, spawnObject } from 'bitecs-tween/three'
import { Object3D, PerspectiveCamera } from 'three'
import { expect, test } from 'vitest'
import { makeFile, SLIDER } from '../gltf/documents'
import { loadInThree } from '../gltf/oracle'
import { columns, makeTransforms, near, stage, valuesOf } from '../gltf/stage'
import { groupOf, makeFace } from './scene'

const second = { duration: 1 }

function makeBound(object = new Object3D()) {
  const world = createWorld()
  const eid = addEntity(world)
  const components = makeTransforms()
  bindObject(world, eid, object, components)
  return { world, eid, object, components, ...components }
}

test('an Object3D and its material are tweened directly, with no entity', () => {
  const [world, face] = [createWorld(), makeFace()]
  const values = {
    position: { x: 4 },
    rotation: { y: 2 },
    material: { opacity: 0, color: { g: 0 } },
    morphTargetInfluences: { 1: 1 },
    visible: 0,
  }
  playTween(world, 0, to(fieldsOf(face), values, second))
  updateTweens(world, 0.25)
  const { position, quaternion, material, morphTargetInfluences } = face
  expect([position.x, quaternion.y, material.opacity, material.color.g, morphTargetInfluences[1]]).toEqual(
    near([1, Math.sin(0.25), 0.75, 0.75, 0.25]),
  )
  expect([face.visible, updateTweens(world, 0.5) && face.visible]).toEqual([true, false])
})

test('a property is one field however it is reached', () => {
  const [world, face, reasons] = [createWorld(), makeFace(), []]
  playTween(world, 0, to(fieldsOf(face), { material: { opacity: 9 } }, second), {
    onCancel: (...args) => reasons.push(args[3]),
  })
  playTween(world, 0, to(fieldsOf(face.material), { opacity: 0 }, second))
  updateTweens(world, 0.5)
  expect([face.material.opacity, reasons]).toEqual([0.5, ['replaced']])
})

test("a camera's projection follows its field of view", () => {
  const [world, camera] = [createWorld(), new PerspectiveCamera(50)]
  playTween(world, 0, to(fieldsOf(camera), { fov: 90 }, second))
  updateTweens(world, 1)
  expect(camera.projectionMatrix).toEqual(new PerspectiveCamera(90).projectionMatrix)
})

test('an unknown property is refused, with the nearest name', () => {
  expect(() => to(fieldsOf(makeFace().material), { opacty: 0 }, second)).toThrow(/Did you mean 'opacity'/)
  expect(() => to(fieldsOf(makeFace()), { rotation: { q: 0 } }, second)).toThrow(/choices are .*x, y, z/)
  expect(() => fieldsOf(undefined)).toThrow(/target must be an object/)
})

test('a bound object takes the transform and the weights of its entity', () => {
  const face = Object.assign(makeFace(), { matrixAutoUpdate: false, morphTargetInfluences: [0.5, 0] })
  const { world, eid, Position, Rotation, Scale } = makeBound(face)
  Rotation.w[eid] = Scale.y[eid] = 1
  playTween(world, eid, to(Position, { z: 8 }, second))
  playTween(world, eid, to(MorphWeights, { blink: 1 }, second))
  objectSystem(updateTweens(world, 0.25))
  expect([
    face.position.z,
    face.matrix.elements[14],
    face.scale.toArray(),
    face.morphTargetInfluences,
  ]).toEqual([2, 2, [0, 1, 0], [0.5, 0.25]])
})

test('a part that has not changed, or has no component, is left to the game, and a replaced column is followed', () => {
  const { world, eid, object, Position } = makeBound()
  bindObject(world, eid, object, { Position })
  objectSystem(world)
  object.position.x = 5
  objectSystem(world)
  expect([object.position.x, object.scale.x]).toEqual([5, 1])
  Position.x = new Float32Array(512).fill(7)
  objectSystem(world)
  expect(object.position.x).toBe(7)
})

test.each([
  ['is bound to null', (world, eid) => bindObject(world, eid, null)],
  ['is removed, and its id reused', (world, eid) => removeEntity(world, eid) ?? addEntity(world)],
  ['is lost in a reset', (world) => addEntity(resetWorld(world))],
])('an object is let go when its entity %s', (_, letGo) => {
  const { world, eid, object, Position } = makeBound()
  letGo(world, eid)
  Position.x[eid] = 3
  objectSystem(world)
  expect(object.position.x).toBe(0)
})

test("a spawned glTF model drives GLTFLoader's objects, and each primitive takes its own node's weights", async () => {
  const file = makeFile()
  const head = file.node('head').setMesh(file.mesh(SLIDER, SLIDER))
  file.node('hat', head).setMesh(file.mesh(SLIDER).setWeights([0, 1]))
  file.animation(
    '',
    [head, 'weights', [0, 1], [0, 0, 1, 0]],
    [head, 'translation', [0, 1], [0, 0, 0, 2, 0, 0]],
  )
  const { objects } = await loadInThree(await new NodeIO().writeJSON(file.document))
  const { world, nodes, components, play, tick } = stage(file.document)
  for (const i of [1, 0]) bindObject(world, nodes[i], objects[i], components)
  play()
  objectSystem(tick(0.5))
  expect(objects[0].position.x).toBe(1)
  expect(objects[0].children.map((mesh) => mesh.morphTargetInfluences)).toEqual([
    [0.5, 0],
    [0.5, 0],
    [0, 1],
  ])
})

test('spawned entities start from their objects, and go with their root', () => {
  const face = makeFace()
  face.position.set(1, 2, 3)
  face.morphTargetInfluences[1] = 0.5
  const scene = groupOf(groupOf(face), new Object3D())
  const world = createWorld()
  const components = { ...makeTransforms(), Parent: { eid: [] } }
  const { root, nodes, objects } = spawnObject(world, scene, components)
  expect([
    objects[2],
    valuesOf(components.Position, nodes[2]),
    [...getMorphWeights(world, nodes[2])],
  ]).toEqual([face, [1, 2, 3], [0, 0.5]])
  expect(nodes.map((eid) => components.Parent.eid[eid])).toEqual([0, root, nodes[1], root])
  removeEntity(world, nodes[3])
  const stranger = addEntity(world)
  removeEntity(world, root)
  expect([stranger, getAllEntities(world)]).toEqual([nodes[3], [stranger]])
})

test.each([
  [{ scene: new Object3D() }, {}, /object must be an Object3D, such as gltf.scene/],
  [new Object3D(), { Rotation: columns('xyz') }, /Rotation.w must be an array indexed by entity/],
  [groupOf(makeFace(), makeFace()), makeTransforms(3), /Entity 3 is past the end/],
])('a bad spawn leaves no entity behind: %#', (object, components, message) => {
  const world = createWorld()
  expect(() => spawnObject(world, object, components)).toThrow(message)
  expect(getAllEntities(world)).toEqual([])
})

test('a bad binding is refused', () => {
  const { world, eid } = makeBound(makeFace())
  const other = Object.assign(makeFace(), { morphTargetInfluences: [0] })
  expect(() => bindObject(world, 9, other)).toThrow(/no such entity/)
  expect(() => bindObject(world, eid, undefined)).toThrow(/object must be an Object3D, or null/)
  expect(() => bindObject(world, eid, other)).toThrow(/2 morph weights, but the object has 1/)
  expect(() => objectSystem({})).toThrow(/world must be a bitECS world/)
})
