import { binary } from '../generated/skin'
import type { Twins } from './slab'

/** Makes one character's matrices, in one slab. Addresses are in bytes. */
export interface SkinKernel {
  /**
   * Gives each bone its parent's matrix times its own transform.
   * @param top The parent of those that have none.
   * @param steps `count` pairs of a bone and its parent or −1, parents first.
   */
  placeBones(out: number, top: number, pose: number, steps: number, count: number): void
  /** Gives each joint its bone's matrix times its inverse bind matrix, whose last row is taken for 0 0 0 1. */
  bindJoints(out: number, bones: number, joints: number, inverses: number, count: number): void
}

export const SKINNING: Twins<SkinKernel> = { binary, js: jsSkinKernel }

/** The twin of assembly/skin.ts. It rounds to 32 bits after each operation, to give the same bits. */
function jsSkinKernel(floats: Float32Array, addresses: Uint32Array): SkinKernel {
  const { fround } = Math
  const rotation = new Float32Array(9)

  /** Sets a column to a matrix's first three, by three factors. */
  function mix(out: number, matrix: number, factors: Float32Array, at: number): void {
    for (let row = 0; row < 4; row++) {
      const a = fround(floats[matrix + row] * factors[at])
      const b = fround(floats[matrix + row + 4] * factors[at + 1])
      floats[out + row] = fround(a + b) + fround(floats[matrix + row + 8] * factors[at + 2])
    }
  }

  function findRotation(at: number): void {
    for (let axis = 0; axis < 3; axis++) {
      const next = (axis + 1) % 3
      const last = (axis + 2) % 3
      const b = floats[at + next]
      const c = floats[at + last]
      const crossed = fround(b * 2 * c)
      const turned = fround(floats[at + 3] * 2 * floats[at + axis])
      rotation[axis * 4] = 1 - fround(fround(b * 2 * b) + fround(c * 2 * c))
      rotation[next * 3 + last] = crossed + turned
      rotation[last * 3 + next] = crossed - turned
    }
  }

  return {
    placeBones(out, top, pose, steps, count) {
      for (let step = steps >>> 2; step < (steps >>> 2) + count * 2; step += 2) {
        const above = addresses[step + 1] | 0
        const parent = above < 0 ? top >>> 2 : (out >>> 2) + above * 16
        const to = (out >>> 2) + addresses[step] * 16
        const transform = (pose >>> 2) + addresses[step] * 10
        findRotation(transform + 3)
        for (let axis = 0; axis < 3; axis++) {
          mix(to + axis * 4, parent, rotation, axis * 3)
          for (let row = 0; row < 4; row++) floats[to + axis * 4 + row] *= floats[transform + 7 + axis]
        }
        mix(to + 12, parent, floats, transform)
        for (let i = 12; i < 16; i++) floats[to + i] += floats[parent + i]
      }
    },
    bindJoints(out, bones, joints, inverses, count) {
      for (let joint = 0; joint < count; joint++) {
        const bone = (bones >>> 2) + addresses[(joints >>> 2) + joint] * 16
        const to = (out >>> 2) + joint * 16
        for (let i = 0; i < 16; i += 4) mix(to + i, bone, floats, (inverses >>> 2) + joint * 16 + i)
        for (let i = 12; i < 16; i++) floats[to + i] += floats[bone + i]
      }
    },
  }
}
