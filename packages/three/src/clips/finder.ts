import { getPose, getRigNode, type NodeFinder, type TweenWorld } from 'bitecs-tween'
import type { Object3D, SkinnedMesh } from 'three'
import { objectsOf } from '../objects/object-system'
import { spawnedFor } from '../objects/spawn-object'
import { hideUuids, isUuid } from '../objects/uuid'

/** The object that a track's name leads to. */
export interface Address {
  /** A name, a uuid or an index in the rig. Undefined for the root. */
  readonly node: string | number | undefined
  /** The name or index of a bone in that one's skeleton. */
  readonly bone: string | undefined
}

/** Gives the key that a field has on an object, or why it has none. */
type KeyFinder = (object: Object3D | undefined, key: string) => { key: string } | string

/**
 * Finds a track's target among the bound objects, as AnimationMixer would.
 * @param kind Names `findKey`.
 */
export function finder(address: Address, kind = '', findKey?: KeyFinder): NodeFinder {
  const { node, bone } = address
  return {
    id: JSON.stringify([node, bone, kind]),
    name: hideUuids(bone ?? String(node ?? 'root')),
    find(world, root, key) {
      const boneOrNode = bone ?? node
      if (boneOrNode !== undefined && getPose(world, root)) return { node: boneOrNode }
      const eid = findEntity(world, root, address)
      if (typeof eid === 'string') return eid
      const found = findKey?.(objectsOf(world).get(eid)?.object, key ?? '')
      return typeof found === 'string' ? found : { eid, ...found }
    },
  }
}

function findEntity(world: TweenWorld, root: number, { node, bone }: Address): number | string {
  const eid =
    node === undefined ? root : isUuid(node) ? spawnedFor(world, root, node) : getRigNode(world, root, node)
  if (eid === 0 && isUuid(node))
    return 'It is for an object without a name that is not in this model. To play it on a clone, give readClip the original as root.'
  if (eid === 0 && node !== undefined) return `The model has no node '${node}'.`
  if (bone === undefined) return eid

  const skeleton = (objectsOf(world).get(eid)?.object as Partial<SkinnedMesh> | undefined)?.skeleton
  const object = skeleton?.getBoneByName(bone) ?? skeleton?.bones[Number(bone)]
  // Without a skeleton to ask, or on a rig that spawnObject did not make, the name has to do.
  const byName = skeleton && !object ? 0 : getRigNode(world, root, object?.name ?? bone)
  return (
    (object && spawnedFor(world, root, object.uuid)) || byName || `The model has no bone '${bone}' there.`
  )
}
