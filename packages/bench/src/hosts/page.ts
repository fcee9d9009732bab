// Loaded by a page of its own in Chromium.
import { type Job, runJob, type Sample } from '../job'

export function runInPage(job: Job): Promise<Sample> {
  if (!crossOriginIsolated)
    throw new Error('The page is not cross-origin isolated, so its timer is too coarse.')
  return runJob(job)
}
