import { isCharacterScene } from './characters'
import { ENGINES, type EngineName } from './engines'
import type { Driver, Engine } from './engines/driver'
import { ENDING_TICK, Scene, type SceneName } from './scene'

/** One engine on one scene, to be run in a fresh process. */
export interface Job {
  engine: EngineName
  scene: SceneName
  count: number
  /** The glTF file of the scenes with characters, if not the project's own model. */
  model?: string
  /** Ticks before the timed ones, and timed ticks. The spawn, ending and growth scenes have their own. */
  warmUp: number
  frames: number
  /** Further ticks, to count garbage in. */
  garbageTicks: number
}

export interface Sample {
  /** Milliseconds. In the spawn scene there is one: starting everything, and the first tick. */
  frames: number[]
  /** Of the first entities, after the last frame. */
  values: number[]
  bytesPerEntity?: number
  /** Characters only: setting them all up, and the first tick. */
  startMs?: number
  garbagePerTick?: number
  /** Churn only. */
  garbagePerRestart?: number
}

/** What a host can tell of its memory. */
export interface Heap {
  /** Bytes, after a full collection. */
  inUse(): number
  /** Bytes allocated by so many ticks, whether or not they were collected meanwhile. */
  allocatedBy(driver: Driver, ticks: number): number
}

const COMPARED = 2000
const GROWTH_TICKS = 100

/** One frame's end is the next one's start, so a coarse timer's error does not add up in the mean. */
function timeFrames(count: number, frame: () => void): number[] {
  const stamps = new Float64Array(count + 1)
  stamps[0] = performance.now()
  for (let i = 1; i <= count; i++) {
    frame()
    stamps[i] = performance.now()
  }
  return Array.from({ length: count }, (_, i) => stamps[i + 1] - stamps[i])
}

function advance(driver: Driver, ticks: number): void {
  for (let i = 0; i < ticks; i++) driver.tick()
}

/** Kept, as a game keeps its world: code is deoptimised when the objects that it was compiled for are collected. */
const rehearsals: Driver[] = []

/** Lets the optimiser see the code that starts or ends tweens, as it would have in a game that has run a while. */
function rehearse(engine: Engine, { scene, count }: Job): void {
  for (let round = 0; round < 3; round++) {
    const driver = engine(new Scene(scene, Math.min(count, isCharacterScene(scene) ? 300 : 10_000)))
    driver.start()
    advance(driver, scene === 'ending' ? ENDING_TICK : 1)
    driver.stop?.()
    rehearsals.push(driver)
  }
}

/** Starts the tweens, and gives the times of the frames that do so. */
function timeStart(driver: Driver, { name, count }: Scene): number[] {
  const { start, play, tick } = driver
  if (name !== 'growth') {
    return timeFrames(1, () => {
      start()
      tick()
    })
  }
  if (!play) throw new Error('That engine cannot start tweens one at a time.')
  let ticks = 0
  let started = 0
  return timeFrames(GROWTH_TICKS, () => {
    const due = Math.floor((++ticks * count) / GROWTH_TICKS)
    while (started < due) play(++started)
    tick()
  })
}

/** Throws if the timed frames missed the ending, which would otherwise look very fast. */
function timeEnding(driver: Driver, scene: Scene): number[] {
  advance(driver, ENDING_TICK - 5)
  const before = scene.completions
  const frames = timeFrames(10, driver.tick)
  const completions = scene.completions - before
  if (completions !== scene.count) throw new Error(`${completions} of ${scene.count} callbacks ran.`)
  return frames
}

export async function runJob(job: Job, heap?: Heap): Promise<Sample> {
  const engine = await ENGINES[job.engine](job.model)
  const isAboutStarting = job.scene === 'spawn' || job.scene === 'growth'
  const isOngoing = !isAboutStarting && job.scene !== 'ending'
  const hasCharacters = isCharacterScene(job.scene)
  if (!isOngoing || hasCharacters) rehearse(engine, job)
  const scene = new Scene(job.scene, job.count)
  const driver = engine(scene)

  const bytesBefore = heap?.inUse() ?? 0
  let frames = timeStart(driver, scene)
  const startMs = hasCharacters ? frames[0] : undefined
  const bytesPerEntity = heap && (heap.inUse() - bytesBefore) / job.count
  if (isOngoing) {
    advance(driver, job.warmUp)
    frames = timeFrames(job.frames, driver.tick)
  } else if (isAboutStarting) {
    // Far enough for the values to tell engines apart.
    advance(driver, 20)
  } else frames = timeEnding(driver, scene)

  const readValues = () =>
    Array.from({ length: Math.min(job.count, COMPARED) }, (_, i) => driver.valueOf(i + 1))
  const sample: Sample = { frames, values: readValues(), bytesPerEntity, startMs }
  if (heap && isOngoing && job.garbageTicks > 0) {
    const completionsBefore = scene.completions
    const garbage = heap.allocatedBy(driver, job.garbageTicks)
    const restarts = scene.completions - completionsBefore
    sample.garbagePerTick = garbage / job.garbageTicks
    if (restarts > 0) sample.garbagePerRestart = garbage / restarts
  } else if (driver.finish) advance(driver, job.garbageTicks)
  if (!driver.finish) return sample
  driver.finish()
  return { ...sample, values: readValues() }
}
