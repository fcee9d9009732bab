// Starting, saving and loading a game.
import { addEntity, getAllEntities, removeEntity } from 'bitecs'
import { createSnapshotDeserializer, createSnapshotSerializer } from 'bitecs/serialization'
import { loadTweens, playTween, saveTweens } from 'bitecs-tween'
import * as actions from './actions'
import { addVanguard, getThrough, waves } from './enemies'
import { Board, COMPONENTS, Enemy, Look, Place, world } from './state'
import { addTower, explode, firing } from './towers'

const KEY = 'bitecs-tween:defence'

const toText = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
const toBytes = (text: string): Uint8Array => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0))

export function startGame(): void {
  for (const eid of getAllEntities(world)) removeEntity(world, eid)
  const board = addEntity(world, Board)
  Board.gold[board] = 250
  Board.lives[board] = 1000
  Board.wave[board] = Board.draws[board] = 0
  for (const [x, y] of [
    [250, 165],
    [690, 165],
    [230, 400],
    [560, 450],
    [800, 430],
  ])
    addTower('cannon', x, y)
  for (const [x, y] of [
    [755, 165],
    [200, 315],
  ])
    addTower('frost', x, y)
  addVanguard()
  playTween(world, board, waves)
}

// #region shown
// bitECS saves the entities, and saveTweens all that they are in the middle of.
const names = {
  Place,
  Look,
  Enemy,
  ...actions,
  walks: { ...actions.walks },
  waves,
  firing,
  getThrough,
  explode,
  removeEntity,
}

export function saveGame(): void {
  const entities = createSnapshotSerializer(world, COMPONENTS, new ArrayBuffer(2 ** 22))()
  const parts = [new Uint8Array(entities), saveTweens(world, { names })]
  localStorage.setItem(KEY, parts.map(toText).join())
}

/** Into an empty world. False if there is no save. */
export function loadGame(): boolean {
  const [entities, tweens] = localStorage.getItem(KEY)?.split(',').map(toBytes) ?? []
  if (!entities) return false
  const entityMap = createSnapshotDeserializer(world, COMPONENTS)(entities.buffer as ArrayBuffer)
  loadTweens(world, tweens, { names, entityMap })
  return true
}
// #endregion
