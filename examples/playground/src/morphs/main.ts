import { createWorld, removeEntity } from 'bitecs'
import { configureTweens } from 'bitecs-tween'
import { objectSystem, spawnObject } from 'bitecs-tween/three'
import { isAutoplayOn, watchAutoplay } from '../shell/autoplay'
import { requireWebGl } from '../shell/canvas'
import { byId, messageOf, setText } from '../shell/dom'
import { watchFiles } from '../shell/drop'
import { showListing } from '../shell/listing'
import { runWorld } from '../shell/loop'
import { type Model, readGlb } from '../shell/model'
import { makeBlob } from './blob'
import { type ClipButtons, showClips } from './clips'
import clipsSource from './clips.ts?raw'
import mainSource from './main.ts?raw'
import { createViewer } from './viewer'
import { showWeights } from './weights'
import weightsSource from './weights.ts?raw'

interface Shown {
  root: number
  clips: ClipButtons
  updateWeights(): void
}

const world = createWorld()
const canvas = byId('model', HTMLCanvasElement)
const viewer = requireWebGl(canvas) ? createViewer(canvas) : undefined
let shown = present(makeBlob())

function present(model: Model): Shown {
  viewer?.show(model)
  // #region shown
  // An entity for each of the model's objects. Each frame then calls updateTweens and objectSystem.
  const { root, nodes, objects } = spawnObject(world, model.object)
  // #endregion
  return { root, clips: showClips(world, root, model), updateWeights: showWeights(world, nodes, objects) }
}

async function open(file: File): Promise<void> {
  try {
    const model = await readGlb(file)
    const { root } = shown
    shown = present(model)
    removeEntity(world, root)
    setText(byId('status'), `Showing ${file.name}.`)
    shown.clips.setPlaying(isAutoplayOn())
  } catch (error) {
    setText(byId('status'), `${file.name} could not be read. ${messageOf(error)}`)
  }
}

watchFiles(byId('file', HTMLInputElement), byId('drop'), open)
configureTweens(world, { onError: (error) => setText(byId('status'), messageOf(error)) })
watchAutoplay((isOn) => shown.clips.setPlaying(isOn))
showListing('code', mainSource, clipsSource, weightsSource)
runWorld(world, {}, () => {
  objectSystem(world)
  shown.clips.update()
  shown.updateWeights()
  viewer?.draw()
})
