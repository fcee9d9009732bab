// Strategies that hand their fields and attributes to the core's step of the same name, which checks the rest.
import { type Action, color, follow, home, punch, shake, slerp, snap, spring, turn } from 'bitecs-tween'
import { holderOf, onFields } from '../compiling/fields'
import type { Step } from '../compiling/step'
import { readFields, readPerField } from './lists'
import { readNumbers, readSources, readTiming } from './options'

/** Reads `field`, and a value for each from the attribute `name`. */
function onGoals<Options>(
  step: Step,
  name: 'to' | 'by',
  make: (component: object, values: never, options: Options) => Action,
  options: Options,
): Action {
  const fields = readFields(step)
  const goals = readPerField(step, name, fields.length)
  step.finish()
  return onFields(fields, goals, (component, values) => make(component, values, options))
}

const PHYSICS = ['stiffness', 'damping', 'mass', 'bounce'] as const

function colorStep(step: Step): Action {
  const fields = readFields(step)
  const text = step.text('to')
  const goal = text === '' || text.startsWith('#') ? text : step.toValue('to', text, 'count')
  const options = {
    ...readTiming(step),
    ...readNumbers(step, 'max'),
    space: step.attributes.choice('space', ['srgb', 'linear', 'oklab']),
    packing: step.attributes.choice('packing', ['rgb', 'rgba', 'argb', 'abgr']),
  }
  step.finish()
  const holder = fields.length === 1 ? fields[0] : holderOf(fields)
  return onFields([holder], [goal], (component, values) => color(component, values, options))
}

export const FEEL: Readonly<Record<string, (step: Step) => Action>> = {
  spring: (step) =>
    onGoals(step, 'to', spring, { ...readNumbers(step, ...PHYSICS), ...readSources(step, 'duration') }),
  shake: (step) =>
    onGoals(step, 'by', shake, {
      duration: step.value('duration', 'notNegative'),
      ...readNumbers(step, 'frequency'),
      ...readSources(step, 'seed'),
      fade: !step.has('fade') || step.attributes.flag('fade'),
    }),
  punch: (step) =>
    onGoals(step, 'by', punch, {
      duration: step.value('duration', 'notNegative'),
      ...readNumbers(step, 'swings'),
    }),
  snap: (step) => onGoals(step, 'to', snap, { ...readTiming(step), ...readNumbers(step, 'step') }),
  turn: (step) =>
    onGoals(step, 'to', turn, {
      ...readTiming(step),
      way: step.attributes.choice('way', ['shortest', 'clockwise', 'counterClockwise']),
      unit: step.attributes.choice('unit', ['radians', 'degrees']),
    }),
  slerp: (step) => onGoals(step, 'to', slerp, readTiming(step)),
  home: (step) => onGoals(step, 'to', home, { ...readTiming(step), ...readSources(step, 'entity') }),
  follow: (step) =>
    onGoals(step, 'to', follow, {
      spring: readNumbers(step, ...PHYSICS),
      ...readSources(step, 'entity', 'duration'),
    }),
  color: colorStep,
}
