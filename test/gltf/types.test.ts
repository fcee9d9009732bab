import { expect, test } from 'vitest'
import { refusedLines } from '../support/refused-lines'

const PRELUDE = `
  import { Document } from '@gltf-transform/core'
  import { createWorld } from 'bitecs'
  import { clip } from 'bitecs-tween'
  import { readModel, spawnModel } from 'bitecs-tween/gltf'
  const world = createWorld()
  const model = readModel(new Document())
  const Position = { x: new Float32Array(1), y: [] as number[], z: [] }
  const Rotation = { ...Position, w: new Float64Array(1) }`

const GOOD = [
  'spawnModel(world, model, { Position, Rotation, Scale: Position }).nodes[0].toFixed()',
  'spawnModel(world, model, { Position, Rotation, Scale: [{ x: 1, y: 1, z: 1 }], Parent: { eid: [0] } })',
  'clip(readModel(new Document(), { vertices: false }).clips[0])',
]

const BAD = [
  'spawnModel(world, model, { Position, Rotation: Position, Scale: Position })',
  'spawnModel(world, model, { Position, Rotation })',
  'spawnModel(world, new Document(), { Position, Rotation, Scale: Position })',
  "readModel('fox.glb')",
  'readModel(new Document(), { vertexes: false })',
  'model.clips.pop()',
  'model.meshes[0].morph.targetNames',
]

test('the declarations of the glTF entry point accept good programs and refuse mistakes', () => {
  expect(refusedLines(PRELUDE, [...GOOD, ...BAD])).toEqual(BAD)
})
