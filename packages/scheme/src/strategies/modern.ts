// The strategies with named attributes and seconds.
import { by, call, type Source, wait } from 'bitecs-tween'
import { BROKEN, EMPTY, later, type Piece } from '../compiling/piece'
import type { Step } from '../compiling/step'
import { toId } from '../reading/numbers'
import { onFields } from './fields'
import { readFields, readPerField } from './lists'

export function tween(step: Step): Piece {
  const fields = readFields(step)
  const read = (name: string): Source[] | undefined =>
    step.has(name) ? readPerField(step, name, fields.length) : undefined
  const from = read('from')
  const goal = read('to')
  const offset = read('by')
  if (goal ? offset : !from && !offset)
    step.attributes.fail('tween needs from, to or by, but not both to and by.')
  const options = {
    duration: step.value('duration', 'notNegative'),
    ease: step.ease(),
    additive: step.attributes.flag('additive'),
  }
  return later(options.duration, () => {
    const motions = fields.map((_, i) => ({ from: from?.[i], to: goal?.[i], by: offset?.[i] }))
    return onFields(fields, motions, (component, values) => by(component, values, options))
  })
}

export function pause(step: Step): Piece {
  const duration = step.value('duration', 'notNegative')
  return later(duration, () => wait(duration))
}

export function event(step: Step): Piece {
  const name = step.text('name')
  const { onEvent } = step.setup
  return onEvent ? later(0, () => call((world, eid, data) => onEvent(world, eid, name, data))) : EMPTY
}

export function use(step: Step): Piece {
  const id = toId(step.text('effect'))
  const used = id !== '' && step.unit.use(id, step.attributes.place)
  return used ? { length: used.length, isBounded: used.isBounded, build: () => used.build() } : BROKEN
}
