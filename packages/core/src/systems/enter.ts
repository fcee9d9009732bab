import type { TweenWorld } from '../base/tween-world'
import { runtimeOf } from '../engine/runtime-of'
import type { Runtime } from '../runtime/runtime'

/** A world's runtime, for a system to work on. */
export function enterSystem(world: TweenWorld): Runtime {
  const runtime = runtimeOf(world)
  if (runtime.busy || runtime.delivering) {
    throw new Error("A world's systems cannot run inside its own callbacks or sources.")
  }
  return runtime
}
