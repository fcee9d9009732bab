import { CHUNK } from '@bitecs-tween/kernel'
import type { Easing } from '../eases/ease'
import type { Channel } from '../fields/channel'
import type { Writers } from '../fields/channels'
import type { Batch, Lane } from './lane'
import type { Motion } from './motion'
import { Page } from './page'

/** The part of a claim that counts the rows of a chunk. */
enum Row {
  Bits = 10,
  Mask = 1023,
}

const FIRST_PAGE_ROWS = 8

/** An empty page is kept for this many interpolations, because its rows tend to come back. */
const LINGER = 60

/** A row is known by a claim: its page's id and its place there, in one integer that is never 0. */
export function claimOf(page: Page, row: number): number {
  return (page.id << Row.Bits) | row
}

export function rowOf(claim: number): number {
  return claim & Row.Mask
}

export function pageIdOf(claim: number): number {
  return claim >> Row.Bits
}

/** A row that is to be added. */
export interface NewRow {
  readonly motion: Motion
  /** Has a bit for the part of each of its lane's channels. */
  readonly mask: number
  readonly easing: Easing
  readonly start: number
  readonly rate: number
  readonly index: number
  readonly slot: number
  readonly step: number
  readonly values: Float64Array
  /** Undefined for a motion without shapes. */
  readonly shape: unknown
  /** If they are not its lane's. */
  readonly channels: readonly Channel[] | undefined
}

/**
 * All of a world's rows. Each claims the fields that it writes.
 *
 * A removed row leaves a hole until the next tick, because most are followed at once by another. Filling the
 * hole moves no third row, and an entity that gets its own back stays beside its neighbours in the columns.
 */
export class Rows implements Writers {
  /** By id. */
  readonly pages: (Page | undefined)[] = [undefined]
  /** Scratch for the interpolation system: its first `guardedCount` are the ids of the pages that it leaves until last. */
  readonly guarded: number[] = []
  guardedCount = 0
  private readonly freeIds: number[] = []
  private hasHoles = false

  pageOf(claim: number): Page {
    return this.pages[pageIdOf(claim)] as Page
  }

  /** The slot of the tween that a row belongs to. */
  slotOf(claim: number): number {
    return this.pageOf(claim).authors[rowOf(claim) * 2]
  }

  /** The address of the step that a row belongs to. */
  stepOf(claim: number): number {
    return this.pageOf(claim).authors[rowOf(claim) * 2 + 1]
  }

  /** Follows the replaced columns of every row. */
  refresh(): void {
    for (const page of this.pages) page?.batch.lane.refresh()
  }

  /** Adds a row, whose fields must be unclaimed. */
  add(lane: Lane, added: NewRow): void {
    const { motion, mask, index, shape, channels = lane.channels } = added
    const easing = added.easing.curve === undefined ? undefined : added.easing

    // The row that the entity had last, which may still be a hole. The `| 0` keeps it from being −0.
    let claim = -channels[0].claims.last(index) | 0
    const former = this.pages[pageIdOf(claim)]?.batch
    const isSame =
      former?.lane === lane && former.easing === easing && former.motion === motion && former.mask === mask
    if (!(isSame && this.isHole(claim))) {
      for (let i = 0; i < channels.length; i++) channels[i].claims.makeRoom(index)
      claim = this.vacancy(lane.batchOf(motion, mask, easing))
    }

    const page = this.pageOf(claim)
    const { timing, authors, values } = page
    const { size } = motion
    const row = rowOf(claim)
    page.idle = 0
    page.indices[row] = index
    timing[row * 2] = added.start
    timing[row * 2 + 1] = added.rate
    authors[row * 2] = added.slot
    authors[row * 2 + 1] = added.step
    for (let i = 0; i < size; i++) values[row * size + i] = added.values[i]
    if (easing === undefined) page.easings[row] = added.easing
    if (shape !== undefined) page.setShape(row, shape)
    if (channels !== lane.channels) page.channels[row] = channels
    setClaims(channels, index, claim, -1)
  }

  /** Frees the row's fields. Another row may take its place and its claim. */
  remove(claim: number): void {
    const page = this.pageOf(claim)
    const { batch, indices, shapes, channels } = page
    setClaims(page.channelsOf(rowOf(claim)), indices[rowOf(claim)], -claim, 1)
    indices[rowOf(claim)] = -1
    batch.holes[batch.holeCount++] = claim
    // A hole would hold on to the game's own objects.
    if (batch.easing === undefined || shapes.length + channels.length > 0) this.close(batch)
    else this.hasHoles = true
  }

  closeHoles(): void {
    if (this.hasHoles) for (const page of this.pages) if (page) this.close(page.batch)
    this.hasHoles = false
  }

  /** Notes that a page was found empty, and frees it and its batch once they have been so for long enough. */
  rest(page: Page): void {
    const { batch } = page
    const { lane } = batch
    // An accessor is one of the game's own objects, so its batch goes at once.
    if (++page.idle < LINGER && lane.isDirect) return
    while (batch.pages.at(-1)?.count === 0) {
      const last = batch.pages.pop() as Page
      const { id } = last
      lane.pages.splice(lane.pages.lastIndexOf(last), 1)
      this.pages[id] = undefined
      this.freeIds.push(id)
    }
    batch.holes.length = batch.holeCount
    if (batch.count > 0) return
    lane.drop(batch)
    for (const { claims } of lane.channels) claims.trim()
  }

  private isHole(claim: number): boolean {
    const { indices, count } = this.pageOf(claim)
    return rowOf(claim) < count && indices[rowOf(claim)] < 0
  }

  /** The claim of a hole, or else of a new row. */
  private vacancy(batch: Batch): number {
    while (batch.holeCount > 0) {
      const claim = batch.holes[--batch.holeCount]
      if (this.isHole(claim)) return claim
    }
    const number = batch.count >> Row.Bits
    const page = number < batch.pages.length ? batch.pages[number] : this.addPage(batch)
    if (page.count === page.indices.length) page.grow(Math.min(page.count * 4, CHUNK))
    batch.count++
    return claimOf(page, page.count++)
  }

  /** Moves a batch's last rows into its holes. */
  private close(batch: Batch): void {
    while (batch.holeCount > 0) {
      const claim = batch.holes[--batch.holeCount]
      while (this.isHole(claim)) {
        const last = batch.pages[--batch.count >> Row.Bits]
        const index = last.indices[--last.count]
        if (index >= 0) {
          this.pageOf(claim).copy(rowOf(claim), last, last.count)
          setClaims(last.channelsOf(last.count), index, claim, 0)
        }
        last.shapes.pop()
        last.easings.pop()
        last.channels.pop()
      }
    }
  }

  private addPage(batch: Batch): Page {
    const id = this.freeIds.pop() ?? this.pages.length
    const page = new Page(id, batch, batch.count > 0 ? CHUNK : FIRST_PAGE_ROWS)
    this.pages[id] = page
    batch.pages.push(page)
    batch.lane.pages.push(page)
    return page
  }
}

function setClaims(channels: readonly Channel[], index: number, claim: number, lost: number): void {
  for (let i = 0; i < channels.length; i++) {
    const { claims } = channels[i]
    claims.set(index, claim)
    claims.count -= lost
  }
}
