import { jsRowKernel } from '@bitecs-tween/kernel'
import type { TweenWorld } from '../base/tween-world'
import { newMark } from '../fields/claims'
import type { Lane } from '../rows/lane'
import { Mirror } from '../rows/mirror'
import type { Page } from '../rows/page'
import type { Runtime } from '../runtime/runtime'
import { enterSystem } from './enter'
import { tryWritePage, writeGuarded } from './write-page'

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
  const { rows, hooks } = runtime
  const { guarded, pages } = rows
  const mark = newMark()
  rows.guardedCount = 0
  for (let id = 1; id < pages.length; id++) {
    const page = pages[id]
    if (page === undefined) continue
    const { lane } = page.batch
    if (page.count === 0) rows.rest(page)
    else if (lane.mark !== mark && lane.clock.pace > 0) {
      lane.mark = mark
      writeLane(runtime, lane)
    }
  }
  // Last, because the game's code in them may remove entities, and the loop above does not look out for that.
  for (let i = 0; i < rows.guardedCount; i++) writeGuarded(runtime, pages[guarded[i]] as Page)
  hooks.afterRows()
  hooks.afterBlends()
  hooks.afterOffsets()
  runtime.stale = false
}

function writeLane(runtime: Runtime, lane: Lane): void {
  const { rows, ecs, kernel } = runtime
  lane.refresh()
  const mirror = kernel && lane.isDirect ? Mirror.open(kernel, lane, ecs.likelyRows) : undefined
  for (let i = 0; i < lane.pages.length; i++) {
    const page = lane.pages[i]
    if (
      page.count > 0 &&
      !page.batch.motion.isLive &&
      !tryWritePage(page, kernel ?? jsRowKernel, mirror ?? runtime)
    )
      rows.guarded[rows.guardedCount++] = page.id
  }
  mirror?.close()
}
