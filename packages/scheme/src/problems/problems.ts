import { MOST_PROBLEMS } from '../limits'
import { atAttribute, locate, type Place } from './place'
import { SchemeError, type SchemeProblem } from './scheme-error'
import { messageOf, show, suggest } from './wording'

/** How many names one load compares for its suggestions, so that a file full of typos is still refused quickly. */
const MOST_COMPARISONS = 100_000

/** One more than an error lists, by which it knows that there are more. */
const KEPT = MOST_PROBLEMS + 1

export interface Names {
  readonly size: number
  keys(): Iterable<string>
}

/** Collects what is wrong, so that one load can list it. Of many problems, it keeps those that stand first. */
export class Problems {
  /** Also counts repeats, and those that are not kept. */
  count = 0
  private found: { place: Place; cause: string }[] = []
  /** That of the last problem kept, once there are enough. */
  private horizon: Place | undefined = undefined
  private comparisons = 0

  /** Whether nothing that is wrong there would be listed. */
  isBeyond(place: Place): boolean {
    return this.horizon !== undefined && compare(place, this.horizon) >= 0
  }

  add(place: Place, cause: string): void {
    this.count++
    if (!this.isBeyond(place) && this.found.push({ place, cause }) >= 2 * KEPT) this.trim()
  }

  /** Adds a name that is not among `known`, and suggests the nearest. */
  addUnknown(place: Place, kind: string, name: string, known: Names): void {
    this.comparisons += known.size
    const isAffordable = this.comparisons <= MOST_COMPARISONS
    this.add(place, `Unknown ${kind} ${show(name)}.${isAffordable ? suggest(name, known.keys()) : ''}`)
  }

  /** Adds what the core or the game threw. */
  addThrown(place: Place, error: unknown): void {
    const message = messageOf(error)
    this.add(atAttribute(place, attributeBlamedBy(message)), message)
  }

  /** Each once, file by file and from top to bottom. */
  list(): SchemeProblem[] {
    this.trim()
    return this.found
      .map(({ place, cause }) => ({ ...locate(place), cause }))
      .sort((a, b) => compareFiles(a.file, b.file) || a.line - b.line || a.column - b.column)
  }

  throwIfAny(): void {
    if (this.count > 0) throw new SchemeError(this.list())
  }

  private trim(): void {
    const distinct = new Map(
      this.found.map((each) => {
        const { text, offset, attribute } = each.place
        return [`${text.file}:${offset}:${attribute}:${each.cause}`, each]
      }),
    )
    this.found = [...distinct.values()].sort((a, b) => compare(a.place, b.place)).slice(0, KEPT)
    this.horizon = this.found[KEPT - 1]?.place
  }
}

/** The core's messages begin with the option at fault, unless that is the goal or the fields. */
function attributeBlamedBy(message: string): string | undefined {
  const [, first, verb] = /^(\w*)( must)?/.exec(message) ?? []
  if (verb) return first
  if (/\b(goal is|colour must)\b/.test(message)) return 'to'
  return /\bfields\b/.test(message) ? 'field' : first
}

function compare(a: Place, b: Place): number {
  return compareFiles(a.text.file, b.text.file) || a.offset - b.offset
}

function compareFiles(a: string, b: string): number {
  return Number(a > b) - Number(a < b)
}
