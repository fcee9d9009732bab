import { addEntity } from 'bitecs'
import { describeTweens, playTweens, sequence, type TweenWorld, to } from 'bitecs-tween'
import { blankSheet } from '../shell/canvas'
import type { Reel } from './transport'

const COLUMNS = 15
const ROWS = 9

const column = (value: number): Float32Array => new Float32Array(256).fill(value)
export const Tile = { size: column(0.3), angle: column(0), hue: column(255) }

export function playGrid(world: TweenWorld, canvas: HTMLCanvasElement): Reel {
  const tiles = Array.from({ length: COLUMNS * ROWS }, () => addEntity(world))

  // #region shown
  const bloom = sequence(
    to(Tile, { size: 0.84, angle: 0.25, hue: 158 }, { duration: 0.7, ease: 'backOut' }),
    to(Tile, { size: 0.5, angle: 0.375, hue: 40 }, { duration: 0.6, ease: 'cubicInOut' }),
    to(Tile, { size: 0.3, angle: 0.5, hue: -105 }, { duration: 0.6, ease: 'quadOut' }),
  )
  const stagger = { each: 0.14, from: 'center', columns: COLUMNS } as const
  const handles = playTweens(world, tiles, bloom, { stagger, keep: true })
  // #endregion

  function draw(): void {
    const { pen, width, height } = blankSheet(canvas)
    const cell = width / (COLUMNS + 1)
    for (const [place, eid] of tiles.entries()) {
      const side = Tile.size[eid] * cell
      pen.save()
      pen.translate(
        ((place % COLUMNS) + 1) * cell,
        height / 2 + (Math.floor(place / COLUMNS) - (ROWS - 1) / 2) * cell,
      )
      pen.rotate(Tile.angle[eid] * 2 * Math.PI)
      pen.fillStyle = `hsl(${Tile.hue[eid]} 85% 68%)`
      pen.beginPath()
      pen.roundRect(-side / 2, -side / 2, side, side, side / 5)
      pen.fill()
      pen.restore()
    }
  }

  return { handles, seconds: describeTweens(world, tiles[0])[0].duration, draw }
}
