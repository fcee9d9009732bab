import { checkAgreement } from './agreement'
import type { Figures, Measurer } from './measure'
import { WORKLOADS } from './workloads'

export interface Result {
  workload: string
  title: string
  count: number
  engines: Figures[]
  /** The fastest rival's mean frame over ours. */
  speedUp?: { against: string; ratio: number }
  /** Our mean frame over our steady one at `count` entities. */
  besideSteady?: { count: number; ratio: number }
}

/** Runs a workload on those of its engines that are `chosen`. */
export function compare(
  measurer: Measurer,
  workload: string,
  count: number,
  chosen: string[] | undefined,
): Result {
  const { title, scene, ours, rivals, baselines, besideSteady } = WORKLOADS[workload]
  const names = [ours, ...rivals, ...baselines].filter((name) => chosen?.includes(name.split('/')[0]) ?? true)
  const measurements = measurer.measure(names, scene, count)
  for (const { figures, values } of measurements)
    checkAgreement(scene, figures.engine, values, measurements[0].values)

  const engines = measurements.map(({ figures }) => figures)
  const result: Result = { workload, title, count, engines }
  if (names[0] !== ours) return result
  const [fastest] = engines
    .filter(({ engine }) => rivals.includes(engine))
    .sort((a, b) => a.meanMs - b.meanMs)
  if (fastest) result.speedUp = { against: fastest.engine, ratio: fastest.meanMs / engines[0].meanMs }
  if (besideSteady) {
    const steadyCount = Math.ceil(count * besideSteady)
    const steady = measurer.measure(['bitecs-tween'], 'steady', steadyCount)[0].figures
    result.besideSteady = { count: steadyCount, ratio: engines[0].meanMs / steady.meanMs }
  }
  return result
}
