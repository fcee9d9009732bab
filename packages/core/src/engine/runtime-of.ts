import type { TweenWorld } from '../base/tween-world'
import { Runtime } from '../runtime/runtime'
import { noteRemoval } from './removals'

const runtimes = new WeakMap<object, Runtime>()

/** A world's runtime, made on first use and brought up to date with the entities that were removed. */
export function runtimeOf(world: TweenWorld): Runtime {
  let runtime = runtimes.get(world)
  if (runtime === undefined || !runtime.ecs.isCurrent) runtime = createRuntime(world, runtime)
  runtime.settle()
  return runtime
}

function createRuntime(world: TweenWorld, beforeReset: Runtime | undefined): Runtime {
  beforeReset?.hooks.worldReset()
  const runtime = new Runtime(world, beforeReset)
  runtime.ecs.onRemoval((eid) => noteRemoval(runtime, eid))
  runtimes.set(world, runtime)
  for (const install of runtime.settings.installers.values()) install(runtime)
  return runtime
}
