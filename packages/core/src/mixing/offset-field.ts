import type { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import { Field } from '../fields/field'
import { looker } from '../fields/holder'
import { Nowhere } from '../fields/nowhere'
import type { Runtime } from '../runtime/runtime'
import { useFeature } from '../state/features'
import { Layers } from './layers'

/** One additive step's offset on a real field. No other step has it, so it is never taken over. */
export class OffsetField extends Field {
  constructor(
    readonly under: Field,
    private readonly stays: boolean,
  ) {
    super(under.name)
  }

  override readonly isOffset = true

  override channel(runtime: Runtime, access: Access): Channel {
    if (access === runtime.play || access === looker) return this.under.channel(runtime, access)
    const layers = useFeature(runtime, Layers)
    const layer = layers.find(access, this)
    if (layer) return layer.channel
    if (access !== runtime.head) return runtime.channels.of(this)
    return layers.add(runtime.head, this, this.under.channel(runtime, access), this.stays).channel
  }

  get holder(): unknown {
    return this.under.holder
  }

  open(): Channel {
    return new Nowhere(this)
  }
}
