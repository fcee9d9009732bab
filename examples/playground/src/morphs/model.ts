import { type AnimationClip, LoadingManager, type Object3D } from 'three'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'

export interface Model {
  object: Object3D
  clips: AnimationClip[]
}

/** A file may name others by address. The page fetches none of them. */
function keepLocal(address: string): string {
  if (/^(blob|data):/.test(address)) return address
  throw new Error(`It refers to another file, ${address}. Export it with everything embedded.`)
}

export async function readGlb(file: File): Promise<Model> {
  const bytes = await file.arrayBuffer()
  if (new TextDecoder().decode(bytes.slice(0, 4)) !== 'glTF') throw new Error('It is not a binary glTF file.')
  const loader = new GLTFLoader(new LoadingManager().setURLModifier(keepLocal))
  const { scene, animations } = await loader.parseAsync(bytes, '')
  if (!scene) throw new Error('It has no scene.')
  return { object: scene, clips: animations }
}
