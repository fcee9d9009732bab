// The fields that a tween's steps are moving. A save lists them only if the tween has been paced, or has lost or
// contested a field. Otherwise they follow from its steps.

import type { Keeper } from '../base/keeper'
import { rootOf } from '../engine/families'
import { takeOver } from '../engine/ownership'
import { releaseAll } from '../engine/release'
import { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import type { Step } from '../nodes/step'
import { Line, lineThrough } from '../rows/line'
import { rowOf } from '../rows/rows'
import type { Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import { type Feature, useFeature } from '../state/features'
import { Flag } from '../state/status'
import { type Arrival, type LoadedTween, shiftOf } from './arrival'
import type { Saved } from './format'
import { Kind, type Layout, type Move, type Part } from './parts'

export function hasOwnMotions(runtime: Runtime, slot: number): boolean {
  const { tweens } = runtime
  const root = rootOf(runtime, slot)
  return (
    tweens.is(root, Flag.Paced) || tweens.is(slot, Flag.Losing) || tweens.actionOf(slot).hasContests === true
  )
}

export function saveMotions(runtime: Runtime, slot: number, layout: Layout): Saved<'MOTION'>[] {
  const { rows, tweens } = runtime
  const access = new Access()
  return layout.moves.flatMap((move) => {
    const channel = move.part.kind === Kind.Step ? move.field.reach(runtime, slot, access) : undefined
    const claim = channel?.claims.get(access.index)
    if (!channel || !claim || rows.slotOf(claim) !== slot) return []
    if (rows.stepOf(claim) !== tweens.block(slot) + move.part.at) return []
    const page = rows.pageOf(claim)
    const row = rowOf(claim)
    const { motion } = page.batch
    const at = row * motion.size + 2 * page.partOf(row, channel.claims)
    const [from, to] = motion instanceof Line ? page.values.subarray(at, at + 2) : [Number.NaN, Number.NaN]
    return { move, start: page.timing[row * 2], rate: page.timing[row * 2 + 1], from, to }
  })
}

/** Releases the rows that were loaded ahead of their steps, in case a damaged save never comes to those. */
class Holders implements Feature {
  readonly slots = new Set<number>()

  constructor(private readonly runtime: Runtime) {}

  tweenEnded(slot: number): void {
    if (this.slots.size > 0 && this.slots.delete(slot)) releaseAll(this.runtime, slot, false)
  }

  keep(keeper: Keeper): void {
    keeper.keep(this)
  }
}

/** Gives the steps of one loaded tween their rows. */
export class Motions {
  private readonly byStep = new Map<Part, Map<Move, Saved<'MOTION'>>>()

  constructor(
    private readonly arrival: Arrival,
    private readonly tween: LoadedTween,
    saved: readonly Saved<'MOTION'>[],
  ) {
    for (const motion of saved) {
      const { part } = motion.move
      if (part.kind === Kind.Step)
        this.byStep.set(part, (this.byStep.get(part) ?? new Map()).set(motion.move, motion))
    }
  }

  /** Adds a step's rows in the playhead's frame, and writes nothing. */
  static launchAll(
    head: Playhead,
    { node, moves }: Part,
    at: number,
    only?: ReadonlyMap<Move, unknown>,
  ): void {
    const { channels } = head
    let isContested = false
    for (let i = 0; i < moves.length; i++) {
      const { track } = moves[i]
      const channel =
        track.isRead(head.words, at) && only?.has(moves[i]) !== false
          ? head.channelOf(track.field)
          : undefined
      channels[i] = channel
      isContested ||= channel?.isFree(head.index) === false
    }
    head.step = at
    if (isContested) takeOver(head, moves.length)
    ;(node as Step).launch(head, at)
  }

  launch(part: Part): void {
    const { head } = this.arrival.runtime
    const motions = this.byStep.get(part)
    if (!motions) return
    this.byStep.delete(part)
    Motions.launchAll(head, part, this.tween.block + part.at, motions)
    for (const [i, move] of part.moves.entries()) {
      const channel = head.channels[i]
      if (channel) this.retime(channel, motions.get(move) as Saved<'MOTION'>)
    }
  }

  /** Those that are left have their fields ahead of their time, through `hold`. */
  launchHeld(): void {
    const { runtime } = this.arrival
    const { head } = runtime
    if (this.byStep.size > 0) useFeature(runtime, Holders).slots.add(this.tween.slot)
    for (const part of this.byStep.keys()) {
      head.scope = part.role
      this.launch(part)
    }
    head.scope = undefined
  }

  private retime(channel: Channel, { start, rate, from, to }: Saved<'MOTION'>): void {
    const { rows, draft, head } = this.arrival.runtime
    const claim = channel.claims.get(head.index)
    const at = 2 * rows.pageOf(claim).partOf(rowOf(claim), channel.claims)
    draft.pickUp(claim, Number.NaN)
    draft.start = start + shiftOf(this.arrival, this.tween)
    draft.rate = rate || draft.rate
    const { motion, values } = draft
    const isLine = motion instanceof Line && !Number.isNaN(from + to)
    if (isLine) values.set([from, to], at)
    const isCompact = motion.isCompact && Math.fround(from) === from && Math.fround(to) === to
    draft.flush(isLine ? lineThrough(values, motion.width, isCompact) : motion, draft.easing)
  }
}
