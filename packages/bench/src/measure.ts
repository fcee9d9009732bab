import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import type { EngineName } from './engines'
import type { Options } from './options'
import type { SceneName } from './scene'
import type { Job, Sample } from './worker'

/** An engine's figures on a scene. Each is the median over its runs, but for the worst frame. */
export interface Figures {
  engine: EngineName
  meanMs: number
  medianMs: number
  worstMs: number
  bytesPerEntity: number
  garbagePerTick: number
  /** Churn only. */
  garbagePerRestart: number | undefined
}

export interface Measurement {
  figures: Figures
  values: number[]
}

const WORKER = fileURLToPath(new URL('worker.js', import.meta.url))

/** The steady scene's shortest tween lasts 1,200 ticks. */
const MOST_WARM_UP = 600

function median(numbers: number[]): number {
  const sorted = [...numbers].sort((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

function runWorker(job: Job): Sample {
  const flags = ['--expose-gc', '--max-old-space-size=8192']
  const output = execFileSync(process.execPath, [...flags, WORKER, JSON.stringify(job)], {
    stdio: [0, 'pipe', 2],
  })
  return JSON.parse(output.toString())
}

function summarise(engine: EngineName, samples: Sample[]): Figures {
  const typical = (pick: (sample: Sample) => number) => median(samples.map(pick))
  const restarts = typical((sample) => sample.restartsPerTick)
  const garbagePerTick = typical((sample) => sample.garbagePerTick)
  return {
    engine,
    meanMs: typical(({ frames }) => frames.reduce((sum, frame) => sum + frame) / frames.length),
    medianMs: typical(({ frames }) => median(frames)),
    worstMs: Math.max(...samples.map(({ frames }) => Math.max(...frames))),
    bytesPerEntity: typical((sample) => sample.bytesPerEntity),
    garbagePerTick,
    garbagePerRestart: restarts > 0 ? garbagePerTick / restarts : undefined,
  }
}

/** Runs engines, one process at a time. Workloads that share a scene share its measurements. */
export class Measurer {
  private readonly done = new Map<string, Measurement>()

  constructor(private readonly options: Options) {}

  measure(engine: EngineName, scene: SceneName, count: number): Measurement {
    const label = `${scene}, ${count.toLocaleString('en')}: ${engine}`
    const measurement = this.done.get(label) ?? this.run(label, engine, scene, count)
    this.done.set(label, measurement)
    return measurement
  }

  private run(label: string, engine: EngineName, scene: SceneName, count: number): Measurement {
    const { runs, frames, quick } = this.options
    // A small scene needs more ticks before the optimiser has seen enough of it.
    const warmUp = Math.min(Math.max(quick ? 30 : 90, Math.ceil(3e6 / count)), MOST_WARM_UP)
    const job: Job = {
      engine,
      scene,
      count,
      ...(scene === 'spawn' ? { warmUp: 60, frames: 1 } : { warmUp, frames }),
    }
    const samples = Array.from({ length: runs }, (_, run) => {
      console.error(`Measuring ${label}${runs > 1 ? ` (${run + 1} of ${runs})` : ''}…`)
      return runWorker(job)
    })
    return { figures: summarise(engine, samples), values: samples[0].values }
  }
}
