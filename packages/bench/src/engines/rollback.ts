import { addEntity, createWorld } from 'bitecs'
import {
  type Ease,
  playTween,
  restoreTweens,
  snapshotTweens,
  type TweenSnapshot,
  to,
  updateTweens,
} from 'bitecs-tween'
import { DT } from '../scene'
import type { Engine } from './driver'

/** The steady scene after one tick. Each frame is a snapshot and a restore, in place of a tick. */
export const engine: Engine = (scene) => {
  const world = createWorld()
  const Position = { x: new Float32Array(scene.count + 1), y: new Float32Array(scene.count + 1) }
  const actions = scene.eases.map((ease) =>
    to(Position, { x: scene.x, y: scene.y }, { duration: scene.seconds, ease: ease as Ease }),
  )
  let snapshot: TweenSnapshot | undefined
  return {
    start() {
      for (let eid = 1; eid <= scene.count; eid++)
        playTween(world, addEntity(world), actions[scene.ease[eid]])
      updateTweens(world, DT)
    },
    tick() {
      snapshot = snapshotTweens(world, snapshot)
      restoreTweens(world, snapshot)
    },
    valueOf: (eid) => Position.x[eid] + Position.y[eid],
  }
}
