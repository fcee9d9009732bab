import { addEntity, createWorld } from 'bitecs'
import {
  addMorph,
  clip,
  createClip,
  createMorphMesh,
  getMorphWeights,
  MorphWeights,
  playTween,
  seekTween,
  updateTweens,
} from 'bitecs-tween'
import { makeKeys, phaseOf, WEIGHTS, weightsOf } from '../clip-keys'
import { DT } from '../scene'
import type { Engine } from './driver'

export const engine: Engine = (scene) => {
  const world = createWorld()
  const column = () => new Float32Array(scene.count + 1)
  const Position = { x: column(), y: column(), z: column() }
  const Rotation = { x: column(), y: column(), z: column(), w: column().fill(1) }
  const targets = Array.from({ length: WEIGHTS }, () => ({}))
  const mesh = createMorphMesh({ targets })
  for (let i = 1; i <= scene.count; i++) addMorph(world, addEntity(world), mesh)
  const actions = weightsOf(scene).map((weight, draw) => {
    const { times, position, rotation, weights } = makeKeys(draw)
    const channels = [
      { component: Position, fields: ['x', 'y', 'z'], times, values: position },
      { component: Rotation, fields: ['x', 'y', 'z', 'w'], times, values: rotation, quaternion: true },
      { component: MorphWeights, fields: [...targets.keys()], times, values: weights },
    ]
    return clip(createClip({ channels }), { mode: 'loop', weight })
  })
  return {
    start() {
      for (let eid = 1; eid <= scene.count; eid++) {
        for (const action of actions) seekTween(world, playTween(world, eid, action), phaseOf(eid))
      }
    },
    tick: () => updateTweens(world, DT),
    valueOf(eid) {
      // Two rotations are blended otherwise than in three.js.
      const turn = actions.length === 1 ? Math.abs(Rotation.w[eid]) : 0
      return Position.y[eid] + turn + getMorphWeights(world, eid)[WEIGHTS - 1]
    },
  }
}
