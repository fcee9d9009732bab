import { type AnimationClip, LoadingManager, type Object3D } from 'three'
import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { messageOf } from './dom'

export interface Model {
  /** A mesh that is one of several parts of its parent has `userData.isPrimitive`. */
  object: Object3D
  clips: AnimationClip[]
}

/** A file may name others by address. The page fetches none of them. */
function keepLocal(address: string): string {
  if (/^(blob|data):/.test(address)) return address
  throw new Error(`It refers to another file, ${address}. Export it with everything embedded.`)
}

/** Throws what a person can act on, where GLTFLoader would throw a programmer's error. */
function checkGlb(bytes: ArrayBuffer): void {
  if (new TextDecoder().decode(bytes.slice(0, 4)) !== 'glTF') throw new Error('It is not a binary glTF file.')
  if (bytes.byteLength < 20 || new DataView(bytes).getUint32(8, true) > bytes.byteLength)
    throw new Error('It is cut short. Download or export it again.')
}

function explain(error: unknown): Error {
  if (/KTX2/.test(messageOf(error)))
    return new Error('Its textures are KTX2. Export it with PNG, JPEG or WebP.')
  if (/another file/.test(messageOf(error))) return error as Error
  return new Error('It is damaged, or needs an extension that three.js lacks. Export it again.', {
    cause: error,
  })
}

export async function readGlb(file: File): Promise<Model> {
  const bytes = await file.arrayBuffer()
  checkGlb(bytes)
  const json = new TextDecoder().decode(bytes.slice(20, 20 + new DataView(bytes).getUint32(12, true)))
  const draco = new DRACOLoader()
  const loader = new GLTFLoader(new LoadingManager().setURLModifier(keepLocal)).setDRACOLoader(draco)
  // It compiles WebAssembly as it is imported, which a policy may forbid.
  if (json.includes('_meshopt_compression'))
    loader.setMeshoptDecoder((await import('three/addons/libs/meshopt_decoder.module.js')).MeshoptDecoder)
  const { scene, animations, parser } = await loader
    .parseAsync(bytes, '')
    .catch((error) => Promise.reject(explain(error)))
    .finally(() => draco.dispose())
  if (!scene) throw new Error('It has no scene.')
  scene.traverse((object) => {
    const { nodes, primitives } = (parser.associations.get(object) ?? {}) as {
      nodes?: number
      primitives?: number
    }
    object.userData.isPrimitive = nodes === undefined && primitives !== undefined
  })
  return { object: scene, clips: animations }
}
