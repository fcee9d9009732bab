import type { Claims } from '../fields/claims'
import type { Playhead } from '../runtime/playhead'
import type { Blender } from './blender'
import type { Ensemble } from './ensemble'
import type { Ensembles } from './ensembles'
import type { Output } from './lineup'
import { Purpose } from './sampler'
import { Route, type Voice } from './voice'
import { playOutput } from './write-output'

/** One part of one voice. */
export interface Share {
  readonly voice: Voice
  readonly part: number
}

/** How far a blend's row is out of date. */
export enum Change {
  None = 0,
  /** In the times or the weights of its voices. */
  Timing = 1,
  /** Fields have left it altogether. It is still right about the others. */
  Losses = 2,
  Lineup = 3,
}

/** What the blends of a world have in common. */
export interface Seating {
  readonly ensembles: Ensembles
  /** Those that are out of date. */
  readonly changed: Set<Blend>
  readonly travellers: { catchUp(root: number, head: Playhead): void }
}

/** Voices that have met on a field, however indirectly, which is mostly those of one character. It is a row of an ensemble. */
export class Blend {
  /** By rank. */
  voices: readonly Voice[] = []
  ensemble: Ensemble | undefined = undefined
  row = -1
  private change = Change.None

  constructor(protected readonly seating: Seating) {}

  /** Its row is brought up to date before it is next used. One without voices leaves at once. */
  outdate(change: Change): void {
    if (change <= this.change && this.voices.length > 0) return
    this.change = Math.max(this.change, change)
    if (this.voices.length > 0) this.seating.changed.add(this)
    else {
      this.seating.changed.delete(this)
      this.moveTo(undefined)
    }
  }

  /** Throws if memory is short, and is then in no ensemble. */
  seat(): Ensemble {
    const { voices, seating } = this
    if (this.change === Change.Timing && this.hasSameClocks()) this.ensemble?.retime(this.row)
    else if (this.change !== Change.None) {
      this.moveTo(undefined)
      this.moveTo(seating.ensembles.find(voices))
    }
    if (this.change !== Change.None) seating.changed.delete(this)
    this.change = Change.None
    return this.ensemble as Ensemble
  }

  /** Those that blend on a field of an entity, by rank. */
  sharesOn(claims: Claims, eid: number): Share[] {
    const shares: Share[] = []
    for (const voice of this.voices) {
      const part = voice.partOn(claims, eid)
      if (part >= 0 && voice.routes[part] === Route.Blended) shares.push({ voice, part })
    }
    return shares
  }

  /** Gets ready to work out single outputs at the present instant, or at the playhead for the voices of its tween. */
  open(purpose: Purpose, head: Playhead | undefined, tolerated = Change.None): Blender {
    const { blender } = this.seating.ensembles
    blender.sampler.open(
      this.ensemble && this.change <= tolerated ? this.ensemble : this.seat(),
      this.row,
      1,
      purpose,
      head,
    )
    return blender
  }

  /** After `open`. */
  outputOf({ voice, part }: Share): Output {
    return this.ensemble?.lineup.players[voice.player].outputOf[part] as Output
  }

  /** Writes a voice's fields. After each output, `visit` can see its values under any additive clips. */
  show(voice: Voice, head: Playhead | undefined, visit?: (output: Output, blender: Blender) => void): void {
    const blender = this.open(Purpose.Show, head)
    for (const output of blender.sampler.ensemble.lineup.players[voice.player].outputs) {
      playOutput(voice.runtime, blender, output, voice)
      if (!visit || output.terms.length === 0) continue
      if (output.offsets.length > 0) blender.blend(output)
      visit(output, blender)
    }
    voice.isDirty = false
    if (!voice.runtime.stale) for (const { cell } of voice.offsets?.values() ?? []) cell.show()
  }

  /** Brings a voice's offsets on cells up to the present instant, and writes nothing. */
  sampleOffsets(voice: Voice): void {
    const blender = this.open(Purpose.Look, undefined)
    for (const part of voice.offsets?.keys() ?? [])
      blender.handOver(this.outputOf({ voice, part }).offsets[0])
  }

  private hasSameClocks(): boolean {
    const players = this.ensemble?.lineup.players
    return (
      players !== undefined &&
      this.voices.every(({ runtime, tween }, i) => runtime.clockOf(tween) === players[i].clock)
    )
  }

  private moveTo(ensemble: Ensemble | undefined): void {
    const { ensembles } = this.seating
    if (this.ensemble) {
      this.ensemble.remove(this.row)
      ensembles.changed(this.ensemble)
    }
    this.ensemble = undefined
    ensemble?.add(this)
    this.ensemble = ensemble
    if (ensemble) ensembles.changed(ensemble)
  }
}
