import { ARROWS, pointIn } from '../shell/dom'
import { neighbourOf } from './rules'
import { cellAt, columnOf, rowOf, SIDE } from './state'

/** The board's margin on the canvas, in cells. */
export const MARGIN = 0.2

export interface Cursor {
  cell: number
  /** Whether its piece is picked up, so that a step to a neighbour is a swap. */
  isHolding: boolean
}

/** Follows the pointer and the keys on the board. */
export function watchCursor(canvas: HTMLCanvasElement, onSwap: (a: number, b: number) => void): Cursor {
  const cursor: Cursor = { cell: 4 * SIDE + 3, isHolding: false }

  function cellUnder(event: PointerEvent): number | undefined {
    const [x, y] = pointIn(canvas, event).map((share) => Math.floor(share * (SIDE + 2 * MARGIN) - MARGIN))
    return cellAt(x, y)
  }

  function isBeside(cell: number): boolean {
    return Math.abs(columnOf(cell) - columnOf(cursor.cell)) + Math.abs(rowOf(cell) - rowOf(cursor.cell)) === 1
  }

  function stepTo(cell: number | undefined): void {
    if (cell === undefined) return
    if (cursor.isHolding) onSwap(cursor.cell, cell)
    Object.assign(cursor, { cell, isHolding: false })
  }

  canvas.addEventListener('pointerdown', (event) => {
    const cell = cellUnder(event)
    if (cell === undefined) return
    if (cursor.isHolding && isBeside(cell)) stepTo(cell)
    else Object.assign(cursor, { cell, isHolding: !(cursor.isHolding && cell === cursor.cell) })
  })
  canvas.addEventListener('pointermove', (event) => {
    const cell = cellUnder(event)
    if (event.buttons !== 0 && cursor.isHolding && cell !== undefined && isBeside(cell)) stepTo(cell)
  })
  canvas.addEventListener('keydown', (event) => {
    const step = ARROWS[event.key]
    if (step) stepTo(neighbourOf(cursor.cell, ...step))
    else if (event.key === ' ' || event.key === 'Enter') cursor.isHolding = !cursor.isHolding
    else return
    event.preventDefault()
  })
  return cursor
}
