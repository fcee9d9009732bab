import { invalid } from '../base/errors'
import type { Keeper } from '../base/keeper'
import type { TweenFunction, TweenWorld } from '../base/tween-world'
import { failTween } from '../engine/end'
import { runtimeOf } from '../engine/runtime-of'
import type { Runtime } from '../runtime/runtime'
import { type Feature, useFeature } from '../state/features'
import { Flag } from '../state/status'
import { retime } from './retime'
import { type Handles, performOnEach, slotsOf } from './select'

interface Gate {
  readonly slot: number
  readonly generation: number
  readonly condition: TweenFunction<unknown>
}

/** The tweens that stand still while a condition of the game's holds. */
export class Gates implements Feature {
  /** A later gate of a slot overrules an earlier one, which the next tick drops. */
  all: Gate[] = []
  readonly latest = new Map<number, Gate>()

  constructor(private readonly runtime: Runtime) {}

  add(slot: number, condition: Gate['condition']): Gate {
    const gate = { slot, generation: this.runtime.tweens.generation(slot), condition }
    this.all.push(gate)
    this.latest.set(slot, gate)
    return gate
  }

  keep(keeper: Keeper): void {
    keeper.keep(this)
  }

  beforeTick(): void {
    if (this.all.length > 0) this.runtime.perform(askAll)
  }
}

function askAll(runtime: Runtime): void {
  const { all, latest } = useFeature(runtime, Gates)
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
    if (holds !== tweens.is(slot, Flag.Gated)) setGated(runtime, slot, holds)
  } catch (error) {
    failTween(runtime, slot, error)
  }
}

function setGated(runtime: Runtime, slot: number, holds: boolean): void {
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
export function pauseTweenWhile<World extends TweenWorld = TweenWorld>(
  world: World,
  handle: Handles,
  condition: TweenFunction<unknown, NoInfer<World>>,
): boolean {
  const runtime = runtimeOf(world)
  const slots = slotsOf(runtime, handle)
  if (typeof condition !== 'function') throw invalid('condition', 'a function', condition)
  const gates = useFeature(runtime, Gates)
  const { tweens } = runtime
  return performOnEach(runtime, slots, (_, slot) => {
    if (tweens.isLive(slot)) ask(runtime, gates.add(slot, condition))
  })
}
