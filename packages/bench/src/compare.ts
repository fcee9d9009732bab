import { checkAgreement } from './agreement'
import { type Figures, type Metric, summarise } from './figures'
import type { Measurer } from './measure'
import { WORKLOADS } from './workloads'

export interface Result {
  workload: string
  title: string
  count: number
  /** The frame that `speedUp` compares. */
  metric: Metric
  /** Ours is the first, if it was chosen. */
  engines: Figures[]
  /** The fastest rival's frame over ours. */
  speedUp?: { against: string; ratio: number }
  /** Our mean frame over our steady one at `count` entities. */
  besideSteady?: { count: number; ratio: number }
  /** Our mean frame over ours on the same scene in a process that does nothing else. */
  besideAlone?: { ratio: number }
}

/** Runs a workload on those of its engines that are `chosen`. */
export async function compare(
  measurer: Measurer,
  workload: string,
  count: number,
  chosen: string[] | undefined,
): Promise<Result> {
  const { title, scene, metric, ours, rivals, baselines, besideSteady } = WORKLOADS[workload]
  const names = [ours, ...rivals, ...baselines].filter((name) => chosen?.includes(name.split('/')[0]) ?? true)
  const samples = await measurer.measure(names, scene, count)
  for (const [i, name] of names.entries()) {
    for (const { values } of samples[i]) checkAgreement(scene, name, values, samples[0][0].values)
  }

  const engines = names.map((name, i) => summarise(name, samples[i]))
  const result: Result = { workload, title, count, metric, engines }
  if (names[0] !== ours) return result

  const [fastest] = engines
    .filter(({ engine }) => rivals.includes(engine))
    .sort((a, b) => a[metric] - b[metric])
  if (fastest) result.speedUp = { against: fastest.engine, ratio: fastest[metric] / engines[0][metric] }
  const alone = engines.find(({ engine }) => engine === 'bitecs-tween/alone')
  if (alone) result.besideAlone = { ratio: engines[0].meanMs / alone.meanMs }
  if (besideSteady) {
    const steadyCount = Math.ceil(count * besideSteady)
    const [steady] = await measurer.measure(['bitecs-tween'], 'steady', steadyCount)
    const { meanMs } = summarise('bitecs-tween', steady)
    result.besideSteady = { count: steadyCount, ratio: engines[0].meanMs / meanMs }
  }
  return result
}
