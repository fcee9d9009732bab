import { Graphics } from 'pixi.js'
import { COLORS } from '../shell/canvas'

/** Each kind has a shape as well as a colour, for players who cannot tell the colours apart. */
const GEMS: [name: string, color: string, outline: (pen: Graphics, radius: number) => Graphics][] = [
  ['coral circle', COLORS.coral, (pen, r) => pen.circle(0, 0, r * 0.88)],
  ['green hexagon', COLORS.mint, (pen, r) => pen.roundPoly(0, 0, r, 6, r / 6)],
  ['yellow star', COLORS.amber, (pen, r) => pen.star(0, r * 0.06, 5, r * 1.08, r * 0.58)],
  ['blue diamond', COLORS.sky, (pen, r) => pen.roundPoly(0, 0, r * 1.1, 4, r / 6)],
  ['violet square', COLORS.violet, (pen, r) => pen.roundRect(-r * 0.8, -r * 0.8, r * 1.6, r * 1.6, r / 3)],
  ['white triangle', '#e4e7f7', (pen, r) => pen.roundPoly(0, r * 0.2, r * 1.2, 3, r / 6)],
]

export const GEM_NAMES = GEMS.map(([name]) => name)

/** One picture for each kind, round the origin, to fit a cell of this size. */
export function drawGems(cellSize: number): Graphics[] {
  return GEMS.map(([, color, outline]) => {
    const radius = cellSize * 0.39
    const pen = new Graphics().rect(-cellSize / 2, -cellSize / 2, cellSize, cellSize).fill({ alpha: 0 })
    outline(pen, radius).fill(color)
    outline(pen, radius * 0.68).fill({ color: '#000', alpha: 0.14 })
    return outline(pen, radius * 0.42).fill({ color: '#fff', alpha: 0.55 })
  })
}
