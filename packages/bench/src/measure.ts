import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import type { EngineName } from './engines'
import type { Options } from './options'
import type { SceneName } from './scene'
import type { Job, Sample } from './worker'

/** An engine's figures on a scene. Times are those of its middle run, and sizes the median of its runs. */
export interface Figures {
  engine: EngineName
  meanMs: number
  medianMs: number
  worstMs: number
  meanMsOfRuns: number[]
  bytesPerEntity: number
  garbagePerTick: number
  /** Churn only. */
  garbagePerRestart: number | undefined
}

export interface Measurement {
  figures: Figures
  values: number[]
}

export interface SchemeLoad {
  definitions: number
  /** Of the fastest run. */
  ms: number
}

const SCHEME_LOADER = fileURLToPath(new URL('scheme-load.js', import.meta.url))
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

function mean(numbers: number[]): number {
  return numbers.reduce((sum, each) => sum + each) / numbers.length
}

function summarise(engine: EngineName, samples: Sample[]): Measurement {
  // Not the fastest: one lucky run on a shared machine would decide the ratio.
  const middle = [...samples].sort((a, b) => mean(a.frames) - mean(b.frames))[(samples.length - 1) >> 1]
  const typical = (pick: (sample: Sample) => number) => median(samples.map(pick))
  const restarts = typical((sample) => sample.restartsPerTick)
  const garbagePerTick = typical((sample) => sample.garbagePerTick)
  const figures = {
    engine,
    meanMs: mean(middle.frames),
    medianMs: median(middle.frames),
    worstMs: Math.max(...middle.frames),
    meanMsOfRuns: samples.map(({ frames }) => mean(frames)),
    bytesPerEntity: typical((sample) => sample.bytesPerEntity),
    garbagePerTick,
    garbagePerRestart: restarts > 0 ? garbagePerTick / restarts : undefined,
  }
  return { figures, values: middle.values }
}

/** Runs engines, one process at a time. Workloads that share a scene share its measurements. */
export class Measurer {
  private readonly done = new Map<string, Sample[]>()

  constructor(private readonly options: Options) {}

  /** Each load is the first of a fresh process. */
  loadSchemes(definitions: number): SchemeLoad {
    console.error(`Loading ${definitions.toLocaleString('en')} definitions…`)
    const load = () => Number(execFileSync(process.execPath, [SCHEME_LOADER, String(definitions)]))
    return { definitions, ms: Math.min(...Array.from({ length: this.options.runs }, load)) }
  }

  /** The engines take turns, so that a slow spell of the machine does not fall on one alone. */
  measure(engines: EngineName[], scene: SceneName, count: number): Measurement[] {
    const { runs, frames, quick } = this.options
    // A small scene needs more ticks before the optimiser has seen enough of it.
    const warmUp = Math.min(Math.max(quick ? 30 : 90, Math.ceil(3e6 / count)), MOST_WARM_UP)
    const length = scene === 'spawn' ? { warmUp: 60, frames: 1 } : { warmUp, frames }
    const labelOf = (engine: EngineName) => `${scene}, ${count.toLocaleString('en')}: ${engine}`
    const samplesOf = (engine: EngineName) => this.done.get(labelOf(engine)) ?? []
    for (let run = 1; run <= runs; run++) {
      for (const engine of engines.filter((each) => samplesOf(each).length < run)) {
        console.error(`Measuring ${labelOf(engine)}${runs > 1 ? ` (${run} of ${runs})` : ''}…`)
        this.done.set(labelOf(engine), [...samplesOf(engine), runWorker({ engine, scene, count, ...length })])
      }
    }
    return engines.map((engine) => summarise(engine, samplesOf(engine)))
  }
}
