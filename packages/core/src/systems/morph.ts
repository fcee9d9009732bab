import type { TweenWorld } from '../base/tween-world'
import { enterSystem } from './enter'

/**
 * The fourth system. Blends the meshes whose weights have changed.
 *
 * @example
 * morphSystem(world)
 */
export function morphSystem<W extends TweenWorld>(world: W): W {
  enterSystem(world).hooks.blendMorphs()
  return world
}
