import { hasComponent } from 'bitecs'
import { addMorph, getMorphWeights, MorphWeights, type TweenWorld } from 'bitecs-tween'
import type { Mesh, Object3D } from 'three'
import { checkEntity, invalid } from '../checks'
import { checkComponents, checkRoom, indexOf, type TransformComponents } from '../components'
import { weightsOnlyMesh } from '../morphs/weights-only-mesh'
import { morphedObjects, objectsOf } from './object-system'

/**
 * Makes `objectSystem` copy an entity's transform and morph weights to an Object3D, until the entity is removed
 * or bound to another, or to null. An entity without a morph gets the weights of a mesh that has morph targets.
 *
 * @example
 * bindObject(world, eid, mesh, { Position, Rotation, Scale })
 */
export function bindObject(
  world: TweenWorld,
  eid: number,
  object: Object3D | null,
  components: TransformComponents = {},
): void {
  checkEntity(world, eid)
  if (object === null) return void objectsOf(world).delete(eid)
  if (!object?.isObject3D) throw invalid('object', 'an Object3D, or null', object)
  checkRoom(indexOf(world, eid), checkComponents(components))
  bind(world, eid, object, components)
}

/** The same, for arguments that have been checked. Gives the binding's row. */
export function bind(
  world: TweenWorld,
  eid: number,
  object: Object3D,
  components: TransformComponents,
): number {
  const influences = (object as Mesh).morphTargetInfluences
  if (influences?.length) {
    if (!hasComponent(world, eid, MorphWeights) || getMorphWeights(world, eid).length === 0) {
      addMorph(world, eid, weightsOnlyMesh(object as Mesh))
      getMorphWeights(world, eid).set(influences)
    }
    const { length } = getMorphWeights(world, eid)
    if (length !== influences.length) {
      throw new RangeError(
        `Entity ${eid} has ${length} morph weights, but the object has ${influences.length} targets.`,
      )
    }
    morphedObjects.add(object)
  }
  return objectsOf(world).set(eid, { object, components })
}
