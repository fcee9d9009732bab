import { toGrains } from '../base/time'
import { addClock, startWaiting } from '../clocks/add-clock'
import { separateWall } from '../clocks/named-clock'
import { Standstills } from '../clocks/standstills'
import { Seeds } from '../feel/shake'
import type { Runtime } from '../runtime/runtime'
import type { Clock } from '../state/clock'
import { useFeature } from '../state/features'
import type { Arrival, LoadedClock } from './arrival'
import { DueEntries } from './due-entries'
import { damaged } from './faults'
import type { Saved } from './format'
import type { Loading, Saving } from './streams'

type SavedTimes = Saved<'CLOSING'>

export function saveClocks({ runtime, clocks: used }: Saving, isWhole: boolean): SavedTimes {
  const { clocks, features, stale } = runtime
  const saved = isWhole ? [...clocks.byName.values()] : Array.from(used, (name) => clocks.named(name))
  return {
    clocks: saved.map((clock) => {
      const { name, speed, pace, isPaused, isManual } = clock
      return { name, time: clock, speed, lastSpeed: pace, isPaused, isManual }
    }),
    ticked: clocks.wall === clocks.main ? undefined : clocks.wall,
    shakes: features.get(Seeds)?.drawn ?? 0,
    isMidTick: stale,
  }
}

export function checkClocks(loading: Loading, { clocks }: SavedTimes): void {
  const names = new Set(clocks.map(({ name }) => name))
  if (names.has('') || names.size < clocks.length || [...loading.clocks].some((name) => !names.has(name)))
    throw damaged('its clocks are not those that its tweens go by')
}

/** Whether every tween that is left has ended, and so nothing depends on what the clocks read. */
function isIdle(runtime: Runtime): boolean {
  const endings = useFeature(runtime, DueEntries)
    .of(undefined)
    .filter((entry) => !runtime.outbox.call.get(entry))
  return runtime.tweens.taken === endings.length
}

function setTime(clock: Clock, { epoch, now, residue }: Saved<'TIME'>, lead: number): void {
  clock.epoch = epoch
  clock.now = now + lead
  clock.residue = residue
  clock.grains = toGrains(clock.now)
  clock.timers.reset()
  clock.timers.due.count = 0
}

/**
 * A world in which nothing else plays takes over the save's times, so that the same ticks give the same bits.
 * A save of some entities is a guest, and does that only in a world that has never ticked.
 */
export function loadClocks(
  runtime: Runtime,
  saved: SavedTimes,
  isWhole: boolean,
  advance: number,
): Pick<Arrival, 'clocks' | 'wallShift'> & { readonly takesOver: boolean } {
  const { clocks, outbox } = runtime
  useFeature(runtime, Standstills)
  const takesOver = (isWhole || runtime.ticks === 0) && isIdle(runtime)
  const before = clocks.wall.grains
  if (saved.ticked && (isWhole || takesOver)) separateWall(clocks)
  const loaded = new Map(
    saved.clocks.map((clock) => [clock.name, loadClock(runtime, clock, isWhole, takesOver, advance)]),
  )
  const ticked = saved.ticked ?? (saved.clocks.find(({ name }) => name === 'default')?.time as Saved<'TIME'>)
  if (takesOver) {
    if (clocks.wall !== clocks.main) setTime(clocks.wall, ticked, advance)
    for (let entry = 0; entry < outbox.count; entry++) outbox.time[entry] += clocks.wall.grains - before
  }
  if (isWhole || takesOver) useFeature(runtime, Seeds).drawn = saved.shakes
  clocks.follow()
  clocks.overdue = Math.max(clocks.overdue, advance)
  return { clocks: loaded, wallShift: clocks.wall.now - ticked.now, takesOver }
}

function loadClock(
  runtime: Runtime,
  { name, time, speed, lastSpeed, isPaused, isManual }: Saved<'CLOCK'>,
  isWhole: boolean,
  takesOver: boolean,
  advance: number,
): LoadedClock {
  const isNew = !runtime.clocks.byName.has(name)
  if (isNew) addClock(runtime.world, name, { speed, manual: isManual })
  const clock = runtime.clocks.named(name)
  const lead = isPaused ? 0 : advance * speed
  if (isNew || takesOver) {
    setTime(clock, time, lead)
    clock.pace = lastSpeed
  }
  if (isNew || takesOver || isWhole) {
    Object.assign(clock, { speed, isPaused, isManual })
    startWaiting(runtime, clock)
  }
  const shift = clock.now - (time.now + lead)
  return { clock, lead, shift, wholeShift: clock.epoch - time.epoch + shift }
}
