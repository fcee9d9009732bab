import { Document } from '@gltf-transform/core'
import { addEntity, createWorld, removeEntity } from 'bitecs'
import {
  addSkeleton,
  clip,
  configureTweens,
  createCrowd,
  createSkeleton,
  getPose,
  getTweenState,
  loadTweens,
  placeAtBone,
  playTween,
  restoreTweens,
  saveTweens,
  skinningSystem,
  snapshotTweens,
  updateTweens,
} from 'bitecs-tween'
import { getRestPose, readSkeleton as readDocument, readModel } from 'bitecs-tween/gltf'
import { createCrowdMesh, readClip, readSkeleton as readObject, readPose } from 'bitecs-tween/three'
import { AnimationMixer, Bone, Group, Matrix4, Quaternion, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { makeWalker } from '../../examples/crowd/walker'
import { makeTransforms } from '../gltf/stage'
import { loadWithThree, MODELS } from './models'
import { makeCharacter, moving, near } from './stage'

const READERS = {
  gltf: (document) => ({
    skeleton: readDocument(document),
    clips: readModel(document).clips,
    rest: getRestPose(readModel(document)),
  }),
  three: (_, { scene, animations }) => ({
    skeleton: readObject(scene),
    clips: animations.map((each) => readClip(each)),
    rest: readPose(scene),
  }),
}
const PLACE = [3, -1, 2, ...new Quaternion(0.1, 0.7, -0.2, 0.6).normalize().toArray(), 1.5, 1.5, 1.5]

function makeHerd(skeleton, count, backend = 'simd') {
  const world = createWorld()
  configureTweens(world, { backend })
  const components = makeTransforms()
  const columns = Object.values(components).flatMap(Object.values)
  const entities = Array.from({ length: count }, () => addEntity(world))
  for (const [k, column] of columns.entries()) column.fill(PLACE[k])
  for (const eid of entities) addSkeleton(world, eid, skeleton, components)
  const crowd = createCrowd(skeleton, count)
  return {
    world,
    entities,
    crowd,
    columns,
    tick: (dt) => skinningSystem(updateTweens(world, dt), entities, crowd),
  }
}

const largestGap = (ours, theirs) => Math.max(...Array.from(theirs, (value, i) => Math.abs(ours[i] - value)))

for (const [name, open] of MODELS) {
  describe.skipIf(!open).each(Object.keys(READERS))(`${name}, read by %s,`, (reader) => {
    test("has the matrices of three.js's bones and Skeleton, with the same bits on both back ends", async () => {
      const document = await open()
      const gltf = await loadWithThree(document)
      const { skeleton, clips } = READERS[reader](document, gltf)
      const herds = ['simd', 'js'].map((backend) => makeHerd(skeleton, clips.length, backend))
      for (const { world, entities, tick } of herds) {
        for (const [i, eid] of entities.entries()) playTween(world, eid, clip(clips[i], { mode: 'loop' }))
        tick(0.437)
      }
      const [{ crowd, world, entities, columns }, other] = herds
      expect(other.crowd.skinMatrices).toEqual(crowd.skinMatrices)
      expect(other.crowd.worldMatrices).toEqual(crowd.worldMatrices)

      const holder = new Group().add(gltf.scene)
      holder.applyMatrix4(
        new Matrix4().compose(
          new Vector3(...PLACE),
          new Quaternion(...PLACE.slice(3)),
          new Vector3(...PLACE.slice(7)),
        ),
      )
      const theirs = gltf.scene.getObjectByProperty('isSkinnedMesh', true).skeleton
      const sword = addEntity(world)
      for (const [i, animation] of gltf.animations.entries()) {
        const mixer = new AnimationMixer(gltf.scene)
        mixer.clipAction(animation).play()
        mixer.update(0.437)
        holder.updateMatrixWorld()
        theirs.update()
        const size = Math.max(...theirs.boneMatrices.map(Math.abs))
        expect(
          largestGap(crowd.skinMatrices.subarray(i * skeleton.jointCount * 16), theirs.boneMatrices) / size,
        ).toBeLessThan(1e-4)
        const bone = theirs.bones.at(-1)
        const at = (i * skeleton.boneNames.length + skeleton.boneNames.indexOf(bone.name)) * 16
        expect(largestGap(crowd.worldMatrices.subarray(at), bone.matrixWorld.elements) / size).toBeLessThan(
          1e-4,
        )
        placeAtBone(world, sword, entities[i], bone.name)
        const numbers = columns.map((column) => column[sword])
        const placed = new Matrix4().compose(
          new Vector3(...numbers),
          new Quaternion(...numbers.slice(3)),
          new Vector3(...numbers.slice(7)),
        )
        expect(largestGap(placed.elements, bone.matrixWorld.elements) / size).toBeLessThan(1e-4)
        mixer.stopAllAction()
      }
    })

    test('returns to its rest pose', async () => {
      const document = await open()
      const { skeleton, clips, rest } = READERS[reader](document, await loadWithThree(document))
      const { world, entities, crowd, tick } = makeHerd(skeleton, 1)
      tick(0)
      const atRest = crowd.skinMatrices.slice()
      playTween(world, entities[0], clip(clips[2], { mode: 'loop' }))
      tick(0.2)
      expect(largestGap(crowd.skinMatrices, atRest)).toBeGreaterThan(0.1)
      playTween(world, entities[0], clip(rest, { mode: 'hold', crossFade: 0.3 }))
      tick(0.4)
      expect(largestGap(crowd.skinMatrices, atRest)).toBeLessThan(1e-3)
    })
  })
}

describe('a pose', () => {
  test('may list a child before its parent, and be written by the game', () => {
    const skeleton = createSkeleton({
      bones: [{ parent: 1, translation: [1, 0, 0] }, { translation: [0, 2, 0] }],
      skins: [{ joints: [1] }, { joints: [0] }],
    })
    const world = createWorld()
    const eid = addEntity(world)
    addSkeleton(world, eid, skeleton)
    getPose(world, eid).fill(3, 17)
    const crowd = createCrowd(skeleton, 5)
    skinningSystem(world, [eid], crowd)
    expect([crowd.count, skeleton.firstJoints, ...crowd.skinMatrices.subarray(28, 32)]).toEqual([
      1,
      [0, 1],
      3,
      2,
      0,
      1,
    ])
  })

  test('rolls back and is saved, with bones that no clip moves', () => {
    const { world, eid, play, tick, xOf, skeleton, Position, Rotation, Scale } = makeCharacter('a skeleton')
    const names = { skeleton, Position, Rotation, Scale, keys: moving({ arm: [0, 4] }) }
    getPose(world, eid)[40] = 7
    play(clip(names.keys))
    tick(0.25)
    const [snapshot, bytes] = [snapshotTweens(world), saveTweens(world, { names })]
    getPose(world, eid)[40] = 8
    tick(1)
    restoreTweens(world, snapshot)
    expect(xOf('arm', 'leg')).toEqual([1, 7])
    const other = createWorld()
    addEntity(other)
    const twin = addEntity(other)
    loadTweens(other, bytes, { names, entityMap: new Map([[eid, twin]]) })
    updateTweens(other, 0.25)
    expect([getPose(other, twin)[30], getPose(other, twin)[40]]).toEqual(near([2, 7]))
    expect(() => saveTweens(world, { names: { ...names, skeleton: undefined } })).toThrow(
      /names lacks the skeleton/,
    )
    const shorter = { ...names, skeleton: createSkeleton({ bones: [{}] }) }
    expect(() => loadTweens(world, bytes, { names: shorter })).toThrow(/pose of 5 bones .* has 1/)
  })

  test('goes with its entity, and takes its clips along when it is replaced', () => {
    const { world, eid, play, tick, skeleton, xOf } = makeCharacter('a skeleton')
    const handle = play(clip(moving({ arm: [1, 4] }), { mode: 'loop' }))
    addSkeleton(world, eid, skeleton)
    tick(0.5)
    expect([getTweenState(world, handle) === 'playing', ...xOf('arm')]).toEqual([false, 0])
    play(clip(moving({ arm: [1, 4] }), { mode: 'loop' }))
    removeEntity(world, eid)
    expect(addEntity(world)).toBe(eid)
    tick(0.5)
    expect(getPose(world, eid)).toBeUndefined()
  })
})

describe('bad input is refused by name:', () => {
  test.each([
    [
      { bones: [{ name: 'a' }], skins: [{ name: 'coat', joints: ['a', 'b'] }] },
      "Joint 1 of the skin 'coat' is missing: there is no bone 'b'.",
    ],
    [{ bones: [{}], skins: [{ joints: [3] }] }, 'Joint 0 of skins[0] is missing'],
    [
      { bones: [{}], skins: [{ joints: [0], inverseBindMatrices: [1] }] },
      'skins[0].inverseBindMatrices must be 16',
    ],
    [{ bones: [{ parent: 1 }, { parent: 0 }] }, 'node 0 above itself'],
    [{ bones: [{ scale: [1, Number.NaN, 1] }] }, 'bones[0].scale[1]'],
    [{ bones: [{ position: [] }] }, "'position'"],
  ])('the skeleton %j', (definition, message) => {
    expect(() => createSkeleton(definition)).toThrow(message)
  })

  test("a file's skin that has lost a joint", async () => {
    const document = makeWalker()
    const { scene } = await loadWithThree(document)
    document.getRoot().listSkins()[0].listJoints().at(-1).dispose()
    expect(() => readDocument(document)).toThrow(/skin 0 \('walker'\): joint 20 is missing/)
    const { bones } = scene.getObjectByName('body').skeleton
    bones[3] = Object.assign(new Bone(), { name: 'stray' })
    expect(() => readObject(scene)).toThrow(/Joint 3 of the mesh 'body' is missing: the bone 'stray'/)
    bones.length = 3
    expect(() => readObject(scene)).toThrow(/Joint 3 of the mesh 'body' is missing: vertex 72/)
  })

  test('entities that a crowd cannot take, and its matrices stay as they were', () => {
    const skeleton = createSkeleton({ bones: [{}] })
    const { world, entities, crowd, tick } = makeHerd(skeleton, 2)
    tick(0)
    const before = crowd.worldMatrices.slice()
    const stranger = addEntity(world)
    getPose(world, entities[0])[0] = 9
    expect(() => skinningSystem(world, [entities[0], stranger], crowd)).toThrow(
      `Entity ${stranger} has no skeleton`,
    )
    addSkeleton(world, stranger, createSkeleton({ bones: [{}] }))
    expect(() => skinningSystem(world, [entities[0], stranger], crowd)).toThrow(/another skeleton/)
    expect(() => skinningSystem(world, [...entities, stranger], crowd)).toThrow(
      /3 entities, but the crowd was made for 2/,
    )
    expect(crowd.worldMatrices).toEqual(before)
    expect(() => createCrowd(skeleton, 1e9)).toThrow(/capacity must be/)
    expect(() => createCrowdMesh(crowd)).toThrow(/readSkeleton/)
    expect(() => addSkeleton(world, stranger, skeleton, { Rotation: makeTransforms().Position })).toThrow(
      /Rotation must be a component with the field w/,
    )
  })
})

test('a sword is turned as the hand of a mirrored character is', () => {
  const rotation = new Quaternion(0.3, 0.5, -0.2, 0.6).normalize().toArray()
  const { world, entities, crowd, columns, tick } = makeHerd(
    createSkeleton({ bones: [{ name: 'hand', rotation }] }),
    1,
  )
  columns[7][entities[0]] *= -1
  tick(0)
  const sword = addEntity(world)
  placeAtBone(world, sword, entities[0], 'hand')
  const numbers = columns.map((column) => column[sword])
  const placed = new Matrix4().compose(
    new Vector3(...numbers),
    new Quaternion(...numbers.slice(3)),
    new Vector3(...numbers.slice(7)),
  )
  expect(largestGap(placed.elements, crowd.worldMatrices)).toBeLessThan(1e-5)
})

test("a rest pose finds its bones by name, in another file's order", () => {
  const fileOf = (...names) => {
    const document = new Document()
    const scene = document.createScene()
    for (const name of names) scene.addChild(document.createNode(name).setTranslation([name.length, 0, 0]))
    return document
  }
  const { world, entities, tick } = makeHerd(readDocument(fileOf('hips', 'arm')), 1)
  getPose(world, entities[0])[0] = 9
  playTween(world, entities[0], clip(getRestPose(readModel(fileOf('arm', 'hips'))), { mode: 'hold' }))
  tick(1)
  expect([0, 10].map((at) => getPose(world, entities[0])[at])).toEqual([4, 3])
})
