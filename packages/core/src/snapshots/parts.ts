// Every object that holds a world's playing state. A feature with state of its own must be listed here.
import type { Channel } from '../fields/channel'
import type { Mixer } from '../mixing/mixer'
import { highestIndex } from '../world/bitecs'
import type { Clock } from '../world/clock'
import type { Runtime } from '../world/runtime'
import type { Keeper } from './keeper'

export function keepWorld(keeper: Keeper, runtime: Runtime): void {
  const { wall, stale, surplusCalls, clocks, casts, spawns, returns, gates, mixer, rigs } = runtime
  keeper.keepProperties(runtime, {
    wall,
    stale,
    surplusCalls,
    clocks,
    casts,
    spawns,
    returns,
    gates,
    mixer,
    rigs,
  })
  keeper.keepList(runtime.errors)
  keeper.keep({ updating: runtime.updating })
  keepTweens(keeper, runtime)
  keepEntities(keeper, runtime)
  keepRows(keeper, runtime)
  for (const clock of [runtime.clock, wall, runtime.stopped, ...(clocks?.all ?? [])])
    keepClock(keeper, runtime, clock)
  for (const part of [clocks, ...(clocks?.states ?? []), casts, spawns, returns, gates]) keeper.keep(part)
  if (rigs) keeper.keepList(rigs.byIndex.items)
  if (mixer) keepMixer(keeper, mixer)
}

function keepTweens(keeper: Keeper, { tweens, arena, outbox, endings, waiters }: Runtime): void {
  for (const table of [tweens, tweens.extras]) keeper.keepTable(table, () => tweens.used + 1)
  keeper.keepTable(arena, () => arena.top)
  keeper.keepTable(outbox, () => outbox.count)
  keeper.keepTable(endings, () => endings.length)
  const { action, onComplete, onCancel, hooks, data } = tweens
  for (const column of [action, onComplete, onCancel, hooks, data, outbox.call]) keeper.keepList(column.items)
  if (!waiters) return
  keeper.keep({ groups: waiters.groups, owed: waiters.owed })
  for (const listed of waiters.groups.values()) for (const [wait] of listed) keeper.keep(wait)
}

function keepEntities(
  keeper: Keeper,
  { world, homes, watcher, membership, summaries, morphs }: Runtime,
): void {
  keeper.keepTable(homes, () => highestIndex(world) + 1)
  for (const part of [homes.aims, homes.aimLinks, watcher, membership, summaries]) keeper.keep(part)
  if (!morphs) return
  keeper.keepList(morphs.byIndex.items)
  keeper.keepList(morphs.all)
  for (const { page } of morphs.all) keeper.keepArray(page)
}

function keepClock(keeper: Keeper, { tweens }: Runtime, clock: Clock): void {
  const { timers } = clock
  keeper.keep(clock)
  keeper.keepTable(timers, () => tweens.used + 1, Infinity)
  for (const table of [timers.soon, timers.due]) keeper.keepTable(table, () => table.count)
}

function keepRows(keeper: Keeper, { rows }: Runtime): void {
  keeper.keep(rows)
  for (const page of rows.pages) {
    if (!page) continue
    const { batch } = page
    keeper.keep(page)
    if (keeper.has(batch)) continue
    keeper.keep(batch)
    keeper.keep({ batches: batch.lane.batches })
    keepChannels(keeper, batch.lane.channels)
  }
}

/** A channel's column is the game's, and is left out. */
function keepChannels(keeper: Keeper, channels: readonly Channel[]): void {
  for (const channel of channels) {
    keeper.keepProperties(channel, { claims: channel.claims })
    keeper.keep(channel.claims)
  }
}

function keepMixer(keeper: Keeper, mixer: Mixer): void {
  const { sharings, cells, layers, voices } = mixer
  for (const part of [mixer, layers?.bySlot, layers?.stacks, layers, voices, ...cells]) keeper.keep(part)
  for (const cell of cells) keeper.keep(cell.writes)
  for (const sharing of sharings) {
    for (const part of [sharing, sharing.blends, sharing.cells]) keeper.keep(part)
    for (const shared of [...sharing.blends.entries.values(), ...sharing.cells.entries.values()]) {
      keeper.keep(shared)
      keepChannels(keeper, shared.channels)
    }
  }
  for (const list of [...(layers?.bySlot.items ?? []), ...(voices?.bySlot.values() ?? [])]) {
    for (const part of list ?? []) keeper.keep(part)
  }
  for (const fader of voices?.faders.values() ?? [])
    for (const part of [fader, fader.change, fader.fade]) keeper.keep(part)
  for (const ensemble of voices?.ensembles ?? []) {
    for (const part of [ensemble, ...ensemble.players, ...ensemble.targets]) keeper.keep(part)
  }
}
