import { Container, Graphics, Text } from 'pixi.js'
import { COLORS } from '../shell/canvas'
import { ROAD, ROAD_WIDTH } from './road'
import { HEIGHT, WIDTH } from './state'
import { BLAST_REACH, FROST_REACH } from './towers'

/** In the order of `Picture`, each around its origin. Enemies are white, to be tinted. */
export function drawPictures(): Graphics[] {
  const dart = (size: number): Graphics =>
    new Graphics().poly([size, 0, -size, size * 0.8, -size / 2, 0, -size, -size * 0.8]).fill('#fff')
  const base = (color: string): Graphics =>
    new Graphics().circle(0, 0, 15).fill('#1f2334').stroke({ color, width: 3 })
  return [
    dart(4),
    dart(3.2),
    base(COLORS.amber).roundRect(-5, -4, 27, 8, 3).fill(COLORS.amber).rect(-22, 0, 1, 1).fill('#0000'),
    base(COLORS.sky)
      .star(0, 0, 6, 11, 4)
      .fill(COLORS.sky)
      .circle(0, 0, FROST_REACH)
      .fill('#6cc5ff14')
      .stroke('#6cc5ff50'),
    new Graphics().circle(0, 0, 5).fill(COLORS.amber),
    new Graphics().circle(0, 0, BLAST_REACH).fill('#ffc85770').stroke({ color: COLORS.amber, width: 2 }),
  ]
}

export function drawNumber(amount: number): Container {
  const style = {
    fill: '#fff',
    fontSize: 17,
    fontWeight: 'bold',
    stroke: { color: '#090b12', width: 4 },
  } as const
  return new Container({ children: [new Text({ text: amount, style })] })
}

export function drawGround(): Graphics {
  const ground = new Graphics().rect(0, 0, WIDTH, HEIGHT).fill('#0e1320')
  for (const [width, color] of [
    [ROAD_WIDTH + 8, '#2c3146'],
    [ROAD_WIDTH + 2, '#171b2b'],
  ] as const)
    ground.poly(ROAD, false).stroke({ width, color, join: 'round' })
  return ground
}
