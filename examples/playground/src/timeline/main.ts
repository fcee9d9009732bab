import { createWorld } from 'bitecs'
import { getClockTime } from 'bitecs-tween'
import { byId, setText } from '../shell/dom'
import { showListing } from '../shell/listing'
import { runWorld } from '../shell/loop'
import { playCutScene } from './cut-scene'
import sceneSource from './cut-scene.ts?raw'
import { playGrid, Tile } from './grid'
import gridSource from './grid.ts?raw'
import { createMenu, Menu } from './menu'
import menuSource from './menu.ts?raw'
import { Actor } from './scene-art'
import { createTransport } from './transport'
import transportSource from './transport.ts?raw'

const world = createWorld()
const scene = playCutScene(world, byId('scene', HTMLCanvasElement))
const grid = playGrid(world, byId('grid', HTMLCanvasElement))
const transports = [
  createTransport(world, byId('grid-panel'), grid),
  createTransport(world, byId('scene-panel'), scene),
]
const drawMenu = createMenu(world, () => {
  for (const transport of transports) transport.restart()
})

showListing('code', gridSource, sceneSource, transportSource, menuSource)
runWorld(world, { Tile, Actor, Menu }, () => {
  for (const transport of transports) transport.update()
  drawMenu()
  const [game, ui] = ['default', 'ui'].map((clock) => getClockTime(world, clock).toFixed(1))
  setText(byId('clocks'), `Game clock ${game} s · Menu clock ${ui} s`)
})
