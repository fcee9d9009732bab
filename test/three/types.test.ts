import ts from 'typescript'
import { expect, test } from 'vitest'
import { ROOT } from '../support/processes'

const PRELUDE = `
  import { Document } from '@gltf-transform/core'
  import { createWorld, query } from 'bitecs'
  import { to } from 'bitecs-tween'
  import { readModel, spawnModel } from 'bitecs-tween/gltf'
  import * as B from 'bitecs-tween/three'
  import * as THREE from 'three'
  const world = createWorld({ score: 0 })
  const Position = { x: new Float32Array(1), y: [] as number[], z: [] }
  const Rotation = { ...Position, w: new Float64Array(1) }
  const mesh = new THREE.Mesh(new THREE.BoxGeometry(), new THREE.MeshStandardMaterial())
  const second = { duration: 1 }`

const GOOD = [
  'spawnModel(world, readModel(new Document()), { Position, Rotation, Scale: Position }).nodes[0].toFixed()',
  'to(B.fieldsOf(mesh), { position: { x: 1 }, visible: 0, material: { color: { r: { by: 1 } } } }, second)',
  'to(B.fieldsOf(mesh), { morphTargetInfluences: { 0: 1 }, material: { map: { offset: { x: 1 } } } }, second)',
  'to(B.fieldsOf(mesh.material), { opacity: 0 }, second)',
  'B.instanceSystem(world, query(world, [Position]), new THREE.InstancedMesh(undefined, undefined, 1), { Position }).score',
  'B.readMorphMesh(new THREE.Points())',
  'B.bindObject(world, 1, mesh, { Position, Rotation })',
]

const BAD = [
  'spawnModel(world, readModel(new Document()), { Position, Rotation: Position, Scale: Position })',
  'to(B.fieldsOf(mesh), { position: { w: 1 } }, second)',
  'to(B.fieldsOf(mesh), { name: 1 }, second)',
  'to(B.fieldsOf(mesh.material), { opacty: 0 }, second)',
]

test('the declarations of the glTF and three.js entry points accept good programs and refuse mistakes', () => {
  const lines = [...PRELUDE.split('\n'), ...GOOD, ...BAD]
  const path = `${ROOT}test/sample.ts`
  const { config } = ts.readConfigFile(`${ROOT}tsconfig.base.json`, ts.sys.readFile)
  const options = { ...ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT).options, types: [] }
  const host = ts.createCompilerHost(options)
  host.readFile = (name) => (name === path ? lines.join('\n') : ts.sys.readFile(name))
  const errors = ts.getPreEmitDiagnostics(ts.createProgram([path], options, host))
  expect([
    ...new Set(errors.map(({ file, start }) => lines[file.getLineAndCharacterOfPosition(start).line])),
  ]).toEqual(BAD)
})
