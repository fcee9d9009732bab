import { simdRowKernel } from '@bitecs-tween/kernel'
import { checkOptional, checkOptions, invalid, unknown } from '../base/errors'
import type { TweenWorld } from '../base/tween-world'
import { runtimeOf } from '../engine/runtime-of'
import { MOST_TWEENS } from '../state/tween-table'
import { TYPICAL_BLOCK } from '../systems/trim'

/**
 * A world's settings, for `configureTweens`.
 *
 * @example
 * const config: TweenConfig = { backend: 'js', capacity: 50_000 }
 */
export interface TweenConfig {
  /** `auto`, the default, is `simd` where that can run and `js` elsewhere. Both give the same values. */
  backend?: 'auto' | 'simd' | 'js'
  /** Reserves room for this many tweens, and keeps it. Past that, storage grows and shrinks by itself. */
  capacity?: number
  /** Receives what callbacks, sources, accessors and eases throw, which would otherwise be rethrown. */
  onError?: (error: unknown) => void
}

const BACKENDS = ['auto', 'simd', 'js']

/**
 * Changes a world's settings, at any time. Those left out stay as they are.
 *
 * @example
 * configureTweens(world, { capacity: 50_000, onError: console.error })
 */
export function configureTweens(world: TweenWorld, config: TweenConfig = {}): void {
  const { settings, tweens, entityTweens, arena } = runtimeOf(world)
  checkOptions(config, ['backend', 'capacity', 'onError'])
  const { backend, capacity = 0, onError } = config
  if (backend !== undefined && !BACKENDS.includes(backend))
    throw unknown('backend', String(backend), BACKENDS)
  if (backend === 'simd' && !simdRowKernel()) {
    throw new Error("backend is 'simd', but WebAssembly SIMD is missing or forbidden here. Use 'auto'.")
  }
  if (!Number.isInteger(capacity) || capacity < 0 || capacity > MOST_TWEENS) {
    throw invalid('capacity', `a whole number from 0 to ${MOST_TWEENS}`, capacity)
  }
  checkOptional('onError', 'function', onError)

  if (capacity > 0) {
    for (const table of [tweens, entityTweens]) table.reserve(capacity + 1)
    arena.reserve(capacity * TYPICAL_BLOCK + 2)
    settings.capacity = capacity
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
  return runtimeOf(world).kernel ? 'simd' : 'js'
}
