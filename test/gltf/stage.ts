import { createWorld } from 'bitecs'
import {
  clip,
  configureTweens,
  getMorphedVertices,
  getMorphWeights,
  playTween,
  updateTweens,
} from 'bitecs-tween'
import { readModel, spawnModel } from 'bitecs-tween/gltf'
import { expect } from 'vitest'

export const columns = (fields, length = 256) =>
  Object.fromEntries([...fields].map((field) => [field, new Float32Array(length)]))

export const makeTransforms = (length = undefined) => ({
  Position: columns('xyz', length),
  Rotation: columns('xyzw', length),
  Scale: columns('xyz', length),
})

export const valuesOf = (component, eid) => Object.values(component).map((column) => column[eid])

export const near = (values, digits = 5) => values.map((value) => expect.closeTo(value, digits))

/** A world with a document spawned in it. Its readers take a node's index. */
export function stage(document, backend = 'auto') {
  const world = createWorld()
  configureTweens(world, { backend })
  const model = readModel(document)
  const components = makeTransforms()
  const { root, nodes } = spawnModel(world, model, components)
  return {
    world,
    model,
    components,
    root,
    nodes,
    play: (index = 0, options = { mode: 'hold' }) =>
      playTween(world, root, clip(model.clips[index], options)),
    tick: (dt) => updateTweens(world, dt),
    position: (i) => valuesOf(components.Position, nodes[i]),
    rotation: (i) => valuesOf(components.Rotation, nodes[i]),
    scale: (i) => valuesOf(components.Scale, nodes[i]),
    weights: (i) => [...getMorphWeights(world, nodes[i])],
    vertices: (i, attribute = 'position') => [...getMorphedVertices(world, nodes[i])[attribute]],
  }
}
