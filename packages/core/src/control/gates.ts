import { invalid } from '../errors'
import { failTween } from '../tweens/end'
import { Flag } from '../tweens/status'
import { type Runtime, runtimeOf } from '../world/runtime'
import type { TweenFunction, TweenWorld } from '../world/tween-world'
import { retime } from './retime'
import { type Handles, performOnEach, slotsOf } from './select'

interface Gate {
  readonly slot: number
  readonly generation: number
  readonly condition: TweenFunction<unknown>
}

/** The tweens that stand still while a condition of the game's holds. */
export class Gates {
  /** A later gate of a slot overrules an earlier one, which `poll` then drops. */
  all: Gate[] = []
  readonly latest = new Map<number, Gate>()

  constructor(private readonly runtime: Runtime) {}

  poll(): void {
    if (this.all.length > 0) this.runtime.perform(askAll)
  }
}

function askAll(runtime: Runtime): void {
  const { all, latest } = runtime.gates as Gates
  const { tweens } = runtime
  let kept = 0
  for (let i = 0; i < all.length; i++) {
    const gate = all[i]
    if (latest.get(gate.slot) !== gate) continue
    if (tweens.generation(gate.slot) === gate.generation && tweens.isLive(gate.slot)) {
      all[kept++] = gate
      ask(runtime, gate)
      if (runtime.deferred.length > 0) runtime.catchUp()
    } else latest.delete(gate.slot)
  }
  all.length = kept
}

function ask(runtime: Runtime, { slot, condition }: Gate): void {
  const { tweens, world } = runtime
  try {
    const holds = Boolean(condition(world, tweens.owner(slot), tweens.data.get(slot)))
    if (holds !== tweens.is(slot, Flag.Gated)) swing(runtime, slot, holds)
  } catch (error) {
    failTween(runtime, slot, error)
  }
}

function swing(runtime: Runtime, slot: number, holds: boolean): void {
  const { tweens } = runtime
  retime(runtime, slot, () => (holds ? tweens.raise(slot, Flag.Gated) : tweens.lower(slot, Flag.Gated)))
}

/**
 * Holds a tween where it is whenever `condition(world, owner, data)` is true. That is asked now and before
 * every tick, in place of any earlier condition, and apart from `pauseTween`. False if the tween had ended.
 *
 * @example
 * pauseTweenWhile(world, glow, (world, eid) => hasComponent(world, eid, Hidden))
 */
export function pauseTweenWhile(
  world: TweenWorld,
  handle: Handles,
  condition: TweenFunction<unknown>,
): boolean {
  const runtime = runtimeOf(world)
  const slots = slotsOf(runtime, handle)
  if (typeof condition !== 'function') throw invalid('condition', 'a function', condition)
  runtime.gates ??= new Gates(runtime)
  const { gates, tweens } = runtime
  return performOnEach(runtime, slots, (_, slot) => {
    if (!tweens.isLive(slot)) return
    const gate = { slot, generation: tweens.generation(slot), condition }
    gates.all.push(gate)
    gates.latest.set(slot, gate)
    ask(runtime, gate)
  })
}
