// The strategies with named attributes and seconds.
import { type Action, call, type Source, sequence, to, wait } from 'bitecs-tween'
import { BROKEN, type Piece } from '../compiling/piece'
import type { Step } from '../compiling/step'
import { toId } from '../reading/numbers'
import { onFields } from './fields'
import { readFields, readPerField } from './lists'

export function tween(step: Step): Action {
  const fields = readFields(step)
  const [from, goal, by] = ['from', 'to', 'by'].map((name): (Source | undefined)[] =>
    step.has(name) ? readPerField(step, name, fields.length) : [],
  )
  if (step.has('to') ? step.has('by') : !step.has('from') && !step.has('by'))
    step.attributes.fail('tween needs from, to or by, but not both to and by.')
  const options = { duration: step.value('duration', 'notNegative'), ease: step.ease() }
  const motions = fields.map((_, i) => ({ from: from[i], to: goal[i], by: by[i] }))
  return onFields(fields, motions, (component, values) => to(component, values, options))
}

export function pause(step: Step): Action {
  return wait(step.value('duration', 'notNegative'))
}

export function event(step: Step): Action {
  const name = step.text('name')
  const { onEvent } = step.setup
  return onEvent ? call((world, eid, data) => onEvent(world, eid, name, data)) : sequence()
}

export function use(step: Step): Piece {
  const id = toId(step.text('effect'))
  return (id !== '' && step.unit.use(id, step.attributes.place)) || BROKEN
}
