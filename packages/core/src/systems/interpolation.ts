import { Kind } from '../fields/channel'
import type { Page } from '../rows/page'
import { writeGuarded } from '../rows/write-guarded'
import { writeColumns } from '../rows/write-loops'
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
  const { rows, kernel, clock } = runtime
  for (let id = 1; id < rows.pages.length; id++) {
    const page = rows.pages[id]
    if (page === undefined) continue
    if (page.count === 0) {
      rows.rest(page)
      continue
    }
    const curve = page.batch.easing?.curve
    const isDirect = refreshColumns(page)
    if (curve !== undefined && isDirect) {
      kernel.time[0] = clock.now
      kernel.run(page.timing, page.count, curve)
      writeColumns(page, kernel.eased)
    } else {
      writeGuarded(runtime, page, isDirect)
    }
  }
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
