import { Kind } from '../fields/channel'
import type { Page } from '../rows/page'
import { writeGuarded } from '../rows/write-guarded'
import { tryWriteColumns } from '../rows/write-loops'
import type { Runtime } from '../world/runtime'
import type { TweenWorld } from '../world/tween-world'
import { enterSystem } from './enter'

/**
 * The second system. Writes the present value of every field that is moving.
 *
 * @example
 * interpolationSystem(world)
 */
export function interpolationSystem<W extends TweenWorld>(world: W): W {
  enterSystem(world).perform(writePages)
  return world
}

function writePages(runtime: Runtime): void {
  const { rows, kernel } = runtime
  const { guarded } = rows
  let count = 0
  for (let id = 1; id < rows.pages.length; id++) {
    const page = rows.pages[id]
    if (page === undefined) continue
    const { lane, easing } = page.batch
    if (page.count === 0) rows.rest(page)
    if (page.count === 0 || lane.clock.pace === 0) continue
    if (easing?.kernelCurve !== undefined && refreshColumns(page)) {
      kernel.time[0] = lane.clock.now
      kernel.run(page.timing, page.count, easing.kernelCurve)
      if (tryWriteColumns(page, kernel.eased)) continue
    }
    guarded[count++] = id
  }
  // Last, because the game's code in them may remove entities, and the loop above does not look out for that.
  for (let i = 0; i < count; i++) {
    const page = rows.pages[guarded[i]] as Page
    writeGuarded(runtime, page, refreshColumns(page))
  }
  runtime.mixer?.run()
  runtime.stale = false
}

/** Follows replaced columns. True if they are all of the kind that the page was made for. */
function refreshColumns({ batch }: Page): boolean {
  const { channels } = batch.lane
  let isDirect = batch.kind !== Kind.Guarded
  for (let i = 0; i < channels.length; i++) {
    channels[i].refresh()
    isDirect &&= channels[i].kind === batch.kind && !channels[i].hasShrunk
  }
  return isDirect
}
