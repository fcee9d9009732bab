// Despite its name, this makes PixiJS do without eval, so that the page runs under a content security policy.
import 'pixi.js/unsafe-eval'
import { query } from 'bitecs'
import { Container, Graphics, Sprite as Picture, type Texture, WebGLRenderer } from 'pixi.js'
import { COLORS } from '../shell/canvas'
import { type Cursor, MARGIN } from './cursor'
import { drawGems } from './gems'
import { board, cells, columnOf, Position, rowOf, SIDE, Sprite, world } from './state'

const CELL = 70

function drawSquares(): Graphics {
  const squares = new Graphics()
  for (const cell of cells.keys()) {
    const [x, y] = [columnOf(cell), rowOf(cell)]
    squares.roundRect((x - 0.48) * CELL, (y - 0.48) * CELL, CELL * 0.96, CELL * 0.96, 4)
    squares.fill((x + y) % 2 ? '#151929' : '#1b2034')
  }
  return squares
}

/** Gives the function that draws the game. */
export async function createView(canvas: HTMLCanvasElement, cursor: Cursor): Promise<() => void> {
  const side = (SIDE + 2 * MARGIN) * CELL
  const renderer = new WebGLRenderer()
  const resolution = Math.min(devicePixelRatio, 2)
  await renderer.init({ canvas, width: side, height: side, resolution, background: '#090b12' })
  // Shapes are smoothed once, into textures, which costs far less than smoothing every frame.
  const bake = (target: Graphics): Texture =>
    renderer.generateTexture({ target, resolution: 2, antialias: true })
  const textures = drawGems(CELL).map(bake)
  const outline = new Graphics().roundRect(0, 0, CELL, CELL, 12).stroke({ color: '#fff', width: 3 })
  const ring = new Picture({ texture: bake(outline), anchor: 0.5 })
  const pictures = new Container<Picture>()
  const stage = new Container({ children: [drawSquares(), pictures, ring] })

  return () => {
    const sprites = query(world, [Position, Sprite])
    while (pictures.children.length < sprites.length) pictures.addChild(new Picture({ anchor: 0.5 }))
    for (const [place, picture] of pictures.children.entries()) {
      picture.visible = place < sprites.length
      if (!picture.visible) continue
      const eid = sprites[place]
      picture.texture = textures[Sprite.kind[eid]]
      picture.position.set(Position.x[eid] * CELL, Position.y[eid] * CELL)
      picture.scale.set(Sprite.size[eid])
      picture.rotation = Sprite.angle[eid]
    }
    ring.position.set(columnOf(cursor.cell) * CELL, rowOf(cursor.cell) * CELL)
    ring.tint = cursor.isHolding ? COLORS.amber : '#7d85a8'
    stage.position.set((Position.x[board] + 0.5 + MARGIN) * CELL, (Position.y[board] + 0.5 + MARGIN) * CELL)
    renderer.render(stage)
  }
}
