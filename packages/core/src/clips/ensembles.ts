import type { Keeper } from '../base/keeper'
import { CHUNK } from '../keys/cursor'
import { Mixer } from '../mixing/mixer'
import type { Runtime } from '../runtime/runtime'
import { Blender } from './blender'
import { Ensemble, Timing } from './ensemble'
import { Lineup, type Player, Signature, type Term } from './lineup'
import { Purpose } from './sampler'
import type { Voice } from './voice'
import { playOutput } from './write-output'

/** So many that have no rows are kept until the next tick. A crowd that is being set up passes through the same few. */
const MOST_IDLE = 16

/** One world's ensembles, and their work in a tick. */
export class Ensembles {
  readonly blender: Blender
  /** Those that have rows. */
  private readonly all = new Set<Ensemble>()
  private readonly idle = new Set<Ensemble>()
  private readonly byHash = new Map<number, readonly Ensemble[]>()

  constructor(private readonly runtime: Runtime) {
    this.blender = new Blender(runtime.settings)
  }

  /** The one for some voices, which are in order of rank. It is idle until it is `changed`. */
  find(voices: readonly Voice[]): Ensemble {
    const signature = new Signature(voices, this.runtime.features.get(Mixer)?.isInUse === true)
    const alike = this.byHash.get(signature.hash) ?? []
    const known = alike.find(({ lineup }) => lineup.fits(signature))
    if (known) return known
    const ensemble = new Ensemble(new Lineup(signature))
    this.byHash.set(signature.hash, [...alike, ensemble])
    this.idle.add(ensemble)
    return ensemble
  }

  /** One has gained or lost a row. */
  changed(ensemble: Ensemble): void {
    const { all, idle } = this
    if (ensemble.count === 0 && all.delete(ensemble)) idle.add(ensemble)
    else if (ensemble.count > 0 && idle.delete(ensemble)) all.add(ensemble)
    if (idle.size > MOST_IDLE) this.drop(idle.values().next().value as Ensemble)
  }

  tick(): void {
    if (this.idle.size > 0) this.idle.forEach(this.drop)
    this.all.forEach(this.play)
    this.blender.sampler.close()
  }

  trim(): void {
    for (const ensemble of this.all) ensemble.trim()
  }

  keep(keeper: Keeper): void {
    keeper.keep(this)
    for (const ensemble of [...this.all, ...this.idle]) {
      keeper.keep(ensemble)
      keeper.keep(ensemble.places)
    }
  }

  private readonly drop = (ensemble: Ensemble): void => {
    const { hash } = ensemble.lineup
    const others = this.byHash.get(hash)?.filter((other) => other !== ensemble) ?? []
    if (others.length > 0) this.byHash.set(hash, others)
    else this.byHash.delete(hash)
    this.idle.delete(ensemble)
  }

  private readonly play = (ensemble: Ensemble): void => {
    const { runtime, blender } = this
    const { players, outputs } = ensemble.lineup
    let moving = 0
    ensemble.refresh()
    for (let player = 0; player < players.length; player++) {
      if (players[player].clock.pace > 0) moving++
      else if (ensemble.isLoose[player]) this.playStill(ensemble, player)
    }
    for (let row = 0; moving > 0 && row < ensemble.count; row += CHUNK) {
      blender.sampler.open(ensemble, row, Math.min(ensemble.count - row, CHUNK), Purpose.Tick)
      for (let i = 0; i < outputs.length; i++) {
        const output = outputs[i]
        if (moving === players.length || moves(output.terms, players) || moves(output.offsets, players))
          playOutput(runtime, blender, output)
      }
    }
  }

  /** What stands still is left to the game, but for those voices whose weights have changed. */
  private playStill(ensemble: Ensemble, player: number): void {
    const { runtime, blender } = this
    const { outputs } = ensemble.lineup.players[player]
    const { timings, width } = ensemble
    ensemble.isLoose[player] = false
    for (let row = 0, at = player * Timing.Width + Timing.Weight; row < ensemble.count; row++, at += width) {
      if (!Number.isNaN(timings[at])) continue
      const voice = ensemble.voiceAt(row, player)
      voice.locate(undefined)
      voice.tryWeigh()
      if (voice.hasChanged) {
        blender.sampler.open(ensemble, row, 1, Purpose.Show)
        for (let i = 0; i < outputs.length; i++) playOutput(runtime, blender, outputs[i], voice)
        voice.isDirty = false
      } else if (voice.isSteady) timings[at] = voice.formerWeight = voice.shownWeight = voice.weight
      ensemble.isLoose[player] ||= Number.isNaN(timings[at])
    }
  }
}

function moves(terms: readonly Term[], players: readonly Player[]): boolean {
  for (let t = 0; t < terms.length; t++) if (players[terms[t].player].clock.pace > 0) return true
  return false
}
