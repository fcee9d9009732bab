import type { EngineName } from './engines'
import type { SceneName } from './scene'

export interface Workload {
  title: string
  scene: SceneName
  count: number
  ours: EngineName
  /** The ratio is taken against the fastest of these. */
  rivals: EngineName[]
  /** Shown beside them. */
  baselines: EngineName[]
  /** Also states our time as a multiple of our steady tick, at this share of the count. */
  besideSteady?: number
}

const PEERS: EngineName[] = ['gsap', 'anime.js', 'tween.js']

const CLIPS: Partial<Workload> = { count: 10_000, ours: 'bitecs-tween/clips', rivals: ['AnimationMixer'] }

function workload(title: string, scene: SceneName, more: Partial<Workload> = {}): Workload {
  return { title, scene, count: 100_000, ours: 'bitecs-tween', rivals: PEERS, baselines: [], ...more }
}

export const WORKLOADS: Record<string, Workload> = {
  steady: workload('x and y, eight eases, 20 to 40 s', 'steady', { baselines: ['objects', 'floor'] }),
  churn: workload('0.25 to 1 s, each completion starts the next', 'churn', { baselines: ['objects'] }),
  'steady-js': workload('steady, on the plain JavaScript back end', 'steady', { ours: 'bitecs-tween/js' }),
  arrays: workload('steady, on number[] columns', 'steady', { ours: 'bitecs-tween/arrays' }),
  spawn: workload('start and first tick, shared actions', 'spawn'),
  'spawn-fresh': workload('start and first tick, a fresh action per call', 'spawn', {
    ours: 'bitecs-tween/fresh',
  }),
  'spawn-component': workload('spawn, in a game that reads TweenAction', 'spawn', {
    ours: 'bitecs-tween/component',
  }),
  'churn-component': workload('churn, in a game that reads TweenAction', 'churn', {
    ours: 'bitecs-tween/component',
  }),
  scattered: workload('fresh actions, 30 fields of mixed types, every ease', 'scattered', { count: 5000 }),
  sequences: workload('five steps, endless yoyo, staggered', 'sequences', { count: 20_000 }),
  morph: workload('vertices, 4 of 50 targets active', 'morph', {
    count: 50_000,
    ours: 'bitecs-tween/morph',
    rivals: ['plain-loop'],
  }),
  clips: workload('position, quaternion and 8 weights, 30 keys', 'clips', CLIPS),
  blends: workload('two such clips, blended', 'blends', CLIPS),
  rollback: workload('a snapshot and a restore of steady', 'rollback', {
    count: 10_000,
    ours: 'bitecs-tween/rollback',
    rivals: [],
    besideSteady: 1,
  }),
  waiting: workload('paused, delayed or queued tweens', 'waiting', { rivals: [], besideSteady: 1 }),
  million: workload('steady, ten times as many', 'steady', {
    count: 1_000_000,
    rivals: [],
    baselines: ['floor'],
    besideSteady: 0.1,
  }),
}
