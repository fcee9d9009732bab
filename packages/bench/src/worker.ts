// Measures one engine on one scene, in a process of its own, and prints a Sample as JSON.
import { GCProfiler, getHeapStatistics } from 'node:v8'
import { ENGINES, type EngineName } from './engines'
import type { Driver, Engine } from './engines/driver'
import { Scene, type SceneName } from './scene'

export interface Job {
  engine: EngineName
  scene: SceneName
  count: number
  warmUp: number
  frames: number
}

export interface Sample {
  /** Milliseconds. In the spawn scene there is one: starting everything, and the first tick. */
  frames: number[]
  bytesPerEntity: number
  garbagePerTick: number
  restartsPerTick: number
  /** Of the first entities, after the last frame. */
  values: number[]
}

const COMPARED = 2000

function memoryInUse(): number {
  // Twice, because the first collection only schedules the freeing of array buffers.
  for (let i = 0; i < 2; i++) globalThis.gc?.()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

function timed(work: () => void): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

/** Bytes allocated by a number of ticks, whether or not they were collected meanwhile. */
function allocatedBy(driver: Driver, ticks: number): number {
  const profiler = new GCProfiler()
  profiler.start()
  const before = getHeapStatistics().used_heap_size
  for (let i = 0; i < ticks; i++) driver.tick()
  let bytes = getHeapStatistics().used_heap_size - before
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize
  }
  return bytes
}

/** Lets the optimiser see the code that starts tweens, as it would have in a game that has run a while. */
function rehearse(engine: Engine, count: number): void {
  for (let round = 0; round < 3; round++) {
    const driver = engine(new Scene('spawn', Math.min(count, 10_000)))
    driver.start()
    driver.tick()
    driver.stop?.()
  }
}

function measure(engine: Engine, job: Job): Sample {
  if (job.scene === 'spawn') rehearse(engine, job.count)
  const scene = new Scene(job.scene, job.count)
  const driver = engine(scene)
  const memoryBefore = memoryInUse()
  const spawn = timed(() => {
    driver.start()
    driver.tick()
  })
  const bytesPerEntity = (memoryInUse() - memoryBefore) / job.count

  for (let i = 0; i < job.warmUp; i++) driver.tick()
  const frames = Array.from({ length: job.frames }, () => timed(driver.tick))
  const values = Array.from({ length: Math.min(job.count, COMPARED) }, (_, i) => driver.valueOf(i + 1))

  // Reading the heap's size allocates too, so the cost of measuring no ticks is taken off.
  const ticks = Math.ceil(job.frames / 3)
  const overhead = Math.min(allocatedBy(driver, 0), allocatedBy(driver, 0))
  const restartsBefore = scene.restarts
  const garbage = Math.max(allocatedBy(driver, ticks) - overhead, 0)
  return {
    frames: job.scene === 'spawn' ? [spawn] : frames,
    bytesPerEntity,
    garbagePerTick: garbage / ticks,
    restartsPerTick: (scene.restarts - restartsBefore) / ticks,
    values,
  }
}

const job: Job = JSON.parse(process.argv[2])
const sample = measure(await ENGINES[job.engine](), job)
// GSAP's ticker would keep the process alive.
process.stdout.write(JSON.stringify(sample), () => process.exit())
