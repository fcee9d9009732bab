import type { Outbox } from './outbox'

/** What the insertion sort after the counting may spend, before a general one takes over. */
const MOVES_PER_ENTRY = 4

/**
 * Puts the entries from `from` on in `order`: by time, then as their tweens were made, then as they came.
 * That takes linear time if they are spread evenly enough.
 */
export function sortEntries(outbox: Outbox, from: number): void {
  if (keepsOrder(outbox, from)) return
  const { order } = outbox
  const count = outbox.count - from
  spread(outbox, from, outbox.time)
  let movesLeft = count * MOVES_PER_ENTRY
  for (let i = 1; i < count && movesLeft > 0; i++) {
    const entry = order[i]
    let place = i
    for (; place > 0 && compare(outbox, order[place - 1], entry) > 0; place--) order[place] = order[place - 1]
    order[place] = entry
    movesLeft -= i - place
  }
  if (movesLeft <= 0) order.subarray(0, count).sort((a, b) => compare(outbox, a, b) || a - b)
}

/** Fills `order` if the entries came in order, as those of a crowd that began and ends together do. */
function keepsOrder(outbox: Outbox, from: number): boolean {
  const { order, count } = outbox
  for (let entry = from; entry < count; entry++) {
    if (entry > from && compare(outbox, entry - 1, entry) > 0) return false
    order[entry - from] = entry
  }
  return true
}

function compare({ time, serial }: Outbox, entry: number, other: number): number {
  return time[entry] - time[other] || serial[entry] - serial[other]
}

/** Fills `order` roughly, by counting the entries into as many buckets. Those in one bucket keep their order. */
function spread(outbox: Outbox, from: number, keys: Float64Array): void {
  const { order, buckets, count } = outbox
  let lowest = Infinity
  let highest = -Infinity
  for (let entry = from; entry < count; entry++) {
    lowest = Math.min(lowest, keys[entry])
    highest = Math.max(highest, keys[entry])
    buckets[entry - from] = 0
  }
  if (lowest === highest && keys === outbox.time) {
    spread(outbox, from, outbox.serial)
    return
  }
  const scale = (count - from - 1) / (highest - lowest + 1)
  for (let entry = from; entry < count; entry++) buckets[((keys[entry] - lowest) * scale) | 0]++
  for (let i = 1; i < count - from; i++) buckets[i] += buckets[i - 1]
  for (let entry = count - 1; entry >= from; entry--)
    order[--buckets[((keys[entry] - lowest) * scale) | 0]] = entry
}
