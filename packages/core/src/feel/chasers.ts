// The rows of `home` and `follow` are written after all else in a tick, and each after those that move its goal.
import { Access, type Channel } from '../fields/channel'
import { newMark } from '../fields/claims'
import type { Motion, MotionRows } from '../rows/motion'
import type { Page } from '../rows/page'
import { type Rows, rowOf } from '../rows/rows'
import { failLater } from '../rows/write-guarded'
import { Flag } from '../tweens/status'
import type { Runtime } from '../world/runtime'
import { MOMENT } from '../world/time'
import type { Sighting } from './quarry'

export class Chasers {
  /** The indices of the entities whose goals have been read. Their cues must be crossed in order of time. */
  readonly watched = new Set<number>()
  /** The first `count` are this tick's. The rest is scratch too, so a snapshot leaves it all out. */
  private readonly due: (Sighting | undefined)[] = []
  private count = 0
  /** By entity index: the last of this tick's that moves the entity, and has not been reached. */
  private readonly moving: (Sighting | undefined)[] = []
  private readonly stack: (Sighting | undefined)[] = []
  private readonly access = new Access()
  private readonly eased = new Float64Array(1)

  constructor(private readonly runtime: Runtime) {}

  /** Notes the rows of a page whose motion is live. */
  postpone({ count, shapes, indices, batch }: Page): void {
    const { moving } = this
    for (let row = 0; row < count; row++) {
      const sighting = shapes[row] as Sighting
      const index = indices[row]
      while (moving.length <= index) moving.push(undefined)
      sighting.channel = batch.lane.channels[0]
      sighting.index = index
      sighting.neighbour = moving[index]
      moving[index] = this.due[this.count++] = sighting
    }
  }

  run(): void {
    const { due, stack } = this
    const mark = newMark()
    for (let i = 0; i < this.count; i++) {
      // Depth first, without recursion: a snake may have thousands of segments. In a circle, one goal is the last tick's.
      let depth = 0
      if (due[i]?.mark !== mark) stack[depth++] = due[i]
      while (depth > 0) {
        const sighting = stack[depth - 1] as Sighting
        sighting.mark = mark
        const leader = this.leaderOf(sighting, mark)
        if (leader) stack[depth++] = leader
        else {
          stack[--depth] = undefined
          this.write(sighting)
        }
      }
    }
    for (; this.count > 0; this.count--) {
      const sighting = due[this.count - 1] as Sighting
      due[this.count - 1] = this.moving[sighting.index] = sighting.neighbour = sighting.channel = undefined
    }
  }

  /** One that has not been reached, and moves the goal's column. For a function, one that moves its entity. */
  private leaderOf(sighting: Sighting, mark: number): Sighting | undefined {
    const { moving, runtime } = this
    const index = sighting.entity & runtime.ecs.indexMask
    let leader = index < moving.length ? moving[index] : undefined
    while (leader?.mark === mark) leader = moving[index] = leader.neighbour
    if (!leader || sighting.isFunction) return leader
    const claim = sighting.goalChannel?.claims.get(index) ?? 0
    leader = sightingOf(runtime.rows, claim)
    return leader?.channel && leader.mark !== mark ? leader : undefined
  }

  private write(sighting: Sighting): void {
    const { runtime, access, eased } = this
    const { rows, tweens } = runtime
    const { index } = sighting
    const channel = sighting.channel as Channel
    const claim = channel.claims.get(index)
    // The game's code may have ended it since.
    if (sightingOf(rows, claim) !== sighting) return
    const page = rows.pageOf(claim)
    const slot = rows.slotOf(claim)
    const { timing, batch } = page
    const row = rowOf(claim)
    const motion = batch.motion as Motion
    try {
      const progress =
        (batch.lane.clock.now + (motion.jumps ? MOMENT : 0) - timing[row * 2]) * timing[row * 2 + 1]
      eased[0] = progress > 0 ? Math.min(progress, 1) : 0
      motion.sample(page as MotionRows<unknown>, row, 0, eased)
      if (runtime.isVoid(slot, index) || tweens.is(slot, Flag.Cancelling)) return
      access.point(runtime, runtime.homes.id(index))
      access.value = eased[0]
      channel.write(access)
      const cell = channel.claims.sharing?.cellAt(index)
      cell?.noteRows(true)
      cell?.show()
    } catch (error) {
      failLater(runtime, slot, error)
    }
  }
}

/** The goal of the row with a claim, if it chases one. */
export function sightingOf(rows: Rows, claim: number): Sighting | undefined {
  const page = claim === 0 ? undefined : rows.pageOf(claim)
  return page?.batch.motion?.isLive ? (page.shapes[rowOf(claim)] as Sighting) : undefined
}

export function chasersOf(runtime: Runtime): Chasers {
  runtime.chasers ??= new Chasers(runtime)
  return runtime.chasers
}
