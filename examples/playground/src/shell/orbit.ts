import { type PerspectiveCamera, WebGLRenderer } from 'three'
import { OrbitControls } from 'three/addons/controls/OrbitControls.js'

/** A renderer that keeps to its canvas's size, and controls that turn the camera about the origin. */
export function createOrbit(
  canvas: HTMLCanvasElement,
  camera: PerspectiveCamera,
): { renderer: WebGLRenderer; controls: OrbitControls } {
  const renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true })
  const controls = Object.assign(new OrbitControls(camera, canvas), { enablePan: false })
  // Lets a finger scroll the page past the canvas.
  canvas.style.touchAction = 'pan-y'
  renderer.setPixelRatio(Math.min(devicePixelRatio, 2))
  new ResizeObserver(() => {
    renderer.setSize(canvas.clientWidth, canvas.clientHeight, false)
    camera.aspect = canvas.clientWidth / canvas.clientHeight
    camera.updateProjectionMatrix()
  }).observe(canvas)
  return { renderer, controls }
}
