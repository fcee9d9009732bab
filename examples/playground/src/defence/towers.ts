import { query, removeEntity } from 'bitecs'
import { call, playTween, repeat, sequence, type TweenWorld, wait } from 'bitecs-tween'
import { blast, lob, raise, recoil } from './actions'
import { damage } from './enemies'
import { distanceToRoad, ROAD_WIDTH } from './road'
import { Board, Enemy, Frost, Picture, Place, random, Tower, TweenSpeed, theBoard, world } from './state'
import { addThing, areNear, enemiesNear } from './things'

export const FROST_REACH = 95
export const BLAST_REACH = 36
const CANNON_REACH = 150

export type TowerKind = 'cannon' | 'frost'

export const price = (): number => 20 * (1 + query(world, [Tower]).length)

function fire(_: TweenWorld, cannon: number): void {
  const enemies = enemiesNear(cannon, CANNON_REACH)
  if (enemies.length === 0) return
  const victim = enemies[Math.floor(random() * enemies.length)]
  const params = { x: Place.x[victim], y: Place.y[victim] }
  Place.angle[cannon] = Math.atan2(params.y - Place.y[cannon], params.x - Place.x[cannon])
  playTween(world, cannon, recoil)
  playTween(world, addThing(Picture.Shell, Place.x[cannon], Place.y[cannon]), lob, {
    params,
    onComplete: explode,
  })
}

export function explode(_: TweenWorld, shell: number): void {
  for (const [i, enemy] of enemiesNear(shell, BLAST_REACH).entries())
    damage(enemy, 10 + Math.floor(random() * 12), i % 32 === 0)
  playTween(world, addThing(Picture.Blast, Place.x[shell], Place.y[shell]), blast, { onEnd: removeEntity })
  removeEntity(world, shell)
}

export const firing = repeat(sequence(wait(0.7), call(fire)))

export function addTower(kind: TowerKind, x: number, y: number): number {
  const tower =
    kind === 'frost' ? addThing(Picture.Frost, x, y, Tower, Frost) : addThing(Picture.Cannon, x, y, Tower)
  if (kind === 'cannon') playTween(world, tower, firing, { delay: random() * 0.7 })
  return tower
}

/** Builds a tower, or else says why it cannot. */
export function buy(kind: TowerKind, x: number, y: number): string | undefined {
  const isInTheWay = (tower: number): boolean => Math.hypot(Place.x[tower] - x, Place.y[tower] - y) < 34
  if (distanceToRoad(x, y) < ROAD_WIDTH / 2 + 14) return 'That is on the road.'
  if (Array.from(query(world, [Tower])).some(isInTheWay)) return 'There is a tower there.'
  if (Board.gold[theBoard()] < price()) return `That takes ${price()} gold.`
  Board.gold[theBoard()] -= price()
  playTween(world, addTower(kind, x, y), raise)
  return undefined
}

// #region shown
// A slow spell is one number.
export function frostSystem(): void {
  const frosts = Array.from(query(world, [Frost]))
  for (const enemy of query(world, [Enemy]))
    TweenSpeed.value[enemy] = frosts.some((frost) => areNear(frost, enemy, FROST_REACH)) ? 0.45 : 1
}
// #endregion
