// three.js's own compose and multiply want their numbers in its objects, which costs more than the arithmetic.
import { Part, parentOf, readTransform, type TransformComponents } from '../components'

const transform = /* @__PURE__ */ new Float64Array(Part.Length)
const matrix = /* @__PURE__ */ new Float64Array(16)

/** Writes an entity's matrix, after those of its ancestors if there is a `Parent` component. */
export function writeMatrix(
  world: object,
  eid: number,
  components: TransformComponents,
  out: { [index: number]: number },
  offset: number,
): void {
  for (let i = 0; i < 16; i++) matrix[i] = i % 5 === 0 ? 1 : 0
  for (let next = eid; next !== 0; ) {
    readTransform(world, next, components, transform)
    applyTransform()
    next = parentOf(world, next, components)
  }
  for (let i = 0; i < 16; i++) out[offset + i] = matrix[i]
}

/** Scales and turns each column of `matrix`, and moves the last. */
function applyTransform(): void {
  const qx = transform[Part.Rotation]
  const qy = transform[Part.Rotation + 1]
  const qz = transform[Part.Rotation + 2]
  const qw = transform[Part.Rotation + 3]
  for (let column = 0; column < 16; column += 4) {
    const x = matrix[column] * transform[Part.Scale]
    const y = matrix[column + 1] * transform[Part.Scale + 1]
    const z = matrix[column + 2] * transform[Part.Scale + 2]
    // v + w·t + q × t, where t = 2·q × v.
    const tx = 2 * (qy * z - qz * y)
    const ty = 2 * (qz * x - qx * z)
    const tz = 2 * (qx * y - qy * x)
    matrix[column] = x + qw * tx + qy * tz - qz * ty
    matrix[column + 1] = y + qw * ty + qz * tx - qx * tz
    matrix[column + 2] = z + qw * tz + qx * ty - qy * tx
  }
  for (let axis = 0; axis < 3; axis++) matrix[12 + axis] += transform[Part.Position + axis]
}
