import { watchAutoplay } from '../shell/autoplay'
import { COLORS, requireWebGl } from '../shell/canvas'
import { byId, messageOf, onClick, setPressed, setText } from '../shell/dom'
import { showListing } from '../shell/listing'
import { everyFrame } from '../shell/loop'
import { drawChart, Series } from './chart'
import adapterSource from './in-short.ts?raw'
import { RIVALS, type Runner, startOurs, startRival } from './runners'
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
let race: { settings: Settings; ours: Runner; rival?: Runner } | undefined
let wanted: Settings | undefined
let isPaused = false
let showsRival = false

async function start(settings: Settings): Promise<void> {
  race?.rival?.stop()
  race = undefined
  wanted = settings
  setText(byId('status'), 'Starting…')
  const loaded = await RIVALS[settings.rival]?.()
  // Lets that be painted first, for a large swarm takes a while to make.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
  if (wanted !== settings) return
  const { count } = settings
  race = { settings, ours: startOurs(count), rival: loaded && startRival(loaded.engine, count) }
  // The first tick is not counted, because an engine may leave its set-up until then.
  const headStart = isPaused && count <= 30_000 ? STILL_FRAME : 1
  for (let frame = 0; frame < headStart; frame++) tick()
  for (const series of [ourTimes, rivalTimes, drawTimes]) series.samples = []
}

function tick(): void {
  if (race) ourTimes.time(race.ours.tick)
  if (race?.rival) rivalTimes.time(race.rival.tick)
}

function report({ count, rival }: Settings): void {
  const format = ({ mean }: Series): string => (Number.isNaN(mean) ? '–' : `${mean.toFixed(2)} ms`)
  const ratio = rivalTimes.mean / ourTimes.mean
  const driver = showsRival && rival ? rival : 'bitecs-tween'
  setText(byId('status'), `${count.toLocaleString('en')} entities, moved by ${driver}`)
  setText(byId('ratio'), Number.isFinite(ratio) ? `${ratio.toFixed(1)}×` : '–')
  setText(
    byId('verdict'),
    rival ? `${rival}'s update time over bitecs-tween's` : 'Choose a rival for a ratio.',
  )
  setText(byId('rival-name'), `${rival || 'Rival'} update`)
  setText(byId('our-time'), format(ourTimes))
  setText(byId('rival-time'), format(rivalTimes))
  setText(byId('draw-time'), format(drawTimes))
  drawChart(byId('chart', HTMLCanvasElement), [drawTimes, rivalTimes, ourTimes])
}

function setPaused(paused: boolean): void {
  isPaused = paused
  setPressed(byId('pause'), isPaused)
}

showListing('code', adapterSource, viewSource)
watchAutoplay((isOn) => setPaused(!isOn))
onClick('pause', () => setPaused(!isPaused))
onClick('show-rival', () => {
  showsRival = !showsRival
  setPressed(byId('show-rival'), showsRival)
})
watchSettings((settings) => {
  start(settings).catch((error) => setText(byId('status'), `It could not start: ${messageOf(error)}`))
})
everyFrame(() => {
  if (!race) return
  const shown = (showsRival && race.rival) || race.ours
  const draw = (): void => drawSwarm?.(shown.positions())
  if (isPaused) draw()
  else {
    tick()
    drawTimes.time(draw)
  }
  report(race.settings)
})
