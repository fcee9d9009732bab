import { checkOptional, checkOptions, invalid, isObject, isSeconds, SECONDS, unknown } from '../base/errors'
import type { Easing } from '../eases/ease'
import { resolveEase } from '../eases/resolve'
import { isColumn } from '../fields/column'
import type { Field } from '../fields/field'
import { dot, normalize } from '../math/quaternion'
import { channelField } from '../rigs/rig-field'
import type { ClipChannel } from './create-clip'
import { Arcs, Cubics, type Curve, Lines } from './curves'
import { KeyTimes } from './key-times'
import type { KeyChannel } from './keyframes'

const KEYS = [
  'target',
  'component',
  'fields',
  'times',
  'values',
  'loopValues',
  'interpolation',
  'quaternion',
  'absolute',
  'ease',
]
const INTERPOLATIONS = ['step', 'linear', 'hermite', 'bezier']

/** Leaves room for any overshoot in a Float32, so that no loop has to look out for overflow. */
const LARGEST = 1e30

/** Checks and compiles a channel. `knownTimes` has those of the clip's earlier channels. */
export function readChannel(
  place: string,
  ofClip: string,
  channel: ClipChannel,
  knownTimes: Map<string, KeyTimes>,
): KeyChannel {
  const nameOf = (part: string): string => `${place}${part}${ofClip}`
  if (!isObject(channel))
    throw invalid(nameOf(''), 'an object such as { component, fields, times, values }', channel)
  checkOptions(channel, KEYS)
  const { interpolation = 'linear', quaternion = false, absolute = false } = channel
  if (!INTERPOLATIONS.includes(interpolation))
    throw unknown(`interpolation in ${nameOf('')},`, String(interpolation), INTERPOLATIONS)
  checkOptional(nameOf('.quaternion'), 'boolean', quaternion)
  checkOptional(nameOf('.absolute'), 'boolean', absolute)

  const fields = readFields(nameOf, channel)
  const times = readTimes(nameOf, channel.times)
  const isCubic = interpolation === 'hermite' || interpolation === 'bezier'
  const readCurve = (key: string, given: ArrayLike<number>): Curve => {
    const values = readValues(nameOf, key, given, times.length, fields.length, isCubic)
    if (quaternion) readRotations(nameOf, values, isCubic)
    if (isCubic)
      return new Cubics(values, fields.length, interpolation === 'hermite' ? times : undefined, quaternion)
    if (quaternion) return new Arcs(values, interpolation === 'step')
    return new Lines(values, fields.length, interpolation === 'step')
  }
  const curve = readCurve('.values', channel.values)
  const loopCurve = channel.loopValues === undefined ? curve : readCurve('.loopValues', channel.loopValues)
  const easings = readEasings(nameOf, channel, times.length)
  const jumps = interpolation === 'step' || easings?.some((easing) => easing.jumps) === true
  const text = `${jumps} ${times.join()}`
  const keyTimes = knownTimes.get(text) ?? new KeyTimes(times, jumps)
  knownTimes.set(text, keyTimes)
  return {
    label: nameOf(''),
    fields,
    keyTimes,
    curve,
    loopCurve,
    easings,
    isRotation: quaternion,
    isAbsolute: absolute,
  }
}

type Namer = (part: string) => string

function readFields(nameOf: Namer, { target, component, fields, quaternion }: ClipChannel): Field[] {
  if (target !== undefined && !isTarget(target))
    throw invalid(nameOf('.target'), "a node's name or index, or a finder such as { id, name, find }", target)
  if (typeof component !== 'string' && !isObject(component))
    throw invalid(nameOf('.component'), 'a component, or its name in the rig', component)
  const keys: unknown[] = Array.isArray(fields) ? fields : [fields]
  const isKey = (key: unknown): boolean => typeof key === 'string' || typeof key === 'number'
  if (fields !== undefined && (keys.length === 0 || !keys.every(isKey)))
    throw invalid(nameOf('.fields'), "a field's key, or a list of them", fields)
  if (quaternion && keys.length !== 4)
    throw invalid(`the number of fields of ${nameOf('')}`, '4 for a quaternion', keys.length)
  return keys.map((key) => channelField(target, component, key === undefined ? key : String(key)))
}

function isTarget(target: unknown): boolean {
  if (!isObject(target))
    return typeof target === 'string' || (Number.isInteger(target) && (target as number) >= 0)
  return typeof target.id === 'string' && typeof target.name === 'string' && typeof target.find === 'function'
}

function readTimes(nameOf: Namer, times: ArrayLike<number>): Float64Array {
  if (!isColumn(times) || times.length === 0)
    throw invalid(nameOf('.times'), 'an array of one time or more', times)
  for (let i = 0; i < times.length; i++) {
    const time = times[i]
    if (!isSeconds(time)) throw invalid(nameOf(`.times[${i}]`), SECONDS, time)
    if (i > 0 && time < (times[i - 1] as number))
      throw invalid(nameOf(`.times[${i}]`), `sorted, and so at least ${times[i - 1]}`, time)
  }
  return Float64Array.from(times as ArrayLike<number>)
}

function readValues(
  nameOf: Namer,
  key: string,
  values: ArrayLike<number>,
  keys: number,
  width: number,
  isCubic: boolean,
): Float64Array {
  if (!isColumn(values)) throw invalid(nameOf(key), 'an array of numbers', values)
  const length = keys * width * (isCubic ? 3 : 1)
  if (values.length !== length) {
    const wanted = `${length} (${keys} keys × ${width} fields${isCubic ? ' × in, value and out' : ''})`
    throw invalid(`the length of ${nameOf(key)}`, wanted, values.length)
  }
  for (let i = 0; i < length; i++) {
    const value = values[i]
    if (typeof value !== 'number' || !(Math.abs(value) <= LARGEST))
      throw invalid(nameOf(`${key}[${i}]`), 'a finite number within ±1e30', value)
  }
  return Float64Array.from(values as ArrayLike<number>)
}

function readRotations(nameOf: Namer, values: Float64Array, isCubic: boolean): void {
  for (let at = isCubic ? 4 : 0, key = 0; at < values.length; at += isCubic ? 12 : 4, key++) {
    if (!(dot(values, at, values, at) > 0))
      throw new RangeError(
        `Key ${key} of ${nameOf('')} is a quaternion of no length. No rotation is 0, 0, 0, 1.`,
      )
    if (!isCubic) normalize(values, at)
  }
}

function readEasings(
  nameOf: Namer,
  { ease, interpolation = 'linear' }: ClipChannel,
  keys: number,
): Easing[] | undefined {
  if (ease === undefined) return undefined
  if (interpolation !== 'linear')
    throw new TypeError(`${nameOf('')} has an ease and ${interpolation} interpolation. Drop one.`)
  if (!Array.isArray(ease)) return new Array(keys).fill(resolveEase(ease))
  if (ease.length !== keys && ease.length !== keys - 1)
    throw invalid(
      `the length of ${nameOf('.ease')}`,
      `${keys - 1}, one for each stretch between keys`,
      ease.length,
    )
  return Array.from(ease, resolveEase)
}
