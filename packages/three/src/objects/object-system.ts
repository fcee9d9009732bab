import { getMorphWeights, MorphWeights, type TweenWorld } from 'bitecs-tween'
import type { Mesh, Object3D } from 'three'
import { defineBindings } from '../bindings'
import { checkWorld } from '../checks'
import { indexMaskOf, Part, placeIn, type TransformComponents } from '../components'
import { Presence } from '../presence'

export interface ObjectBinding {
  readonly object: Object3D
  readonly components: TransformComponents
}

/** A row's numbers are its transform as last copied. */
export const objectsOf = /* @__PURE__ */ defineBindings<ObjectBinding>('objects', { width: Part.Length })

/** Objects that have had weights of an entity's own, and so do not take their parent's. */
export const morphedObjects = new WeakSet<Object3D>()

/**
 * Copies each bound entity's morph weights to its Object3D, and its position, rotation and scale if they have
 * changed. Run it after `updateTweens`, or before rendering.
 *
 * @example
 * updateTweens(world, dt)
 * objectSystem(world)
 */
export function objectSystem<World extends TweenWorld>(world: World): World {
  checkWorld(world)
  const bindings = objectsOf(world)
  const { entities, items } = bindings
  const indexMask = indexMaskOf(world)
  const morphed = new Presence()
  bindings.prune()
  morphed.open(world, MorphWeights)
  for (let row = 0; row < entities.length; row++) {
    const eid = entities[row]
    const { object, components } = items[row]
    const { Position, Rotation, Scale } = components
    const { numbers } = bindings
    const at = row * Part.Length
    const index = eid & indexMask
    const hasMoved =
      Position !== undefined && takeVector(Position, eid, index, 0, numbers, at + Part.Position)
    const hasTurned =
      Rotation !== undefined && takeQuaternion(Rotation, eid, index, numbers, at + Part.Rotation)
    const hasScaled = Scale !== undefined && takeVector(Scale, eid, index, 1, numbers, at + Part.Scale)
    if (hasMoved) object.position.fromArray(numbers, at + Part.Position)
    if (hasTurned) object.quaternion.fromArray(numbers, at + Part.Rotation)
    if (hasScaled) object.scale.fromArray(numbers, at + Part.Scale)
    if ((hasMoved || hasTurned || hasScaled) && !object.matrixAutoUpdate) object.updateMatrix()
    if (morphed.has(eid)) copyWeights(getMorphWeights(world, eid), object)
  }
  return world
}

type Vector = NonNullable<TransformComponents['Position']>

/** Brings three numbers of `copied` up to date. True if they were not. */
function takeVector(
  from: Vector,
  eid: number,
  index: number,
  blank: number,
  copied: Float64Array,
  at: number,
): boolean {
  const x = from.x[placeIn(from.x, eid, index)] ?? blank
  const y = from.y[placeIn(from.y, eid, index)] ?? blank
  const z = from.z[placeIn(from.z, eid, index)] ?? blank
  if (x === copied[at] && y === copied[at + 1] && z === copied[at + 2]) return false
  copied[at] = x
  copied[at + 1] = y
  copied[at + 2] = z
  return true
}

function takeQuaternion(
  from: NonNullable<TransformComponents['Rotation']>,
  eid: number,
  index: number,
  copied: Float64Array,
  at: number,
): boolean {
  const w = from.w[placeIn(from.w, eid, index)] ?? 1
  const hasChanged = takeVector(from, eid, index, 0, copied, at) || w !== copied[at + 3]
  copied[at + 3] = w
  return hasChanged
}

/** GLTFLoader makes a mesh of several primitives a group, whose children share the node's weights. */
function copyWeights(weights: Float32Array, object: Object3D): void {
  if (setInfluences(object, weights)) return
  const { children } = object
  for (let i = 0; i < children.length; i++) {
    if (!morphedObjects.has(children[i])) setInfluences(children[i], weights)
  }
}

/** False if the object has no morph targets. */
function setInfluences(object: Object3D, weights: Float32Array): boolean {
  const influences = (object as Mesh).morphTargetInfluences
  if (!influences) return false
  const count = Math.min(influences.length, weights.length)
  for (let i = 0; i < count; i++) influences[i] = Number.isFinite(weights[i]) ? weights[i] : 0
  return true
}
