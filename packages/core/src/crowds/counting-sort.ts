import type { Outbox } from '../tweens/outbox'

/**
 * Does `Outbox.sort` in a third of the heap's time, if the entries are spread evenly enough. False if they are not.
 */
export function sortByCounting(outbox: Outbox, from: number): boolean {
  const { order, time, serial } = outbox
  const count = outbox.count - from
  spread(outbox, from, time)
  let moves = 0
  for (let i = 1; i < count && moves < count * 4; i++) {
    const entry = order[i]
    let place = i
    for (
      ;
      place > 0 && (time[order[place - 1]] - time[entry] || serial[order[place - 1]] - serial[entry]) > 0;
      moves++
    ) {
      order[place] = order[--place]
    }
    order[place] = entry
  }
  return moves < count * 4
}

/** Fills `order` roughly, by counting the entries into as many buckets. Those in one bucket keep their order. */
function spread(outbox: Outbox, from: number, keys: Float64Array): void {
  const { order, buckets, count } = outbox
  let lowest = Infinity
  let highest = -Infinity
  for (let entry = from; entry < count; entry++) {
    const key = keys[entry]
    if (key < lowest) lowest = key
    if (key > highest) highest = key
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
