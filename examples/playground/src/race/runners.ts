import type { Engine } from '@bitecs-tween/bench/engines/driver'
import { DT, type Scene } from '@bitecs-tween/bench/scene'
import { advance, offerToInspector } from '../shell/loop'

export type Columns = Record<'x' | 'y', Float32Array>

/** An engine with its swarm under way. */
export interface Runner {
  tick(): void
  /** Indexed by entity, from 1. */
  positions(): Columns
  stop(): void
}

export function startOurs(engine: Engine, scene: Scene): Runner {
  const driver = engine(scene)
  if (!driver.ecs) throw new Error("The benchmark's adapter gives no world to draw.")
  const { world, Position } = driver.ecs
  driver.start()
  offerToInspector(world, { Position })
  // Its tick makes the hits too, where there are any. Otherwise the inspector may time it.
  const tick = scene.name === 'defence' ? driver.tick : () => advance(world, DT)
  return { tick, positions: () => Position as Columns, stop() {} }
}

export function startRival(engine: Engine, scene: Scene): Runner {
  const { count } = scene
  const driver = engine(scene)
  const { targets = [] } = driver
  const copy = { x: new Float32Array(count + 1), y: new Float32Array(count + 1) }
  driver.start()
  return {
    tick: driver.tick,
    positions() {
      for (let i = 1; i < targets.length; i++) {
        copy.x[i] = targets[i].x + (targets[i].shakeX ?? 0)
        copy.y[i] = targets[i].y + (targets[i].shakeY ?? 0)
      }
      return copy
    },
    stop: () => (driver.discard ?? driver.stop)?.(),
  }
}
