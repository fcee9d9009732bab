import { createCrowdMesh } from 'bitecs-tween/three'
import { DirectionalLight, Fog, HemisphereLight, PerspectiveCamera, Scene, WebGLRenderer } from 'three'
import { OrbitControls } from 'three/addons/controls/OrbitControls.js'
import type { Herd } from './herd'

export interface View {
  show(herd: Herd): void
  /** Gives the number of draw calls. */
  draw(): number
}

export function createView(canvas: HTMLCanvasElement): View {
  const renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true })
  const camera = new PerspectiveCamera(40, 1, 0.5, 1000)
  const sun = new DirectionalLight('#fff4e0', 2.4)
  const scene = new Scene().add(sun, new HemisphereLight('#ffffff', '#30265c', 1.2))
  const controls = Object.assign(new OrbitControls(camera, canvas), { enableZoom: false, enablePan: false })
  let mesh: ReturnType<typeof createCrowdMesh> | undefined
  sun.position.set(3, 4, 4)
  // Lets a finger scroll the page past the crowd.
  canvas.style.touchAction = 'pan-y'
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2))
  new ResizeObserver(() => {
    renderer.setSize(canvas.clientWidth, canvas.clientHeight, false)
    camera.aspect = canvas.clientWidth / canvas.clientHeight
    camera.updateProjectionMatrix()
  }).observe(canvas)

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
