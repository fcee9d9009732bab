import type { Job, Sample } from '../job'

/** Where engines run: Node or Chromium. */
export interface Host {
  /** Chromium's, where that is the host. */
  readonly chromiumVersion?: string
  /** Runs a job in a fresh process. */
  run(job: Job): Promise<Sample>
  close?(): void
}
