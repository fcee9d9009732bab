// The rows of `home` and `follow` are written after all else in a tick, and each after those that move its goal.

import { failLater } from '../engine/end'
import { Access } from '../fields/access'
import { type Claims, newMark } from '../fields/claims'
import type { Column } from '../fields/column'
import { ColumnSource } from '../fields/column-source'
import { sharedOf } from '../mixing/shared-field'
import type { Page } from '../rows/page'
import { claimOf, type Rows, rowOf } from '../rows/rows'
import type { Runtime } from '../runtime/runtime'
import type { Clock } from '../state/clock'
import type { Feature } from '../state/features'
import { Flag } from '../state/status'
import type { LiveGoal } from './live-goal'

/** It is all scratch, so a snapshot leaves it out. Rows are known by their claims, and stay where they are meanwhile. */
export class LiveGoals implements Feature {
  private readonly stack: number[] = []
  /** By entity index: the last live row that moves it and has not been reached. Listed only if a goal is a function. */
  private readonly moving: number[] = []
  private isListed = false
  private mark = 0
  private readonly access = new Access()
  /** Neighbouring rows mostly read one column, whose claims are slow to find. */
  private lastColumn: Column | undefined = undefined
  private lastClaims: Claims | undefined = undefined
  /** The last cue at which goals were written early. */
  private readonly early = { tick: 0, lead: undefined as Clock | undefined, time: Number.NaN, mark: 0 }

  constructor(private readonly runtime: Runtime) {}

  /** One mark serves all the cues of an instant, so that a chain whose links end together is gone through once. */
  markOfInstant(): number {
    const { early } = this
    const { ticks, clocks } = this.runtime
    const { lead, time } = clocks.present
    if (!lead || lead !== early.lead || time !== early.time || ticks !== early.tick)
      Object.assign(early, { tick: ticks, lead, time, mark: newMark() })
    return early.mark
  }

  trim(): void {
    this.moving.length = this.stack.length = 0
  }

  afterOffsets(): void {
    const { pages } = this.runtime.rows
    this.mark = newMark()
    for (let id = 1; id < pages.length; id++) {
      const page = pages[id]
      if (page && isDue(page)) this.writePage(page)
    }
    this.lastColumn = this.lastClaims = undefined
    if (this.isListed) this.moving.fill(0)
    this.isListed = false
  }

  private writePage(page: Page): void {
    for (let row = 0; row < page.count; row++) {
      const liveGoal = page.shapes[row] as LiveGoal
      if (liveGoal.mark === this.mark) continue
      const leader = this.reach(liveGoal)
      if (leader !== 0) this.writeLeaders(claimOf(page, row), leader)
      this.write(page, row)
    }
  }

  /** Depth first, without recursion: a snake may have thousands of segments. In a circle, one goal is the last tick's. */
  private writeLeaders(follower: number, first: number): void {
    const { stack } = this
    const { rows } = this.runtime
    stack[0] = follower
    stack[1] = first
    for (let top = 1; top >= 0; ) {
      const leader = this.reach(liveGoalOf(rows, stack[top]) as LiveGoal)
      if (leader !== 0) stack[++top] = leader
      else if (top-- > 0) this.write(rows.pageOf(stack[top + 1]), rowOf(stack[top + 1]))
    }
  }

  /** Marks a goal, and gives an unmarked row that moves its column, or 0. For a function, one that moves its entity. */
  private reach(liveGoal: LiveGoal): number {
    const { runtime, mark } = this
    const { source } = liveGoal
    const index = liveGoal.entity & runtime.ecs.indexMask
    liveGoal.mark = mark
    if (typeof source === 'function') return this.moverOf(index)
    if (!(source instanceof ColumnSource)) return 0
    const column = source.current(runtime)
    if (column !== this.lastColumn) this.lastClaims = liveGoal.goalChannel?.claims
    this.lastColumn = column
    const claim = this.lastClaims?.get(index) ?? 0
    if (claim === 0 || !isDue(runtime.rows.pageOf(claim))) return 0
    return liveGoalOf(runtime.rows, claim)?.mark === mark ? 0 : claim
  }

  private moverOf(index: number): number {
    const { moving } = this
    if (!this.isListed) this.list()
    while (index < moving.length && moving[index] !== 0) {
      const mover = liveGoalOf(this.runtime.rows, moving[index]) as LiveGoal
      if (mover.mark !== this.mark) return moving[index]
      moving[index] = mover.neighbour
    }
    return 0
  }

  private list(): void {
    const { moving } = this
    this.isListed = true
    for (const page of this.runtime.rows.pages) {
      for (let row = 0; page && isDue(page) && row < page.count; row++) {
        const liveGoal = page.shapes[row] as LiveGoal
        const index = page.indices[row]
        while (moving.length <= index) moving.push(0)
        liveGoal.neighbour = moving[index]
        moving[index] = claimOf(page, row)
      }
    }
  }

  private write(page: Page, row: number): void {
    const { runtime, access } = this
    const { tweens, mix } = runtime
    const { lane, motion } = page.batch
    const channel = page.channelsOf(row)[0]
    const index = page.indices[row]
    const slot = page.authors[row * 2]
    try {
      mix.share[0] = lane.clock.now
      page.toProgress(row, mix.share, 0)
      mix.evaluate(motion, page.easingOf(row), page, row, 0)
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

function isDue({ batch }: Page): boolean {
  return batch.motion.isLive && batch.lane.clock.pace > 0
}

/** The goal of the row with a claim, if it chases one. */
export function liveGoalOf(rows: Rows, claim: number): LiveGoal | undefined {
  const page = claim === 0 ? undefined : rows.pageOf(claim)
  return page?.batch.motion.isLive ? (page.shapes[rowOf(claim)] as LiveGoal) : undefined
}
