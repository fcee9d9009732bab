// The game of the samples for three.js, in which some names mean other things.
import { spawnObject } from 'bitecs-tween/three'
import * as THREE from 'three'
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js'
import { Position, Rotation, Scale } from './components.js'
import { makeGame as makePlainGame } from './game.js'

function makeMesh() {
  const geometry = new THREE.BoxGeometry()
  geometry.morphAttributes.position = [geometry.attributes.position.clone()]
  return new THREE.Mesh(geometry, new THREE.MeshStandardMaterial())
}

export function makeGame() {
  const game = makePlainGame()
  const mesh = makeMesh()
  const scene = new THREE.Scene().add(mesh)
  const parser = { getDependencies: async () => [mesh] }
  return {
    ...game,
    components: { Position, Rotation, Scale },
    scene,
    mesh,
    material: mesh.material,
    face: makeMesh(),
    flock: new THREE.InstancedMesh(new THREE.BoxGeometry(), mesh.material, 100),
    handBone: new THREE.Bone(),
    camera: new THREE.PerspectiveCamera(),
    spawned: spawnObject(game.world, new THREE.Group()),
    gltf: { scene, parser, animations: [new THREE.AnimationClip('Run', 1, [])] } as unknown as GLTF,
    renderer: {} as THREE.WebGLRenderer,
  }
}
