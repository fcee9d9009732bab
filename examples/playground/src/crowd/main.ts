import { WebIO } from '@gltf-transform/core'
import { configureTweens } from 'bitecs-tween'
import { makeWalker } from '../../../crowd/walker'
import { COLORS, requireWebGl } from '../shell/canvas'
import { Series } from '../shell/chart'
import { byId, messageOf, onClick, setText } from '../shell/dom'
import { watchFiles } from '../shell/drop'
import { showListing } from '../shell/listing'
import { advance, everyFrame, offerToInspector } from '../shell/loop'
import { type Model, readGlb } from '../shell/model'
import { isPaused, setPaused } from '../shell/pause'
import { createSlider } from '../shell/slider'
import { createHerd, type Herd } from './herd'
import herdSource from './herd.ts?raw'
import { createRival, type Rival } from './mixer'
import { createView } from './view'

const canvas = byId('crowd', HTMLCanvasElement)
const view = requireWebGl(canvas) ? createView(canvas) : undefined
const count = byId('count', HTMLSelectElement)
const mask = byId('mask', HTMLSelectElement)
const ourTimes = new Series(COLORS.mint)
const rivalTimes = new Series(COLORS.coral)
let shown: { model: Model; herd: Herd; rival: Rival } | undefined
let speed = 0.5

const tell = (message: string): void => setText(byId('status'), message)

function present(model: Model): void {
  if (model.clips.length === 0) throw new Error('It has no clips.')
  const herd = createHerd(model, Number(count.value))
  const rival = createRival(model, Number(count.value))
  if (model !== shown?.model) listBones(herd.crowd.skeleton.boneNames)
  shown = { model, herd, rival }
  steer(speed)
  configureTweens(herd.world, { onError: (error) => tell(messageOf(error)) })
  offerToInspector(herd.world, herd.components)
  advance(herd.world, 0)
  herd.skin()
  view?.show(herd)
}

function listBones(names: readonly (string | undefined)[]): void {
  const bones = [...new Set(names)].filter((name): name is string => Boolean(name))
  mask.replaceChildren(...bones.map((name) => new Option(name)))
  mask.value = [/shoulderR/, /arm|shoulder/i, /neck|head/i, /./].flatMap((guess) =>
    bones.filter((name) => guess.test(name)),
  )[0]
}

function steer(wanted: number): void {
  speed = wanted
  shown?.herd.steer(speed)
  shown?.rival.steer(speed)
  for (const series of [ourTimes, rivalTimes]) series.samples = []
}

async function open(file: File): Promise<void> {
  try {
    present(await readGlb(file))
    tell(`Showing ${file.name}.`)
  } catch (error) {
    tell(`${file.name} could not be shown. ${messageOf(error)}`)
  }
}

function frame(seconds: number): void {
  if (!shown) return
  // Root motion costs by the time that it covers, so a slow display would count against one side alone.
  const dt = Math.min(seconds, 1 / 50)
  const { herd, rival } = shown
  if (!isPaused()) {
    ourTimes.time(() => {
      advance(herd.world, dt)
      herd.skin()
    })
    rivalTimes.time(() => rival.tick(dt))
  }
  const calls = view?.draw() ?? 0
  const ratio = rivalTimes.mean / ourTimes.mean
  setText(byId('calls'), `${herd.crowd.count} characters in ${calls} draw call${calls === 1 ? '' : 's'}`)
  setText(byId('ratio'), Number.isFinite(ratio) ? `${ratio.toFixed(1)}×` : '–')
  setText(byId('our-time'), ourTimes.text)
  setText(byId('rival-time'), rivalTimes.text)
}

byId('speed').append(createSlider('Speed', { min: 0, max: 1, step: 0.01, value: speed }, steer).node)
count.addEventListener('change', () => shown && present(shown.model))
onClick('gesture', () => {
  setPaused(false)
  shown?.herd.gesture(mask.value)
})
watchFiles(byId('file', HTMLInputElement), byId('drop'), open)
showListing('code', herdSource)
everyFrame(frame)
new WebIO().writeBinary(makeWalker()).then((bytes) => open(new File([bytes], 'the walker')))
