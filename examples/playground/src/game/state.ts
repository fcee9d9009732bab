// All that the game knows is in these arrays and its tweens, which is what makes rewinding a copy.
import { addComponent, addEntity, createWorld } from 'bitecs'

export const SIDE = 8
export const KINDS = 6

const CAPACITY = 1024
const column = (): Float32Array => new Float32Array(CAPACITY)

export const world = createWorld()

/** In cells. */
export const Position = { x: column(), y: column() }
export const Sprite = { kind: new Uint8Array(CAPACITY), size: column(), angle: column() }
export const Score = { total: column(), shown: column(), chain: column() }

/** The entity that has the score, and whose position is the shake of the board. */
export const board = addEntity(world)

/** Row by row: the piece that is in each cell or on its way there, or 0. */
export const cells = new Int32Array(SIDE * SIDE)

export const ARRAYS = [cells, ...[Position, Sprite, Score].flatMap((component) => Object.values(component))]

export const columnOf = (cell: number): number => cell % SIDE
export const rowOf = (cell: number): number => Math.floor(cell / SIDE)

/** Undefined off the board. */
export function cellAt(x: number, y: number): number | undefined {
  return x >= 0 && x < SIDE && y >= 0 && y < SIDE ? y * SIDE + x : undefined
}

export function addSprite(kind: number, x: number, y: number, size: number): number {
  const eid = addEntity(world)
  addComponent(world, eid, Position)
  addComponent(world, eid, Sprite)
  Position.x[eid] = x
  Position.y[eid] = y
  Sprite.kind[eid] = kind
  Sprite.size[eid] = size
  Sprite.angle[eid] = 0
  return eid
}
