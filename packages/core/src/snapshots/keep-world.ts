import type { Keeper } from '../base/keeper'
import { highestIndex } from '../ecs/bitecs'
import { keepChannel } from '../fields/channel'
import type { Runtime } from '../runtime/runtime'

/** Lists every object that holds a world's playing state. Features list their own. */
export function keepWorld(keeper: Keeper, runtime: Runtime): void {
  const { stale, surplusCalls, sparseTicks, errors, updating, returns, channels } = runtime
  keeper.keepProperties(runtime, { stale, surplusCalls, sparseTicks })
  keeper.keep({ errors, updating, returns, sharings: channels.sharings })
  keepItems(keeper, channels)
  keepTweens(keeper, runtime)
  keepEntities(keeper, runtime)
  keepClocks(keeper, runtime)
  keepRows(keeper, runtime)
  for (const sharing of channels.sharings) sharing.keep(keeper)
  for (const feature of runtime.features.values()) feature.keep?.(keeper)
}

function keepItems(keeper: Keeper, { items }: Runtime['channels']): void {
  keeper.keep(items)
  for (const all of items.sightings.values())
    for (const seen of all.values()) keeper.keepProperties(seen, { former: undefined, ...seen })
}

function keepTweens(keeper: Keeper, { tweens, arena, outbox, endings }: Runtime): void {
  const slots = (): number => tweens.used + 1
  keeper.keepArray(tweens.dueAt, 1, slots)
  for (const table of [tweens, tweens.extras, tweens.scaling]) keeper.keepTable(table, slots)
  keeper.keepTable(arena, () => arena.top)
  keeper.keepTable(outbox, () => outbox.count)
  keeper.keepTable(endings, () => endings.length)
  for (const column of [...tweens.sideColumns, outbox.call]) keeper.keepList(column.items)
}

function keepEntities(keeper: Keeper, { world, entityTweens, entities }: Runtime): void {
  keeper.keepTable(entityTweens, () => highestIndex(world) + 1)
  for (const part of [entityTweens.targets, entityTweens.targetLinks, entities]) keeper.keep(part)
}

function keepClocks(keeper: Keeper, { clocks }: Runtime): void {
  keeper.keep(clocks)
  for (const clock of [clocks.wall, ...clocks.all]) {
    const { timers } = clock
    keeper.keep(clock)
    keeper.keep(timers)
    for (const table of [timers.soon, timers.due]) keeper.keepTable(table, () => table.count)
  }
}

function keepRows(keeper: Keeper, { rows }: Runtime): void {
  keeper.keep(rows)
  for (const page of rows.pages) {
    if (!page) continue
    const { batch } = page
    keeper.keep(page)
    for (const channel of page.channels.flat()) keepChannel(keeper, channel)
    if (keeper.has(batch)) continue
    keeper.keep(batch)
    if (keeper.has(batch.lane)) continue
    keeper.keep(batch.lane)
    for (const channel of batch.lane.channels) keepChannel(keeper, channel)
  }
}
