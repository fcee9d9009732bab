import type { Place } from './place'
import { formatProblem, SchemeError, type SchemeProblem } from './scheme-error'
import { show, suggest } from './wording'

/** How many names one load compares for its suggestions, so that a file full of typos is still refused quickly. */
const MOST_COMPARISONS = 200_000

/** Collects what is wrong, so that one load can list it all. */
export class Problems {
  private readonly found: SchemeProblem[] = []
  private comparisons = 0

  get count(): number {
    return this.found.length
  }

  add({ text, offset }: Place, cause: string): void {
    this.found.push({ file: text.file, ...text.locate(offset), cause })
  }

  /** Adds a name that is not among `known`, and suggests the nearest. */
  addUnknown(place: Place, kind: string, name: string, known: Names): void {
    this.comparisons += known.size
    const isAffordable = this.comparisons <= MOST_COMPARISONS + known.size
    this.add(place, `Unknown ${kind} ${show(name)}.${isAffordable ? suggest(name, known.keys()) : ''}`)
  }

  /** Each once, file by file and from top to bottom. */
  list(): SchemeProblem[] {
    const distinct = new Map(this.found.map((problem) => [formatProblem(problem), problem]))
    return [...distinct.values()].sort(
      (a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column,
    )
  }

  throwIfAny(): void {
    if (this.count > 0) throw new SchemeError(this.list())
  }
}

type Names = ReadonlySet<string> | ReadonlyMap<string, unknown>
