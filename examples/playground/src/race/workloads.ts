import { variant } from '@bitecs-tween/bench/engines/bitecs-tween'
import type { Engine } from '@bitecs-tween/bench/engines/driver'
import { engine as games } from '@bitecs-tween/bench/engines/games'
import { RANGE, Scene, type SceneName } from '@bitecs-tween/bench/scene'
import { createWorld } from 'bitecs'
import { getTweenBackend } from 'bitecs-tween'
import { FormationScene } from './formations'

export interface Workload {
  makeScene(count: number): Scene
  ours: Engine
  /** By name. The others have no form of it. */
  rivals: Partial<Record<string, () => Promise<{ engine: Engine }>>>
  /** What is in view: the middle of both axes, and the distance from there. */
  view: readonly [middle: number, reach: number]
  /** After so many frames its first tweens end, and it starts again. */
  frames: number
  /** From here on, a rival takes many frames' time for one update. */
  freezingCount: number
}

function ofGames(name: SceneName, reach: number): Workload {
  return {
    makeScene(count) {
      const scene = new Scene(name, count)
      // Speeds from a crawl upwards spread them along the road.
      scene.seconds.set(scene.seconds.map((seconds) => 400 / (seconds - 19.9)))
      return scene
    },
    ours: games,
    rivals: { GSAP: () => import('@bitecs-tween/bench/engines/gsap-games') },
    view: [RANGE / 2, RANGE * reach],
    frames: 1190,
    freezingCount: 30_000,
  }
}

export const WORKLOADS: Record<string, Workload> = {
  eases: {
    makeScene: (count) => new FormationScene(count),
    ours: variant(getTweenBackend(createWorld()) === 'simd' ? {} : { backend: 'js' }),
    rivals: {
      GSAP: () => import('@bitecs-tween/bench/engines/gsap'),
      'anime.js': () => import('@bitecs-tween/bench/engines/anime'),
      'tween.js': () => import('@bitecs-tween/bench/engines/tween-js'),
    },
    view: [0, 1],
    frames: Infinity,
    freezingCount: 100_000,
  },
  paths: ofGames('paths', 0.55),
  springs: ofGames('springs', 0.7),
  hits: ofGames('defence', 0.55),
}
