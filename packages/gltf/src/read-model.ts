import type { Document } from '@gltf-transform/core'
import { addFamilies } from './family'
import { describe, type Report, within } from './messages'
import type { Model } from './model'
import { linkTargets, readAnimation } from './read-animation'
import { readMesh } from './read-mesh'
import { readNodes, rootOf } from './read-nodes'

/**
 * Options of `readModel`.
 *
 * @example
 * readModel(await new NodeIO().read('fox.glb'), { vertices: false })
 */
export interface ReadModelOptions {
  /** False gives morphs of weights alone, for a renderer that morphs on the GPU. True by default. */
  vertices?: boolean
}

/** Extensions that are decoded by the time that a document is read, or that only say how things look. */
const HARMLESS_EXTENSIONS =
  /_(materials|texture|lights|accessor|xmp)_|_compression$|^KHR_(mesh_quantization|mesh_primitive_restart|animation_pointer)$/

/**
 * Reads the clips, nodes and morph meshes of a glTF-Transform document. What it leaves out is named in the
 * model's `unsupported`, and is a warning in the document's logger.
 *
 * @example
 * const model = readModel(await new NodeIO().read('fox.glb'))
 */
export function readModel(document: Document, options: ReadModelOptions = {}): Model {
  // A game that loads a save reads its models, but spawns none.
  addFamilies()
  const root = rootOf(document)
  const withVertices = checkOptions(options)
  const unsupported = new Set<string>()
  const reportIn =
    (part: string): Report =>
    (sentence) =>
      unsupported.add(`In ${part}: ${sentence}`)

  for (const { extensionName } of root.listExtensionsUsed()) {
    if (!HARMLESS_EXTENSIONS.test(extensionName))
      unsupported.add(`The extension ${extensionName} is not applied.`)
  }
  const meshes = root.listMeshes().map((mesh, i) => {
    const part = describe('mesh', i, mesh.getName())
    return within(part, () => readMesh(mesh, withVertices, reportIn(part)))
  })
  const nodes = readNodes(root, meshes, reportIn)
  const targets = linkTargets(root.listNodes(), nodes)
  const clips = root.listAnimations().map((animation, i) => {
    const part = describe('animation', i, animation.getName())
    return within(part, () => readAnimation(animation, targets, reportIn(part)))
  })

  for (const sentence of unsupported) document.getLogger().warn(`bitecs-tween/gltf: ${sentence}`)
  return { clips, nodes, meshes, unsupported: [...unsupported] }
}

/** Returns whether to read vertices. */
function checkOptions(options: ReadModelOptions): boolean {
  if (typeof options !== 'object' || options === null) {
    throw new TypeError(`options must be an object such as { vertices }, but is ${options}.`)
  }
  const { vertices = true, ...others } = options
  for (const key in others) throw new TypeError(`Unknown option '${key}'. The only one is vertices.`)
  if (typeof vertices !== 'boolean') throw new TypeError(`vertices must be a boolean, but is ${vertices}.`)
  return vertices
}
