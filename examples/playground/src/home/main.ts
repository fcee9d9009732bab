import { addEntity, createWorld } from 'bitecs'
import { pauseClock, playTweens, repeat, resumeClock, to } from 'bitecs-tween'
import { watchAutoplay } from '../shell/autoplay'
import { blankSheet, fillCircle } from '../shell/canvas'
import { byId } from '../shell/dom'
import { showListing } from '../shell/listing'
import { advance, runWorld } from '../shell/loop'
import source from './main.ts?raw'

const COLUMNS = 44
const ROWS = 16

// #region shown
const world = createWorld()
const Dot = { swell: new Float32Array(1000) }
const dots = Array.from({ length: COLUMNS * ROWS }, () => addEntity(world))

const swell = to(Dot, { swell: 1 }, { duration: 1.2, ease: 'sineInOut' })
playTweens(world, dots, repeat(swell, { yoyo: true }), {
  stagger: { each: 0.17, columns: COLUMNS, from: 7 * COLUMNS + 32 },
})
// #endregion

const canvas = byId('waves', HTMLCanvasElement)

function draw(): void {
  const { pen, width, height } = blankSheet(canvas)
  const gap = Math.max(width / COLUMNS, height / (ROWS - 1))
  for (const [place, eid] of dots.entries()) {
    const swell = Dot.swell[eid]
    const x = width - (COLUMNS - 0.5 - (place % COLUMNS)) * gap
    const y = (Math.floor(place / COLUMNS) + 0.3 - swell * 0.5) * gap
    fillCircle(pen, x, y, gap * (0.06 + swell * 0.24), `hsl(${255 - swell * 97} 82% ${52 + swell * 16}%)`)
  }
}

showListing('code', source)
// The waves have spread by the first frame, so that it is a picture also without autoplay.
advance(world, 8)
watchAutoplay((isOn) => (isOn ? resumeClock : pauseClock)(world, 'default'))
runWorld(world, { Dot }, draw)
