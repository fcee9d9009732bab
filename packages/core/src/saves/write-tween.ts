import { Voices } from '../clips/voices'
import { Gates } from '../control/gates'
import { heldBy } from '../engine/hold'
import { Layers } from '../mixing/layers'
import { Errands } from '../nodes/errands'
import type { Runtime } from '../runtime/runtime'
import { ownClockOf } from '../state/clocks'
import { ARRIVAL } from '../state/outbox'
import { Flag, Outcome, State } from '../state/status'
import { agoOf, isOrphan } from './calls'
import { entity, finite, flag, maybe } from './codecs'
import { saveFades } from './fades'
import { FORMAT, type More, type Saved } from './format'
import { hasOwnMotions, saveMotions } from './motions'
import { saveOffsets } from './offsets'
import type { Layout } from './parts'
import { saveReturns } from './returns'
import { saveNumbers } from './save-numbers'
import type { Saving } from './streams'
import { saveVoices } from './voices'

const NO_MORE: More = {
  target: undefined,
  roles: [],
  pace: undefined,
  condition: undefined,
  waitsForClock: false,
  hasEnded: false,
  lost: [],
  motions: undefined,
  returns: [],
  errands: [],
  offsets: [],
  voices: [],
  fades: undefined,
}

/** Writes tweens in the order they were made, so a parent comes before its children. */
export class TweenWriter {
  private readonly runtime: Runtime
  /** By slot, for those that have ended: how long ago that was. */
  private readonly endings = new Map<number, number>()
  /** The kept ones that have come to rest, and not said so. */
  private readonly arrivals = new Set<number>()
  private readonly gates: Gates | undefined
  /** Whatever has an entry for a slot that needs `more`. */
  private readonly others: { get(slot: number): unknown }[]
  private lastHandle = 0

  constructor(private readonly saving: Saving) {
    const { runtime } = saving
    const { outbox, features } = runtime
    const voices = features.get(Voices)
    this.runtime = runtime
    this.gates = features.get(Gates)
    const all = [this.gates?.latest, features.get(Layers)?.bySlot, voices?.bySlot, voices?.faders]
    this.others = [...all, runtime.returns, features.get(Errands)?.errandsBySlot].filter(
      (each) => each !== undefined,
    )
    for (const entry of saving.due) {
      const call = outbox.call.get(entry)
      if (!call) this.endings.set(outbox.slot[entry], agoOf(runtime, entry))
      else if (call === ARRIVAL) this.arrivals.add(outbox.slot[entry])
    }
  }

  write(slot: number): void {
    const { saving } = this
    const { tweens } = this.runtime
    const handle = tweens.handleOf(slot)
    finite.write(saving, handle - this.lastHandle)
    this.lastHandle = handle
    const isChild = tweens.is(slot, Flag.Child)
    const more = tweens.isLive(slot) ? this.writeLive(slot, isChild) : this.writeEnded(slot, isChild)
    FORMAT.TWEEN.onComplete.write(saving, isChild ? undefined : tweens.onComplete.get(slot))
    FORMAT.TWEEN.onCancel.write(saving, isChild ? undefined : tweens.onCancel.get(slot))
    FORMAT.TWEEN.onEnd.write(saving, tweens.onEnd.get(slot))
    FORMAT.TWEEN.data.write(saving, tweens.data.get(slot))
    FORMAT.MORE.write(saving, more)
  }

  private writeLive(slot: number, isChild: boolean): More | undefined {
    const { saving } = this
    const { tweens } = this.runtime
    const state = tweens.state(slot)
    const layout = saving.layoutOf(slot)
    const child = isChild ? saving.children.get(slot) : undefined
    const spawn = child && { tween: saving.placeOf(child.parent) as number, part: child.spawn.index }
    entity.write(saving, tweens.owner(slot))
    FORMAT.TWEEN.state.write(saving, state)
    flag.write(saving, tweens.is(slot, Flag.Queued))
    finite.write(saving, isChild || tweens.is(slot, Flag.Resting) ? 0 : tweens.start(slot))
    FORMAT.TWEEN.child.write(saving, isChild ? { eid: tweens.targetOf(slot), spawn } : undefined)
    FORMAT.TWEEN.action.write(saving, isChild ? undefined : layout.action)
    const isEnding = isChild
      ? child?.isEnding
      : state === State.Playing
        ? tweens.is(slot, Flag.Ending)
        : undefined
    for (const number of saveNumbers(saving, slot, layout, isEnding)) maybe.write(saving, number)
    return this.needsMore(slot, layout) ? this.moreOfLive(slot, layout) : undefined
  }

  /** It has no action any more, and only its entities that are still there. */
  private writeEnded(slot: number, isChild: boolean): More | undefined {
    const { saving, runtime } = this
    const { tweens, entities } = runtime
    const ifAlive = (eid: number): number => (entities.wasRemovedSince(eid, slot) ? 0 : eid)
    const isLost = isOrphan(runtime, slot)
    const wouldComplete = tweens.state(slot) === Outcome.Completed || this.arrivals.has(slot)
    entity.write(saving, ifAlive(tweens.owner(slot)))
    FORMAT.TWEEN.state.write(saving, isLost && wouldComplete ? Outcome.Removed : tweens.state(slot))
    flag.write(saving, false)
    finite.write(saving, this.endings.get(slot) ?? 0)
    FORMAT.TWEEN.child.write(
      saving,
      isChild ? { eid: ifAlive(tweens.targetOf(slot)), spawn: undefined } : undefined,
    )
    FORMAT.TWEEN.action.write(saving, undefined)
    if (isChild || !tweens.is(slot, Flag.Targeted | Flag.HasRoles | Flag.Announced)) return undefined
    return { ...NO_MORE, ...(!isLost && this.entitiesOf(slot)), hasEnded: tweens.is(slot, Flag.Announced) }
  }

  private needsMore(slot: number, { action }: Layout): boolean {
    const { tweens, clocks } = this.runtime
    const flags = Flag.Targeted | Flag.HasRoles | Flag.Paced | Flag.Losing
    if (tweens.is(slot, flags) || action.hasContests || clocks.main.waiting?.has(tweens.handleOf(slot)))
      return true
    for (const other of this.others) if (other.get(slot)) return true
    return false
  }

  private entitiesOf(slot: number): Pick<More, 'target' | 'roles'> {
    const { tweens } = this.runtime
    const all = [...(tweens.roles.get(slot) ?? [])]
    return {
      target:
        tweens.is(slot, Flag.Targeted) && !tweens.is(slot, Flag.Child) ? tweens.targetOf(slot) : undefined,
      roles: all.flatMap(([name, eid]) => (typeof name === 'string' ? { name, eid } : [])),
    }
  }

  private moreOfLive(slot: number, layout: Layout): More {
    const { runtime, saving } = this
    const { tweens, clocks } = runtime
    const gate = this.gates?.latest.get(slot)
    const fields = tweens.is(slot, Flag.Losing) ? layout.action.fields : []
    return {
      ...this.entitiesOf(slot),
      pace: tweens.is(slot, Flag.Paced) ? this.paceOf(slot) : undefined,
      condition: gate?.generation === tweens.generation(slot) ? gate.condition : undefined,
      waitsForClock: ownClockOf(clocks, slot).waiting?.has(tweens.handleOf(slot)) === true,
      hasEnded: tweens.is(slot, Flag.Announced),
      lost: fields.filter((field) => runtime.hasLost(slot, field)).map((field) => layout.moveOf(field)),
      motions: hasOwnMotions(runtime, slot) ? saveMotions(runtime, slot, layout) : undefined,
      ...saveReturns(saving, slot, layout),
      offsets: saveOffsets(runtime, slot, layout),
      voices: saveVoices(saving, slot, layout),
      fades: saveFades(runtime, slot),
    }
  }

  private paceOf(slot: number): Saved<'PACE'> {
    const { tweens, clocks } = this.runtime
    const { onStart, onRepeat, onUpdate, onRest } = tweens.listeners.get(slot) ?? {}
    return {
      speed: tweens.ownSpeedOf(slot),
      clock: ownClockOf(clocks, slot).name,
      lag: tweens.is(slot, Flag.Scaled) ? tweens.scaling.lag[slot] : 0,
      priority: tweens.priority.get(slot) ?? 0,
      isPaused: tweens.is(slot, Flag.Paused),
      isGated: tweens.is(slot, Flag.Gated),
      isReversed: tweens.is(slot, Flag.Reversed),
      isKept: tweens.is(slot, Flag.Kept),
      standing: tweens.is(slot, Flag.Resting)
        ? 'resting'
        : heldBy(this.saving.runtime, slot).length > 0
          ? 'holding'
          : 'playing',
      onStart,
      onRepeat,
      onUpdate,
      onRest,
    }
  }
}
