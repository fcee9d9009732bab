// Puts checked tweens into a world. A fault from here on ends one tween, as it would in play.

import { Own as SpawnWord } from '../actions/spawn'
import { toGrains } from '../base/time'
import { EntitySpeeds } from '../components/entity-speeds'
import { Catalogue } from '../control/catalogue'
import { Gates } from '../control/gates'
import { makePaced } from '../control/retime'
import { removeAtEnd } from '../engine/add-child'
import { failTween } from '../engine/end'
import { Families } from '../engine/families'
import { awaitCue } from '../engine/move'
import { noteLoss, openLosses } from '../engine/ownership'
import { setTarget } from '../engine/play'
import { watchEntity } from '../engine/removals'
import { Roles } from '../engine/roles'
import { setDueAtEnd } from '../engine/timing'
import { Headings } from '../feel/headings'
import { Placing } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import { useFeature } from '../state/features'
import { Flag, Outcome, State } from '../state/status'
import { setScale } from '../state/tween-table'
import { type Arrival, type LoadedTween, shiftOf } from './arrival'
import { loadFades, shiftCrossFades } from './fades'
import type { More, Saved } from './format'
import { loadOffsets } from './offsets'
import { resume } from './resume'
import { loadReturns } from './returns'

/** Gives a tween its slot, and files it under its entities. It has no timer and no field yet. */
export function fileTween(arrival: Arrival, tween: LoadedTween): void {
  const { runtime } = arrival
  const { tweens, entityTweens, ecs, features } = runtime
  const { owner, target, state, isChild, parent, more, roles } = tween
  if (isChild && (target === 0 || parent?.slot === 0)) return
  const isLive = state < Outcome.Completed
  const scale = isLive ? (features.get(EntitySpeeds)?.scaleOf(owner & ecs.indexMask) ?? 1) : 1
  const slot = tweens.vacancy(ecs)
  if (more || isChild || scale !== 1) makeRoom(runtime, slot, tween)
  const flags = isChild ? Flag.Child : tween.isQueued ? Flag.Queued : 0
  tweens.take(
    slot,
    owner,
    tween.block,
    flags | state | (more?.hasEnded ? Flag.Announced : 0),
    tween.layout.action.form,
  )
  tween.slot = slot
  tweens.onComplete.set(slot, tween.onComplete)
  tweens.onCancel.set(slot, tween.onCancel)
  tweens.onEnd.set(slot, tween.onEnd)
  tweens.data.set(slot, tween.data)
  watchEntity(runtime, owner)
  if (target !== owner) setTarget(runtime, slot, target)
  if (roles) useFeature(runtime, Roles).rolesGiven(slot, roles)
  if (isChild) fileChild(runtime, tween)
  if (!isLive) {
    if (target !== owner) entityTweens.unlinkTarget(slot)
    if (roles) useFeature(runtime, Roles).tweenEnded(slot)
    return
  }
  if (!isChild) entityTweens.add(slot)
  if (more?.pace || scale !== 1) pace(runtime, slot, more?.pace, scale)
  tweens.setStart(slot, tween.start + (state === State.Waiting ? 0 : shiftOf(arrival, tween)))
  if (tween.layout.action.headings) useFeature(runtime, Headings)
  if (tween.layout.action.crossFades) shiftCrossFades(arrival, tween)
  if (!isChild) features.get(Catalogue)?.tweenTaken(slot)
}

function makeRoom({ tweens, entityTweens }: Runtime, slot: number, { owner, target }: LoadedTween): void {
  tweens.extras.include(slot)
  if (target !== owner) entityTweens.reserveTarget(slot, target)
}

function fileChild(runtime: Runtime, { parent, spawn, slot, target }: LoadedTween): void {
  const { arena, tweens } = runtime
  removeAtEnd(runtime, parent?.slot ?? 0, slot, target)
  if (!parent || !spawn) return
  useFeature(runtime, Families).adopt(parent.slot, slot)
  arena.words[parent.block + spawn.at + SpawnWord.Child] = tweens.handleOf(slot)
}

function pace(runtime: Runtime, slot: number, saved: Saved<'PACE'> | undefined, scale: number): void {
  const { tweens, clocks, entityTweens, updating } = runtime
  makePaced(runtime, slot)
  if (scale !== 1 || saved?.lag) {
    tweens.scaling.include(slot)
    setScale(tweens, slot, scale)
    tweens.scaling.lag[slot] = saved?.lag ?? 0
  }
  if (!saved) return
  const { speed, clock, onStart, onRepeat, onUpdate, onRest } = saved
  tweens.extras.speed[slot] = speed
  tweens.priority.set(slot, saved.priority || undefined)
  tweens.extras.clock[slot] = clocks.named(clock).timers.clockIndex
  if (saved.isPaused) tweens.raise(slot, Flag.Paused)
  if (saved.isGated) tweens.raise(slot, Flag.Gated)
  if (saved.isReversed) tweens.raise(slot, Flag.Reversed)
  if (saved.isKept) tweens.raise(slot, Flag.Kept)
  if (onUpdate) updating.add(slot)
  if (onStart || onRepeat || onUpdate || onRest) {
    tweens.raise(slot, Flag.Listened)
    tweens.listeners.set(slot, { onStart, onRepeat, onUpdate, onRest })
  }
  if (saved.standing === 'holding') tweens.raise(slot, Flag.Held)
  if (saved.standing !== 'resting') return
  entityTweens.remove(slot)
  entityTweens.moveToResting(slot)
}

/** Gives a tween what it has beside its action. Its children get theirs before it is started. */
export function equipTween(arrival: Arrival, tween: LoadedTween, more: More): void {
  const { runtime } = arrival
  const { tweens } = runtime
  const { slot, layout } = tween
  if (!tweens.isLive(slot)) return
  try {
    if (more.condition) useFeature(runtime, Gates).add(slot, more.condition)
    if (more.lost.length > 0) openLosses(runtime, slot)
    for (const { field } of more.lost) noteLoss(runtime, slot, layout.action.placeOf(field))
    loadOffsets(arrival, tween, more.offsets)
    loadReturns(arrival, tween, more)
    if (more.fades) loadFades(arrival, slot, more.fades)
  } catch (error) {
    failTween(runtime, slot, error)
  }
}

/** Sets a tween's timer, and gives it and its children their fields. */
export function startTween(arrival: Arrival, tween: LoadedTween): void {
  const { runtime } = arrival
  const { tweens, head, hooks } = runtime
  const { slot, state } = tween
  // One that follows a tween that has failed has been started by that.
  if (tweens.state(slot) !== state || state === State.Waiting) return
  try {
    if (state === State.Playing) {
      head.loadTween(slot)
      head.jumpTo(0, true)
      head.placing = Placing.Turn
      resume(arrival, tween)
      awaitCue(head)
    } else if (state === State.Delayed) {
      tweens.dueAt[slot] = toGrains(tweens.start(slot))
      if (tween.more?.waitsForClock) hooks.tweenWaits(slot)
    } else if (!tweens.is(slot, Flag.Resting)) setDueAtEnd(runtime, slot)
    runtime.clockOf(slot).timers.schedule(slot)
    hooks.tweenChanged(slot)
  } catch (error) {
    failTween(runtime, slot, error)
  }
}
