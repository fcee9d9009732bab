import { placeOf } from '../base/advice'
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

/** A method takes no value, but for those that the values inherit as every object does. */
export type Member<Owner, Key extends keyof Owner, Otherwise> = Key extends 'toString' | 'valueOf'
  ? unknown
  : [Owner[Key]] extends [CallableFunction]
    ? 0 extends 1 & Owner[Key]
      ? Otherwise
      : never
    : Otherwise

type ItemValues<Item, Without extends MotionKey> = Item extends number
  ? Value<Without>
  : Item extends ArrayLike<infer Inner>
    ? { readonly [index: number]: ItemValues<Inner, Without> }
    : { readonly [Key in keyof Item]?: Member<Item, Key, ItemValues<Item[Key], Without>> }

/** Some numbers of one array, by their places. */
type Places<Without extends MotionKey> = { readonly [index: number]: Value<Without> } & {
  readonly [Key in MotionKey | 'length']?: never
}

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
export type Values<Component, Without extends MotionKey = never> = Component extends number
  ? Value<Without>
  : Component extends Column | Accessor
    ? Value<Without> | Untyped<Component> | (Component extends Column ? Places<Without> : never)
    : Component extends readonly (infer Item)[]
      ? ItemValues<NonNullable<Item>, Without>
      : Component extends object
        ? {
            readonly [Key in keyof Component]?: Member<Component, Key, Values<Component[Key], Without>>
          }
        : never

export type Mode = 'to' | 'by' | 'from'

const MOTION_KEYS = ['from', 'to', 'by', 'ease', 'through']
const DEEPEST = 32

const LONGEST_VECTOR = 16

/** Whether a value is for the members of something, and not for one field. */
function isNested(value: unknown): value is object {
  return isObject(value) && !isSource(value) && Object.keys(value).some((key) => !MOTION_KEYS.includes(key))
}

function itemOf(array: readonly unknown[]): unknown {
  return array[array.length - 1] ?? array[1] ?? array[0] ?? undefined
}

function mayBeVector(list: unknown): list is readonly unknown[] {
  return Array.isArray(list) && list.length > 1 && list.length <= LONGEST_VECTOR
}

/**
 * Whether a value is for the members of something that is like `specimen`, if there is one yet.
 * A column has nothing or 0 for the entity 0.
 */
function isForMembers(value: unknown, specimen: unknown): boolean {
  if (!isColumn(value)) return isNested(value)
  return specimen === undefined ? mayBeVector(value) && !!value[0] : isColumn(specimen)
}

/**
 * Whether a list is for the places of one object's own array. A component has no numbers beside its columns, and
 * a column that is as short as a colour is still growing, with a hole for the entity 0.
 */
function isOwnVector(holder: object, member: unknown, list: unknown): list is readonly unknown[] {
  return (
    mayBeVector(list) &&
    isColumn(member) &&
    member.length === list.length &&
    (!!list[0] ||
      (list.length < 5 && 0 in list && 0 in member) ||
      Object.values(holder).some(Number.isFinite))
  )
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
    const item = Array.isArray(part) ? itemOf(part) : 0
    if (isObject(item) || (item === undefined && isForMembers(values, item)))
      this.addProperties(item, values, path, path)
    else if (isColumn(part) && !namesMembers(values, part)) this.addTrack(path.column(part), values)
    else if (isAccessor(part) && !namesMembers(values, part)) this.addTrack(path.accessor(part), values)
    else if (isObject(part)) this.addMembers(part, values, path)
    else
      throw invalid(
        `the field ${path.name}`,
        'a number, an array indexed by entity, or a { get, set } accessor',
        part,
      )
  }

  private addMembers(part: Record<string, unknown>, values: unknown, path: FieldPath): void {
    const makeField = fieldMakers.get(part)
    const members = membersOf(values, path, false)
    for (const key in members) {
      const member = part[key]
      if (makeField) this.addTrack(makeField(key), members[key])
      else if (typeof member === 'number') this.addTrack(path.child(key).member(part), members[key])
      else if (!isObject(member) ? !(key in part) || key in Object.prototype : key === '__proto__')
        throw unknown(
          'field',
          key,
          Object.keys(part).map((own) => own.replace(/^_/, '')),
          placeOf(key, []),
        )
      else
        this.add(
          member,
          isOwnVector(part, member, members[key]) ? { ...members[key] } : members[key],
          path.child(key),
        )
    }
  }

  /** @param specimen What one of the items has there, if there is any yet. */
  private addProperties(specimen: unknown, values: unknown, path: FieldPath, items: FieldPath): void {
    for (const [key, value] of Object.entries(membersOf(values, path, isForMembers(values, specimen)))) {
      const inner = isObject(specimen) ? specimen[key] : undefined
      if (isForMembers(value, inner)) this.addProperties(inner, value, path.child(key), items)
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

/** Whether an array's or an accessor's own numbers are meant. */
function namesMembers(values: unknown, part: object): boolean {
  return (
    isNested(values) &&
    Object.keys(values).every((key) => key !== 'length' && typeof Reflect.get(part, key) === 'number')
  )
}

function membersOf(values: unknown, path: FieldPath, mayBeList: boolean): Record<string, unknown> {
  const isList = mayBeList && isColumn(values) && 0 in values
  if (isObject(values) && (isList || !isSource(values)) && path.keys.length < DEEPEST) return values
  throw invalid(
    `the values for ${path.name}`,
    `an object that names its fields${mayBeList ? ', or a list' : ''}`,
    values,
  )
}
