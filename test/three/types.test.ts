import { expect, test } from 'vitest'
import { refusedLines } from '../support/refused-lines'

const PRELUDE = `
  import { createWorld, query } from 'bitecs'
  import { to } from 'bitecs-tween'
  import * as B from 'bitecs-tween/three'
  import * as THREE from 'three'
  const world = createWorld({ score: 0 })
  const Position = { x: new Float32Array(1), y: [] as number[], z: [] }
  const Rotation = { ...Position, w: new Float64Array(1) }
  const mesh = new THREE.Mesh(new THREE.BoxGeometry(), new THREE.MeshStandardMaterial())
  const second = { duration: 1 }`

const GOOD = [
  'to(B.fieldsOf(mesh), { position: { x: 1 }, visible: 0, material: { color: { r: { by: 1 } } } }, second)',
  'to(B.fieldsOf(mesh), { morphTargetInfluences: { 0: 1 }, material: { map: { offset: { x: 1 } } } }, second)',
  'to(B.fieldsOf(mesh.material), { opacity: 0 }, second)',
  'B.instanceSystem(world, query(world, [Position]), new THREE.InstancedMesh(undefined, undefined, 1), { Position }).score',
  'B.readMorphMesh(new THREE.Points())',
  'B.bindObject(world, 1, mesh, { Position, Rotation })',
]

const BAD = [
  'B.bindObject(world, 1, mesh.geometry)',
  'B.bindGeometry(world, 1, mesh)',
  'B.spawnObject(world, mesh, { Rotation: Position })',
  'B.spawnObject(world, mesh, { position: Position })',
  'B.instanceSystem(world, [1], mesh, { Position })',
  'B.readMorphMesh(mesh.geometry)',
  'B.readClip([new THREE.AnimationClip()])',
  "B.readClip(new THREE.AnimationClip(), { mode: 'loop' })",
  'to(B.fieldsOf(mesh), { position: { w: 1 } }, second)',
  'to(B.fieldsOf(mesh), { name: 1 }, second)',
  'to(B.fieldsOf(mesh.material), { opacty: 0 }, second)',
]

test('the declarations of the three.js entry point accept good programs and refuse mistakes', () => {
  expect(refusedLines(PRELUDE, [...GOOD, ...BAD])).toEqual(BAD)
})
