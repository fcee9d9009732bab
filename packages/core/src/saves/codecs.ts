// The words that format.ts is written in. Each writes a value as numbers, and reads and checks it again.
import { damaged, pick } from './faults'
import type { Move, Part } from './parts'
import type { Loading, Saving } from './streams'
import { describeFunction } from './thing-writer'

export interface Codec<Value> {
  write(saving: Saving, value: Value): void
  read(loading: Loading): Value
}

export type Of<Described> = Described extends Codec<infer Value> ? Value : never

/** A finite number, or NaN for none. */
export const maybe: Codec<number> = {
  write: (saving, value) => saving.number(Number.isFinite(value) ? value : Number.NaN),
  read(loading) {
    const value = loading.number()
    if (Math.abs(value) === Infinity) throw damaged('a number in it is not finite')
    return value
  },
}

/** 0 is stored as absent. */
export function within(least: number, most: number): Codec<number> {
  return {
    write: (saving, value) => saving.number(Object.is(value, 0) ? Number.NaN : value),
    read(loading) {
      const stored = loading.number()
      const value = Number.isNaN(stored) ? 0 : stored
      if (value < least || value > most) throw damaged(`it has ${value} where ${least} to ${most} belongs`)
      return value
    },
  }
}

/** The limits are literals, so that a bundler can drop it. */
export const finite = /* @__PURE__ */ within(-1.7976931348623157e308, 1.7976931348623157e308)

function writeWhole(saving: Saving, value: number): void {
  saving.number(value || Number.NaN)
}

export const whole: Codec<number> = {
  write: writeWhole,
  read(loading) {
    const value = loading.number() || 0
    if (value >>> 0 !== value) throw damaged(`it has ${value} where a count or a place belongs`)
    return value | 0
  },
}

/** Stored as its place among the choices. */
export function oneOf<const Choice>(choices: readonly Choice[]): Codec<Choice> {
  return {
    write: (saving, choice) => whole.write(saving, choices.indexOf(choice)),
    read: (loading) => pick(choices, whole.read(loading), 'a choice'),
  }
}

export const flag = /* @__PURE__ */ oneOf([false, true])

export function optional<Value>(codec: Codec<Value>): Codec<Value | undefined> {
  return {
    write(saving, value) {
      flag.write(saving, value !== undefined)
      if (value !== undefined) codec.write(saving, value)
    },
    read: (loading) => (flag.read(loading) ? codec.read(loading) : undefined),
  }
}

export function readCount(loading: Loading): number {
  const count = whole.read(loading)
  if (count < 0 || count > loading.mostLeft) throw damaged('a list in it is longer than itself')
  return count
}

export function list<Item>(codec: Codec<Item>): Codec<readonly Item[]> {
  return {
    write(saving, items) {
      whole.write(saving, items.length)
      for (const item of items) codec.write(saving, item)
    },
    read(loading) {
      const items: Item[] = []
      for (let left = readCount(loading); left > 0; left--) items.push(codec.read(loading))
      return items
    },
  }
}

/** Its members, one after another. */
export function record<Members extends Record<string, Codec<unknown>>>(
  members: Members,
): Codec<{ readonly [Key in keyof Members]: Of<Members[Key]> }> {
  const entries = Object.entries(members)
  return {
    write(saving, value) {
      for (const [key, codec] of entries) codec.write(saving, value[key])
    },
    read(loading) {
      const value: Record<string, unknown> = {}
      for (const [key, codec] of entries) value[key] = codec.read(loading)
      return value as never
    },
  }
}

/** Something in the table, by its place there. */
export function thing<Value>(
  wanted: string,
  is: (value: unknown, kind: string) => boolean,
  add: (saving: Saving, value: Value) => number,
): Codec<Value> {
  return {
    write: (saving, value) => whole.write(saving, add(saving, value)),
    read: (loading) => loading.things.get(whole.read(loading), wanted, is),
  }
}

/** The same, with the place 0 for none. */
export function optionalThing<Value>(
  wanted: string,
  is: (value: unknown, kind: string) => boolean,
  add: (saving: Saving, value: Value) => number,
): Codec<Value | undefined> {
  return {
    write: (saving, value) => whole.write(saving, value === undefined ? 0 : add(saving, value)),
    read(loading) {
      const place = whole.read(loading)
      return place === 0 ? undefined : loading.things.get<Value>(place, wanted, is)
    },
  }
}

/** @param use What it is to its tween, for an error. */
export function callback<Fn extends { name: string }>(use: string): Codec<Fn | undefined> {
  return optionalThing<Fn>(
    'a function',
    (value) => typeof value === 'function',
    ({ things }, fn) => things.known(fn) ?? things.named(fn, `${describeFunction(fn)}, as ${use}`),
  )
}

export const text = /* @__PURE__ */ thing<string>(
  'a text',
  (value) => typeof value === 'string',
  ({ things }, value) => things.data(value),
)

/** A list of texts, with null for a gap. */
export const texts = /* @__PURE__ */ thing<readonly (string | null)[]>(
  'a list of texts',
  (value) => Array.isArray(value) && value.every((item) => item === null || typeof item === 'string'),
  ({ things }, value) => things.list(value),
)

export const entity: Codec<number> = {
  write: writeWhole,
  read: (loading) => loading.renaming.entityOf(loading.number() || 0),
}

/** It reads as 0 in a world that lacks it. */
export const entityIfAny: Codec<number> = {
  write: writeWhole,
  read: (loading) => loading.tryEntityOf(loading.number() || 0),
}

/** By its name. */
export const clock: Codec<string> = {
  write(saving, name) {
    saving.clocks.add(name)
    text.write(saving, name)
  },
  read(loading) {
    const name = text.read(loading)
    loading.clocks.add(name)
    return name
  },
}

/** A tween's place in the save. */
export const tween: Codec<number> = {
  write: writeWhole,
  read(loading) {
    const place = whole.read(loading)
    if (place < 0 || place >= loading.tweenCount) throw damaged('it refers to a tween that it does not have')
    return place
  },
}

/** Of the present tween's action. */
export const part: Codec<Part> = {
  write: (saving, { index }) => whole.write(saving, index),
  read: (loading) => pick(loading.layout?.parts ?? [], whole.read(loading), 'a part of an action'),
}

export const move: Codec<Move> = {
  write: (saving, { index }) => whole.write(saving, index),
  read: (loading) => pick(loading.layout?.moves ?? [], whole.read(loading), 'a field'),
}
