import { cellAt, cells, columnOf, rowOf, SIDE, Sprite } from './state'

export interface Run {
  cells: number[]
  /** The whole row or column that it lies in. */
  line: number[]
}

const PLACES = [...Array(SIDE).keys()]
const LINES = PLACES.flatMap((a) => [PLACES.map((b) => a * SIDE + b), PLACES.map((b) => b * SIDE + a)])

const kindAt = (cell: number): number => (cells[cell] === 0 ? Number.NaN : Sprite.kind[cells[cell]])

/** Every three or more of a kind in a line. */
export function findRuns(): Run[] {
  const runs: Run[] = []
  for (const line of LINES) {
    for (let start = 0, end = 1; end <= SIDE; end++) {
      if (end < SIDE && kindAt(line[end]) === kindAt(line[start])) continue
      if (end - start >= 3) runs.push({ cells: line.slice(start, end), line })
      start = end
    }
  }
  return runs
}

export function exchange(a: number, b: number): void {
  const piece = cells[a]
  cells[a] = cells[b]
  cells[b] = piece
}

export function wouldMatch(a: number, b: number): boolean {
  exchange(a, b)
  const matches = findRuns().some((run) => run.cells.includes(a) || run.cells.includes(b))
  exchange(a, b)
  return matches
}

export function neighbourOf(cell: number, dx: number, dy: number): number | undefined {
  return cellAt(columnOf(cell) + dx, rowOf(cell) + dy)
}

/** The lowest swap that makes a match. */
export function findMove(): [number, number] | undefined {
  for (let cell = cells.length - 1; cell >= 0; cell--) {
    for (const other of [neighbourOf(cell, -1, 0), neighbourOf(cell, 0, -1)])
      if (other !== undefined && wouldMatch(cell, other)) return [cell, other]
  }
  return undefined
}
