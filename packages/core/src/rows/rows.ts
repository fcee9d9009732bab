import { CHUNK } from '@bitecs-tween/kernel'
import type { Easing } from '../eases/ease'
import { Kind } from '../fields/channel'
import type { Draft } from './draft'
import { Batch, type Lane } from './lane'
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
export function rowOf(claim: number): number {
  return claim & Row.Mask
}

export function pageIdOf(claim: number): number {
  return claim >> Row.Bits
}

function openBatch(lane: Lane, motion: Motion, parts: number): Batch {
  const isGuarded = lane.channels.some(({ kind, scatter }) => kind === Kind.Guarded && !scatter)
  const places = Array.from({ length: motion.width }, (_, part) => part).filter((part) => (parts >> part) & 1)
  const key = motion.keyOf(parts)
  const batch = new Batch(lane, key, undefined, isGuarded ? Kind.Guarded : Kind.Float64, motion, places)
  lane.batches.set(key, batch)
  return batch
}

/**
 * All of a world's rows. Each claims the fields that it writes.
 *
 * A removed row leaves a hole until the next tick, because most are followed at once by another. Filling the
 * hole moves no third row, and an entity that gets its own back stays beside its neighbours in the columns.
 */
export class Rows {
  /**
   * By id. Pages made at about the same time hold neighbouring entities, so going through them
   * in this order, and not batch by batch, finds the columns still in the cache.
   */
  readonly pages: (Page | undefined)[] = [undefined]
  /** Scratch for the interpolation system: the ids of the pages that it leaves until last. */
  readonly guarded: number[] = []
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

  /**
   * Adds a row, whose fields must be unclaimed. Gives its batch.
   * @param ends From `first` on, a [from, to] pair for each channel.
   */
  add(lane: Lane, easing: Easing, kind: Kind, draft: Draft, ends: Float64Array, first: number): Batch {
    const { channels } = lane
    const { index } = draft
    for (let i = 0; i < channels.length; i++) channels[i].claims.admit(index)
    // The row that the entity had last, which may still be a hole. The `| 0` keeps it from being −0.
    let claim = -channels[0].claims.last(index) | 0
    const former = this.pages[pageIdOf(claim)]?.batch
    const isSame = former?.lane === lane && former.easing === easing && former.kind === kind
    if (!(isSame && this.isHole(claim))) claim = this.vacancy(batchOf(lane, easing, kind))
    const page = this.occupy(claim, draft, ends, first)
    if (page.batch.easing === undefined) page.easings[rowOf(claim)] = easing
    return page.batch
  }

  /** Adds a row of a motion likewise. `parts` has a bit for the part of each channel. */
  addMoving(
    lane: Lane,
    motion: Motion,
    parts: number,
    draft: Draft,
    numbers: Float64Array,
    shape: unknown,
  ): void {
    const { channels, batches } = lane
    for (let i = 0; i < channels.length; i++) channels[i].claims.admit(draft.index)
    const batch = batches.get(motion.keyOf(parts)) ?? openBatch(lane, motion, parts)
    const claim = this.vacancy(batch)
    this.occupy(claim, draft, numbers, 0).shapes[rowOf(claim)] = shape
  }

  private occupy(claim: number, draft: Draft, numbers: Float64Array, first: number): Page {
    const page = this.pageOf(claim)
    const { batch, timing, authors, values, stride } = page
    const row = rowOf(claim)
    page.idle = 0
    page.indices[row] = draft.index
    timing[row * 2] = draft.start
    timing[row * 2 + 1] = draft.rate
    authors[row * 2] = draft.slot
    authors[row * 2 + 1] = draft.step
    for (let i = 0; i < stride; i++) values[row * stride + i] = numbers[first + i]
    setClaims(batch.lane, draft.index, claim, -1)
    return page
  }

  /** Frees the row's fields. Another row may take its place and its claim. */
  remove(claim: number): void {
    const { batch, indices } = this.pageOf(claim)
    setClaims(batch.lane, indices[rowOf(claim)], -claim, 1)
    indices[rowOf(claim)] = -1
    batch.holes[batch.holeCount++] = claim
    // These hold on to the game's own objects.
    if (batch.easing === undefined || batch.kind === Kind.Guarded) this.close(batch)
    else this.hasHoles = true
  }

  closeHoles(): void {
    if (this.hasHoles) for (const page of this.pages) if (page) this.close(page.batch)
    this.hasHoles = false
  }

  /** Notes that a page was found empty, and frees it and its batch once they have been so for long enough. */
  rest(page: Page): void {
    const { batch } = page
    // A guarded batch holds on to the game's own objects, so it goes at once.
    if (++page.idle < LINGER && batch.kind !== Kind.Guarded) return
    while (batch.pages.length > 0 && batch.pages[batch.pages.length - 1].count === 0) {
      const { id } = batch.pages.pop() as Page
      this.pages[id] = undefined
      this.freeIds.push(id)
    }
    if (batch.count === 0 && batch.lane.batches.get(batch.key) === batch) batch.lane.batches.delete(batch.key)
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
    return (page.id << Row.Bits) | page.count++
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
          setClaims(batch.lane, index, claim, 0)
        }
        if (batch.motion) last.shapes.pop()
        else if (!batch.easing) last.easings.pop()
      }
    }
  }

  private addPage(batch: Batch): Page {
    const id = this.freeIds.pop() ?? this.pages.length
    const page = new Page(id, batch, batch.count > 0 ? CHUNK : FIRST_PAGE_ROWS)
    this.pages[id] = page
    batch.pages.push(page)
    return page
  }
}

function batchOf(lane: Lane, easing: Easing, kind: Kind): Batch {
  const shared = easing.kernelCurve ? easing : undefined
  let batch = lane.batches.get(shared ?? kind)
  if (batch === undefined || batch.kind !== kind) {
    // A row that is of another kind than its curve's batch joins those with easings of their own.
    if (batch !== undefined) batch = lane.batches.get(kind) ?? new Batch(lane, kind, undefined, kind)
    else batch = new Batch(lane, shared ?? kind, shared, kind)
    lane.batches.set(batch.key, batch)
  }
  return batch
}

function setClaims({ channels }: Lane, index: number, claim: number, lost: number): void {
  for (let i = 0; i < channels.length; i++) {
    const { claims } = channels[i]
    claims.set(index, claim)
    claims.count -= lost
  }
}
