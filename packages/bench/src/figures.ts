import type { EngineName } from './engines'
import type { Sample } from './job'

/**
 * An engine's figures on a scene. Times are the mean of its runs, and sizes their median.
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
  /** Characters only. */
  startMs?: number
  garbagePerTick?: number
  /** Churn only. */
  garbagePerRestart?: number
}

export type Metric = 'meanMs' | 'worstMs'

function median(numbers: number[]): number {
  const sorted = [...numbers].sort((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

function mean(numbers: number[]): number {
  return numbers.reduce((sum, each) => sum + each) / numbers.length
}

/**
 * A shared machine has fast spells and slow ones. The fastest or the middle run of one engine may fall in one and its
 * rival's in the other, so every run counts.
 */
export function summarise(engine: EngineName, samples: Sample[]): Figures {
  const meanMsOfRuns = samples.map(({ frames }) => mean(frames))
  const worstMsOfRuns = samples.map(({ frames }) => Math.max(...frames))
  const typical = (size: Exclude<keyof Sample, 'frames' | 'values'>) => {
    const known = samples.flatMap((sample) => sample[size] ?? [])
    return known.length > 0 ? median(known) : undefined
  }
  return {
    engine,
    meanMs: mean(meanMsOfRuns),
    medianMs: mean(samples.map(({ frames }) => median(frames))),
    worstMs: mean(worstMsOfRuns),
    meanMsOfRuns,
    worstMsOfRuns,
    bytesPerEntity: typical('bytesPerEntity'),
    startMs: typical('startMs'),
    garbagePerTick: typical('garbagePerTick'),
    garbagePerRestart: typical('garbagePerRestart'),
  }
}
