import type { Channel } from '../fields/channel'
import { Field } from '../fields/field'
import { Nowhere } from '../fields/nowhere'

/** Stands for a field of an additive clip among its tween's fields. It cannot be lost, so the tween is never replaced. */
export class UntakenField extends Field {
  constructor(readonly under: Field) {
    super(under.name)
  }

  get holder(): unknown {
    return this.under.holder
  }

  open(): Channel {
    return new Nowhere(this)
  }
}
