// What the glTF and three.js entry points know of an entity, in snapshots and in saves.
import { addEntity, createWorld, getAllEntities, removeEntity } from 'bitecs'
import * as T from 'bitecs-tween'
import { readModel, spawnModel } from 'bitecs-tween/gltf'
import {
  bindGeometry,
  bindObject,
  geometrySystem,
  objectSystem,
  readClip,
  readMorphMesh,
  spawnObject,
} from 'bitecs-tween/three'
import { AnimationClip, NumberKeyframeTrack, Object3D, VectorKeyframeTrack } from 'three'
import { describe, expect, test } from 'vitest'
import { makeFile, SLIDER } from '../gltf/documents'
import { makeTransforms } from '../gltf/stage'
import { groupOf, makeFace } from '../three/scene'

function readArm() {
  const file = makeFile()
  const hand = file.node('hand')
  const face = file.node('face').setMesh(file.mesh(SLIDER))
  file.animation(
    'reach',
    [hand, 'translation', [0, 1], [0, 0, 0, 10, 0, 0]],
    [face, 'weights', [0, 1], [0, 0, 1, 0]],
  )
  return readModel(file.document)
}

/** A face and an object without a name, and a clip that moves both. */
function makeHead() {
  const [face, unnamed] = [makeFace(), new Object3D()]
  const tracks = [
    new VectorKeyframeTrack(`${unnamed.uuid}.position`, [0, 1], [0, 0, 0, 10, 0, 0]),
    new NumberKeyframeTrack('face.morphTargetInfluences[smile]', [0, 1], [0, 1]),
    new NumberKeyframeTrack('face.material.opacity', [0, 1], [1, 0]),
  ]
  const shown = () => [unnamed.position.x, face.morphTargetInfluences[0], face.material.opacity]
  return { scene: groupOf(face, unnamed), keys: readClip(new AnimationClip('nod', 1, tracks)), shown }
}

/** Takes a snapshot, removes the root, and rolls back as a game does. */
function removeAndRollBack(world, root) {
  const [entities, snapshot] = [getAllEntities(world), T.snapshotTweens(world)]
  removeEntity(world, root)
  geometrySystem(objectSystem(T.updateTweens(world, 0.1)))
  expect(getAllEntities(world)).toEqual([])
  for (const _ of entities) addEntity(world)
  T.restoreTweens(world, snapshot)
}

describe('after its removal is rolled back', () => {
  test("a glTF model's nodes go with its root again", () => {
    const world = createWorld()
    const { root } = spawnModel(world, readArm(), makeTransforms())
    for (let i = 0; i < 2; i++) removeAndRollBack(world, root)
    removeEntity(world, root)
    expect(getAllEntities(world)).toEqual([])
  })

  test('a spawned object plays on, is drawn, and goes with its root', () => {
    const [world, { scene, keys, shown }] = [createWorld(), makeHead()]
    const { root } = spawnObject(world, scene, makeTransforms())
    T.playTween(world, root, T.clip(keys))
    removeAndRollBack(world, root)
    objectSystem(T.updateTweens(world, 0.5))
    expect(shown()).toEqual([5, 0.5, 0.5])
    removeEntity(world, root)
    expect(getAllEntities(world)).toEqual([])
  })

  test('a geometry follows its morph', () => {
    const [world, face] = [createWorld(), makeFace()]
    const eid = addEntity(world)
    T.addMorph(world, eid, readMorphMesh(face))
    bindGeometry(world, eid, face.geometry)
    T.playTween(world, eid, T.to(T.MorphWeights, { smile: 1 }, { duration: 1 }))
    removeAndRollBack(world, eid)
    geometrySystem(T.updateTweens(world, 0.5))
    expect(face.geometry.attributes.position.getX(0)).toBe(2)
  })
})

test('a restore gives an entity the object that it had, and leaves one that it first got later', () => {
  const [world, components] = [createWorld(), makeTransforms()]
  const [early, late] = [addEntity(world), addEntity(world)]
  const objects = [0, 1, 2].map(() => new Object3D())
  bindObject(world, early, objects[0], components)
  const snapshot = T.snapshotTweens(world)
  bindObject(world, early, objects[1], components)
  bindObject(world, late, objects[2], components)
  T.restoreTweens(world, snapshot)
  components.Position.x.fill(7)
  objectSystem(world)
  expect(objects.map(({ position }) => position.x)).toEqual([7, 0, 7])
})

test('a glTF model is loaded with its rig and morphs, and goes with its root', () => {
  const [from, into] = [0, 1].map(() => ({
    world: createWorld(),
    names: { model: readArm(), ...makeTransforms() },
  }))
  const { root, nodes } = spawnModel(from.world, from.names.model, from.names)
  T.playTween(from.world, root, T.clip(from.names.model.clips[0]))
  T.updateTweens(from.world, 0.25)
  const entityMap = new Map([...nodes, root].map((eid) => [eid, addEntity(into.world)]))
  T.loadTweens(into.world, T.saveTweens(from.world, { names: from.names }), { names: into.names, entityMap })
  T.updateTweens(into.world, 0.25)
  const [hand, face] = nodes.map((eid) => entityMap.get(eid))
  expect([into.names.Position.x[hand], ...T.getMorphWeights(into.world, face)]).toEqual([5, 0.5, 0])
  removeEntity(into.world, entityMap.get(root))
  expect(getAllEntities(into.world)).toEqual([])
})

test.each([
  ['its root alone', ({ root }) => [root]],
  ['all its nodes', ({ nodes }) => nodes],
])('a clip goes on in a three.js scene that the loading game has spawned, and maps by %s', (_, mapped) => {
  const [from, into] = [0, 3].map((gap) => {
    const [world, head] = [createWorld(), makeHead()]
    for (let i = 0; i < gap; i++) addEntity(world)
    return { world, ...head, ...spawnObject(world, head.scene) }
  })
  T.playTween(from.world, from.root, T.clip(from.keys))
  T.updateTweens(from.world, 0.25)
  const entityMap = new Map(mapped(from).map((eid, i) => [eid, mapped(into)[i]]))
  const bytes = T.saveTweens(from.world, { names: { nod: from.keys }, entities: [from.root] })
  T.loadTweens(into.world, bytes, { names: { nod: into.keys }, entityMap })
  objectSystem(T.updateTweens(into.world, 0.25))
  expect(into.shown()).toEqual([5, 0.5, 0.5])
})
