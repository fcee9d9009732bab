import { Kind } from '../fields/channel'
import { newMark } from '../fields/claims'
import type { Page } from '../rows/page'
import { easePage, writeGuarded } from '../rows/write-guarded'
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
  const { rows } = runtime
  const { guarded, pages } = rows
  const mark = newMark()
  let count = 0
  for (let id = 1; id < pages.length; id++) {
    const page = pages[id]
    if (page === undefined) continue
    const { lane, easing, kind, motion } = page.batch
    if (page.count === 0) rows.rest(page)
    if (page.count === 0 || lane.clock.pace === 0) continue
    if (lane.mark !== mark) lane.refresh()
    lane.mark = mark
    if (easing !== undefined && kind !== Kind.Guarded && kind === lane.kind) {
      if (tryWriteColumns(page, easePage(runtime, page, easing, false))) continue
    } else if (motion?.write(runtime, page, false)) continue
    guarded[count++] = id
  }
  // Last, because the game's code in them may remove entities, and the loop above does not look out for that.
  for (let i = 0; i < count; i++) writeGuarded(runtime, pages[guarded[i]] as Page)
  runtime.mixer?.run()
  runtime.chasers?.run()
  runtime.stale = false
}
