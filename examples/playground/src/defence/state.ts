import { createWorld, query } from 'bitecs'
import { getTweenComponents } from 'bitecs-tween'

export const WIDTH = 960
export const HEIGHT = 600
export const MOST_ENEMIES = 6000

const column = (): Float32Array => new Float32Array(16_384)

export const world = createWorld()
export const { TweenSpeed } = getTweenComponents(world)

export const Place = { x: column(), y: column(), angle: column() }
/** `picture` is a `Picture`, or for a damage number, the negative of its amount. */
export const Look = { picture: column(), scale: column(), alpha: column(), flash: column() }
/** Only the living have it. */
export const Enemy = { health: column(), speed: column() }
/** Slows the enemies around it. */
export const Frost = {}
export const Tower = {}
/** One entity has it, and owns the timer of the waves. `draws` counts the random numbers, so that a save has those too. */
export const Board = { gold: column(), lives: column(), wave: column(), draws: new Uint32Array(16_384) }

export const COMPONENTS = [Place, Look, Enemy, Frost, Tower, Board]

export const Picture = { Grunt: 0, Runner: 1, Cannon: 2, Frost: 3, Shell: 4, Blast: 5 } as const

export const theBoard = (): number => query(world, [Board])[0]

/** From 0 to 1. */
export function random(): number {
  let bits = Math.imul(++Board.draws[theBoard()], 0x9e3779b1)
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d)
  return ((bits ^ (bits >>> 13)) >>> 0) / 2 ** 32
}
