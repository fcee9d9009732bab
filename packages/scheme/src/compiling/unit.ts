import { type Ease, param, type Source } from 'bitecs-tween'
import { DEEPEST, LARGEST_DEFINITION, MOST_PARTS } from '../limits'
import type { Place } from '../problems/place'
import type { Problems } from '../problems/problems'
import type { Amount } from '../reading/attributes'
import type { Definition } from '../reading/tree'
import { type Piece, Shared } from './piece'
import type { Setup } from './setup'

/** A definition that is ready to play. */
export class Compiled extends Shared {
  constructor(
    piece: Piece,
    readonly definition: Definition,
    readonly facts: Facts,
  ) {
    super(piece)
  }
}

/** What compiling finds out about a definition, with all that it uses. */
export interface Facts {
  size: number
  depth: number
  needsEnd: boolean
  hasRoles: boolean
  /** The lengths of the frame sequences that it was made for. */
  readonly frameCounts: number[]
  /** The effects that it uses itself, in order. */
  readonly uses: Compiled[]
}

/** How a definition reaches the effects that it uses. Gives nothing for one that has a problem. */
export interface Linker {
  readonly setup: Setup
  readonly problems: Problems
  /** The eases that this load has met, as they were written. */
  readonly eases: Map<string, Ease>
  link(id: string, place: Place, user: Unit): Compiled | undefined
}

/** What a file has cost so far in one load. */
export interface Bill {
  readonly start: Place
  parts: number
}

/** The compiling of one definition. */
export class Unit {
  readonly facts: Facts = { size: 0, depth: 0, needsEnd: false, hasRoles: false, frameCounts: [], uses: [] }
  /** How many groups are around the present element. */
  depth = 0
  private isPastLimit = false

  constructor(
    readonly linker: Linker,
    /** That of the single around the present element. */
    public image: string | undefined,
    /** That of the file that this work is done for. */
    private readonly bill: Bill,
  ) {}

  /** Counts parts of the file. False, with one problem, once they are past the limit. */
  affords(place: Place, parts: number): boolean {
    if (this.bill.parts > MOST_PARTS) return false
    this.bill.parts += parts
    if (this.bill.parts <= MOST_PARTS) return true
    this.linker.problems.add(
      place.text === this.bill.start.text ? place : this.bill.start,
      `With its lists and the effects that it uses, the file has more than the limit of ${MOST_PARTS} parts. Split it.`,
    )
    return false
  }

  /** Counts elements at the present depth. False, with one problem, once they are past a limit. */
  admits(place: Place, size = 1): boolean {
    return !this.linker.problems.isBeyond(place) && this.fits(place, size, 0) && this.affords(place, size)
  }

  private fits(place: Place, size: number, depth: number): boolean {
    const { facts } = this
    if (this.isPastLimit) return false
    facts.size += size
    facts.depth = Math.max(facts.depth, this.depth + depth)
    this.isPastLimit = facts.size > LARGEST_DEFINITION || facts.depth > DEEPEST
    if (!this.isPastLimit) return true
    const excess =
      facts.depth > DEEPEST
        ? `nests deeper than the limit of ${DEEPEST}`
        : `has more than the limit of ${LARGEST_DEFINITION} elements`
    this.linker.problems.add(place, `With the effects that it uses expanded, this definition ${excess}.`)
    return false
  }

  use(id: string, place: Place): Compiled | undefined {
    const used = this.linker.link(id, place, this)
    if (!used || !this.fits(place, used.facts.size, used.facts.depth)) return undefined
    this.facts.uses.push(used)
    this.facts.needsEnd ||= used.facts.needsEnd
    this.facts.hasRoles ||= used.facts.hasRoles
    for (const count of used.facts.frameCounts) this.noteFrames(count)
    return used
  }

  noteFrames(count: number): void {
    if (this.facts.frameCounts.at(-1) !== count) this.facts.frameCounts.push(count)
  }

  sourceOf(amount: Amount): Source {
    return typeof amount === 'number' ? amount : (this.linker.setup.values.get(amount) ?? param(amount))
  }

  /** For a piece that the core may refuse, which has to show while the file loads. */
  buildNow(place: Place, piece: Piece): Piece | undefined {
    const built = new Shared(piece)
    return this.guard(place, () => built.build()) && built
  }

  /** What the core or the game's code throws is a problem of the element at `place`. */
  guard<Result>(place: Place, work: () => Result): Result | undefined {
    try {
      return work()
    } catch (error) {
      this.linker.problems.addThrown(place, error)
      return undefined
    }
  }
}
