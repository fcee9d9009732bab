import { checkOptional, checkOptions, invalid, isObject, isSeconds, SECONDS } from '../base/errors'
import type { Ease } from '../eases/ease'
import type { FieldKey } from '../fields/field-keys'
import { distinctFields } from '../fields/field-list'
import type { NodeFinder } from '../rigs/rig-field'
import type { KeyTimes } from './key-times'
import { type ClipData, type KeyChannel, Keyframes } from './keyframes'
import { readChannel } from './read-channel'

/**
 * The keys of one field, or of a group that has the same times.
 *
 * @example
 * const bob: ClipChannel = { target: 'head', component: Position, fields: 'y', times: [0, 1], values: [0, 2] }
 */
export interface ClipChannel<Component = object | string> {
  /** A node of the rig, by name or index, or a way to find one. Left out, it is the tween's own target. */
  target?: string | number | NodeFinder
  /** A component, or the name that the rig has for one. */
  component: Component
  /** Keys of the component, with dots for nested ones. Left out for a component that is a bare array. */
  fields?: NoInfer<FieldKey<Component> | readonly FieldKey<Component>[]>
  /** In seconds, never falling. Two equal times make a jump. */
  times: ArrayLike<number>
  /** For each key, a number for each field. With `hermite` and `bezier`, three such groups: in, value, out. */
  values: ArrayLike<number>
  /** In place of `values` in the mode `loop`, for a curve whose ends then meet smoothly. */
  loopValues?: ArrayLike<number>
  /** `linear` by default. The ins and outs of `hermite` are slopes per second, and those of `bezier` control values. */
  interpolation?: 'step' | 'linear' | 'hermite' | 'bezier'
  /** The fields are x, y, z and w of a rotation, which takes the shortest way and keeps unit length. */
  quaternion?: boolean
  /** For a switch, which cannot be added to: in an additive clip, its values replace the field's from a weight of 0.5 up. */
  absolute?: boolean
  /** With `linear`: one ease for all keys, or one for the stretch after each. */
  ease?: Ease | readonly Ease[]
}

/**
 * A clip's keys, as `createClip` takes them.
 *
 * @example
 * const still: ClipDefinition = { name: 'still', duration: 2, channels: [] }
 */
export interface ClipDefinition<
  Components extends readonly (object | string)[] = readonly (object | string)[],
> {
  /** For errors to name it by. */
  name?: string
  /** The time of the last key by default. */
  duration?: number
  /** Its values are offsets, so `clip` plays it as additive unless told otherwise. */
  additive?: boolean
  /** Channels that find no target are left out, with one warning in the console, so long as another finds one. */
  skipMissing?: boolean
  /** No two may move the same field. */
  channels: readonly [...{ [I in keyof Components]: ClipChannel<Components[I]> }]
}

/**
 * Checks and copies a clip's keys.
 *
 * @example
 * const hop = createClip({ channels: [{ component: Position, fields: 'y', times: [0, 0.2, 0.5], values: [0, 8, 0] }] })
 */
export function createClip<Components extends readonly (object | string)[]>(
  definition: ClipDefinition<Components>,
): ClipData {
  if (!isObject(definition)) throw invalid('a clip', 'an object such as { channels }', definition)
  checkOptions(definition, ['channels', 'name', 'duration', 'additive', 'skipMissing'])
  const { name, duration, additive = false, skipMissing = false } = definition
  checkOptional('additive', 'boolean', additive)
  checkOptional('skipMissing', 'boolean', skipMissing)
  if (name !== undefined && typeof name !== 'string') throw invalid("a clip's name", 'a string', name)
  if (duration !== undefined && !isSeconds(duration)) throw invalid('duration', SECONDS, duration)
  if (!Array.isArray(definition.channels)) throw invalid('channels', 'an array', definition.channels)

  const knownTimes = new Map<string, KeyTimes>()
  const channels = Array.from(definition.channels as readonly ClipChannel[], (channel, i) =>
    readChannel(`channels[${i}]`, name === undefined ? '' : ` of the clip '${name}'`, channel, knownTimes),
  )
  checkFieldsDiffer(channels)
  const lastKey = channels.reduce((last, { keyTimes }) => Math.max(last, keyTimes.given.at(-1) as number), 0)
  return new Keyframes(name, duration ?? lastKey, channels, additive, skipMissing)
}

function checkFieldsDiffer(channels: readonly KeyChannel[]): void {
  const distinct = distinctFields(channels.flatMap(({ fields }) => fields))
  let place = 0
  for (const { label, fields } of channels) {
    for (const field of fields) {
      if (distinct.placeOf(field) < place++)
        throw new TypeError(`${label} moves ${field.name}, which the clip moves already.`)
    }
  }
}
