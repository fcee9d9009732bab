// A kept tween that took a field over comes back to another value than it set out from. Turned round on the way,
// it would jump from the one curve to the other. So its row is bent to go through the value that it was showing.

import { Access } from '../fields/access'
import type { Claims } from '../fields/claims'
import { Line } from '../rows/line'
import { rowOf } from '../rows/rows'
import type { Runtime } from '../runtime/runtime'

type Shown = readonly [claims: Claims, index: number, value: number]

/** With less of its way left, an ease that overshoots would be bent far out. */
const LEAST = 0.02

/** The present values of a tween's eased rows. */
export function valuesOf(runtime: Runtime, slot: number): Shown[] {
  const access = new Access()
  return runtime.tweens.actionOf(slot).fields.flatMap((field): Shown[] => {
    const { claims } = field.reach(runtime, slot, access)
    return sample(runtime, slot, claims, access.index) ? [[claims, access.index, runtime.mix.value]] : []
  })
}

/** Moves the end that each row has left behind. */
export function bendThrough(runtime: Runtime, slot: number, shown: readonly Shown[]): void {
  const { rows, mix } = runtime
  for (const [claims, index, value] of shown) {
    if (!sample(runtime, slot, claims, index)) continue
    const page = rows.pageOf(claims.get(index))
    const row = rowOf(claims.get(index))
    const isBackward = page.timing[row * 2 + 1] < 0
    const left = isBackward ? mix.share[0] : 1 - mix.share[0]
    const miss = value - mix.value
    const { values, batch } = page
    const at = row * batch.motion.size + page.partOf(row, claims) * 2
    if (left >= LEAST && Math.abs(miss) > 1e-6 * Math.abs(values[at + 1] - values[at]))
      values[at + +isBackward] += miss / left
  }
}

/** Samples the tween's row on a field. False unless that goes along a line by a smooth built-in ease. */
function sample({ rows, mix }: Runtime, slot: number, claims: Claims, index: number): boolean {
  const claim = claims.get(index)
  if (claim === 0 || rows.slotOf(claim) !== slot) return false
  const { motion, easing } = rows.pageOf(claim).batch
  if (!(motion instanceof Line) || !easing || easing.jumps) return false
  mix.time = rows.pageOf(claim).batch.lane.clock.instant
  mix.sample(rows.pageOf(claim), rowOf(claim), claims)
  return true
}
