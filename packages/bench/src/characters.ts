// The input of the scenes with skinned characters.
import type { AnimationClip, Object3D } from 'three'
import { random, type SceneName } from './scene'

export function isCharacterScene(name: SceneName): boolean {
  return name === 'foxes' || name === 'crowd' || name === 'crowd-fades'
}

export interface Character {
  readonly scene: Object3D
  readonly animations: readonly AnimationClip[]
}

/** Of the model's first three clips. */
export const WEIGHTS = [0.2, 0.5, 0.3]

export const FADE_SECONDS = 0.25
/** Each character changes its clip after so many ticks, and so spends a tenth of its time in fades. */
const TICKS_BETWEEN_FADES = 150

export function speedOf(character: number): number {
  return 0.8 + 0.4 * random(character, 0)
}

/** Calls `fade` with each character that changes its clip before a tick, and the clip that it had. */
export function forEachFade(
  tick: number,
  count: number,
  fade: (character: number, from: number) => void,
): void {
  const from = Math.floor(tick / TICKS_BETWEEN_FADES) % WEIGHTS.length
  for (let i = 1 + (tick % TICKS_BETWEEN_FADES); i <= count; i += TICKS_BETWEEN_FADES) fade(i, from)
}

/** @param path A glTF file. Left out, it is the project's own walker. */
export async function loadCharacter(path: string | undefined): Promise<Character> {
  const { NodeIO } = await import('@gltf-transform/core')
  const { GLTFLoader } = await import('three/addons/loaders/GLTFLoader.js')
  const io = new NodeIO()
  const document = path ? await io.read(path) : (await import('../../../examples/crowd/walker')).makeWalker()
  // Node has no images, and nothing is drawn.
  for (const texture of document.getRoot().listTextures()) texture.dispose()
  const { scene, animations } = await new GLTFLoader().parseAsync(
    (await io.writeBinary(document)).slice().buffer,
    '',
  )
  if (animations.length < WEIGHTS.length) throw new Error(`${path} has fewer than three animations.`)
  return { scene, animations: animations.slice(0, WEIGHTS.length) }
}
