import { query } from 'bitecs'
import { countTweens, updateTweens } from 'bitecs-tween'
import { COLORS, requireWebGl } from '../shell/canvas'
import { Series } from '../shell/chart'
import { ARROWS, byId, clamp, messageOf, onClick, pointIn, setPressed, setText } from '../shell/dom'
import { showListing } from '../shell/listing'
import { advance, everyFrame, offerToInspector } from '../shell/loop'
import { isPaused, setPaused } from '../shell/pause'
import actionsSource from './actions.ts?raw'
import enemiesSource from './enemies.ts?raw'
import { drawHud, hudWorld } from './hud'
import { loadGame, saveGame, startGame } from './session'
import sessionSource from './session.ts?raw'
import { Board, Enemy, HEIGHT, Look, Place, theBoard, WIDTH, world } from './state'
import { buy, frostSystem, type TowerKind } from './towers'
import towersSource from './towers.ts?raw'
import { createView } from './view'

const KINDS = ['cannon', 'frost'] as const

const canvas = byId('field', HTMLCanvasElement)
const cursor = { x: 480, y: 160 }
const animationTimes = new Series(COLORS.mint)
const frameTimes = new Series(COLORS.muted)
let kind: TowerKind = 'cannon'

const tell = (message: string): void => setText(byId('status'), message)
const isOver = (): boolean => Board.lives[theBoard()] === 0

function build(x: number, y: number): void {
  const refusal = isOver() ? 'The game is over. Start a new one.' : buy(kind, x, y)
  tell(refusal ?? 'Built.')
  // A tower rises from nothing, and so would not show in a game that stands still.
  if (!refusal) setPaused(false)
}

function save(): void {
  try {
    saveGame()
    tell('Saved in this browser. Reload the page to go on from here.')
  } catch (error) {
    tell(`It could not be saved. ${messageOf(error)}`)
  }
}

function resume(): void {
  try {
    if (loadGame()) tell('Going on from your save.')
    else startGame()
  } catch (error) {
    startGame()
    tell(`Your save could not be loaded, so this is a new game. ${messageOf(error)}`)
  }
}

function report(): void {
  const share = animationTimes.mean / frameTimes.mean
  const [enemies, tweens] = [query(world, [Enemy]).length, countTweens(world).total].map((count) =>
    count.toLocaleString('en'),
  )
  const times = share >= 0 ? ` · ${animationTimes.mean.toFixed(2)} of ${frameTimes.mean.toFixed(1)} ms` : ''
  setText(byId('share'), share >= 0 ? `${(share * 100).toFixed(1)}%` : '–')
  setText(byId('figures'), `${enemies} enemies · ${tweens} tweens${times}`)
}

function start(draw: (cursor?: { x: number; y: number }) => void): void {
  resume()
  offerToInspector(world, { Place, Look })
  let then = performance.now()
  everyFrame((dt) => {
    const now = performance.now()
    if (isPaused() || isOver()) updateTweens(hudWorld, dt)
    else {
      frostSystem()
      animationTimes.time(() => {
        advance(world, dt)
        updateTweens(hudWorld, dt)
      })
      // A longer one is a hidden tab.
      frameTimes.add(Math.min(now - then, 1000))
    }
    then = now
    draw(canvas.matches(':focus-visible') ? cursor : undefined)
    drawHud()
    report()
  })
}

canvas.addEventListener('click', (event) => {
  const [x, y] = pointIn(canvas, event)
  build(x * WIDTH, y * HEIGHT)
})
canvas.addEventListener('keydown', (event) => {
  const step = ARROWS[event.key]
  if (!step && event.key !== ' ') return
  event.preventDefault()
  if (step)
    Object.assign(cursor, {
      x: clamp(cursor.x + step[0] * 20, 20, WIDTH - 20),
      y: clamp(cursor.y + step[1] * 20, 20, HEIGHT - 20),
    })
  else build(cursor.x, cursor.y)
})
for (const each of KINDS) {
  onClick(each, () => {
    kind = each
    for (const other of KINDS) setPressed(byId(other), other === kind)
  })
}
onClick('save', save)
onClick('new-game', () => {
  startGame()
  tell('A new game. Your save stays until you save again.')
})
showListing('code', actionsSource, enemiesSource, towersSource, sessionSource)
// No top-level await: PixiJS loads parts of itself on demand, and they would wait for this module for ever.
if (requireWebGl(canvas)) createView(canvas).then(start)
