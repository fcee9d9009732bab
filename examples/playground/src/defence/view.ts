// Despite its name, this makes PixiJS do without eval, so that the page runs under a content security policy.
import 'pixi.js/unsafe-eval'
import { query } from 'bitecs'
import { Container, Graphics, Rectangle, Sprite, type Texture, WebGLRenderer } from 'pixi.js'
import { drawGround, drawNumber, drawPictures } from './art'
import { HEIGHT, Look, Picture, Place, TweenSpeed, WIDTH, world } from './state'

const TINTS = { grunt: 0xff7d6b, runner: 0xa995ff, slowed: 0x6cc5ff }

function tintOf(eid: number): number {
  if (Look.flash[eid] > 0.35) return 0xffffff
  if (TweenSpeed.value[eid] < 1) return TINTS.slowed
  return Look.picture[eid] === Picture.Runner ? TINTS.runner : TINTS.grunt
}

/** Gives the function that draws the game, and the keyboard's cursor if it is given one. */
export async function createView(
  canvas: HTMLCanvasElement,
): Promise<(cursor?: { x: number; y: number }) => void> {
  const renderer = new WebGLRenderer()
  await renderer.init({ canvas, width: WIDTH, height: HEIGHT, resolution: Math.min(devicePixelRatio, 2) })
  const bake = (target: Container, frame?: Rectangle): Texture =>
    renderer.generateTexture({ target, frame, resolution: 2, antialias: true })
  const textures = new Map(drawPictures().map((picture, place) => [place, bake(picture)]))
  const ground = new Sprite(bake(drawGround(), new Rectangle(0, 0, WIDTH, HEIGHT)))
  const ring = new Graphics().circle(0, 0, 17).stroke({ color: '#fff', width: 2 })
  const [enemies, above] = [new Container<Sprite>(), new Container<Sprite>()]
  const stage = new Container({ children: [ground, enemies, above, ring] })

  function textureOf(picture: number): Texture {
    if (!textures.has(picture)) textures.set(picture, bake(drawNumber(-picture)))
    return textures.get(picture) as Texture
  }

  function show(layer: Container<Sprite>, things: readonly number[]): void {
    while (layer.children.length < things.length) layer.addChild(new Sprite({ anchor: 0.5 }))
    for (const [place, sprite] of layer.children.entries()) {
      sprite.visible = place < things.length
      if (!sprite.visible) continue
      const eid = things[place]
      sprite.texture = textureOf(Look.picture[eid])
      sprite.position.set(Place.x[eid], Place.y[eid])
      sprite.scale.set(Look.scale[eid])
      sprite.rotation = Place.angle[eid]
      sprite.alpha = Look.alpha[eid]
      if (layer === enemies) sprite.tint = tintOf(eid)
    }
  }

  return (cursor) => {
    const things = Array.from(query(world, [Look]))
    const isEnemy = (eid: number): boolean =>
      Look.picture[eid] === Picture.Grunt || Look.picture[eid] === Picture.Runner
    show(enemies, things.filter(isEnemy))
    show(
      above,
      things.filter((eid) => !isEnemy(eid)),
    )
    ring.visible = cursor !== undefined
    if (cursor) ring.position.copyFrom(cursor)
    renderer.render(stage)
  }
}
