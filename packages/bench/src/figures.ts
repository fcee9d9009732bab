import type { EngineName } from './engines'
import type { Sample } from './job'

/**
 * An engine's figures on a scene. Times are those of its middle run, and sizes the median of its runs.
 * Chromium gives no sizes.
 */
export interface Figures {
  engine: EngineName
  meanMs: number
  medianMs: number
  worstMs: number
  meanMsOfRuns: number[]
  worstMsOfRuns: number[]
  bytesPerEntity?: number
  garbagePerTick?: number
  /** Churn only. */
  garbagePerRestart?: number
}

export type Metric = 'meanMs' | 'worstMs'

function median(numbers: number[]): number {
  const sorted = [...numbers].sort((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

function timesOf({ frames }: Sample): Pick<Figures, Metric | 'medianMs'> {
  const meanMs = frames.reduce((sum, each) => sum + each) / frames.length
  return { meanMs, medianMs: median(frames), worstMs: Math.max(...frames) }
}

/** The middle run is the one whose `metric` is in the middle. */
export function summarise(engine: EngineName, samples: Sample[], metric: Metric): Figures {
  const runs = samples.map(timesOf)
  // Not the fastest: one lucky run on a shared machine would decide the ratio.
  const middle = [...runs].sort((a, b) => a[metric] - b[metric])[(runs.length - 1) >> 1]
  const typical = (size: Exclude<keyof Sample, 'frames' | 'values'>) => {
    const known = samples.flatMap((sample) => sample[size] ?? [])
    return known.length > 0 ? median(known) : undefined
  }
  return {
    engine,
    ...middle,
    meanMsOfRuns: runs.map(({ meanMs }) => meanMs),
    worstMsOfRuns: runs.map(({ worstMs }) => worstMs),
    bytesPerEntity: typical('bytesPerEntity'),
    garbagePerTick: typical('garbagePerTick'),
    garbagePerRestart: typical('garbagePerRestart'),
  }
}
