import { createCrowdMesh } from 'bitecs-tween/three'
import { DirectionalLight, Fog, HemisphereLight, PerspectiveCamera, Scene } from 'three'
import { createOrbit } from '../shell/orbit'
import type { Herd } from './herd'

export interface View {
  show(herd: Herd): void
  /** Gives the number of draw calls. */
  draw(): number
}

export function createView(canvas: HTMLCanvasElement): View {
  const camera = new PerspectiveCamera(40, 1, 0.5, 1000)
  const sun = new DirectionalLight('#fff4e0', 2.4)
  const scene = new Scene().add(sun, new HemisphereLight('#ffffff', '#30265c', 1.2))
  const { renderer, controls } = createOrbit(canvas, camera)
  controls.enableZoom = false
  let mesh: ReturnType<typeof createCrowdMesh> | undefined
  sun.position.set(3, 4, 4)

  return {
    show({ crowd, reach }) {
      mesh?.removeFromParent().dispose()
      mesh = createCrowdMesh(crowd)
      scene.add(mesh)
      scene.fog = new Fog('#090b12', reach, reach * 3)
      camera.position.set(reach * 0.8, reach * 0.45, reach * 1.15)
      controls.update()
    },
    draw() {
      renderer.render(scene, camera)
      return renderer.info.render.calls
    },
  }
}
