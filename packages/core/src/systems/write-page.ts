import { CHUNK, type Curve, jsRowKernel, type RowKernel } from '@bitecs-tween/kernel'
import { MOMENT } from '../base/time'
import { NO_EASING } from '../eases/built-in'
import type { Easing } from '../eases/ease'
import { failLater } from '../engine/end'
import { Access } from '../fields/access'
import { checkValue } from '../rows/motion'
import { MOST_PARTS, type Outlet } from '../rows/outlet'
import type { Page } from '../rows/page'
import type { Runtime } from '../runtime/runtime'
import { Flag } from '../state/status'

/** Writes a page if that takes none of the game's code. False if it does. */
export function tryWritePage(page: Page, kernel: RowKernel, outlet: Outlet): boolean {
  const { easing, lane } = page.batch
  if (easing === undefined || !lane.isDirect) return false
  easePage(kernel, page, easing)
  return tryWriteShares(page, kernel.shares, outlet)
}

function easePage(kernel: RowKernel, page: Page, easing: Easing): void {
  kernel.time[0] = page.batch.lane.clock.now + (page.jumpsAt(0) ? MOMENT : 0)
  kernel.ease(page.timing, page.count, easing.curve as Curve)
  easing.reshape?.(kernel, page.count)
}

/** False if a value is out of the ordinary, or an array refuses. */
function tryWriteShares(page: Page, shares: Float64Array, outlet: Outlet): boolean {
  try {
    return page.batch.motion.write(page, shares, outlet)
  } catch {
    return false
  }
}

class Scratch extends Access {
  readonly shares = new Float64Array(CHUNK)
  readonly out = new Float64Array(CHUNK * MOST_PARTS)
}

/** The game's code may update another world, so each level of that has scratch of its own. */
const scratches: Scratch[] = []
let level = 0

/**
 * Writes a page that runs the game's own code: an ease function, an accessor, an object's setter.
 * What that code throws, or gives that is not a number, ends one tween and spares the rest.
 */
export function writeGuarded(runtime: Runtime, page: Page): void {
  const kernel = runtime.kernel ?? jsRowKernel
  const { lane, easing } = page.batch
  scratches[level] ??= new Scratch()
  const scratch = scratches[level++]
  if (easing) {
    easePage(kernel, page, easing)
    copyShares(kernel, page.count, scratch.shares)
  } else easeEach(runtime, kernel, page, scratch.shares)
  lane.refresh()
  // With columns alone, only the eases need guarding.
  const isDirect = lane.isDirect && runtime.deferred.length === 0 && runtime.ecs.isCurrent
  if (!(isDirect && tryWriteShares(page, scratch.shares, runtime))) writeEach(runtime, page, scratch)
  level--
}

function copyShares({ shares }: RowKernel, count: number, to: Float64Array): void {
  if (count > 32) to.set(shares)
  else for (let row = 0; row < count; row++) to[row] = shares[row]
}

/** A row whose ease fails gets NaN. */
function easeEach(runtime: Runtime, kernel: RowKernel, page: Page, shares: Float64Array): void {
  const { count, easings, batch } = page
  const { now } = batch.lane.clock
  kernel.time[0] = now + (batch.motion.jumps ? MOMENT : 0)
  kernel.ease(page.timing, count, NO_EASING.curve as Curve)
  copyShares(kernel, count, shares)
  for (let row = 0; row < count; row++) {
    const easing = easings[row]
    if (easing.jumps) {
      shares[row] = now
      page.toProgress(row, shares, row)
    }
    try {
      easing.apply(shares, row)
    } catch (error) {
      shares[row] = Number.NaN
      failLater(runtime, page.authors[row * 2], error)
    }
  }
}

function writeEach(runtime: Runtime, page: Page, access: Scratch): void {
  const { entityTweens } = runtime
  const { count, indices, authors } = page
  const { motion, parts } = page.batch
  const { shares, out } = access
  motion.run(page, 0, count, shares, out)
  for (let row = 0; row < count; row++) {
    const slot = authors[row * 2]
    if (indices[row] < 0 || Number.isNaN(shares[row])) continue
    const channels = page.channelsOf(row)
    access.eid = entityTweens.id(indices[row])
    access.index = indices[row]
    try {
      for (let i = 0; i < channels.length; i++) {
        // A setter may just have removed the entity, or cancelled the tween. Asking the tween would miss the cache.
        if (
          runtime.deferred.length === 0
            ? !runtime.ecs.isCurrent
            : runtime.isVoid(slot, access.index) || runtime.tweens.is(slot, Flag.Cancelling)
        )
          break
        const at = row * motion.width + parts[i]
        checkValue(out, at)
        access.value = out[at]
        channels[i].write(access)
      }
    } catch (error) {
      failLater(runtime, slot, error)
    }
  }
}
