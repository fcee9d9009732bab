import { addEntity, createWorld } from 'bitecs'
import { addMorph, createMorphMesh, getMorphedVertices, getMorphWeights, morphSystem } from 'bitecs-tween'
import { RANGE, random, type Scene } from '../scene'
import type { Engine } from './driver'

const TARGETS = 50
const ACTIVE = [3, 17, 29, 44]

/** The scene's count is that of the vertices. */
function makeShapes({ count }: Scene): { base: Float32Array; targets: Float32Array[] } {
  const shape = (draw: number) => new Float32Array(count * 3).map((_, i) => random(i, draw) * RANGE)
  return { base: shape(TARGETS), targets: Array.from({ length: TARGETS }, (_, target) => shape(target)) }
}

function setWeights(weights: Float32Array, frame: number): void {
  for (let i = 0; i < ACTIVE.length; i++) weights[ACTIVE[i]] = 0.01 + ((frame * (i + 1)) % 100) / 100
}

export const morphs: Engine = (scene) => {
  const { base, targets } = makeShapes(scene)
  const world = createWorld()
  const eid = addEntity(world)
  const shapes = { base: { position: base }, targets: targets.map((position) => ({ position })) }
  addMorph(world, eid, createMorphMesh({ ...shapes, method: 'relative' }))
  const weights = getMorphWeights(world, eid)
  let frame = 0
  return {
    start() {},
    tick() {
      setWeights(weights, frame++)
      morphSystem(world)
    },
    valueOf: (vertex) => getMorphedVertices(world, eid).position[vertex * 3 - 1],
  }
}

export const plainLoop: Engine = (scene) => {
  const { base, targets } = makeShapes(scene)
  const weights = new Float32Array(TARGETS)
  const out = new Float32Array(base.length)
  let frame = 0
  return {
    start() {},
    tick() {
      setWeights(weights, frame++)
      out.set(base)
      for (let target = 0; target < TARGETS; target++) {
        const weight = weights[target]
        const offsets = targets[target]
        if (weight !== 0) for (let i = 0; i < out.length; i++) out[i] += weight * offsets[i]
      }
    },
    valueOf: (vertex) => out[vertex * 3 - 1],
  }
}
