// The walker's bones, and how they move. It faces +z, and its hips carry its travel.

type Vector = [x: number, y: number, z: number]

export interface Bone {
  name: string
  parent?: string
  at: Vector
  /** Of the box that it carries, and that box's middle. */
  size: Vector
  middle: Vector
}

const limbs = (side: string, x: number): Bone[] => [
  {
    name: `shoulder${side}`,
    parent: 'chest',
    at: [0.12 * x, 0.2, 0],
    size: [0.12, 0.1, 0.12],
    middle: [0.06 * x, 0, 0],
  },
  {
    name: `arm${side}`,
    parent: `shoulder${side}`,
    at: [0.13 * x, 0, 0],
    size: [0.1, 0.28, 0.1],
    middle: [0, -0.14, 0],
  },
  {
    name: `forearm${side}`,
    parent: `arm${side}`,
    at: [0, -0.28, 0],
    size: [0.08, 0.26, 0.08],
    middle: [0, -0.13, 0],
  },
  {
    name: `hand${side}`,
    parent: `forearm${side}`,
    at: [0, -0.26, 0],
    size: [0.06, 0.12, 0.1],
    middle: [0, -0.06, 0],
  },
  {
    name: `thigh${side}`,
    parent: 'hips',
    at: [0.1 * x, -0.05, 0],
    size: [0.15, 0.42, 0.15],
    middle: [0, -0.21, 0],
  },
  {
    name: `shin${side}`,
    parent: `thigh${side}`,
    at: [0, -0.42, 0],
    size: [0.11, 0.42, 0.11],
    middle: [0, -0.21, 0],
  },
  {
    name: `foot${side}`,
    parent: `shin${side}`,
    at: [0, -0.42, 0],
    size: [0.1, 0.06, 0.16],
    middle: [0, -0.03, 0.03],
  },
  {
    name: `toes${side}`,
    parent: `foot${side}`,
    at: [0, -0.04, 0.11],
    size: [0.1, 0.04, 0.08],
    middle: [0, 0, 0.04],
  },
]

export const BONES: readonly Bone[] = [
  { name: 'hips', at: [0, 0.95, 0], size: [0.34, 0.16, 0.2], middle: [0, 0, 0] },
  { name: 'spine', parent: 'hips', at: [0, 0.08, 0], size: [0.3, 0.18, 0.18], middle: [0, 0.09, 0] },
  { name: 'chest', parent: 'spine', at: [0, 0.18, 0], size: [0.36, 0.26, 0.22], middle: [0, 0.13, 0] },
  { name: 'neck', parent: 'chest', at: [0, 0.26, 0], size: [0.09, 0.07, 0.09], middle: [0, 0.03, 0] },
  { name: 'head', parent: 'neck', at: [0, 0.07, 0], size: [0.2, 0.24, 0.22], middle: [0, 0.12, 0.01] },
  ...limbs('L', 1),
  ...limbs('R', -1),
]

export interface Gait {
  name: string
  seconds: number
  /** Metres a second. */
  speed: number
  /** Each bone's angles about x, y and z, for a phase from 0 to 2π. */
  angles(phase: number): Record<string, Vector>
}

function striding(name: string, seconds: number, speed: number, swing: number, lean: number): Gait {
  const side = (letter: string, phase: number): Record<string, Vector> => ({
    [`shoulder${letter}`]: [0, 0.1 * swing * Math.sin(phase), 0],
    [`arm${letter}`]: [swing * Math.sin(phase), 0, 0],
    [`forearm${letter}`]: [-0.2 - 4 * lean + 0.3 * swing * Math.sin(phase), 0, 0],
    [`hand${letter}`]: [0.2 * swing * Math.sin(phase), 0, 0],
    [`thigh${letter}`]: [-swing * Math.sin(phase) - lean, 0, 0],
    [`shin${letter}`]: [swing * (1 + Math.cos(phase + 0.5)), 0, 0],
    [`foot${letter}`]: [-0.4 * swing * Math.sin(phase), 0, 0],
    [`toes${letter}`]: [0.3 * swing * (Math.sin(phase) - 1), 0, 0],
  })
  const angles = (phase: number): Record<string, Vector> => ({
    hips: [0, 0, 0.06 * swing * Math.cos(phase)],
    spine: [lean, 0.15 * swing * Math.sin(phase), 0],
    chest: [0.02 * Math.sin(2 * phase), 0.15 * swing * Math.sin(phase), 0],
    neck: [-lean / 2, -0.15 * swing * Math.sin(phase), 0],
    head: [-lean / 2, -0.15 * swing * Math.sin(phase), 0],
    ...side('L', phase),
    ...side('R', phase + Math.PI),
  })
  return { name, seconds, speed, angles }
}

export const GAITS: readonly Gait[] = [
  striding('Stand', 2, 0, 0.02, 0),
  striding('Walk', 1, 1.4, 0.42, 0.03),
  striding('Run', 0.7, 4, 0.85, 0.25),
  {
    name: 'Wave',
    seconds: 0.8,
    speed: 0,
    angles: (phase) => ({
      armR: [0, 0, -2.5],
      forearmR: [0, 0, 0.5 * Math.sin(phase) - 0.3],
      handR: [0, 0, 0],
    }),
  },
]
