// The classic strategies that multiply a value at each tick.
import { type Ease, to } from 'bitecs-tween'
import type { Open } from '../compiling/compile-strategy'
import { onFields } from '../compiling/fields'
import { later, type Piece } from '../compiling/piece'
import type { Step } from '../compiling/step'
import { logarithm, powersOf } from './powers'

/** One level of an 8-bit alpha. */
const UNSEEN = 1 / 255

export function scale(step: Step): Piece {
  step.nameParams('start', 'fx', 'fy', 'steps')
  const start = step.number('start')
  const fx = step.number('fx', 'notNegative')
  const fy = step.number('fy', 'notNegative')
  const steps = step.number('steps', 'count')
  const fields = [step.field('scaleX'), step.field('scaleY')]
  const duration = steps * step.tick
  const largest = Math.max(fx, fy)
  if (largest > 1 && !Number.isFinite(start * powersOf(largest)(steps)))
    throw new RangeError(`A factor of ${largest} over ${steps} steps is too large for a number.`)

  return later(duration, () => {
    const motions = [powersOf(fx), powersOf(fy)].map((power) => follow((k) => start * power(k), steps))
    return onFields(fields, motions, (component, values) => to(component, values, { duration }))
  })
}

export function fade(step: Step): Piece | Open {
  step.nameParams('start', 'factor', 'steps')
  const start = step.number('start')
  const factor = step.number('factor', 'notNegative')
  const alpha = step.field('alpha')
  const { tick } = step
  const over = (steps: number, duration = steps * tick): Piece =>
    later(duration, () => {
      const power = powersOf(factor)
      const motion = follow((k) => (start > 0 ? Math.min(start * power(k), 1) : 0), steps)
      return onFields([alpha], [motion], (component, values) => to(component, values, { duration }))
    })

  if (step.has('steps')) return over(step.number('steps', 'count'))
  return {
    lasting: (seconds) => over(toTicks(seconds, tick), seconds),
    once: () => over(ticksToSettle(start, factor)),
  }
}

/** How many ticks fit, which is a whole number where only rounding says otherwise. */
function toTicks(seconds: number, tick: number): number {
  const ticks = seconds / tick
  return Math.abs(ticks - Math.round(ticks)) < 1e-9 ? Math.round(ticks) : ticks
}

/** The first whole tick at which a fade is as good as at its limit. */
function ticksToSettle(start: number, factor: number): number {
  if (start <= 0 || factor === 1) return 0
  if (factor === 0) return start > UNSEEN ? 1 : 0
  const threshold = factor < 1 ? UNSEEN : 1 - UNSEEN
  return Math.max(Math.ceil((logarithm(threshold) - logarithm(start)) / logarithm(factor) - 1e-9), 0)
}

/** The motion of a field whose value after k ticks is `valueAt(k)`, which only rises or only falls. */
function follow(valueAt: (k: number) => number, steps: number): { from: number; to: number; ease: Ease } {
  const first = valueAt(0)
  const last = valueAt(steps)
  const ease = (t: number): number => (valueAt(t * steps) - first) / (last - first)
  return { from: first, to: last, ease: first === last ? 'linear' : ease }
}
