// The strategies with named attributes and seconds.
import { by, call, type Source, wait } from 'bitecs-tween'
import { onFields } from '../compiling/fields'
import { BROKEN, EMPTY, later, type Piece } from '../compiling/piece'
import type { Step } from '../compiling/step'
import { atAttribute } from '../problems/place'
import { toId } from '../reading/numbers'
import { readFields, readPerField } from './lists'

export function tween(step: Step): Piece {
  const fields = readFields(step)
  // No closure here names `step`: the piece would keep it, and with it the whole compiling of its definition.
  const from = readIfPresent(step, 'from', fields.length)
  const goal = readIfPresent(step, 'to', fields.length)
  const offset = readIfPresent(step, 'by', fields.length)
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

function readIfPresent(step: Step, name: string, count: number): Source[] | undefined {
  return step.has(name) ? readPerField(step, name, count) : undefined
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
  const used = id !== '' && step.unit.use(id, atAttribute(step.attributes.place, 'effect'))
  return used ? { length: used.length, isBounded: used.isBounded, build: () => used.build() } : BROKEN
}
