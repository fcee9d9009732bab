// How a tween lets go of its fields.

import { Access } from '../fields/access'
import type { Field } from '../fields/field'
import { rowOf } from '../rows/rows'
import type { Runtime } from '../runtime/runtime'
import { Flag } from '../state/status'

const leaver = /* @__PURE__ */ new Access()

export function forgetLosses({ tweens, arena }: Runtime, slot: number): void {
  arena.free(tweens.extras.losses[slot], tweens.actionOf(slot).fields.length + 1)
  tweens.lower(slot, Flag.Losing)
}

/** Removes all of a tween's rows. If `write`, each first leaves its values as of the present instant. */
export function releaseAll(runtime: Runtime, slot: number, write: boolean): void {
  const { fields } = runtime.tweens.actionOf(slot)
  for (let i = 0; i < fields.length; i++) release(runtime, slot, fields[i], write)
}

export function release(runtime: Runtime, slot: number, field: Field, write: boolean): void {
  const claim = field.reach(runtime, slot, leaver).claims.get(leaver.index)
  if (claim === 0 || runtime.rows.slotOf(claim) !== slot) return
  if (write) writeRow(runtime, slot, claim)
  runtime.rows.remove(claim)
}

/** Writes a row's fields as of the present instant. */
export function writeRow(runtime: Runtime, slot: number, claim: number): void {
  const { rows, mix, tweens, errors } = runtime
  const page = rows.pageOf(claim)
  const access = new Access()
  access.point(runtime, runtime.entityTweens.id(page.indices[rowOf(claim)]))
  try {
    for (const channel of page.channelsOf(rowOf(claim))) {
      mix.time = page.batch.lane.clock.instant
      mix.sample(page, rowOf(claim), channel.claims)
      if (access.index !== page.indices[rowOf(claim)] || runtime.isVoid(slot, access.eid)) return
      access.value = mix.value
      channel.writeBase(access)
    }
  } catch (error) {
    if (!tweens.is(slot, Flag.Faulty)) errors.push(error)
  }
}
