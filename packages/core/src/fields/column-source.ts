// A source is given as a bare array. To follow it when the game replaces it, the engine has to know where it lies.

import { isObject } from '../base/errors'
import type { Ecs } from '../ecs/bitecs'
import { type Column, floatsOf, follow, isColumn } from './column'

/** A member of a component. */
interface Member {
  readonly path: readonly string[]
  readonly holder: unknown
}

/** A world whose components may hold a source's array. */
interface Surveyed {
  readonly ecs: Ecs
  readonly ticks: number
}

const lastSeenAt = new WeakMap<object, Member>()
/** How many columns have been noted, so that a source without a member need not keep asking. */
let notes = 0

/** When each world's components were last surveyed. Once in a tick is enough, unless there are more of them. */
const surveys = new WeakMap<Surveyed, { ticks: number; size: number }>()
/** Tables of the game's, which have too many members to be columns. */
const tables = new WeakSet<object>()
const MOST_MEMBERS = 256
/** Each relation's target is a component, so there may be very many. */
const MOST_SURVEYED = 1000
const DEEPEST = 3

export function noteColumn(column: object, member: Member): void {
  if (member.path.length === 0 || lastSeenAt.get(column) === member) return
  lastSeenAt.set(column, member)
  notes++
}

/** A column as a source. It means the member of a component that holds the array, once one is known. */
export class ColumnSource {
  private member: Member | undefined = undefined
  /** Where the array had been before it was given. It may be elsewhere by now, as a double buffer is. */
  private readonly former: Member | undefined
  private notes = -1
  /** What `current` last gave, if that is a Float32Array. */
  floats: Float32Array

  constructor(private column: Column) {
    const member = lastSeenAt.get(column)
    const held = member?.holder
    const isOutgrown = isColumn(held) && held.length > column.length
    if (held === column || isOutgrown) this.member = member
    this.former = member
    this.floats = floatsOf(column)
  }

  /** The array to read now. */
  current(world: Surveyed): Column {
    const { member } = this
    if (member === undefined ? this.notes !== notes : member.holder !== this.column) this.follow(world)
    return this.column
  }

  private follow(world: Surveyed): void {
    if (this.member === undefined) this.findMember(world)
    const held = this.member?.holder
    if (isColumn(held)) this.column = held
    this.floats = floatsOf(this.column)
  }

  private findMember(world: Surveyed): void {
    const { column } = this
    if (this.notes < 0) survey(world)
    const member = lastSeenAt.get(column)
    if (member !== this.former || member?.holder === column) this.member = member
    this.notes = notes
  }
}

function survey(world: Surveyed): void {
  const { ticks, ecs } = world
  const { size } = ecs.components
  const last = surveys.get(world)
  if (size > MOST_SURVEYED || (last?.ticks === ticks && last.size === size)) return
  surveys.set(world, { ticks, size })
  for (const component of ecs.components.keys()) noteColumnsIn(component, component, [])
}

function noteColumnsIn(root: unknown, part: unknown, path: readonly string[]): void {
  if (isColumn(part) && lastSeenAt.get(part)?.holder !== part) {
    noteColumn(part, {
      path,
      get holder() {
        return follow(root, path)
      },
    })
  }
  if (!isObject(part) || isColumn(part) || tables.has(part) || path.length === DEEPEST) return
  const keys = Object.keys(part)
  if (keys.length > MOST_MEMBERS) tables.add(part)
  // By descriptors, so as to run none of the game's getters.
  else
    for (const key of keys)
      noteColumnsIn(root, Object.getOwnPropertyDescriptor(part, key)?.value, [...path, key])
}
