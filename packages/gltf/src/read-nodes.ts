import type { Document, Node, Root } from '@gltf-transform/core'
import { describe, type Report } from './messages'
import type { ModelMesh, ModelNode } from './model'

export function rootOf(document: Document): Root {
  if (typeof document?.getRoot === 'function') return document.getRoot()
  throw new TypeError('document must be a glTF-Transform Document, such as `await new NodeIO().read(path)`.')
}

/** Reads each node's place in the hierarchy, and its transform and weights at rest. */
export function readNodes(
  root: Root,
  meshes: readonly ModelMesh[],
  reportIn: (part: string) => Report,
): ModelNode[] {
  const indexOfNode = indexer(root.listNodes())
  const indexOfMesh = indexer(root.listMeshes())
  const nodes = root.listNodes().map((node, i): ModelNode => {
    const part = describe('node', i, node.getName())
    const mesh = indexOfMesh(node.getMesh())
    const checked = (name: string, numbers: readonly number[], length: number): number[] => {
      if (numbers.length === length && numbers.every(Number.isFinite)) return [...numbers]
      throw new RangeError(
        `In ${part}: ${name} must be ${length} finite numbers, but is [${numbers.join(', ')}].`,
      )
    }
    const targetCount = meshes[mesh]?.morph?.targetNames.length ?? 0
    return {
      name: node.getName() || undefined,
      parent: indexOfNode(node.getParentNode()),
      children: node.listChildren().map(indexOfNode),
      translation: checked('translation', node.getTranslation(), 3),
      rotation: checked('rotation', rotationOf(node, reportIn(part)), 4),
      scale: checked('scale', node.getScale(), 3),
      mesh,
      weights: checked('weights', weightsOf(node, targetCount, reportIn(part)), targetCount),
    }
  })
  checkIsForest(nodes)
  return nodes
}

export function indexer<Item>(items: readonly Item[]): (item: Item | null) => number {
  const indices = new Map<Item | null, number>(items.map((item, i) => [item, i]))
  return (item) => indices.get(item) ?? -1
}

/** glTF-Transform splits a `matrix` by dividing by its scale, and files hide nodes with a scale of 0. */
function rotationOf(node: Node, report: Report): readonly number[] {
  const rotation = node.getRotation()
  const scale = node.getScale()
  if (rotation.every(Number.isFinite) || !scale.includes(0)) return rotation
  if (scale.some((factor) => factor !== 0))
    report('the rotation of a matrix that flattens an axis is left out.')
  return [0, 0, 0, 1]
}

function weightsOf(node: Node, count: number, report: Report): number[] {
  const given = node.getWeights().length > 0 ? node.getWeights() : (node.getMesh()?.getWeights() ?? [])
  if (given.length > 0 && given.length !== count) {
    report(
      `there are ${given.length} default weights for ${count} morph targets. Missing ones are 0, and spare ones are left out.`,
    )
  }
  return Array.from({ length: count }, (_, i) => given[i] ?? 0)
}

/** A game that follows parents must come to the top. */
function checkIsForest(nodes: readonly ModelNode[]): void {
  const reached = new Set([...nodes.keys()].filter((i) => nodes[i].parent < 0))
  for (const index of reached) for (const child of nodes[index].children) reached.add(child)
  const lost = nodes.findIndex((_, i) => !reached.has(i))
  if (lost >= 0)
    throw new TypeError(`In ${describe('node', lost, nodes[lost].name)}: its ancestors form a cycle.`)
}
