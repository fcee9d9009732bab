import { $internal, addComponent, addEntity, removeEntity } from 'bitecs'
import { addMorph, addRig, getMorphWeights, type TweenWorld } from 'bitecs-tween'
import { type Component, checkComponents, setFields } from './components'
import { tieToRoot } from './family'
import { checkModel, type Model, type ModelNode } from './model'

/**
 * The game's components that hold a model's nodes. Transforms are relative to the parent.
 *
 * @example
 * const components: ModelComponents = { Position, Rotation, Scale, Parent: { eid: new Uint32Array(10_000) } }
 */
export interface ModelComponents {
  Position: Component<'x' | 'y' | 'z'>
  /** A quaternion. */
  Rotation: Component<'x' | 'y' | 'z' | 'w'>
  Scale: Component<'x' | 'y' | 'z'>
  /** Gets each node's parent entity: the root for a node at the top, and 0 for the root. */
  Parent?: Component<'eid'>
}

/**
 * The entities of one copy of a model.
 *
 * @example
 * const spawned: SpawnedModel = spawnModel(world, model, { Position, Rotation, Scale })
 * removeEntity(world, spawned.root) // and its nodes with it
 */
export interface SpawnedModel {
  /** Stands for the whole model: play clips on it, move it, or remove it. */
  readonly root: number
  /** The entity of each of the file's nodes. */
  readonly nodes: readonly number[]
}

const ORIGIN = { translation: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] }

/**
 * Makes a root entity, and one for each node with its transform and morph weights at rest.
 * Removing the root removes the nodes. If it throws, it leaves no entity behind.
 *
 * @example
 * const { root, nodes } = spawnModel(world, model, { Position, Rotation, Scale })
 * playTween(world, root, clip(model.clips[0], { mode: 'loop' }))
 */
export function spawnModel(world: TweenWorld, model: Model, components: ModelComponents): SpawnedModel {
  if (typeof world !== 'object' || world === null || !($internal in world)) {
    throw new TypeError("world must be a bitECS world, from bitECS 0.4's createWorld().")
  }
  checkModel(model)
  const names = checkComponents(components)
  const place = (eid: number, rest: Pick<ModelNode, keyof typeof ORIGIN>, parent: number): void => {
    const values = {
      Position: rest.translation,
      Rotation: rest.rotation,
      Scale: rest.scale,
      Parent: [parent],
    }
    for (const name of names) {
      const component = components[name] as object
      // First, because an observer may make room for the entity, or give it defaults.
      addComponent(world, eid, component)
      setFields(world, eid, name, component, values[name])
    }
  }

  const root = addEntity(world)
  const nodes: number[] = []
  try {
    while (nodes.length < model.nodes.length) nodes.push(addEntity(world))
    place(root, ORIGIN, 0)
    for (const [i, node] of model.nodes.entries()) {
      place(nodes[i], node, nodes[node.parent] ?? root)
      const morph = model.meshes[node.mesh]?.morph
      if (!morph) continue
      addMorph(world, nodes[i], morph)
      getMorphWeights(world, nodes[i]).set(node.weights)
    }
    const { Position, Rotation, Scale } = components
    addRig(world, root, {
      nodes,
      names: model.nodes.map(({ name }) => name),
      parents: model.nodes.map(({ parent }) => parent),
      components: { Position, Rotation, Scale },
    })
    tieToRoot(world, [root, ...nodes])
  } catch (error) {
    for (const eid of [root, ...nodes].reverse()) removeEntity(world, eid)
    throw error
  }
  return { root, nodes }
}
