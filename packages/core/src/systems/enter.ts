import { type Runtime, runtimeOf } from '../world/runtime'
import type { TweenWorld } from '../world/tween-world'

/** A world's runtime, for a system to work on. */
export function enterSystem(world: TweenWorld): Runtime {
  const runtime = runtimeOf(world)
  if (runtime.busy || runtime.delivering) {
    throw new Error("A world's systems cannot run inside its own callbacks or sources.")
  }
  return runtime
}
