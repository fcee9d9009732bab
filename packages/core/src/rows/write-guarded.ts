// The way to write a page that runs the game's own code: an ease function, an accessor, an object's setter.
// What that code throws, or gives that is not a number, ends one tween and spares the rest.
import { CHUNK, type Curve } from '@bitecs-tween/kernel'
import type { Easing } from '../eases/ease'
import { Access, Kind } from '../fields/channel'
import { failTween } from '../tweens/end'
import { Flag } from '../tweens/status'
import type { Runtime } from '../world/runtime'
import { MOMENT } from '../world/time'
import type { Page } from './page'
import { tryWriteColumns } from './write-loops'

/** The game's code may update another world, so each level of that has scratch of its own. */
const scratches: { eased: Float64Array; access: Access }[] = []
let level = 0

export function writeGuarded(runtime: Runtime, page: Page): void {
  const { lane, kind, motion } = page.batch
  lane.refresh()
  if (motion?.write(runtime, page, true)) return
  // With plain columns, only the eases need guarding.
  const isDirect = kind !== Kind.Guarded && kind === lane.kind
  scratches[level] ??= { eased: new Float64Array(CHUNK), access: new Access() }
  const { eased, access } = scratches[level++]
  easeRows(runtime, page, eased)
  const isUndisturbed = runtime.deferred.length === 0 && runtime.ecs.isCurrent
  if (!(isDirect && isUndisturbed && tryWriteColumns(page, eased))) writeRows(runtime, page, eased, access)
  level--
}

/** The eased progress of all a page's rows, by an ease that has a `kernelCurve`. The next call overwrites it. */
export function easePage({ kernel }: Runtime, page: Page, easing: Easing, jumps: boolean): Float64Array {
  kernel.time[0] = page.batch.lane.clock.now + (jumps ? MOMENT : 0)
  kernel.run(page.timing, page.count, easing.kernelCurve as Curve)
  easing.reshape?.(kernel.eased, 0, page.count)
  return kernel.eased
}

/** Sets `out[row]` to a row's progress at the present. */
export function findProgress({ timing, batch }: Page, row: number, jumps: boolean, out: Float64Array): void {
  const progress = (batch.lane.clock.now + (jumps ? MOMENT : 0) - timing[row * 2]) * timing[row * 2 + 1]
  out[row] = progress > 0 ? Math.min(progress, 1) : 0
}

/** A row whose ease fails gets NaN. */
function easeRows(runtime: Runtime, page: Page, eased: Float64Array): void {
  const { count, batch, easings } = page
  if (batch.easing) {
    const shared = easePage(runtime, page, batch.easing, false)
    for (let row = 0; row < count; row++) eased[row] = shared[row]
    return
  }
  for (let row = 0; row < count; row++) {
    findProgress(page, row, easings[row].jumps, eased)
    try {
      easings[row].apply(eased, row)
    } catch (error) {
      eased[row] = Number.NaN
      failLater(runtime, page.authors[row * 2], error)
    }
  }
}

function writeRows(runtime: Runtime, page: Page, eased: Float64Array, access: Access): void {
  const { homes, mix, tweens } = runtime
  const { count, stride, values, indices, authors } = page
  const { channels } = page.batch.lane
  for (let row = 0; row < count; row++) {
    const slot = authors[row * 2]
    if (indices[row] < 0 || Number.isNaN(eased[row])) continue
    access.eid = homes.id(indices[row])
    access.index = indices[row]
    try {
      for (let i = 0; i < channels.length; i++) {
        // A setter may have removed the entity a moment ago.
        if (runtime.isVoid(slot, access.index) || tweens.is(slot, Flag.Cancelling)) break
        mix.from = values[row * stride + i * 2]
        mix.to = values[row * stride + i * 2 + 1]
        mix.share[0] = eased[row]
        mix.blend()
        access.value = mix.value
        channels[i].write(access)
      }
    } catch (error) {
      failLater(runtime, slot, error)
    }
  }
}

/** Rows must stay where they are until every page is written. */
export function failLater(runtime: Runtime, slot: number, error: unknown): void {
  runtime.deferred.push(() => failTween(runtime, slot, error))
}
