import { type Action, arc, by, parallel, type Source, sequence, type TweenWorld, to } from 'bitecs-tween'
import { type FieldBinding, onFields, readField } from '../compiling/fields'
import { BROKEN, later, type Piece } from '../compiling/piece'
import type { Step } from '../compiling/step'
import type { SchemeStep } from '../compiling/strategy'
import { EXTRA_PARTS } from '../limits'

export function parabola(step: Step, duration: number): Piece {
  const amount = step.has('amount') ? step.number('amount') : undefined
  const x = step.field('x')
  const y = step.field('y')
  const { end } = step
  if (!step.unit.affords(step.attributes.place, EXTRA_PARTS.parabola)) return BROKEN
  return later(duration, () => {
    const flight = (lift: Source): Action =>
      parallel(
        onFields([x], [end.x], (component, values) => to(component, values, { duration })),
        riseAndFall(y, end.y, lift, duration),
      )
    return amount === undefined ? withDistance(x, y, end, flight) : flight(-amount)
  })
}

/**
 * Gives the flight a third of its distance as its lift. A function source cannot read params, and a scratch field
 * would keep the tween from ever being replaced. So steps of no length take the entity to the end point and back.
 */
function withDistance(
  x: FieldBinding,
  y: FieldBinding,
  end: SchemeStep['end'],
  flight: (lift: Source) => Action,
): Action {
  const fields = [x, y]
  const start = [0, 0]
  const back = [0, 0]
  const noteStart = (world: TweenWorld, eid: number): number => {
    for (const axis of [0, 1]) start[axis] = readField(fields[axis], world, eid)
    // A field that the tween has lost goes nowhere, and is not asked for its way back.
    back.fill(0)
    return 0
  }
  const wayBack = (axis: number) => (world: TweenWorld, eid: number) => {
    back[axis] = start[axis] - readField(fields[axis], world, eid)
    return back[axis]
  }
  const jump = (...motions: unknown[]): Action =>
    onFields(fields, motions, (component, values) => by(component, values, { duration: 0 }))
  return sequence(
    // Taking the fields over puts their values of this very instant in them.
    jump(0, 0),
    jump(noteStart, noteStart),
    jump({ to: end.x }, { to: end.y }),
    jump(wayBack(0), wayBack(1)),
    flight(() => -Math.sqrt(back[0] * back[0] + back[1] * back[1]) / 3),
  )
}

/** An arc takes a field under one key, which a bare column does not have. */
function riseAndFall(
  [component, ...keys]: FieldBinding,
  goal: Source,
  lift: Source,
  duration: number,
): Action {
  const member: FieldBinding = keys.length > 0 ? [component, ...keys] : [{ y: component }, 'y']
  return onFields([member], [goal], (holder, values) =>
    arc(holder, values, { duration, lift: { [String(member[1])]: lift } }),
  )
}
