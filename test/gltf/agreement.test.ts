import { existsSync, readdirSync } from 'node:fs'
import { resolve } from 'node:path'
import { NodeIO } from '@gltf-transform/core'
import { ALL_EXTENSIONS } from '@gltf-transform/extensions'
import { createWorld } from 'bitecs'
import { clip, playTween, updateTweens } from 'bitecs-tween'
import { objectSystem, readClip, spawnObject } from 'bitecs-tween/three'
import { afterAll, describe, expect, test } from 'vitest'
import { BACKENDS } from '../support/game'
import { ROOT } from '../support/processes'
import { makeRandomFile } from './documents'
import {
  gap,
  loadInThree,
  mix,
  morphedMeshes,
  morphedNormals,
  morphedPositions,
  ticksFor,
  turnGap,
} from './oracle'
import { makeTransforms, stage } from './stage'

const SAMPLES = resolve(ROOT, process.env.GLTF_SAMPLES ?? '../shared/data/gltf')
const io = new NodeIO().registerExtensions(ALL_EXTENSIONS)
const largest = {}

function note(where, gaps) {
  for (const [kind, size] of Object.entries(gaps)) {
    if (!(size <= largest[kind]?.size)) largest[kind] = { size, where }
    if (!(size < 1e-3)) expect.fail(`The ${kind} of ${where} is ${size} from three.js's.`)
  }
}

/** Each clip in each mode, and the file at rest. */
const runsOf = ({ json }) => [
  [-1],
  ...(json.animations ?? []).flatMap((_, i) => [
    [i, 'hold'],
    [i, 'loop'],
  ]),
]

/** Plays a file through bitecs-tween/gltf and through AnimationMixer. Returns how many poses it compared. */
async function compareReader(name, file, backend) {
  let poses = 0
  const document = await io.readJSON(file)
  for (const [index, mode] of runsOf(file)) {
    const ours = stage(document, backend)
    const theirs = await loadInThree(file)
    const animation = theirs.animations[index]
    const mixer = animation && mix(theirs.scene, animation, mode)
    if (animation) {
      expect(ours.model.clips[index].duration).toBeCloseTo(animation.duration, 6)
      ours.play(index, { mode })
    }
    for (const [frame, dt] of (animation ? ticksFor(animation.duration) : [0]).entries()) {
      ours.tick(dt)
      mixer?.update(dt)
      for (const [i, object] of theirs.objects.entries()) {
        const where = `${name}, clip ${index} (${mode}), node ${i}, frame ${frame}`
        note(where, {
          position: gap(ours.position(i), object.position.toArray()),
          rotation: turnGap(ours.rotation(i), object.quaternion),
          scale: gap(ours.scale(i), object.scale.toArray()),
        })
        poses++
        const meshes = morphedMeshes(object)
        if (meshes.length === 0) continue
        note(where, { weight: gap(ours.weights(i), meshes[0].morphTargetInfluences) })
        if (frame % 10 !== 0) continue
        note(where, { vertex: gap(ours.vertices(i), meshes.flatMap(morphedPositions)) })
        const normals = meshes.flatMap(morphedNormals)
        if (normals.length > 0) note(where, { normal: gap(ours.vertices(i, 'normal'), normals) })
      }
    }
  }
  return poses
}

/** The same through GLTFLoader and bitecs-tween/three, comparing the Object3Ds. */
async function compareBridge(name, file, components) {
  let poses = 0
  for (const [index, mode] of runsOf(file)) {
    const [ours, theirs] = [await loadInThree(file), await loadInThree(file)]
    const world = createWorld()
    const { root, objects } = spawnObject(world, ours.scene, components)
    const animation = theirs.animations[index]
    const mixer = animation && mix(theirs.scene, animation, mode)
    if (animation) playTween(world, root, clip(readClip(ours.animations[index]), { mode }))
    for (const [frame, dt] of (animation ? ticksFor(animation.duration) : [0]).entries()) {
      objectSystem(updateTweens(world, dt))
      mixer?.update(dt)
      let i = 0
      theirs.scene.traverse(({ position, quaternion, scale, morphTargetInfluences = [] }) => {
        const object = objects[i++]
        note(`${name}, clip ${index} (${mode}), object ${i - 1}, frame ${frame}`, {
          'bridged position': gap(object.position.toArray(), position.toArray()),
          'bridged rotation': turnGap(object.quaternion.toArray(), quaternion),
          'bridged scale': gap(object.scale.toArray(), scale.toArray()),
          'bridged weight': gap(object.morphTargetInfluences ?? [], morphTargetInfluences),
        })
        poses++
      })
    }
  }
  return poses
}

async function compare(name, file) {
  for (const backend of BACKENDS) expect(await compareReader(name, file, backend)).toBeGreaterThan(0)
  for (const components of [makeTransforms(), undefined])
    expect(await compareBridge(name, file, components)).toBeGreaterThan(0)
}

test.each([1, 2, 3, 4, 5, 6, 7, 8])('the random file %d plays as it does in three.js', async (seed) => {
  await compare(`random file ${seed}`, await io.writeJSON(makeRandomFile(seed)))
})

describe('sample models', () => {
  const paths = existsSync(SAMPLES)
    ? readdirSync(SAMPLES, { recursive: true }).filter((path) => /\.gl(tf|b)$/.test(path))
    : []
  if (paths.length === 0) test.skip('none found: set GLTF_SAMPLES to a folder of glTF files')
  for (const path of paths) {
    test(`${path} plays as it does in three.js`, async () => {
      await compare(path, await io.readAsJSON(resolve(SAMPLES, path)))
    })
  }
})

afterAll(() => {
  if (process.env.GLTF_SAMPLES) console.table(largest)
})
