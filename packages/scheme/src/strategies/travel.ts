// The modern strategies that take up to three fields along a curve.
import { type Action, type ArcOptions, arc, path } from 'bitecs-tween'
import { type FieldBinding, holderOf } from '../compiling/fields'
import type { Step } from '../compiling/step'
import { show } from '../problems/wording'
import { readFields, readNumberList, readPerField } from './lists'
import { readTiming } from './options'

export function arcStep(step: Step): Action {
  const fields = readFields(step)
  const goals = readPerField(step, 'to', fields.length)
  const lifts = readPerField(step, 'lift', fields.length)
  const options = readTravel(step)
  step.finish()
  return arc(partOf(holderOf(fields)), pointOf(fields, goals), { ...options, lift: pointOf(fields, lifts) })
}

export function pathStep(step: Step): Action {
  const { attributes } = step
  const fields = readFields(step)
  const numbers = readNumberList(step, 'points', 'any')
  const curve = attributes.choice('curve', ['smooth', 'lines', 'bezier'])
  const options = { ...readTravel(step), curve, relative: attributes.flag('relative') }
  const width = fields.length
  if (numbers.length % width > 0)
    attributes.fail(`points has ${numbers.length} numbers, and each point needs ${width}.`, 'points')
  step.finish()
  const part = partOf(holderOf(fields))
  const points = Array.from({ length: numbers.length / width }, (_, i) =>
    pointOf(fields, numbers.slice(i * width, (i + 1) * width)),
  )
  return path(part, points, options)
}

function readTravel(step: Step): Omit<ArcOptions, 'lift'> {
  const angle = step.has('face') ? step.field(step.text('face'), 'face') : undefined
  return {
    ...readTiming(step),
    constantSpeed: step.attributes.flag('constantspeed'),
    face: angle && [angle[0], angle.slice(1).join('.')],
    unit: step.attributes.choice('unit', ['radians', 'degrees']),
  }
}

function partOf([component, ...keys]: FieldBinding): Record<string, number[]> {
  let part = component
  for (const key of keys) {
    if (Array.isArray(part) && typeof key === 'string')
      throw new TypeError(`A curve cannot reach into ${show(key)} of each item of an array. Bind accessors.`)
    part = Reflect.get(part, key)
  }
  return part as Record<string, number[]>
}

function pointOf<Value>(fields: readonly FieldBinding[], values: readonly Value[]): Record<string, Value> {
  return Object.fromEntries(fields.map((field, i) => [field.at(-1), values[i]]))
}
