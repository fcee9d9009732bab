import { addComponent, query, removeComponent, removeEntity } from 'bitecs'
import {
  call,
  cancelTweens,
  playTween,
  repeat,
  seekTween,
  sequence,
  type TweenWorld,
  wait,
} from 'bitecs-tween'
import { death, float, hit, walks } from './actions'
import { Board, Enemy, MOST_ENEMIES, Picture, Place, random, TweenSpeed, theBoard, world } from './state'
import { addThing } from './things'

/** Returns the handle of its walk. */
function addEnemy(): number {
  const isRunner = random() < 0.2
  const enemy = addThing(isRunner ? Picture.Runner : Picture.Grunt, 0, 0, Enemy)
  addComponent(world, enemy, TweenSpeed)
  Enemy.speed[enemy] = (isRunner ? 75 : 42) + random() * 18
  Enemy.health[enemy] = (isRunner ? 12 : 24) * 1.28 ** Board.wave[theBoard()]
  return playTween(world, enemy, walks[Math.floor(random() * walks.length)], { onComplete: getThrough })
}

/** So that a new game does not begin with an empty road. */
export function addVanguard(): void {
  for (let i = 0; i < 2500; i++) seekTween(world, addEnemy(), random() * 22)
}

function addRank(): void {
  const count = Math.min(9 + Board.wave[theBoard()], MOST_ENEMIES - query(world, [Enemy]).length)
  for (let i = 0; i < count; i++) addEnemy()
}

export const waves = repeat(
  sequence(
    call((_, board) => Board.wave[board]++),
    repeat(sequence(call(addRank), wait(0.1)), { times: 200 }),
    wait(2),
  ),
)

export function getThrough(_: TweenWorld, enemy: number): void {
  Board.lives[theBoard()] = Math.max(Board.lives[theBoard()] - 1, 0)
  removeEntity(world, enemy)
}

// #region shown
export function damage(enemy: number, amount: number, showsNumber: boolean): void {
  if (showsNumber) {
    const label = addThing(-amount, Place.x[enemy], Place.y[enemy])
    playTween(world, label, float, { onEnd: removeEntity })
  }
  Enemy.health[enemy] -= amount
  if (Enemy.health[enemy] > 0) playTween(world, enemy, hit)
  else kill(enemy)
}
// #endregion

function kill(enemy: number): void {
  Board.gold[theBoard()] += 0.25
  for (const component of [Enemy, TweenSpeed]) removeComponent(world, enemy, component)
  cancelTweens(world, enemy)
  playTween(world, enemy, death, { onEnd: removeEntity })
}
