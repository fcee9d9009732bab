import type { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import { Field } from '../fields/field'
import { looker } from '../fields/holder'
import { Nowhere } from '../fields/nowhere'
import type { Runtime } from '../runtime/runtime'

/** Stands for a field of an additive clip among its tween's fields. It cannot be lost, so the tween is never replaced. */
export class UntakenField extends Field {
  constructor(readonly under: Field) {
    super(under.name)
  }

  override channel(runtime: Runtime, access: Access): Channel {
    return access === looker ? this.under.channel(runtime, access) : super.channel(runtime, access)
  }

  get holder(): unknown {
    return this.under.holder
  }

  open(): Channel {
    return new Nowhere(this)
  }
}
