import { checkOptions, invalid, isObject, show } from '../base/errors'
import { Hierarchy } from './hierarchy'
import { IDENTITY, Transform } from './transforms'

/**
 * A model's bones at rest and its skins, as `createSkeleton` takes them.
 *
 * @example
 * const stick: SkeletonDefinition = { bones: [{ name: 'foot' }, { name: 'tip', parent: 0, translation: [0, 1, 0] }] }
 */
export interface SkeletonDefinition {
  /** In any order. Each transform is relative to the parent. */
  bones: readonly {
    name?: string
    /** An index in the bones. Left out or −1, it is at the top. */
    parent?: number
    translation?: ArrayLike<number>
    /** A quaternion: x, y, z, w. */
    rotation?: ArrayLike<number>
    scale?: ArrayLike<number>
  }[]
  skins?: readonly {
    /** For errors to name it by. */
    name?: string
    /** The bone of each, by name or index. */
    joints: ArrayLike<string | number>
    /** 16 numbers for each joint, column by column. Left out, each is the identity. */
    inverseBindMatrices?: ArrayLike<number>
  }[]
}

declare const brand: unique symbol

/**
 * Bones and skins that any number of entities, in any worlds, have poses of their own for.
 *
 * @example
 * const hand = skeleton.boneNames.indexOf('hand.R')
 */
export interface SkeletonData {
  readonly [brand]: true
  readonly boneNames: readonly (string | undefined)[]
  /** Of all its skins together. */
  readonly jointCount: number
  /** The place of each skin's first joint among those. */
  readonly firstJoints: readonly number[]
}

const MOST_BONES = 65_536

export class Skeleton implements SkeletonData {
  declare readonly [brand]: true

  /** @param joints The bone of each. */
  constructor(
    readonly hierarchy: Hierarchy,
    readonly restPose: Float32Array,
    readonly joints: readonly number[],
    readonly inverses: Float32Array,
    readonly firstJoints: readonly number[],
  ) {}

  get boneNames(): readonly (string | undefined)[] {
    return this.hierarchy.names
  }

  get jointCount(): number {
    return this.joints.length
  }
}

export function checkSkeleton(skeleton: SkeletonData): asserts skeleton is Skeleton {
  if (!(skeleton instanceof Skeleton))
    throw invalid('skeleton', 'one from createSkeleton or readSkeleton', skeleton)
}

/**
 * Checks and copies a model's bones and skins.
 *
 * @example
 * const stick = createSkeleton({ bones: [{ name: 'foot' }, { name: 'tip', parent: 0 }], skins: [{ joints: ['tip'] }] })
 */
export function createSkeleton(definition: SkeletonDefinition): SkeletonData {
  if (!isObject(definition)) throw invalid('a skeleton', 'an object such as { bones, skins }', definition)
  checkOptions(definition, ['bones', 'skins'])
  const bones = readList('bones', definition.bones, ['name', 'parent', 'translation', 'rotation', 'scale'])
  const skins = readList('skins', definition.skins ?? [], ['name', 'joints', 'inverseBindMatrices'])
  const hierarchy = new Hierarchy(
    bones.map(({ name }) => name),
    bones.map(({ parent = -1 }) => parent),
    bones.length,
  )
  const restPose = new Float32Array(bones.length * Transform.Length)
  for (const [i, { translation, rotation, scale }] of bones.entries()) {
    const at = i * Transform.Length
    restPose.set(IDENTITY, at)
    copyNumbers(`bones[${i}].translation`, translation, 3, restPose, at + Transform.Position)
    copyNumbers(`bones[${i}].rotation`, rotation, 4, restPose, at + Transform.Rotation)
    copyNumbers(`bones[${i}].scale`, scale, 3, restPose, at + Transform.Scale)
  }

  const joints: number[] = []
  const firstJoints = skins.map((skin, i) => {
    const first = joints.length
    addJoints(skin.name ? `the skin ${show(skin.name)}` : `skins[${i}]`, skin.joints, hierarchy, joints)
    return first
  })
  const inverses = new Float32Array(joints.length * 16).map((_, i) => +((i % 16) % 5 === 0))
  for (const [i, { joints: own, inverseBindMatrices: given }] of skins.entries())
    copyNumbers(`skins[${i}].inverseBindMatrices`, given, own.length * 16, inverses, firstJoints[i] * 16)
  return new Skeleton(hierarchy, restPose, joints, inverses, firstJoints)
}

function readList<Item>(name: string, list: readonly Item[], keys: readonly string[]): readonly Item[] {
  if (!Array.isArray(list as unknown)) throw invalid(name, 'an array', list)
  if (list.length > MOST_BONES) throw invalid(`the number of ${name}`, `at most ${MOST_BONES}`, list.length)
  for (const [i, item] of list.entries()) {
    if (!isObject(item)) throw invalid(`${name}[${i}]`, `an object such as { ${keys.join(', ')} }`, item)
    checkOptions(item, keys)
  }
  return list
}

function addJoints(
  skin: string,
  given: ArrayLike<string | number>,
  bones: Hierarchy,
  joints: number[],
): void {
  if (!isObject(given) || !(given.length >= 0)) throw invalid(`the joints of ${skin}`, 'an array', given)
  if (joints.length + given.length > MOST_BONES)
    throw invalid("the number of a skeleton's joints", `at most ${MOST_BONES}`, joints.length + given.length)
  for (let joint = 0; joint < given.length; joint++) {
    const bone = bones.placeOf(given[joint])
    if (bone < 0)
      throw new RangeError(`Joint ${joint} of ${skin} is missing: there is no bone ${show(given[joint])}.`)
    joints.push(bone)
  }
}

function copyNumbers(
  name: string,
  given: ArrayLike<number> | undefined,
  length: number,
  out: Float32Array,
  at: number,
): void {
  if (given === undefined) return
  if (!isObject(given)) throw invalid(name, `an array of ${length} numbers`, given)
  if (given.length !== length) throw invalid(`the length of ${name}`, String(length), given.length)
  for (let i = 0; i < length; i++) {
    if (typeof given[i] !== 'number' || !(Math.abs(given[i]) <= 1e30))
      throw invalid(`${name}[${i}]`, 'a finite number within ±1e30', given[i])
    out[at + i] = given[i]
  }
}
