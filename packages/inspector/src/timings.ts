/**
 * What one system has cost, over its last 60 runs.
 *
 * @example
 * const isSlow = ({ meanMs }: SystemTime) => meanMs > 2
 */
export interface SystemTime {
  name: string
  meanMs: number
  worstMs: number
}

const WINDOW = 60

/** The durations of one system's last runs. */
export class Timing {
  private readonly samples = new Float64Array(WINDOW)
  runs = 0

  constructor(private readonly name: string) {}

  record(milliseconds: number): void {
    this.samples[this.runs++ % WINDOW] = milliseconds
  }

  /** Only once it has run. */
  summarize(): SystemTime {
    const recent = this.samples.subarray(0, this.runs)
    const sum = recent.reduce((total, sample) => total + sample, 0)
    return { name: this.name, meanMs: sum / recent.length, worstMs: Math.max(...recent) }
  }
}
