// The rows of `home` and `follow` are written after all else in a tick, and each after those that move its goal.

import { failLater } from '../engine/end'
import { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import { type Claims, newMark } from '../fields/claims'
import { ColumnSource } from '../fields/column-source'
import { sharedOf } from '../mixing/shared-field'
import type { Page } from '../rows/page'
import { type Rows, rowOf } from '../rows/rows'
import type { Runtime } from '../runtime/runtime'
import type { Feature } from '../state/features'
import { Flag } from '../state/status'
import type { LiveGoal } from './live-goal'

export class LiveGoals implements Feature {
  /** The first `count` are this tick's. It is all scratch, so a snapshot leaves it out. */
  private readonly due: (LiveGoal | undefined)[] = []
  private count = 0
  /** By entity index: the last of this tick's that moves the entity, and has not been reached. */
  private readonly moving: (LiveGoal | undefined)[] = []
  private readonly stack: (LiveGoal | undefined)[] = []
  private readonly access = new Access()
  /** Neighbouring rows mostly read one column, whose channel is slow to find. */
  private lastSource: ColumnSource | undefined = undefined
  private lastClaims: Claims | undefined = undefined

  constructor(private readonly runtime: Runtime) {}

  trim(): void {
    this.due.length = this.moving.length = this.stack.length = 0
  }

  private list({ count, shapes, indices, batch }: Page): void {
    const { moving } = this
    for (let row = 0; row < count; row++) {
      const liveGoal = shapes[row] as LiveGoal
      const index = indices[row]
      while (moving.length <= index) moving.push(undefined)
      liveGoal.channel = batch.lane.channels[0]
      liveGoal.index = index
      liveGoal.neighbour = moving[index]
      moving[index] = this.due[this.count++] = liveGoal
    }
  }

  afterOffsets(): void {
    const { due, stack } = this
    const { pages } = this.runtime.rows
    for (let id = 1; id < pages.length; id++) {
      const page = pages[id]
      if (page?.batch.motion.isLive && page.batch.lane.clock.pace > 0) this.list(page)
    }
    const mark = newMark()
    for (let i = 0; i < this.count; i++) {
      // Depth first, without recursion: a snake may have thousands of segments. In a circle, one goal is the last tick's.
      let depth = 0
      if (due[i]?.mark !== mark) stack[depth++] = due[i]
      while (depth > 0) {
        const liveGoal = stack[depth - 1] as LiveGoal
        liveGoal.mark = mark
        const leader = this.leaderOf(liveGoal, mark)
        if (leader) stack[depth++] = leader
        else {
          stack[--depth] = undefined
          this.write(liveGoal)
        }
      }
    }
    this.lastSource = this.lastClaims = undefined
    for (; this.count > 0; this.count--) {
      const liveGoal = due[this.count - 1] as LiveGoal
      due[this.count - 1] = this.moving[liveGoal.index] = liveGoal.neighbour = liveGoal.channel = undefined
    }
  }

  /** One that has not been reached, and moves the goal's column. For a function, one that moves its entity. */
  private leaderOf(liveGoal: LiveGoal, mark: number): LiveGoal | undefined {
    const { moving, runtime } = this
    const index = liveGoal.entity & runtime.ecs.indexMask
    let leader = index < moving.length ? moving[index] : undefined
    while (leader?.mark === mark) leader = moving[index] = leader.neighbour
    if (!leader || liveGoal.isFunction) return leader
    const claim = this.claimsOn(liveGoal)?.get(index) ?? 0
    leader = liveGoalOf(runtime.rows, claim)
    return leader?.channel && leader.mark !== mark ? leader : undefined
  }

  /** Those on a goal's column, if tweens have moved that. */
  private claimsOn(liveGoal: LiveGoal): Claims | undefined {
    const { source } = liveGoal
    if (!(source instanceof ColumnSource)) return undefined
    if (source !== this.lastSource) this.lastClaims = liveGoal.goalChannel?.claims
    this.lastSource = source
    return this.lastClaims
  }

  private write(liveGoal: LiveGoal): void {
    const { runtime, access } = this
    const { rows, tweens, mix } = runtime
    const { index } = liveGoal
    const channel = liveGoal.channel as Channel
    const claim = channel.claims.get(index)
    // The game's code may have ended it since.
    if (liveGoalOf(rows, claim) !== liveGoal) return
    const page = rows.pageOf(claim)
    const slot = rows.slotOf(claim)
    const row = rowOf(claim)
    try {
      mix.share[0] = page.batch.lane.clock.now
      page.toProgress(row, mix.share, 0)
      mix.evaluate(page.batch.motion, page.easingOf(row), page, row, 0, false)
      if (runtime.isVoid(slot, index) || tweens.is(slot, Flag.Cancelling)) return
      access.point(runtime, runtime.entityTweens.id(index))
      access.value = mix.value
      channel.write(access)
      sharedOf(channel.claims)?.cellAt(index)?.showOverLiveRow()
    } catch (error) {
      failLater(runtime, slot, error)
    }
  }
}

/** The goal of the row with a claim, if it chases one. */
export function liveGoalOf(rows: Rows, claim: number): LiveGoal | undefined {
  const page = claim === 0 ? undefined : rows.pageOf(claim)
  return page?.batch.motion.isLive ? (page.shapes[rowOf(claim)] as LiveGoal) : undefined
}
