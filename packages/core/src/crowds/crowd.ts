import { reserve, SKINNING, type SkinKernel, type Slab } from '@bitecs-tween/kernel'
import { invalid } from '../base/errors'
import { checkSkeleton, type Skeleton, type SkeletonData } from '../rigs/skeleton'
import { Transform } from '../rigs/transforms'

declare const brand: unique symbol

/**
 * The matrices of many characters of one skeleton, as of the last `skinningSystem`. Each is 16 numbers, column by
 * column, in the space that the characters' positions are in. The arrays stay the same for the crowd's life.
 *
 * @example
 * const first = crowd.skinMatrices.subarray(0, crowd.skeleton.jointCount * 16)
 */
export interface Crowd {
  readonly [brand]: true
  readonly skeleton: SkeletonData
  readonly capacity: number
  /** How many characters the arrays hold. */
  readonly count: number
  /** Goes up each time that they are filled. */
  readonly version: number
  /** For each character, one for each bone. */
  readonly worldMatrices: Float32Array
  /** For each character, one for each joint. It is padded to whole rows of a texture that is 2,048 RGBA texels wide. */
  readonly skinMatrices: Float32Array
}

const MATRIX = 16
const ROW = 2048 * 4
const MOST_MATRICES = 16_000_000

export class Matrices implements Crowd {
  declare readonly [brand]: true
  count = 0
  version = 0
  readonly worldMatrices: Float32Array
  readonly skinMatrices: Float32Array
  /** Of each character, for `fill`. */
  readonly transforms: Float32Array
  private readonly slab: Slab
  /** Addresses in the slab. `top` is the identity, and then the present character's own matrix. */
  private readonly at: Record<
    'world' | 'skin' | 'inverses' | 'top' | 'pose' | 'transforms' | 'steps' | 'joints',
    number
  >

  constructor(
    readonly skeleton: Skeleton,
    readonly capacity: number,
  ) {
    const { hierarchy, joints, inverses, restPose } = skeleton
    const lengths = {
      world: capacity * hierarchy.count * MATRIX,
      skin: Math.ceil((capacity * joints.length * MATRIX) / ROW) * ROW,
      inverses: inverses.length,
      top: 2 * MATRIX,
      pose: restPose.length,
      transforms: capacity * Transform.Length,
      steps: 2 + hierarchy.count * 2,
      joints: joints.length,
    }
    const { slab, address } = reserve(Object.values(lengths).reduce((sum, length) => sum + length * 4, 0))
    const at = { ...lengths }
    let next = address
    for (const name of Object.keys(lengths) as (keyof typeof at)[]) {
      at[name] = next
      next += lengths[name] * 4
    }
    const view = (name: keyof typeof at): Float32Array =>
      slab.floats.subarray(at[name] / 4, at[name] / 4 + lengths[name])
    this.slab = slab
    this.at = at
    this.worldMatrices = view('world')
    this.skinMatrices = view('skin')
    this.transforms = view('transforms')
    view('inverses').set(inverses)
    for (let i = 0; i < MATRIX; i += 5) view('top')[i] = 1
    slab.addresses.set([0, -1, ...stepsOf(hierarchy.parents)], at.steps / 4)
    slab.addresses.set(joints, at.joints / 4)
  }

  kernel(simd: boolean): SkinKernel {
    return this.slab.kernel(SKINNING, simd)
  }

  /** Works out the matrices of the character at a place, from its pose and its transform. */
  fill(kernel: SkinKernel, place: number, pose: Float32Array): void {
    const { at, skeleton } = this
    const { count } = skeleton.hierarchy
    const { length } = skeleton.joints
    const own = at.top + MATRIX * 4
    const bones = at.world + place * count * MATRIX * 4
    this.slab.floats.set(pose, at.pose / 4)
    kernel.placeBones(own, at.top, at.transforms + place * Transform.Length * 4, at.steps, 1)
    kernel.placeBones(bones, own, at.pose, at.steps + 8, count)
    kernel.bindJoints(at.skin + place * length * MATRIX * 4, bones, at.joints, at.inverses, length)
  }
}

/** Each bone and its parent, level by level, so that a step seldom waits for the one before. */
function stepsOf(parents: readonly number[]): number[] {
  const children = [...parents, -1].map((): number[] => [])
  for (const [bone, parent] of parents.entries()) children[parent + 1].push(bone)
  const [order] = children
  for (const bone of order) for (const child of children[bone + 1]) order.push(child)
  return order.flatMap((bone) => [bone, parents[bone]])
}

/**
 * Makes room for the matrices of up to `capacity` characters.
 *
 * @example
 * const herd = createCrowd(skeleton, 1000)
 */
export function createCrowd(skeleton: SkeletonData, capacity: number): Crowd {
  checkSkeleton(skeleton)
  const most = Math.floor(MOST_MATRICES / (1 + skeleton.hierarchy.count + skeleton.jointCount))
  if (!Number.isInteger(capacity) || capacity < 1 || capacity > most)
    throw invalid('capacity', `a whole number from 1 to ${most} for this skeleton`, capacity)
  return new Matrices(skeleton, capacity)
}
