import { restoreTweens, snapshotTweens, type TweenSnapshot } from 'bitecs-tween'
import { drivePositions } from './bitecs-tween'
import type { Engine } from './driver'

/** The steady scene after one tick. Each frame is a snapshot and a restore, in place of a tick. */
export const engine: Engine = (scene) => {
  const steady = drivePositions(scene, {})
  const { world } = steady.ecs
  let snapshot: TweenSnapshot | undefined
  return {
    start() {
      steady.start()
      steady.tick()
    },
    tick() {
      snapshot = snapshotTweens(world, snapshot)
      restoreTweens(world, snapshot)
    },
    valueOf: steady.valueOf,
  }
}
