import { removeEntity } from 'bitecs'
import { getEndedTweens, isTweening, playTween, queueTween } from 'bitecs-tween'
import { isAutoplayOn } from '../shell/autoplay'
import { countUp, fall, pop, rumble, scatter, slide } from './actions'
import { exchange, findMove, findRuns, neighbourOf, wouldMatch } from './rules'
import {
  addSprite,
  board,
  cells,
  columnOf,
  KINDS,
  Position,
  rowOf,
  Score,
  SIDE,
  Sprite,
  world,
} from './state'

const BOMB_COST = 100
const SPARKS = 3

const randomKind = (): number => Math.floor(Math.random() * KINDS)
const placeOf = (cell: number): { x: number; y: number } => ({ x: columnOf(cell), y: rowOf(cell) })

// #region shown
/** The cells change at once. Each piece gets there when its earlier moves are done. */
function trade(a: number, b: number): void {
  exchange(a, b)
  for (const cell of [a, b]) queueTween(world, cells[cell], slide, { params: placeOf(cell) })
}

/** The piece may be in mid-fall, with more moves queued. Removing the entity is all it takes. */
function blast(cell: number): void {
  throwSparks(cells[cell])
  removeEntity(world, cells[cell])
  cells[cell] = 0
}
// #endregion

function throwSparks(piece: number): void {
  for (let spark = 0; spark < SPARKS && isAutoplayOn(); spark++) {
    const eid = addSprite(Sprite.kind[piece], Position.x[piece], Position.y[piece], 0.35)
    const params = { x: Math.random() * 3 - 1.5, y: Math.random() * 3 - 1.5 }
    playTween(world, eid, scatter, { params, onComplete: removeEntity })
  }
}

function addPoints(points: number, force: number): void {
  Score.total[board] = Math.max(Score.total[board] + points, 0)
  playTween(world, board, countUp)
  if (isAutoplayOn()) playTween(world, board, rumble, { params: { force } })
}

function drop(cell: number, rows: number): void {
  const params = { ...placeOf(cell), seconds: 0.35 + 0.15 * Math.sqrt(rows) }
  queueTween(world, cells[cell], fall, { params, delay: 0.15 + (SIDE - rowOf(cell)) * 0.012 })
}

/** Lets pieces fall into the gaps, and new ones in from above. */
function refill(): void {
  for (let x = 0; x < SIDE; x++) {
    let gaps = 0
    for (let cell = cells.length - SIDE + x; cell >= 0; cell -= SIDE) {
      if (cells[cell] === 0) gaps++
      else if (gaps > 0) {
        exchange(cell, cell + gaps * SIDE)
        drop(cell + gaps * SIDE, gaps)
      }
    }
    for (let y = 0; y < gaps; y++) {
      cells[y * SIDE + x] = addSprite(randomKind(), x, y - gaps - 0.3, 1)
      drop(y * SIDE + x, gaps)
    }
  }
}

/** A new board, with a move to make and no match made. */
export function deal(): void {
  for (const cell of cells.keys()) if (cells[cell] !== 0) blast(cell)
  refill()
  while (findRuns().length > 0 || !findMove()) for (const piece of cells) Sprite.kind[piece] = randomKind()
}

/** A swap that makes no match goes there and back. */
export function swap(a: number, b: number): boolean {
  const matches = wouldMatch(a, b)
  trade(a, b)
  if (matches) Score.chain[board] = 0
  else trade(a, b)
  return matches
}

export function bomb(centre: number): void {
  for (const dx of [-1, 0, 1]) {
    for (const dy of [-1, 0, 1]) {
      const cell = neighbourOf(centre, dx, dy)
      if (cell !== undefined) blast(cell)
    }
  }
  Score.chain[board] = 0
  addPoints(-BOMB_COST, 0.25)
  refill()
}

/** Clears the runs whose pieces have all come to rest. */
export function matchSystem(): void {
  if (getEndedTweens(world).count === 0) return
  const isAtRest = (cell: number): boolean => !isTweening(world, cells[cell])
  const runs = findRuns()
  if (runs.length === 0 && cells.every((_, cell) => isAtRest(cell)) && !findMove()) deal()
  const ready = runs.filter((run) => run.cells.every(isAtRest))
  if (ready.length === 0) return

  const matched = new Set(ready.flatMap((run) => run.cells))
  const swept = new Set(ready.flatMap((run) => (run.cells.length > 3 ? run.line : [])))
  for (const cell of swept) if (!matched.has(cell)) blast(cell)
  for (const cell of matched) {
    throwSparks(cells[cell])
    playTween(world, cells[cell], pop, { onComplete: removeEntity })
    cells[cell] = 0
  }
  addPoints(new Set([...matched, ...swept]).size * 10 * ++Score.chain[board], swept.size > 0 ? 0.2 : 0.05)
  refill()
}
