import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { NodeIO } from '@gltf-transform/core'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { makeWalker } from '../../examples/crowd/walker'
import { ROOT } from '../support/processes'

const FOX = resolve(ROOT, process.env.GLTF_SAMPLES ?? '../shared/data/gltf', 'Fox/Fox.glb')

/** Each is a name, and what makes its document, or undefined if the file is absent. */
export const MODELS = [
  ['the walker', async () => makeWalker()],
  ['the Fox, if it is there', existsSync(FOX) ? () => new NodeIO().read(FOX) : undefined],
]

/** As GLTFLoader has it, without images. */
export async function loadWithThree(document) {
  for (const texture of document.getRoot().listTextures()) texture.dispose()
  return new GLTFLoader().parseAsync((await new NodeIO().writeBinary(document)).slice().buffer, '')
}
