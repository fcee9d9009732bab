import { createWorld } from 'bitecs'
import { addClock, pauseClock, resumeClock } from 'bitecs-tween'
import { watchAutoplay } from '../shell/autoplay'
import { byId } from '../shell/dom'
import { showListing } from '../shell/listing'
import { runWorld } from '../shell/loop'
import { createCurves, Sample } from './curves'
import curvesSource from './curves.ts?raw'
import { createSpring, Position } from './spring'
import springSource from './spring.ts?raw'

const world = createWorld()
addClock(world, 'autoplay')
watchAutoplay((isOn) => (isOn ? resumeClock : pauseClock)(world, 'autoplay'))

const drawSpring = createSpring(world, byId('spring', HTMLCanvasElement))
const drawCurves = createCurves(world, byId('curves'))
showListing('code', springSource, curvesSource)
runWorld(world, { Position, Sample }, () => {
  drawSpring()
  drawCurves()
})
