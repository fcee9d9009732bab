export {
  BACK,
  BOUNCE,
  CHUNK,
  CIRC,
  CUBIC,
  ELASTIC,
  EXPO,
  IN,
  IN_OUT,
  LINEAR,
  OUT,
  QUAD,
  QUART,
  QUINT,
  SINE,
  SMOOTHSTEP,
} from './constants'
export type { Curve, EaseKernel } from './ease-kernel'
export { type MorphKernel, SHAPE_ALIGNMENT } from './morph-kernel'
export { applyCurve, cosineOfTurns, plainEaseKernel } from './plain-ease'
export { simdEaseKernel } from './simd-ease'
export { reserve, type Slab } from './slab'
