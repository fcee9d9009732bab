// A source is given as a bare array. To follow it when the game replaces it, the engine has to know where it lies.
import { isObject } from '../errors'
import type { Ecs } from '../world/bitecs'
import { type Column, follow, isColumn } from './column'

/** A member of a component. */
interface Member {
  readonly path: readonly string[]
  readonly holder: unknown
}

const lastSeenAt = new WeakMap<object, Member>()
/** The arrays that have been looked for among a world's components. */
const sought = new WeakSet<object>()
/** How many columns have been noted, so that a source without a member need not keep asking. */
let notes = 0

/** Each relation's target is a component. Among more than this, a search would cost more than a tween. */
const MOST_SEARCHED = 1000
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

  constructor(private column: Column) {
    const member = lastSeenAt.get(column)
    const held = member?.holder
    const isOutgrown = isColumn(held) && held.length > column.length
    if (held === column || isOutgrown) this.member = member
    this.former = member
  }

  /** The array to read now. */
  current(ecs: Ecs): Column {
    if (this.member === undefined && this.notes !== notes) this.findMember(ecs)
    const held = this.member?.holder
    if (held !== this.column && isColumn(held)) this.column = held
    return this.column
  }

  private findMember({ components }: Ecs): void {
    const { column } = this
    if (!sought.has(column) && components.size <= MOST_SEARCHED)
      for (const component of components.keys()) search(column, component, component, [])
    sought.add(column)
    const member = lastSeenAt.get(column)
    if (member !== this.former || member?.holder === column) this.member = member
    this.notes = notes
  }
}

function search(column: Column, root: unknown, part: unknown, path: readonly string[]): void {
  if (part === column) {
    noteColumn(column, {
      path,
      get holder() {
        return follow(root, path)
      },
    })
  }
  if (!isObject(part) || isColumn(part) || path.length === DEEPEST) return
  // By descriptors, so as to run none of the game's getters.
  for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(part)))
    search(column, root, value, [...path, key])
}
