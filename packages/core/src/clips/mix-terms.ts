// The arithmetic of a blend, for a chunk of rows. Each term has CHUNK shares or poses, and the rest value's come last.
import { CHUNK } from '../keys/cursor'

/** A share up to this is what rounding leaves of none. */
export const SAY = 1e-6

/** The cosine, on the sphere, of two poses a quarter turn apart. */
export const QUARTER_TURN = Math.SQRT1_2

export interface Weighed {
  readonly player: number
  /** Multiplies the player's weight. */
  readonly factor: number
  readonly priority: number
}

const sums = /* @__PURE__ */ new Float64Array(CHUNK)

/**
 * Shares out the say of some terms, the highest priority first. Each priority takes the weighted mean of its clips, for
 * min(1, Σw) of what the higher ones leave, and the rest value gets the remainder. False if that is none in any row.
 */
export function weighTerms(
  terms: readonly Weighed[],
  players: readonly { readonly weights: Float64Array }[],
  count: number,
  shares: Float64Array,
): boolean {
  const rest = terms.length * CHUNK
  let hasRest = false
  for (let i = 0; i < count; i++) shares[rest + i] = 1
  for (let first = 0, end = 0; first < terms.length; first = end) {
    for (let i = 0; i < count; i++) sums[i] = 0
    for (; end < terms.length && terms[end].priority === terms[first].priority; end++) {
      const { player, factor } = terms[end]
      const { weights } = players[player]
      for (let i = 0, at = end * CHUNK; i < count; i++, at++) {
        shares[at] = weights[i] * factor
        sums[i] += shares[at]
      }
    }
    hasRest = false
    for (let i = 0; i < count; i++) {
      const sum = sums[i]
      const left = shares[rest + i]
      // Weights that are meant to add up to 1 may miss it by rounding.
      const isFull = sum > 1 - 1e-12
      sums[i] = isFull ? left / sum : left
      shares[rest + i] = isFull ? 0 : left * (1 - sum)
      hasRest ||= !isFull && left > 0
    }
    for (let t = first; t < end; t++)
      for (let i = 0, at = t * CHUNK; i < count; i++, at++) shares[at] *= sums[i]
  }
  return hasRest
}

/**
 * Sums `size` rotations for each row, each on the side of the first, and normalises. That is right unless they are
 * tangled, as three may be that are not all within a quarter turn of the first. It lists such rows, and counts them.
 */
export function mixRotations(
  poses: Float64Array,
  shares: Float64Array,
  size: number,
  count: number,
  out: Float64Array,
  doubtful: Int32Array,
): number {
  const end = size * CHUNK
  let doubts = 0
  for (let i = 0; i < count; i++) {
    let at = i
    while (shares[at] === 0 && at + CHUNK < end) at += CHUNK
    const leadX = poses[at * 4]
    const leadY = poses[at * 4 + 1]
    const leadZ = poses[at * 4 + 2]
    const leadW = poses[at * 4 + 3]
    let share = shares[at]
    let x = share * leadX
    let y = share * leadY
    let z = share * leadZ
    let w = share * leadW
    let others = 0
    let isFar = false
    for (at += CHUNK; at < end; at += CHUNK) {
      share = shares[at]
      if (share === 0) continue
      const qx = poses[at * 4]
      const qy = poses[at * 4 + 1]
      const qz = poses[at * 4 + 2]
      const qw = poses[at * 4 + 3]
      const cosine = qx * leadX + qy * leadY + qz * leadZ + qw * leadW
      if (cosine <= QUARTER_TURN) {
        isFar ||= cosine >= -QUARTER_TURN
        if (cosine < -1e-12) share = -share
      }
      others++
      x += share * qx
      y += share * qy
      z += share * qz
      w += share * qw
    }
    if (isFar && others > 1) doubtful[doubts++] = i
    const squared = x * x + y * y + z * z + w * w
    // A pose that is alone stays exactly as it is. Rest values of no length give no rotation.
    const scale = squared > 0 ? 1 / Math.sqrt(squared) : 0
    out[i * 4] = others === 0 ? leadX : x * scale
    out[i * 4 + 1] = others === 0 ? leadY : y * scale
    out[i * 4 + 2] = others === 0 ? leadZ : z * scale
    out[i * 4 + 3] = others === 0 ? leadW : squared > 0 ? w * scale : 1
  }
  return doubts
}
