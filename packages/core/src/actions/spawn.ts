import { invalid } from '../base/errors'
import { MOMENT } from '../base/time'
import type { TweenFunction } from '../base/tween-world'
import { addChild } from '../engine/add-child'
import { countCall } from '../engine/callbacks'
import { endChild, Families } from '../engine/families'
import type { Advancing } from '../nodes/composite'
import { Composite } from '../nodes/composite'
import { type Action, type ActionNode, type Needing, NO_FIELDS, toNode, Word } from '../runtime/action-node'
import type { ParamsOf } from '../runtime/needs'
import type { Play } from '../runtime/play-context'
import { Placing, type Playhead } from '../runtime/playhead'
import { useFeature } from '../state/features'
import { slotOf } from '../state/handles'
import { directionOf } from '../state/tween-table'
import { presentOf } from './present'
import { settleFields } from './settle'

// The body's words stay as they were prepared. Each child works in a copy, which is its block.
export enum Own {
  /** The child's handle. */
  Child = 1,
  /** The time in the whole tween at which that child begins, which tells one pass's from another's. */
  Born = 2,
  /** What the next cue is. */
  Next = 3,
  Count = 4,
}

export enum Next {
  Start = 0,
  Body = 1,
  End = 2,
}

export enum Visit {
  Enter = 0,
  Advance = 1,
  /** Play a new child forwards in silence as far as the playhead, so that its steps have their values. */
  CatchUp = 2,
}

function refuseToGoBack(): never {
  throw new TypeError(
    'A spawn with a waitUntil or a step by speed in it has a new length for each entity. It cannot be played backwards or sought back, but it can be restarted.',
  )
}

export class Spawn extends Composite {
  readonly fixedLength: number

  constructor(
    readonly create: TweenFunction<number>,
    private readonly body: ActionNode,
  ) {
    super([body], () => Own.Count)
    // Its entities are nobody else's, and making one is as visible as a call.
    this.fields = NO_FIELDS
    this.hasCalls = this.runsGameCode = true
    if (this.hasRoles)
      throw new TypeError("spawn's action moves the new entity alone. Put the role outside it.")
    this.movesOthers = true
    // Each child measures its own way.
    this.varies ||= this.isOpen
    if (this.isOpen) this.checkGoesBack = refuseToGoBack
    this.fixedLength = body.fixedLength
  }

  override prepare(play: Play, at: number): void {
    const { hasTarget } = play
    play.hasTarget = false
    super.prepare(play, at)
    play.hasTarget = hasTarget
    play.runtime.arena.words[at + Own.Child] = 0
    play.runtime.arena.words[at + Own.Born] = Number.NaN
  }

  arrange(words: Float64Array, at: number): void {
    words[at + Word.Length] = words[at + this.offsets[0] + Word.Length]
  }

  override enter(head: Playhead, at: number): void {
    const { origin, direction, after, words } = head
    const begins = direction > 0 ? origin : origin - words[at + Word.Length]
    words[at + Own.Next] = Next.Start
    head.cue = begins > after ? begins : Infinity
    head.ending = false
    // A child that is just ending, going forwards, is not worth bringing back for a moment.
    if (begins > after || endOf(head, at) <= after + 2 * MOMENT) return

    const isSame = Math.abs(words[at + Own.Born] - bornAt(head)) < MOMENT
    if (isSame && childOf(head, at) !== 0) useFeature(head.runtime, Families).strays.delete(childOf(head, at))
    else if (isSame && head.placing !== Placing.Back) words[at + Own.Child] = 0
    else this.createChild(head, at, true)
    this.visitChild(head, at, Visit.Enter)
  }

  override advance(head: Playhead, at: number): void {
    const next = head.words[at + Own.Next]
    if (next === Next.Body && childOf(head, at) !== 0) {
      this.visitChild(head, at, Visit.Advance)
      return
    }
    const ends = endOf(head, at)
    if (next === Next.Start) {
      head.time = head.direction > 0 ? head.origin : head.origin - head.words[at + Word.Length]
      head.setClockToCue()
      if (head.silent && ends <= head.reach) head.cue = Infinity
      else {
        this.createChild(head, at, head.direction < 0)
        this.visitChild(head, at, Visit.Enter)
      }
    } else if (next === Next.Body) {
      // The child has ended early, and its cue has come to nothing.
      if (this.isOpen && head.words[at + Word.Length] === Infinity)
        this.resize(head, at, Math.max(presentOf(head) - head.origin, 0))
      head.time = -Infinity
      awaitEnd(head, at)
    } else {
      head.time = ends
      head.setClockToCue()
      endChild(head.runtime, childOf(head, at))
      head.cue = Infinity
    }
  }

  // It has no fields to be asked about.
  locate(): undefined {
    return undefined
  }

  sinceTaking(): number {
    return Infinity
  }

  private createChild(head: Playhead, at: number, catchesUp: boolean): void {
    const { runtime } = head

    const former = childOf(head, at)
    if (former !== 0) endChild(runtime, former)
    countCall(head)
    head.point(runtime, head.scope?.entity(head) ?? runtime.tweens.targetOf(head.slot))
    const eid = head.ask(this.create) as number
    if (!eid) throw invalid("the result of spawn's function", 'the entity that it made', eid)
    runtime.entities.checkAlive("The result of spawn's function", eid)
    const child = addChild(runtime, head.slot, eid, this.body, at + this.offsets[0])
    const { words } = head
    words[at + Own.Child] = runtime.tweens.handleOf(child)
    words[at + Own.Born] = bornAt(head)
    if (!catchesUp) return
    this.visitChild(head, at, Visit.CatchUp)
    // Entering it starts its clips again.
    runtime.hooks.tweenReleased(child, false)
  }

  /** Visits the body in the child's name, and then finds the next cue. */
  visitChild(head: Playhead, at: number, visit: Visit, advancing: Advancing = this.body): void {
    const { runtime, slot, eid, rootOrigin, rootDirection, scope, shifter, untangle, horizon } = head
    const child = childOf(head, at)
    head.cue = Infinity
    if (child !== 0) {
      head.slot = child
      head.point(runtime, runtime.tweens.targetOf(child))
      head.rootOrigin = head.origin
      head.rootDirection = head.direction
      head.scope = head.shifter = head.untangle = undefined
      head.horizon = Infinity
      const block = runtime.tweens.block(child)
      if (visit === Visit.Advance) advancing.advance(head, block)
      else if (visit === Visit.CatchUp) this.catchUp(head, block)
      else this.enterBody(head, block)
      if (this.isOpen) this.resize(head, at, head.words[block + Word.Length])
      head.slot = slot
      head.point(runtime, eid)
      head.rootOrigin = rootOrigin
      head.rootDirection = rootDirection
      head.scope = scope
      head.shifter = shifter
      head.untangle = untangle
      head.horizon = horizon
    }
    head.words[at + Own.Next] = Next.Body
    if (head.cue === Infinity) awaitEnd(head, at)
  }

  private resize(head: Playhead, at: number, length: number): void {
    head.words[at + Word.Length] = length
    head.resizes++
  }

  private enterBody(head: Playhead, block: number): void {
    if (head.placing !== Placing.None) settleFields(head, this.body.fields)
    this.body.enter(head, block)
  }

  private catchUp(head: Playhead, block: number): void {
    const { origin, direction, time, after, placing, reach, silent } = head
    const until = placing === Placing.None ? head.words[block + Word.Length] : (after - origin) * direction
    head.origin = head.rootOrigin = 0
    head.direction = head.rootDirection = 1
    head.after = -Infinity
    head.placing = Placing.None
    head.jumpTo(until + 2 * MOMENT, true)
    for (this.body.enter(head, block); head.cue <= head.reach && head.cue < Infinity; )
      this.body.advance(head, block)
    head.origin = origin
    head.direction = direction
    head.time = time
    head.after = after
    head.placing = placing
    head.jumpTo(reach, silent)
    head.setClockToCue()
  }
}

/** The slot of the node's live child, or 0. */
function childOf(head: Playhead, at: number): number {
  return slotOf(head.runtime.tweens, head.words[at + Own.Child])
}

function bornAt(head: Playhead): number {
  return head.origin * directionOf(head.runtime.tweens, head.tween)
}

function endOf({ origin, direction, words }: Playhead, at: number): number {
  return direction > 0 ? origin + words[at + Word.Length] : origin
}

export function awaitEnd(head: Playhead, at: number): void {
  head.words[at + Own.Next] = Next.End
  head.cue = endOf(head, at)
  head.ending = true
}

/**
 * Plays an action on an entity that `create(world, eid, data)` makes when its turn comes,
 * and removes that entity however the action ends. Durations are read before it exists, for the entity `eid`.
 *
 * @example
 * const damageNumber = spawn(addLabelAbove, parallel(rise, fadeOut))
 */
export function spawn<Needs = unknown>(
  create: TweenFunction<number>,
  action: Needing<Needs>,
): Action<ParamsOf<Needs>> {
  if (typeof create !== 'function')
    throw invalid("spawn's first argument", 'a function that makes an entity', create)
  return new Spawn(create, toNode("spawn's action", action))
}
