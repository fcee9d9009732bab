import { hasComponent } from 'bitecs'
import {
  getChangedMorphs,
  getMorphedVertices,
  getMorphWeights,
  MorphWeights,
  type TweenWorld,
} from 'bitecs-tween'
import type { BufferGeometry } from 'three'
import { defineBindings } from '../bindings'
import { checkEntity, checkWorld, invalid } from '../checks'
import { GeometryCopy } from './geometry-copy'

interface GeometryBinding {
  readonly copies: readonly GeometryCopy[]
  /** The morph's own array, which also tells it from a later morph of the entity. */
  readonly weights: Float32Array
  /** The weights when the vertices were last copied. */
  readonly seen: Float32Array
  /** Whether the last morph system changed the vertices. */
  isListed: boolean
  /** Whether the last copy may have come before the blend of its weights. */
  wasEarly: boolean
}

const geometriesOf = /* @__PURE__ */ defineBindings<GeometryBinding>('geometries')

/**
 * Makes `geometrySystem` copy an entity's blended vertices to a geometry that no other entity uses, until the
 * entity loses that morph or is bound to another geometry, or to null. Several geometries, such as a glTF mesh's
 * primitives, take the vertices in order. They lose their own morph targets.
 *
 * @example
 * addMorph(world, eid, readMorphMesh(mesh))
 * bindGeometry(world, eid, mesh.geometry)
 */
export function bindGeometry(
  world: TweenWorld,
  eid: number,
  geometry: BufferGeometry | readonly BufferGeometry[] | null,
): void {
  checkEntity(world, eid)
  if (geometry === null) return void geometriesOf(world).delete(eid)
  const geometries = [geometry].flat()
  for (const each of geometries) {
    if (!each?.isBufferGeometry)
      throw invalid('geometry', 'a BufferGeometry, an array of them, or null', each)
  }
  const vertices = getMorphedVertices(world, eid)
  const available = vertices.position.length / 3
  if (available === 0)
    throw new RangeError(`The morph of entity ${eid} has weights alone. Give it a mesh with vertices.`)
  let total = 0
  const ranges = geometries.map((each) => {
    const count = each.getAttribute('position')?.count ?? (geometries.length === 1 ? available : 0)
    total += count
    return { start: total - count, count }
  })
  if (total !== available) {
    throw new RangeError(
      `The morph of entity ${eid} has ${available} vertices, but the geometry has ${total}.`,
    )
  }
  const weights = getMorphWeights(world, eid)
  const copies = geometries.map((each, i) => new GeometryCopy(each, vertices, ranges[i]))
  geometriesOf(world).set(eid, { copies, weights, seen: weights.slice(), isListed: false, wasEarly: true })
}

/**
 * Copies the blended vertices that have changed to their bound geometries. Run it after `updateTweens`.
 *
 * @example
 * updateTweens(world, dt)
 * geometrySystem(world)
 */
export function geometrySystem<World extends TweenWorld>(world: World): World {
  checkWorld(world)
  const geometries = geometriesOf(world)
  const changed = getChangedMorphs(world)
  for (let i = 0; i < changed.length; i++) {
    const binding = geometries.get(changed[i])
    if (binding) binding.isListed = true
  }
  geometries.prune()
  // Backwards, as one may be deleted.
  for (let row = geometries.items.length - 1; row >= 0; row--)
    copyVertices(world, geometries.entities[row], geometries.items[row])
  return world
}

/** The list of changed morphs covers one tick and a frame may have several, so the weights are watched too. */
function copyVertices(world: object, eid: number, binding: GeometryBinding): void {
  const { copies, weights, seen, isListed, wasEarly } = binding
  if (!hasComponent(world, eid, MorphWeights) || getMorphWeights(world, eid) !== weights) {
    geometriesOf(world).delete(eid)
    return
  }
  let hasNewWeights = false
  for (let i = 0; i < weights.length; i++) {
    const weight = Number.isFinite(weights[i]) ? weights[i] : 0
    hasNewWeights ||= weight !== seen[i]
    seen[i] = weight
  }
  binding.isListed = false
  binding.wasEarly = hasNewWeights && !isListed
  if (isListed || hasNewWeights || wasEarly) for (let i = 0; i < copies.length; i++) copies[i].update()
}
