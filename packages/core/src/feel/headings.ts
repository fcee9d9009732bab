import { noteLoss } from '../engine/ownership'
import { release } from '../engine/release'
import type { Runtime } from '../runtime/runtime'
import type { Feature } from '../state/features'

/** A heading is no field of its own: it goes with the last of the fields that it faces along. */
export class Headings implements Feature {
  constructor(private readonly runtime: Runtime) {}

  fieldsLost(slot: number): void {
    const { runtime } = this
    const action = runtime.tweens.actionOf(slot)
    if (!action.headings) return
    for (const [field, along] of action.headings) {
      if (!along.every((each) => runtime.hasLost(slot, each))) continue
      noteLoss(runtime, slot, action.placeOf(field))
      release(runtime, slot, field, runtime.stale)
    }
  }
}
