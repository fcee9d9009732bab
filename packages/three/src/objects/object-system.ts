import { hasComponent } from 'bitecs'
import { getMorphWeights, MorphWeights, type TweenWorld } from 'bitecs-tween'
import type { Mesh, Object3D } from 'three'
import { defineBindings } from '../bindings'
import { checkWorld } from '../checks'
import { Part, readTransform, type TransformComponents } from '../components'

export interface ObjectBinding {
  readonly object: Object3D
  readonly components: TransformComponents
  /** The transform as last copied. NaN until it has been. */
  readonly copied: Float64Array
}

export const objectsOf = /* @__PURE__ */ defineBindings<ObjectBinding>('objects', { update: copyEntity })

/** Objects that have had weights of an entity's own, and so do not take their parent's. */
export const morphedObjects = new WeakSet<Object3D>()

const transform = /* @__PURE__ */ new Float64Array(Part.Length)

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
  objectsOf(world).updateAll()
  return world
}

/** For an entity whose transform came from its object: the first copy then undoes nothing done to that since. */
export function noteInStep(world: object, eid: number): void {
  const binding = objectsOf(world).get(eid)
  if (binding) readTransform(world, eid, binding.components, binding.copied)
}

function copyEntity(world: object, eid: number, { object, components, copied }: ObjectBinding): void {
  readTransform(world, eid, components, transform)
  const hasMoved = components.Position && takeChange(copied, Part.Position, Part.Rotation)
  const hasTurned = components.Rotation && takeChange(copied, Part.Rotation, Part.Scale)
  const hasScaled = components.Scale && takeChange(copied, Part.Scale, Part.Length)
  if (hasMoved) object.position.fromArray(copied, Part.Position)
  if (hasTurned) object.quaternion.fromArray(copied, Part.Rotation)
  if (hasScaled) object.scale.fromArray(copied, Part.Scale)
  if (!object.matrixAutoUpdate && (hasMoved || hasTurned || hasScaled)) object.updateMatrix()
  if (hasComponent(world, eid, MorphWeights)) copyWeights(getMorphWeights(world, eid), object)
}

/** Brings part of `copied` up to date. True if it was not. */
function takeChange(copied: Float64Array, start: number, end: number): boolean {
  let hasChanged = false
  for (let i = start; i < end; i++) {
    hasChanged ||= copied[i] !== transform[i]
    copied[i] = transform[i]
  }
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
