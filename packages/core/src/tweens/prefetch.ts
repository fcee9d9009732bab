// With 100,000 tweens, nearly everything that one of them touches as it ends or starts is out of the cache.
// Met one by one in the course of the work, those misses wait for each other and take most of its time.
// Read beforehand in tight loops, they overlap. Nothing here has any effect but on speed.
import { Access, Kind } from '../fields/channel'
import type { ColumnChannel } from '../fields/column-field'
import { rowOf } from '../rows/rows'
import type { Runtime } from '../world/runtime'
import { LOOKAHEAD } from './timers'

/** With fewer tweens than this, it is all in the cache already. */
const CROWD = 8192

const indices = /* @__PURE__ */ new Int32Array(LOOKAHEAD)
const claims = /* @__PURE__ */ new Int32Array(LOOKAHEAD)
/** Takes the sum of what is read, or the optimiser would drop the reading. */
const sink = /* @__PURE__ */ new Float64Array(1)
const access = /* @__PURE__ */ new Access()

/** Reads the state of up to LOOKAHEAD tweens, of their owners and of their first fields. */
export function prefetch(runtime: Runtime, slots: Int32Array, first: number, end: number): void {
  const { tweens, timers, homes, ecs } = runtime
  if (tweens.used < CROWD || end - first < 4) return
  const { words } = runtime.arena
  let sum = 0
  for (let i = first; i < end; i++) {
    const slot = slots[i]
    indices[i - first] = tweens.owner(slot) & ecs.indexMask
    sum += tweens.previous(slot) + tweens.start(slot) + timers.keys[slot]
    if (tweens.action.get(slot) === tweens.onComplete.get(slot)) sum++
  }
  for (let i = first; i < end; i++) {
    const block = tweens.block(slots[i])
    sum += homes.status(indices[i - first]) + words[block] + words[Math.min(block + 4, words.length - 1)]
  }
  sink[0] = sum
  prefetchFields(runtime, slots[first], end - first)
}

/** One tween's fields stand for everyone's. A wrong guess costs a few idle reads. */
function prefetchFields(runtime: Runtime, slot: number, count: number): void {
  const fields = runtime.tweens.action.get(slot)?.fields
  if (fields === undefined || fields.length === 0) return
  let sum = 0
  access.index = indices[0]
  for (let place = 0; place < fields.length && place < 4; place++) {
    const channel = fields[place].channel(runtime, access)
    const column =
      channel.kind === Kind.Float32 ? ((channel as ColumnChannel).column as Float32Array) : undefined
    for (let i = 0; i < count; i++) {
      claims[i] = channel.claims.get(indices[i])
      if (column !== undefined && indices[i] < column.length) sum += column[indices[i]]
    }
  }
  for (let i = 0; i < count; i++) {
    if (claims[i] === 0) continue
    const page = runtime.rows.pageOf(claims[i])
    const row = rowOf(claims[i])
    sum += page.timing[row * 2] + page.values[row * page.stride] + page.indices[row] + page.authors[row * 2]
  }
  sink[0] = sum
}
