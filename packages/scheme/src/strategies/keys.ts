import { type Action, clip, createClip, type Ease } from 'bitecs-tween'
import { BROKEN, type Piece } from '../compiling/piece'
import type { Step } from '../compiling/step'
import { readFields, readNumberList } from './lists'

const INTERPOLATIONS = ['linear', 'step', 'hermite', 'bezier'] as const

/** Keyframes, which all the listed fields follow. */
export function keys(step: Step): Action | Piece {
  const { attributes } = step
  const fields = readFields(step)
  const times = readNumberList(step, 'at', 'notNegative')
  const values = readNumberList(step, 'values', 'any')
  const interpolation = attributes.choice('interpolation', INTERPOLATIONS) ?? 'linear'
  const eases = readEases(step)
  const additive = attributes.flag('additive')

  const isCubic = interpolation === 'hermite' || interpolation === 'bezier'
  if (times.length > 0 && values.length > 0 && values.length !== times.length * (isCubic ? 3 : 1)) {
    const each = isCubic ? 'three values (in, value and out)' : 'one value'
    attributes.fail(
      `Each of the ${times.length} times in at needs ${each}, but values has ${values.length}.`,
      'values',
    )
  }
  if (times.some((time, i) => time < times[i - 1])) attributes.fail('The times in at must not fall.', 'at')
  if (eases.length > 0 && interpolation !== 'linear')
    attributes.fail('ease goes with linear interpolation only.', 'ease')
  if (eases.length > 1 && eases.length !== times.length - 1)
    attributes.fail(
      `ease has ${eases.length} names. Give one, or one for each stretch between two keys.`,
      'ease',
    )
  step.finish()
  // Each field gets a copy of the keys.
  if (!step.unit.admits(attributes.place, fields.length * times.length)) return BROKEN

  const ease = eases.length > 1 ? eases : eases[0]
  const channels = fields.map(([component, ...path]) => {
    const field = path.length > 0 ? path.join('.') : undefined
    return { component, fields: field, times, values, interpolation, ease }
  })
  return clip(createClip({ channels }), { additive })
}

function readEases(step: Step): Ease[] {
  // A semicolon between brackets is the ease's own.
  const names = step.attributes.text('ease')?.match(/(?:[^;；(]|\([^)]*\)?)+/g) ?? []
  return names.filter((name) => name.trim() !== '').map((name) => step.toEase(name.trim()))
}
