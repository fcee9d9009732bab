import { invalid, isObject, show, unknown } from '../base/errors'
import type { Ease, Easing } from '../eases/ease'
import { resolveEase } from '../eases/resolve'
import { Stops } from '../eases/stops'
import { type Accessor, isAccessor } from '../fields/accessor-field'
import { type Column, isColumn } from '../fields/column'
import type { Field } from '../fields/field'
import { type FieldPath, fieldMakers } from '../fields/field-path'
import { isSource, type Source } from '../fields/source'
import { Track } from '../nodes/track'
import { Word } from '../runtime/action-node'

/** One field's own mode and ease. */
type Motion = { ease?: Ease } & (
  | { through: readonly number[]; from?: never; to?: never; by?: never }
  | { from: Source; to?: never; by?: never }
  | { from?: Source; to: Source; by?: never }
  | { from?: Source; to?: never; by: Source }
)

type MotionKey = 'from' | 'to' | 'by' | 'ease' | 'through'

/** What one field is given. */
export type Value<Without extends MotionKey> = Source | (Motion & { [Key in Without]?: never })

type ItemValues<Item, Without extends MotionKey> = Item extends number
  ? Value<Without>
  : Item extends ArrayLike<infer Inner>
    ? { readonly [index: number]: ItemValues<Inner, Without>; readonly length?: never }
    : { readonly [Key in keyof Item]?: ItemValues<Item[Key], Without> }

/** An array whose items have no type may hold numbers or objects. */
type Untyped<Component> = Component extends readonly (infer Item)[]
  ? unknown extends Item
    ? object
    : never
  : never

/**
 * Values for some fields of a component, nested as the component is. `Without` names the keys that no field may have,
 * for a step such as `spring` that has no use for them.
 *
 * @example
 * const corner: Values<typeof Position> = { x: 0, y: { by: -20 } }
 */
export type Values<Component, Without extends MotionKey = never> = Component extends Column | Accessor
  ? Value<Without> | Untyped<Component>
  : Component extends readonly (infer Item)[]
    ? ItemValues<NonNullable<Item>, Without>
    : Component extends object
      ? { readonly [Key in keyof Component]?: Values<Component[Key], Without> }
      : never

export type Mode = 'to' | 'by' | 'from'

const MOTION_KEYS = ['from', 'to', 'by', 'ease', 'through']
const DEEPEST = 32

function isMotion(value: object): boolean {
  return Object.keys(value).every((key) => MOTION_KEYS.includes(key))
}

/** Whether `values` are meant for the items of an array. One that is still empty can only be told by them. */
function holdsObjects(part: unknown, values: unknown): boolean {
  if (!Array.isArray(part)) return false
  const item: unknown = part[part.length - 1] ?? part[1] ?? part[0]
  if (item !== undefined && item !== null) return isObject(item)
  return isObject(values) && !isSource(values) && !isMotion(values)
}

/** Walks a component and its values together, and makes a track for each field. */
export class TrackBuilder {
  readonly tracks: Track[] = []
  private nextWord = Word.Length + 1

  constructor(
    private readonly mode: Mode,
    private readonly easing: Easing,
  ) {}

  add(part: unknown, values: unknown, path: FieldPath): void {
    if (holdsObjects(part, values)) this.addProperties(values, path, path)
    else if (isColumn(part)) this.addTrack(path.column(part), values)
    else if (isAccessor(part)) this.addTrack(path.accessor(part), values)
    else if (isObject(part)) this.addMembers(part, values, path)
    else
      throw invalid(`the field ${path.name}`, 'an array indexed by entity, or a { get, set } accessor', part)
  }

  private addMembers(part: Record<string, unknown>, values: unknown, path: FieldPath): void {
    const makeField = fieldMakers.get(part)
    const members = membersOf(values, path)
    for (const key in members) {
      const member = part[key]
      if (makeField) this.addTrack(makeField(key), members[key])
      else if (!isObject(member) ? !Object.hasOwn(part, key) : key === '__proto__')
        throw unknown('field', key, Object.keys(part))
      else this.add(member, members[key], path.child(key))
    }
  }

  private addProperties(values: unknown, path: FieldPath, items: FieldPath): void {
    for (const [key, value] of Object.entries(membersOf(values, path))) {
      const isNested = isObject(value) && !isSource(value) && !isMotion(value)
      if (isNested) this.addProperties(value, path.child(key), items)
      else this.addTrack(path.child(key).property(items), value)
    }
  }

  private addTrack(field: Field, value: unknown): void {
    const track =
      isObject(value) && !isSource(value) ? this.ofMotion(field, value) : this.ofSource(field, value)
    this.tracks.push(track)
    this.nextWord = track.end
  }

  private ofSource(field: Field, source: unknown): Track {
    const { mode, nextWord, easing } = this
    const input = field.input.check(source)
    if (mode === 'from') return new Track(nextWord, field, easing, input, undefined, false)
    return new Track(nextWord, field, easing, undefined, input, mode === 'by')
  }

  private ofMotion(field: Field, motion: Record<string, unknown>): Track {
    for (const key in motion)
      if (!MOTION_KEYS.includes(key)) throw unknown(`key for ${field.name},`, key, MOTION_KEYS)
    const easing = motion.ease === undefined ? this.easing : resolveEase(motion.ease)
    if (motion.through !== undefined) return this.ofStops(field, motion, easing)
    const [from, to, by] = [motion.from, motion.to, motion.by].map((source) =>
      source === undefined ? undefined : field.input.check(source),
    )
    if (to !== undefined ? by !== undefined : (from ?? by) === undefined) {
      throw new TypeError(
        `${field.name} has ${show(motion)}. Give it from, to or by, but not both to and by.`,
      )
    }
    return new Track(this.nextWord, field, easing, from, to ?? by, by !== undefined)
  }

  private ofStops(field: Field, { through, from, to, by }: Record<string, unknown>, between: Easing): Track {
    const stops = isColumn(through) ? Array.from(through as readonly number[]) : []
    if (stops.length < 2 || !stops.every(Number.isFinite) || (from ?? to ?? by) !== undefined) {
      throw invalid(
        `through for ${field.name}`,
        'two or more finite numbers, without from, to or by',
        through,
      )
    }
    const easing = new Stops(stops, between)
    return new Track(this.nextWord, field, easing, stops[0], stops[0] + easing.span, false)
  }
}

function membersOf(values: unknown, path: FieldPath): Record<string, unknown> {
  if (isObject(values) && !isSource(values) && path.keys.length < DEEPEST) return values
  throw invalid(`the values for ${path.name}`, 'an object that names its fields', values)
}
