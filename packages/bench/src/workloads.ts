import type { EngineName } from './engines'
import type { Metric } from './figures'
import type { SceneName } from './scene'

export interface Workload {
  title: string
  scene: SceneName
  /** The first is the main one. */
  counts: number[]
  ours: EngineName
  /** The frame that engines are compared by. */
  metric: Metric
  /** The ratio is taken against the fastest of these. */
  rivals: EngineName[]
  /** Shown beside them. */
  baselines: EngineName[]
  /** Also states our time as a multiple of our steady tick, at this share of the count. */
  besideSteady?: number
}

const PEERS: EngineName[] = ['gsap', 'anime.js', 'tween.js']

const CLIPS: Partial<Workload> = { counts: [10_000], ours: 'bitecs-tween/clips', rivals: ['AnimationMixer'] }

const CHARACTERS: Partial<Workload> = {
  counts: [300, 1000, 10_000],
  ours: 'bitecs-tween/characters',
  rivals: ['AnimationMixer/characters'],
}

const ALL_COMPONENTS: Partial<Workload> = { ours: 'bitecs-tween/components' }

const AFTER_MIXED: Partial<Workload> = { ours: 'bitecs-tween/after-mixed', baselines: ['bitecs-tween/alone'] }

function workload(title: string, scene: SceneName, more: Partial<Workload> = {}): Workload {
  return {
    title,
    scene,
    counts: [100_000],
    metric: 'meanMs',
    ours: 'bitecs-tween',
    rivals: PEERS,
    baselines: [],
    ...more,
  }
}

const GAME: Partial<Workload> = { counts: [5000], ours: 'bitecs-tween/games', rivals: ['gsap/games'] }

export const WORKLOADS: Record<string, Workload> = {
  steady: workload('x and y, eight eases, 20 to 40 s', 'steady', {
    counts: [100_000, 10_000, 1000, 100],
    baselines: ['objects', 'floor'],
  }),
  churn: workload('0.25 to 1 s, each completion starts the next', 'churn', {
    counts: [100_000, 100],
    baselines: ['objects'],
  }),
  defence: workload('paths, and 50 hits a tick of a flash, a punch and a shake', 'defence', GAME),
  paths: workload('12 points, lines at constant speed, facing', 'paths', GAME),
  'smooth-paths': workload('the same, on a smooth curve', 'smooth-paths', GAME),
  'own-paths': workload('paths, with another road for each', 'own-paths', GAME),
  knocks: workload('paths, and 50 knocks a tick by an additive step', 'knocks', GAME),
  css: workload('x and y by cubic-bezier(), a fresh action each', 'css', GAME),
  colours: workload('r, g and b', 'colours', GAME),
  springs: workload('x and y, 20 s, bounce 0.5', 'springs', GAME),
  slerp: workload('quaternions', 'slerp', GAME),
  oklab: workload('r, g and b, mixed in OKLab', 'oklab', GAME),
  follow: workload('x and y, after goals that move in each tick', 'follow', GAME),
  'ease-functions': workload("x and y by the game's own function", 'ease-functions', GAME),
  'steady-js': workload('steady, on the plain JavaScript back end', 'steady', { ours: 'bitecs-tween/js' }),
  arrays: workload('steady, on number[] columns', 'steady', { ours: 'bitecs-tween/arrays' }),
  objects: workload('steady, on plain objects', 'steady', { counts: [5000], ours: 'bitecs-tween/objects' }),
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
  'steady-components': workload('steady, in a game that uses all three components', 'steady', ALL_COMPONENTS),
  'churn-components': workload('churn, in a game that uses all three components', 'churn', ALL_COMPONENTS),
  scattered: workload('fresh actions, 30 fields of mixed types, every ease', 'scattered', { counts: [5000] }),
  sequences: workload('five steps, endless yoyo, staggered', 'sequences', { counts: [20_000] }),
  morph: workload('vertices, 4 of 50 targets active', 'morph', {
    counts: [50_000],
    ours: 'bitecs-tween/morph',
    rivals: ['plain-loop'],
  }),
  clips: workload('position, quaternion and 8 weights, 30 keys', 'clips', CLIPS),
  blends: workload('two such clips, blended', 'blends', CLIPS),
  foxes: workload("three clips blended, as far as three.js's bones", 'foxes', CHARACTERS),
  crowd: workload('three clips blended, as far as the skinning matrices', 'crowd', CHARACTERS),
  'crowd-fades': workload(
    'one clip, and a tenth cross-fading, as far as the same',
    'crowd-fades',
    CHARACTERS,
  ),
  ending: workload('all end in one tick, with callbacks', 'ending', { metric: 'worstMs' }),
  growth: workload('started over 100 ticks, from none', 'growth', { metric: 'worstMs' }),
  mixed: workload('many features and array types in one world', 'mixed', {
    counts: [20_000],
    ours: 'bitecs-tween/mixed',
    metric: 'worstMs',
    rivals: [],
    baselines: ['bitecs-tween/mixed-js'],
    besideSteady: 1,
  }),
  'steady-mixed': workload('steady, in a process that has run mixed', 'steady', AFTER_MIXED),
  'churn-mixed': workload('churn, in a process that has run mixed', 'churn', AFTER_MIXED),
  rollback: workload('a snapshot and a restore of steady', 'rollback', {
    counts: [10_000],
    ours: 'bitecs-tween/rollback',
    rivals: [],
    besideSteady: 1,
  }),
  waiting: workload('paused, delayed or queued tweens', 'waiting', { rivals: [], besideSteady: 1 }),
  million: workload('steady, ten times as many', 'steady', {
    counts: [1_000_000],
    rivals: [],
    baselines: ['floor'],
    besideSteady: 0.1,
  }),
}
