import { variant } from '@bitecs-tween/bench/engines/bitecs-tween'
import type { Engine } from '@bitecs-tween/bench/engines/driver'
import { DT } from '@bitecs-tween/bench/scene'
import { createWorld } from 'bitecs'
import { getTweenBackend } from 'bitecs-tween'
import { advance, offerToInspector } from '../shell/loop'
import { FormationScene } from './formations'

export type Columns = Record<'x' | 'y', Float32Array>

/** An engine with its swarm under way. */
export interface Runner {
  tick(): void
  /** Indexed by entity, from 1. */
  positions(): Columns
  stop(): void
}

export const RIVALS: Record<string, () => Promise<{ engine: Engine }>> = {
  GSAP: () => import('@bitecs-tween/bench/engines/gsap'),
  'anime.js': () => import('@bitecs-tween/bench/engines/anime'),
  'tween.js': () => import('@bitecs-tween/bench/engines/tween-js'),
}

export function startOurs(count: number): Runner {
  const hasSimd = getTweenBackend(createWorld()) === 'simd'
  const driver = variant(hasSimd ? {} : { backend: 'js' })(new FormationScene(count))
  if (!driver.ecs) throw new Error("The benchmark's adapter gives no world to draw.")
  const { world, Position } = driver.ecs
  driver.start()
  offerToInspector(world, { Position })
  return { tick: () => advance(world, DT), positions: () => Position as Columns, stop() {} }
}

export function startRival(engine: Engine, count: number): Runner {
  const driver = engine(new FormationScene(count))
  const { targets = [] } = driver
  const copy = { x: new Float32Array(count + 1), y: new Float32Array(count + 1) }
  driver.start()
  return {
    tick: driver.tick,
    positions() {
      for (let i = 1; i < targets.length; i++) {
        copy.x[i] = targets[i].x
        copy.y[i] = targets[i].y
      }
      return copy
    },
    stop: () => (driver.discard ?? driver.stop)?.(),
  }
}
