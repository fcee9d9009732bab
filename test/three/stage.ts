import { createWorld } from 'bitecs'
import { clip, configureTweens, playTween, updateTweens } from 'bitecs-tween'
import { objectSystem, spawnObject } from 'bitecs-tween/three'
import * as THREE from 'three'
import { makeTransforms } from '../gltf/stage'
import { groupOf, makeFace } from './scene'

export function makeScene() {
  const face = makeFace()
  face.material.map = new THREE.Texture()
  const bone = Object.assign(new THREE.Bone(), { name: 'jaw' })
  const body = Object.assign(new THREE.SkinnedMesh(), { name: 'body' }).add(bone)
  body.bind(new THREE.Skeleton([bone]))
  const lamp = Object.assign(new THREE.PointLight(), { name: 'lamp', uuid: 'the-uuid' })
  return groupOf(face, body, lamp)
}

export function start(
  root,
  data,
  options = { mode: 'hold' },
  components = makeTransforms(),
  backend = 'auto',
) {
  const world = createWorld()
  configureTweens(world, { backend })
  const spawned = spawnObject(world, root, components)
  const play = (more, settings) => playTween(world, spawned.root, clip(more, settings))
  play(data, options)
  return { play, tick: (dt) => objectSystem(updateTweens(world, dt)) }
}
