import { $internal, type InternalWorld } from 'bitecs'
import { invalid, isObject } from './checks'

type Column = ArrayLike<number | undefined>

/**
 * The game's components that hold transforms, with an array indexed by entity for each field.
 * Any of them may be left out.
 *
 * @example
 * const transforms: TransformComponents = { Position, Rotation }
 */
export interface TransformComponents {
  Position?: { x: Column; y: Column; z: Column }
  /** A quaternion. */
  Rotation?: { x: Column; y: Column; z: Column; w: Column }
  Scale?: { x: Column; y: Column; z: Column }
  /** Each entity's parent entity, or 0. */
  Parent?: { eid: Column }
}

/** Each component, what an Object3D calls it, and its fields. */
export const TRANSFORMS = [
  { name: 'Position', property: 'position', fields: ['x', 'y', 'z'] },
  { name: 'Rotation', property: 'quaternion', fields: ['x', 'y', 'z', 'w'] },
  { name: 'Scale', property: 'scale', fields: ['x', 'y', 'z'] },
] as const

const COMPONENTS = [...TRANSFORMS, { name: 'Parent', fields: ['eid'] } as const]

/** Where a transform's parts lie among its ten numbers. */
export enum Part {
  Position = 0,
  Rotation = 3,
  Scale = 7,
  Length = 10,
}

/** The entity's id without a version. No typed array that it is in is shorter. */
export function indexOf(world: object, eid: number): number {
  return eid & indexMaskOf(world)
}

/** Takes the version off an id. */
export function indexMaskOf(world: object): number {
  return (world as InternalWorld)[$internal].entityIndex.entityMask
}

/** An entity's place in a column, as tweens have it: its whole id, unless a typed array has no room for the version. */
export function placeIn(column: Column, eid: number, index: number): number {
  return eid === index || Array.isArray(column) || eid >>> 0 < column.length ? eid : index
}

/** An entity's parent, or 0. */
export function parentOf(world: object, eid: number, { Parent }: TransformComponents): number {
  // An unsigned column makes a high version positive.
  return Parent ? (Parent.eid[placeIn(Parent.eid, eid, indexOf(world, eid))] ?? 0) | 0 : 0
}

/** Throws unless the components have their columns. Returns how many entities the shortest has room for. */
export function checkComponents(components: TransformComponents): number {
  if (typeof components !== 'object' || components === null)
    throw invalid('components', '{ Position, Rotation, Scale }', components)
  let room = 2 ** 30 - 1
  for (let i = 0; i < COMPONENTS.length; i++) {
    const { name, fields } = COMPONENTS[i]
    const component: unknown = components[name]
    for (let j = 0; component !== undefined && j < fields.length; j++) {
      const column = isObject(component) ? component[fields[j]] : undefined
      if (ArrayBuffer.isView(column)) room = Math.min(room, (column as Float32Array).length)
      else if (!Array.isArray(column))
        throw invalid(`${name}.${fields[j]}`, 'an array indexed by entity', column)
    }
  }
  return room
}

export function checkRoom(index: number, room: number): void {
  if (index < room) return
  throw new RangeError(
    `Entity ${index} is past the end of a transform's column, which has length ${room}. Make it longer.`,
  )
}

/** Reads an entity's ten numbers. A missing one reads as that of the identity. */
export function readTransform(
  world: object,
  eid: number,
  { Position, Rotation, Scale }: TransformComponents,
  out: Float64Array,
): void {
  const index = indexOf(world, eid)
  for (let i = 0; i < Part.Length; i++) out[i] = i < Part.Rotation + 3 ? 0 : 1
  if (Position) {
    out[0] = Position.x[placeIn(Position.x, eid, index)] ?? 0
    out[1] = Position.y[placeIn(Position.y, eid, index)] ?? 0
    out[2] = Position.z[placeIn(Position.z, eid, index)] ?? 0
  }
  if (Rotation) {
    out[3] = Rotation.x[placeIn(Rotation.x, eid, index)] ?? 0
    out[4] = Rotation.y[placeIn(Rotation.y, eid, index)] ?? 0
    out[5] = Rotation.z[placeIn(Rotation.z, eid, index)] ?? 0
    out[6] = Rotation.w[placeIn(Rotation.w, eid, index)] ?? 1
  }
  if (Scale) {
    out[7] = Scale.x[placeIn(Scale.x, eid, index)] ?? 1
    out[8] = Scale.y[placeIn(Scale.y, eid, index)] ?? 1
    out[9] = Scale.z[placeIn(Scale.z, eid, index)] ?? 1
  }
}
