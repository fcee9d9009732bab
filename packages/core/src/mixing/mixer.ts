import type { Voices } from '../clips/voices'
import type { Channel } from '../fields/channel'
import type { Runtime } from '../world/runtime'
import type { Cell } from './cell'
import type { Layers } from './layers'
import { Sharing } from './sharing'

/** What moves fields that have more than one mover: clips that blend, and offsets that add up on top. */
export class Mixer {
  readonly sharings = new Set<Sharing>()
  /** `run` drops those that are spent. */
  readonly cells: Cell[] = []
  voices: Voices | undefined = undefined
  layers: Layers | undefined = undefined

  constructor(readonly runtime: Runtime) {}

  sharingOf(channel: Channel): Sharing {
    return channel.claims.sharing ?? new Sharing(this, channel)
  }

  /** The last part of interpolation, when the rows have been written. */
  run(): void {
    const { runtime, cells } = this
    if (runtime.deferred.length > 0 && runtime.ecs.isCurrent) runtime.catchUp()
    if (this.voices) for (let i = 0; i < cells.length; i++) cells[i].noteRows(false)
    this.voices?.run()
    let kept = 0
    for (let i = 0; i < cells.length; i++) {
      cells[i].endTick()
      if (cells[i].isOpen) cells[kept++] = cells[i]
    }
    if (kept < cells.length) cells.length = kept
  }

  /** A tween is ending. If `writes`, its clips first leave their values as of the present instant. */
  end(slot: number, writes: boolean): void {
    this.voices?.end(slot, writes)
    this.layers?.end(slot)
  }
}

export function mixerOf(runtime: Runtime): Mixer {
  runtime.mixer ??= new Mixer(runtime)
  return runtime.mixer
}
