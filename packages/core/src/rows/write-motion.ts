// Writes a page of a motion: its progress, then its loop, then a loop for each column.
import { CHUNK } from '@bitecs-tween/kernel'
import { invalid } from '../errors'
import { Access, type Channel, Kind } from '../fields/channel'
import type { ColumnChannel } from '../fields/column-field'
import { Flag } from '../tweens/status'
import type { Runtime } from '../world/runtime'
import type { Motion, MotionRows } from './motion'
import type { Page } from './page'
import { easePage, failLater, findProgress } from './write-guarded'

/** The most fields that one motion moves. */
export const MOST_PARTS = 7

/** The game's code may update another world, so each level of that has scratch of its own. */
const scratches: { shares: Float64Array; out: Float64Array; access: Access }[] = []
let level = 0

/** Beyond this, a Float32 would overflow. */
const LARGEST = 3e38

/** @param isGuarded False while the game's code must not run. It then gives false if the page needs that. */
export function writeMotion(runtime: Runtime, page: Page, motion: Motion, isGuarded: boolean): boolean {
  const { channels } = page.batch.lane
  let isDirect = true
  for (let i = 0; i < channels.length; i++)
    isDirect &&= !!channels[i].scatter || (channels[i].kind !== Kind.Guarded && !channels[i].needsGuard)
  if (!isGuarded && !(isDirect && motion.ease.kernelCurve && !motion.isLive)) return false
  if (motion.isLive) {
    runtime.chasers?.postpone(page)
    return true
  }

  scratches[level] ??= {
    shares: new Float64Array(CHUNK),
    out: new Float64Array(CHUNK * MOST_PARTS),
    access: new Access(),
  }
  const { shares, out, access } = scratches[level++]
  if (isGuarded) easeEach(runtime, page, motion, shares)
  motion.run(
    page as MotionRows<unknown>,
    0,
    page.count,
    isGuarded ? shares : easePage(runtime, page, motion.ease, motion.jumps),
    out,
  )
  const isUndisturbed = !isGuarded || (runtime.deferred.length === 0 && runtime.ecs.isCurrent)
  const isWritten = isDirect && isUndisturbed && tryScatter(page, motion.width, out)
  if (!isWritten && isGuarded) writeEach(runtime, page, motion.width, out, access)
  level--
  return isWritten || isGuarded
}

/** A row whose ease fails keeps its fields as they are. */
function easeEach(runtime: Runtime, page: Page, { ease, jumps }: Motion, shares: Float64Array): void {
  for (let row = 0; row < page.count; row++) {
    findProgress(page, row, jumps, shares)
    try {
      ease.apply(shares, row)
    } catch (error) {
      shares[row] = 0
      failed.add(row + level * CHUNK)
      failLater(runtime, page.authors[row * 2], error)
    }
  }
}

const failed = new Set<number>()

function writeEach(runtime: Runtime, page: Page, width: number, out: Float64Array, access: Access): void {
  const { homes, tweens } = runtime
  const { count, indices, authors, batch } = page
  const { channels } = batch.lane
  for (let row = 0; row < count; row++) {
    const slot = authors[row * 2]
    if (failed.size > 0 && failed.delete(row + level * CHUNK)) continue
    access.eid = homes.id(indices[row])
    access.index = indices[row]
    try {
      for (let i = 0; i < channels.length; i++) {
        // A setter may have removed the entity a moment ago.
        if (runtime.isVoid(slot, access.index) || tweens.is(slot, Flag.Cancelling)) break
        checkValue(out, row * width + batch.parts[i])
        access.value = out[row * width + batch.parts[i]]
        channels[i].write(access)
      }
    } catch (error) {
      failLater(runtime, slot, error)
    }
  }
}

/** Throws if a value is no number, and otherwise makes it finite. */
export function checkValue(values: Float64Array, i: number): void {
  if (Number.isNaN(values[i])) throw invalid('a value on the way', 'a number', Number.NaN)
  values[i] = Math.min(Math.max(values[i], -Number.MAX_VALUE), Number.MAX_VALUE)
}

/** False if a value is out of the ordinary, or an array refuses as a frozen one does. */
function tryScatter({ count, indices, batch }: Page, width: number, out: Float64Array): boolean {
  const { channels } = batch.lane
  try {
    for (let i = 0; i < channels.length; i++) {
      const a = channels[i] as ColumnChannel
      const first = batch.parts[i]
      const b =
        i + 1 < channels.length && batch.parts[i + 1] === first + 1 ? (channels[i + 1] as ColumnChannel) : a
      if (a.kind === Kind.Float32 && b.kind === Kind.Float32 && b !== a) {
        if (
          !toTwoFloat32(a.column as Float32Array, b.column as Float32Array, count, indices, out, first, width)
        )
          return false
        i++
      } else if (!scatter(a, count, indices, out, first, width)) return false
    }
    return true
  } catch {
    return false
  }
}

function scatter(
  channel: Channel,
  count: number,
  indices: Int32Array,
  out: Float64Array,
  first: number,
  width: number,
): boolean {
  const { kind, column, lowest, highest } = channel as ColumnChannel
  if (channel.scatter) return channel.scatter(count, indices, out, first, width)
  if (kind === Kind.Float32) return toFloat32(column as Float32Array, count, indices, out, first, width)
  const integers = kind === Kind.Integer ? (channel as ColumnChannel).integers() : undefined
  for (let row = 0, at = first; row < count; row++, at += width) {
    const value = out[at]
    if (!(Math.abs(value) < LARGEST)) return false
    // Each type of array has a store of its own, for the reason in write-loops.ts.
    if (integers) integers[indices[row]] = Math.round(Math.min(Math.max(value, lowest), highest))
    else if (kind === Kind.Float64) (column as Float64Array)[indices[row]] = value
    else (column as number[])[indices[row]] = value
  }
  return true
}

function toFloat32(
  column: Float32Array,
  count: number,
  indices: Int32Array,
  out: Float64Array,
  first: number,
  width: number,
): boolean {
  for (let row = 0, at = first; row < count; row++, at += width) {
    const value = out[at]
    if (!(Math.abs(value) < LARGEST)) return false
    column[indices[row]] = value
  }
  return true
}

function toTwoFloat32(
  a: Float32Array,
  b: Float32Array,
  count: number,
  indices: Int32Array,
  out: Float64Array,
  first: number,
  width: number,
): boolean {
  for (let row = 0, at = first; row < count; row++, at += width) {
    const index = indices[row]
    const x = out[at]
    const y = out[at + 1]
    if (!(Math.abs(x) + Math.abs(y) < LARGEST)) return false
    a[index] = x
    b[index] = y
  }
  return true
}
