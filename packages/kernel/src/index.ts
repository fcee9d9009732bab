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
  LEG_ANGLE,
  LEG_END,
  LEG_SIZE,
  LEG_SLOPE,
  LINEAR,
  MOST_BUCKETS,
  OUT,
  QUAD,
  QUART,
  QUINT,
  ROUNDER,
  ROUTE_BUCKETS,
  ROUTE_INTEGERS,
  ROUTE_SCALE,
  SEGMENT_ANGLE,
  SEGMENT_SIZE,
  SEGMENT_Z,
  SINE,
  SMOOTHSTEP,
  SPRING_TERMS,
  TAN_EIGHTH,
} from './constants'
export { applyCurve, applyPieces, cosineOfTurns, jsRowKernel } from './js-rows'
export { MORPHING, SHAPE_ALIGNMENT } from './morph-kernel'
export { type MotionLoops, motionLoops } from './motion-loops'
export { ARC_REACH, type ArcTable, type RotationKernel, rotationKernel } from './rotation-kernel'
export { MOST_POSES, ROWS } from './rotation-memory'
export type { Curve, PieceTable, RowKernel } from './row-kernel'
export { scatterLoops } from './scatter-loops'
export { KernelShape, type ShapeStore } from './shape-store'
export { type SimdKernel, simdRowKernel, type WriteLoop } from './simd-rows'
export { SKINNING, type SkinKernel } from './skin-kernel'
export { reserve, type Slab } from './slab'
