import type { ActionNode } from '../runtime/action-node'
import type { Runtime } from '../runtime/runtime'
import { Flag, State } from '../state/status'
import type { Tweens } from '../state/tween-table'

/** Storage is given back once three quarters of it have been unused for so many ticks. Waves come back sooner. */
const PATIENCE = 60

/** Less is not worth giving back. */
const FEW_TWEENS = 1024
const FEW_WORDS = 16_384

/** The block of one step that moves two fields. */
export const TYPICAL_BLOCK = 5

/** Gives back the memory of a burst of tweens that is over. It goes by what a snapshot keeps, so a replay does the same. */
export function trimIfSparse(runtime: Runtime): void {
  const { tweens, arena } = runtime
  const isSparse = tweens.used > FEW_TWEENS + tweens.taken * 4 || arena.top > FEW_WORDS + arena.taken * 4
  runtime.sparseTicks = isSparse ? runtime.sparseTicks + 1 : 0
  if (runtime.sparseTicks < PATIENCE) return
  runtime.sparseTicks = 0
  try {
    trim(runtime)
  } catch (error) {
    // Even a smaller copy takes memory. What has not been trimmed works as before.
    runtime.errors.push(error)
  }
}

function trim(runtime: Runtime): void {
  const { tweens, arena, clocks, entityTweens, outbox, endings, settings } = runtime
  for (const { timers } of clocks.all) timers.trim()
  tweens.trim(settings.capacity + 1)
  arena.trim(blocksInUse(tweens), settings.capacity * TYPICAL_BLOCK + 2)
  entityTweens.targetLinks.shrink(tweens.used + 1)
  endings.shrink(endings.length)
  outbox.trim()
  runtime.hooks.trim()
}

function blocksInUse(tweens: Tweens<ActionNode>): [address: number, size: number][] {
  const blocks: [number, number][] = []
  for (let slot = 1; slot <= tweens.used; slot++) {
    if (tweens.state(slot) === State.Free) continue
    const { size, fields } = tweens.actionOf(slot)
    blocks.push([tweens.block(slot), size])
    if (tweens.is(slot, Flag.Losing)) blocks.push([tweens.extras.losses[slot], fields.length + 1])
  }
  return blocks
}
