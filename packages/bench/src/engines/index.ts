import { loadCharacter } from '../characters'
import type { Engine } from './driver'

const ours = () => import('./bitecs-tween')

/** Loaded on demand, so that a process holds only the engine that it measures. */
export const ENGINES = {
  'bitecs-tween': async () => (await ours()).variant({}),
  'bitecs-tween/js': async () => (await ours()).variant({ backend: 'js' }),
  'bitecs-tween/arrays': async () => (await ours()).variant({ plainArrays: true }),
  'bitecs-tween/objects': async () => (await ours()).plainObjects,
  'bitecs-tween/fresh': async () => (await ours()).variant({ freshActions: true }),
  'bitecs-tween/component': async () => (await ours()).variant({ component: true }),
  'bitecs-tween/components': async () => (await ours()).variant({ allComponents: true }),
  'bitecs-tween/games': async () => (await import('./games')).engine,
  'bitecs-tween/morph': async () => (await import('./morphs')).morphs,
  'bitecs-tween/clips': async () => (await import('./clips')).engine,
  'bitecs-tween/characters': async (model) =>
    (await import('./characters')).characters(await loadCharacter(model)),
  'bitecs-tween/rollback': async () => (await import('./rollback')).engine,
  'bitecs-tween/mixed': async () => (await import('./mixed')).mixed(),
  'bitecs-tween/mixed-js': async () => (await import('./mixed')).mixed('js'),
  'bitecs-tween/after-mixed': async () => (await import('./mixed')).afterMixed,
  // The same as 'bitecs-tween', under a name of its own so that it is measured in turn with the one above.
  'bitecs-tween/alone': async () => (await ours()).variant({}),
  AnimationMixer: async () => (await import('./animation-mixer')).engine,
  'AnimationMixer/characters': async (model) =>
    (await import('./mixer-characters')).characters(await loadCharacter(model)),
  gsap: async () => (await import('./gsap')).engine,
  'gsap/games': async () => (await import('./gsap-games')).engine,
  'anime.js': async () => (await import('./anime')).engine,
  'tween.js': async () => (await import('./tween-js')).engine,
  objects: async () => (await import('./baselines')).objects,
  floor: async () => (await import('./baselines')).floor,
  'plain-loop': async () => (await import('./morphs')).plainLoop,
} satisfies Record<string, (model?: string) => Promise<Engine>>

export type EngineName = keyof typeof ENGINES
