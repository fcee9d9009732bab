import { COLORS, requireWebGl } from '../shell/canvas'
import { drawChart, Series } from '../shell/chart'
import { byId, messageOf, onClick, setPressed, setText } from '../shell/dom'
import { showListing } from '../shell/listing'
import { everyFrame } from '../shell/loop'
import { isPaused } from '../shell/pause'
import adapterSource from './in-short.ts?raw'
import { type Runner, startOurs, startRival } from './runners'
import { type Settings, watchSettings } from './settings'
import { createSwarmView } from './swarm-view'
import viewSource from './swarm-view.ts?raw'

/** A race that starts paused is shown this far in, where the first formation stands. */
const STILL_FRAME = 150

const canvas = byId('swarm', HTMLCanvasElement)
const drawSwarm = requireWebGl(canvas) ? createSwarmView(canvas) : undefined
const ourTimes = new Series(COLORS.mint)
const rivalTimes = new Series(COLORS.coral)
const drawTimes = new Series(COLORS.violet)
let race: { settings: Settings; ours: Runner; rival?: Runner; frames: number } | undefined
let wanted: Settings | undefined
let showsRival = false

async function start(settings: Settings): Promise<void> {
  race?.rival?.stop()
  race = undefined
  wanted = settings
  forgetTimes()
  report(settings)
  setText(byId('status'), 'Starting…')
  const loaded = await settings.workload.rivals[settings.rival]?.()
  // Lets that be painted first, for a large swarm takes a while to make.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
  if (wanted !== settings) return
  const { count, workload } = settings
  const ours = startOurs(workload.ours, workload.makeScene(count))
  race = { settings, ours, rival: loaded && startRival(loaded.engine, workload.makeScene(count)), frames: 0 }
  // The first tick is not counted, because an engine may leave its set-up until then.
  const headStart = isPaused() && count <= 30_000 ? STILL_FRAME : 1
  for (let frame = 0; frame < headStart; frame++) tick()
  forgetTimes()
}

function tryToStart(settings: Settings): void {
  start(settings).catch(
    (error) => wanted === settings && setText(byId('status'), `It could not start: ${messageOf(error)}`),
  )
}

function forgetTimes(): void {
  for (const series of [ourTimes, rivalTimes, drawTimes]) series.samples = []
}

function tick(): void {
  if (!race) return
  race.frames++
  ourTimes.time(race.ours.tick)
  if (race.rival) rivalTimes.time(race.rival.tick)
}

function report({ count, rival }: Settings): void {
  const ratio = rivalTimes.mean / ourTimes.mean
  const driver = showsRival && rival ? rival : 'bitecs-tween'
  setText(byId('status'), `${count.toLocaleString('en')} entities, moved by ${driver}`)
  setText(byId('ratio'), Number.isFinite(ratio) ? `${ratio.toFixed(1)}×` : '–')
  setText(
    byId('verdict'),
    rival ? `${rival}'s update time over bitecs-tween's` : 'Choose a rival for a ratio.',
  )
  setText(byId('rival-name'), `${rival || 'Rival'} update`)
  setText(byId('our-time'), ourTimes.text)
  setText(byId('rival-time'), rivalTimes.text)
  setText(byId('draw-time'), drawTimes.text)
  drawChart(byId('chart', HTMLCanvasElement), [drawTimes, rivalTimes, ourTimes])
}

showListing('code', adapterSource, viewSource)
onClick('show-rival', () => {
  showsRival = !showsRival
  setPressed(byId('show-rival'), showsRival)
})
watchSettings(tryToStart)
everyFrame(() => {
  if (!race) return
  const shown = (showsRival && race.rival) || race.ours
  const { settings } = race
  const draw = (): void => drawSwarm?.(shown.positions(), settings.workload.view)
  if (isPaused()) draw()
  else {
    tick()
    drawTimes.time(draw)
  }
  report(settings)
  if (race.frames >= settings.workload.frames) tryToStart(settings)
})
