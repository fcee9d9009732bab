import {
  AnimationMixer,
  Box3,
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  type Object3D,
  PerspectiveCamera,
  Scene,
  Sphere,
} from 'three'
import type { Model } from '../shell/model'
import { createOrbit } from '../shell/orbit'

/** Measuring a pose goes through every vertex. */
const MOST_POSES = 32

export interface Viewer {
  /** Replaces the model on show, scaled so that all its motion fits. */
  show(model: Model): void
  draw(): void
}

function light(color: string, intensity: number, x: number, y: number, z: number): DirectionalLight {
  const made = new DirectionalLight(color, intensity)
  made.position.set(x, y, z)
  return made
}

function release(object: Object3D): void {
  if (!(object instanceof Mesh)) return
  object.geometry.dispose()
  for (const material of [object.material].flat()) material.dispose()
}

/** The box around a model at rest and at some moments of each clip. */
function boundsOf({ object, clips }: Model): Box3 {
  const box = new Box3().setFromObject(object, true)
  const mixer = new AnimationMixer(object)
  const moments = Math.max(Math.floor(MOST_POSES / clips.length), 1)
  for (const clip of clips.slice(0, MOST_POSES)) {
    mixer.clipAction(clip).play()
    for (let moment = 0; moment < moments; moment++) {
      mixer.setTime((clip.duration * moment) / moments)
      object.updateMatrixWorld(true)
      box.expandByObject(object, true)
    }
    mixer.stopAllAction()
  }
  return box
}

export function createViewer(canvas: HTMLCanvasElement): Viewer {
  const camera = new PerspectiveCamera(35, 1, 0.1, 100)
  const stand = new Group()
  const scene = new Scene().add(
    stand,
    new HemisphereLight('#ffffff', '#30265c', 1.1),
    light('#fff4e0', 2.2, 3, 4, 4),
    light('#ff7d6b', 1.6, -4, -1, 1),
  )
  camera.position.set(2.4, 1.5, 4)
  const { renderer, controls } = createOrbit(canvas, camera)
  Object.assign(controls, { minDistance: 2, maxDistance: 20 })

  return {
    show(model) {
      const { object } = model
      const { center, radius } = boundsOf(model).getBoundingSphere(new Sphere())
      const scale = radius > 0 ? 1.45 / radius : 1
      stand.traverse(release)
      stand.clear().add(object)
      stand.scale.setScalar(scale)
      stand.position.copy(center).multiplyScalar(-scale)
    },
    draw: () => renderer.render(scene, camera),
  }
}
