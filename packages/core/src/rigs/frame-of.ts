import { Access } from '../fields/access'
import { Frame } from '../math/affine'
import type { Rig, Rigs } from './rigs'
import { IDENTITY, Transform } from './transforms'

const access = /* @__PURE__ */ new Access()
const transform = /* @__PURE__ */ new Float64Array(Transform.Length)

/**
 * The present transforms of some of a rig's nodes, each inside the next. −1 is its root. It may run the game's accessors.
 * @param amend May change a node's transform.
 */
export function frameOf(
  rigs: Rigs,
  rig: Rig,
  nodes: readonly number[],
  amend?: (node: number, transform: Float64Array) => void,
): Frame {
  const frame = new Frame()
  for (const node of nodes) {
    for (let lane = 0; lane < Transform.Length; lane++) {
      const channel = rigs.transformChannel(rig, node, lane, access)
      channel?.read(access)
      transform[lane] = channel && Number.isFinite(access.value) ? access.value : IDENTITY[lane]
    }
    amend?.(node, transform)
    frame.enclose(transform)
  }
  return frame
}
