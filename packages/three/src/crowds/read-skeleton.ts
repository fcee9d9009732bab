import { createSkeleton, type SkeletonData, type SkeletonDefinition } from 'bitecs-tween'
import { DetachedBindMode, type Mesh, type Object3D, Quaternion, type SkinnedMesh, Vector3 } from 'three'
import { invalid } from '../checks'
import { nameIn } from '../objects/spawn-object'

type Skin = NonNullable<SkeletonDefinition['skins']>[number]

/** The visible meshes that each skeleton was read with, and the skin of each. */
export const meshesOf = /* @__PURE__ */ new WeakMap<SkeletonData, ReadonlyMap<Mesh, number>>()

/**
 * Makes a skeleton of an object and all below it as they are now, in the order of `traverse`. Each `THREE.Skeleton`
 * among its meshes is a skin, and so is each rigid mesh, with itself as the one joint.
 *
 * @example
 * const skeleton = readSkeleton(gltf.scene)
 * addSkeleton(world, eid, skeleton, { Position, Rotation })
 */
export function readSkeleton(object: Object3D): SkeletonData {
  if (!object?.isObject3D) throw invalid('object', 'an Object3D, such as gltf.scene', object)
  const places = new Map<Object3D | null, number>()
  object.traverse((each) => places.set(each, places.size))
  const objects = [...places.keys()] as Object3D[]
  // The object itself may well be hidden, so that only its crowd is seen.
  const shown = new Set([object])
  for (const child of object.children) child.traverseVisible((each) => shown.add(each))
  const skins: Skin[] = []
  const known = new Map<object, number>()
  const meshes = new Map<Mesh, number>()
  for (const mesh of objects.filter((each): each is SkinnedMesh => (each as Mesh).isMesh)) {
    const owner = mesh.isSkinnedMesh ? checkSkin(mesh, places) : mesh
    if (!known.has(owner)) known.set(owner, skins.push(skinOf(mesh, places)) - 1)
    if (shown.has(mesh)) meshes.set(mesh, known.get(owner) as number)
  }
  const bones = objects.map((each) => ({
    // A track calls an object without a name by its uuid.
    name: nameIn(object, each) ?? each.uuid,
    parent: places.get(each.parent),
    ...transformOf(each),
  }))
  const skeleton = createSkeleton({ bones, skins })
  meshesOf.set(skeleton, meshes)
  return skeleton
}

function transformOf(object: Object3D): SkeletonDefinition['bones'][number] {
  const { position, quaternion, scale } = object.matrixAutoUpdate
    ? object
    : { position: new Vector3(), quaternion: new Quaternion(), scale: new Vector3() }
  if (!object.matrixAutoUpdate) object.matrix.decompose(position, quaternion, scale)
  return { translation: position.toArray(), rotation: quaternion.toArray(), scale: scale.toArray() }
}

function skinOf(mesh: SkinnedMesh, places: ReadonlyMap<Object3D | null, number>): Skin {
  const bones: Object3D[] = mesh.isSkinnedMesh ? mesh.skeleton.bones : [mesh]
  return {
    name: mesh.name,
    joints: bones.map((bone) => places.get(bone) as number),
    inverseBindMatrices: mesh.skeleton?.boneInverses.flatMap(({ elements }) => elements),
  }
}

/** Gives the mesh's skeleton. */
function checkSkin(mesh: SkinnedMesh, places: ReadonlyMap<Object3D | null, number>): object {
  const { skeleton, geometry, name } = mesh
  const missing = (joint: number, why: string): Error =>
    new RangeError(`Joint ${joint} of the mesh '${name}' is missing: ${why}.`)
  if (!skeleton) throw new TypeError(`The mesh '${name}' has no skeleton. Bind it to one.`)
  if (mesh.bindMode === DetachedBindMode && !mesh.matrixWorld.equals(mesh.bindMatrix))
    throw new TypeError(`The mesh '${name}' is detached from its bones, and has been moved. Attach it.`)
  for (const [joint, bone] of skeleton.bones.entries()) {
    if (!bone) throw missing(joint, 'its skeleton has no bone there')
    if (!places.has(bone))
      throw missing(joint, `the bone '${bone.name}' is not below the object. Give one that holds both`)
  }
  const { skinIndex, skinWeight } = geometry.attributes
  for (let i = 0; skinIndex && skinWeight && i < skinIndex.count * 4; i++) {
    const joint = skinIndex.getComponent(i >> 2, i & 3)
    if (joint >= skeleton.bones.length && skinWeight.getComponent(i >> 2, i & 3) !== 0)
      throw missing(joint, `vertex ${i >> 2} follows it, but its skeleton has ${skeleton.bones.length} bones`)
  }
  return skeleton
}
