import { Access } from '../fields/access'
import { ByNumber } from '../fields/by-number'
import { Kind } from '../fields/channel'
import type { Field } from '../fields/field'
import type { Opening } from '../runtime/action-node'
import type { Runtime } from '../runtime/runtime'
import { Flag, State } from '../state/status'
import { failTween } from './end'
import { crossDueCues, timeMoves } from './move'
import { isOutranked } from './ownership'

const access = /* @__PURE__ */ new Access()

/** Shows how a tween's opening steps and clips begin while it waits: those that are the first on their fields. */
export function holdStartValues(runtime: Runtime, slot: number): void {
  const { tweens, head } = runtime
  if (!tweens.isLive(slot) || tweens.ownSpeedOf(slot) < 0) return
  // Rows keep the fields of a composite's later steps, so it begins even if its time stands still.
  if (!tweens.actionOf(slot).tracks && !timeMoves(runtime, slot, runtime.clockOf(slot)))
    crossDueCues(runtime, slot)
  if (tweens.state(slot) > State.Playing) return
  const taken = new ByNumber<boolean>()
  const take = (author: number, fields: readonly Field[]): void => {
    for (const field of fields) taken.set(field.reach(runtime, author, access), access, true)
  }
  const isTaken = (field: Field): boolean => {
    const channel = field.reach(runtime, slot, access)
    head.point(runtime, access.eid)
    return taken.get(channel, access) ?? isOutranked(head, slot, channel)
  }

  try {
    // It would take what another holds for the field's own value.
    for (const other of new Set(
      tweens.actionOf(slot).fields.map((field) => lastHolder(runtime, slot, field)),
    ))
      take(other, heldBy(runtime, other))
    // Those before it in its queue keep theirs until its turn.
    for (const other of tweens.state(slot) === State.Waiting ? tweens.collect(slot, []) : [])
      if (other !== slot) take(other, tweens.actionOf(other).fields)
    for (const opening of openingsOf(runtime, slot).sort((a, b) => a.begins - b.begins)) {
      const { node, begins } = opening
      const shows = !node.fields.some(isTaken)
      head.loadTween(slot)
      head.time = 0
      head.origin = begins
      if (shows) node.showStart?.(head, opening)
      if (!opening.isTimed) tweens.raise(slot, Flag.Held)
      take(slot, node.fields)
    }
    noteHolder(runtime, slot)
  } catch (error) {
    failTween(runtime, slot, error)
  }
}

/** Lets later holds find a tween by the fields that it holds. */
export function noteHolder(runtime: Runtime, slot: number): void {
  for (const field of heldBy(runtime, slot)) lastHolder(runtime, slot, field, slot)
}

/** The slot that last held a field of a tween, or 0. It may be another tween's by now. */
function lastHolder(runtime: Runtime, slot: number, field: Field, next?: number): number {
  const channel = field.reach(runtime, slot, access)
  const key = channel.keyAt(access)
  // A column's claims do not outlast its array.
  const base = channel.kind === Kind.Guarded ? channel.baseAt(access) : channel.field.base
  runtime.holders ??= new WeakMap()
  const holders = runtime.holders.get(base) ?? {}
  runtime.holders.set(base, holders)
  if (next) holders[key] = next
  return holders[key] | 0
}

export function openingsOf({ tweens, arena }: Runtime, slot: number): Opening[] {
  const node = tweens.actionOf(slot)
  const openings: Opening[] = []
  const isTimed = tweens.state(slot) === State.Playing
  node.listOpenings(arena.words, { node, at: tweens.block(slot), begins: 0, isTimed }, openings)
  return openings
}

/** The fields of the steps and clips that a tween has shown, and has yet to start. */
export function heldBy(runtime: Runtime, slot: number): Field[] {
  const { tweens, arena } = runtime
  if (tweens.state(slot) > State.Playing || !tweens.is(slot, Flag.Held)) return []
  return openingsOf(runtime, slot).flatMap(({ node, at, begins }) =>
    (tweens.state(slot) < State.Playing ||
      tweens.start(slot) + begins / tweens.speedOf(slot) > runtime.clockOf(slot).instant) &&
    node.tracks?.some((track) => track.isRead(arena.words, at))
      ? node.fields
      : [],
  )
}
