import { plainEaseKernel, simdEaseKernel } from '@bitecs-tween/kernel'
import { checkOptional, checkOptions, invalid, unknown } from '../errors'
import { MOST_TWEENS } from '../tweens/tween-table'
import { runtimeOf } from './runtime'
import type { TweenWorld } from './tween-world'

/**
 * A world's settings, for `configureTweens`.
 *
 * @example
 * const config: TweenConfig = { backend: 'js', capacity: 50_000 }
 */
export interface TweenConfig {
  /** `auto`, the default, is `simd` where that can run and `js` elsewhere. Both give the same values. */
  backend?: 'auto' | 'simd' | 'js'
  /** Reserves room for this many tweens. Storage grows by itself past it. */
  capacity?: number
  /** Receives what callbacks, sources, accessors and eases throw, which would otherwise be rethrown. */
  onError?: (error: unknown) => void
}

const BACKENDS = ['auto', 'simd', 'js']

/** The block of one step that moves two fields. */
const TYPICAL_BLOCK = 5

/**
 * Changes a world's settings, at any time. Those left out stay as they are.
 *
 * @example
 * configureTweens(world, { capacity: 50_000, onError: console.error })
 */
export function configureTweens(world: TweenWorld, config: TweenConfig = {}): void {
  const { settings, tweens, clock, homes, arena } = runtimeOf(world)
  checkOptions(config, ['backend', 'capacity', 'onError'])
  const { backend, capacity = 0, onError } = config
  if (backend !== undefined && !BACKENDS.includes(backend))
    throw unknown('backend', String(backend), BACKENDS)
  if (backend === 'simd' && !simdEaseKernel()) {
    throw new Error("backend is 'simd', but WebAssembly SIMD is missing or forbidden here. Use 'auto'.")
  }
  if (!Number.isInteger(capacity) || capacity < 0 || capacity > MOST_TWEENS) {
    throw invalid('capacity', `a whole number from 0 to ${MOST_TWEENS}`, capacity)
  }
  checkOptional('onError', 'function', onError)

  if (capacity > 0) {
    for (const table of [tweens, clock.timers, homes]) table.reserve(capacity + 1)
    arena.reserve(capacity * TYPICAL_BLOCK + 2)
  }
  if (backend) settings.simd = backend !== 'js'
  if ('onError' in config) settings.onError = onError
}

/**
 * The back end that is in use.
 *
 * @example
 * if (getTweenBackend(world) === 'js') console.info('No WebAssembly SIMD here')
 */
export function getTweenBackend(world: TweenWorld): 'simd' | 'js' {
  return runtimeOf(world).kernel === plainEaseKernel ? 'js' : 'simd'
}
