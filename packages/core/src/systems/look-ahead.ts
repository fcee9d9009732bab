// JavaScript has no prefetch. But in a short loop the cache misses of many tweens overlap, where the work on one
// tween would wait for each in turn. With 100,000 short tweens, that makes a tick a quarter faster.

import type { Channel } from '../fields/channel'
import { pageIdOf, rowOf } from '../rows/rows'
import type { Runtime } from '../runtime/runtime'

/** How many tweens it reads at a time. */
export const AHEAD = 32

/** With fewer tweens, their state stays in the cache. */
const MANY = 30_000

const indices = /* @__PURE__ */ new Int32Array(AHEAD)
const places = /* @__PURE__ */ new Int32Array(AHEAD)
/** Takes what was read, or the optimiser would drop the reading. */
const sink = /* @__PURE__ */ new Float64Array(1)

/**
 * Reads what it will take to end the next few of `count` due tweens, and to start their successors.
 * It changes nothing.
 *
 * @param next How many of them have been dealt with.
 * @param order The place of each in `slots`. Without it, they are in order there.
 */
export function lookAhead(
  runtime: Runtime,
  next: number,
  count: number,
  slots: Int32Array,
  order?: Int32Array,
): void {
  if (runtime.tweens.used < MANY) return
  const length = Math.min(count - next, AHEAD)
  for (let i = 0; i < length; i++) places[i] = slots[order ? order[next + i] : next + i]
  // The processor reads ahead by itself through tweens that lie side by side.
  if (Math.abs(places[length - 1] - places[0]) <= 2 * AHEAD) return
  readTweens(runtime, length)
  // Most likely they move the same fields as the last row did.
  const { channels } = runtime.draft.lane
  for (let i = 0; i < channels.length; i++) readField(channels[i], length)
  if (channels.length > 0) readRows(runtime, length, order !== undefined)
}

/** Turns the slots in `places` into `indices`. */
function readTweens({ tweens, entityTweens, arena, ecs }: Runtime, length: number): void {
  const { dueAt } = tweens
  const { words } = arena
  let sum = 0
  for (let i = 0; i < length; i++) {
    const slot = places[i]
    indices[i] = tweens.owner(slot) & ecs.indexMask
    places[i] = tweens.block(slot)
    sum += tweens.start(slot) + dueAt[slot]
    if (tweens.action.get(slot) === tweens.onComplete.get(slot)) sum++
  }
  for (let i = 0; i < length; i++)
    sum += entityTweens.id(indices[i]) + words[places[i]] + words[Math.min(places[i] + 4, words.length - 1)]
  sink[0] = sum
}

/** Leaves the claims in `places`. */
function readField({ claims, floats }: Channel, length: number): void {
  let sum = 0
  for (let i = 0; i < length; i++) {
    const index = indices[i]
    places[i] = Math.abs(claims.last(index))
    if (index < floats.length) sum += floats[index]
  }
  sink[0] = sum
}

function readRows({ rows }: Runtime, length: number, mayRestart: boolean): void {
  let sum = 0
  for (let i = 0; i < length; i++) {
    const page = rows.pages[pageIdOf(places[i])]
    const row = rowOf(places[i])
    if (page === undefined || row >= page.count) continue
    sum += page.indices[row] + page.authors[row * 2]
    if (mayRestart) sum += page.timing[row * 2] + page.values[row * page.batch.motion.size]
  }
  sink[0] = sum
}
