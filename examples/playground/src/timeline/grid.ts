import { addEntity } from 'bitecs'
import { describeTweens, playTweens, sequence, type TweenWorld, to } from 'bitecs-tween'
import { blankSheet } from '../shell/canvas'
import type { Reel } from './transport'

const COLUMNS = 15
const ROWS = 9

const AT_FIRST = { size: 0.3, angle: 0, hue: 255 }
export const Tile = { size: new Float32Array(256), angle: new Float32Array(256), hue: new Float32Array(256) }

export function playGrid(world: TweenWorld, canvas: HTMLCanvasElement): Reel {
  const tiles = Array.from({ length: COLUMNS * ROWS }, () => addEntity(world))

  // #region shown
  const bloom = sequence(
    to(Tile, { size: 0.84, angle: 0.25, hue: 158 }, { duration: 0.7, ease: 'backOut' }),
    to(Tile, { size: 0.5, angle: 0.375, hue: 40 }, { duration: 0.6, ease: 'cubicInOut' }),
    to(Tile, { size: 0.3, angle: 0.5, hue: -105 }, { duration: 0.6, ease: 'quadOut' }),
  )
  const stagger = { each: 0.14, from: 'center', columns: COLUMNS } as const
  const start = () => playTweens(world, tiles, bloom, { stagger, keep: true })
  // #endregion

  function play(): number[] {
    for (const key of ['size', 'angle', 'hue'] as const) Tile[key].fill(AT_FIRST[key])
    return [...start()]
  }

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

  return { play, seconds: () => describeTweens(world, tiles[0])[0].duration, draw }
}
