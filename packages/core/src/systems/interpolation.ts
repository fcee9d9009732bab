import type { TweenWorld } from '../base/tween-world'
import { newMark } from '../fields/claims'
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
  let count = 0
  for (let id = 1; id < pages.length; id++) {
    const page = pages[id]
    if (page === undefined) continue
    const { lane, motion } = page.batch
    if (page.count === 0) rows.rest(page)
    if (page.count === 0 || lane.clock.pace === 0 || motion.isLive) continue
    if (lane.mark !== mark) lane.refresh()
    lane.mark = mark
    if (!tryWritePage(runtime, page)) guarded[count++] = id
  }
  // Last, because the game's code in them may remove entities, and the loop above does not look out for that.
  for (let i = 0; i < count; i++) writeGuarded(runtime, pages[guarded[i]] as Page)
  hooks.afterRows()
  hooks.afterBlends()
  hooks.afterOffsets()
  runtime.stale = false
}
