import { isCharacterScene } from './characters'
import type { EngineName } from './engines'
import { isGameScene } from './games'
import type { Host } from './hosts/host'
import type { Job, Sample } from './job'
import type { Options } from './options'
import type { SceneName } from './scene'

/** The steady scene's shortest tween lasts 1,200 ticks. */
const MOST_WARM_UP = 600

/** Churn goes on for ever, and among few entities its code runs only a few times in a tick. */
const MOST_CHURN_WARM_UP = 3000

/** Up to this count a frame takes microseconds, and one pause of the process would decide a short run's mean. */
const FEW = 1000
const FRAMES_FACTOR_FOR_FEW = 5

/** The scenes of games warm up for so many ticks, and time as many for the usual number of frames. */
const GAME_TICKS = 300
const USUAL_FRAMES = 90

/** Runs engines, one process at a time. Workloads that share a scene share its samples. */
export class Measurer {
  /** Counts from 1. Each engine runs each scene once in a round. */
  round = 1
  private readonly done = new Map<string, Sample[]>()

  constructor(
    private readonly host: Host,
    private readonly options: Options,
  ) {}

  /** Each engine's samples so far, this round's included. */
  async measure(engines: EngineName[], scene: SceneName, count: number): Promise<Sample[][]> {
    const { runs, model } = this.options
    const labelOf = (engine: EngineName) => `${scene}, ${count.toLocaleString('en')}: ${engine}`
    const samplesOf = (engine: EngineName) => this.done.get(labelOf(engine)) ?? []
    for (const engine of engines.filter((each) => samplesOf(each).length < this.round)) {
      console.error(`Measuring ${labelOf(engine)}${runs > 1 ? ` (${this.round} of ${runs})` : ''}…`)
      const sample = await this.host.run({
        engine,
        scene,
        count,
        model,
        ...this.ticksOf(engine, scene, count),
      })
      this.done.set(labelOf(engine), [...samplesOf(engine), sample])
    }
    return engines.map(samplesOf)
  }

  private ticksOf(
    engine: EngineName,
    scene: SceneName,
    count: number,
  ): Omit<Job, 'engine' | 'scene' | 'count'> {
    const { frames, quick } = this.options
    // The goals of follow move in each tick, so all engines must make as many.
    if (isGameScene(scene)) {
      const ticks = Math.ceil((frames * GAME_TICKS) / USUAL_FRAMES)
      return { warmUp: GAME_TICKS, frames: ticks, garbageTicks: quick ? 0 : Math.ceil(frames / 3) }
    }
    // Those that cross-fade do so by the tick, so the same holds.
    if (isCharacterScene(scene)) {
      const ticks = Math.ceil(frames * Math.min(Math.max(3000 / count, 0.5), FRAMES_FACTOR_FOR_FEW))
      return { warmUp: ticks, frames: ticks, garbageTicks: quick ? 0 : Math.ceil(frames / 3) }
    }
    // A small scene needs more ticks before the optimiser has seen enough of it.
    const most = scene === 'churn' ? MOST_CHURN_WARM_UP : MOST_WARM_UP
    const warmUp = Math.min(Math.max(quick ? 30 : 90, Math.ceil(3e6 / count)), most)
    // The others' ticks are slow, and their garbage too large for the optimiser's timing to matter.
    const countsGarbage = !quick && (this.round === 1 || engine.startsWith('bitecs-tween'))
    return {
      warmUp,
      frames: count <= FEW ? frames * FRAMES_FACTOR_FOR_FEW : frames,
      garbageTicks: countsGarbage ? Math.ceil(frames / 3) : 0,
    }
  }
}
