import type { BufferGeometry } from 'three'

/** The lowest x, y and z, and then the highest. */
const box = /* @__PURE__ */ new Float64Array(6)

/**
 * Brings up to date the bounds that three.js has worked out, by which it culls and picks. Its own methods take
 * many times as long as the blend does, so the sphere is simply the one around the box.
 */
export function refreshBounds(
  { boundingBox, boundingSphere }: BufferGeometry,
  positions: Float32Array,
): void {
  if ((!boundingBox && !boundingSphere) || positions.length === 0) return
  for (let axis = 0; axis < 3; axis++) measure(positions, axis)
  boundingBox?.min.fromArray(box, 0)
  boundingBox?.max.fromArray(box, 3)
  if (!boundingSphere) return
  const width = box[3] - box[0]
  const height = box[4] - box[1]
  const depth = box[5] - box[2]
  boundingSphere.center.x = box[0] + width / 2
  boundingSphere.center.y = box[1] + height / 2
  boundingSphere.center.z = box[2] + depth / 2
  boundingSphere.radius = Math.sqrt(width * width + height * height + depth * depth) / 2
}

function measure(positions: Float32Array, axis: number): void {
  let lowest = positions[axis]
  let highest = lowest
  for (let i = axis; i < positions.length; i += 3) {
    const value = positions[i]
    if (value < lowest) lowest = value
    if (value > highest) highest = value
  }
  box[axis] = lowest
  box[axis + 3] = highest
}
