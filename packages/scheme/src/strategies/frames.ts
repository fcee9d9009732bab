import { type Action, repeat, to } from 'bitecs-tween'
import type { Open } from '../compiling/compile-strategy'
import { onFields } from '../compiling/fields'
import { later } from '../compiling/piece'
import type { Step } from '../compiling/step'

/** A frame is due within this many seconds of its time, as every moment is. */
const MOMENT = 1e-6

export function jumpFrames(step: Step): Open {
  step.nameParams('n')
  const stride = step.has('n') ? step.number('n', 'positiveCount') : 1
  const field = step.field('frame')
  const count = step.frameCount()
  const { tick } = step

  const show = (duration: number, lastTick = Infinity): Action => {
    // From 0 to 1, the field is the ease's own result.
    const ease = (t: number): number => {
      const ticks = Math.min(Math.floor((t * duration + Math.min(MOMENT, tick / 2)) / tick), lastTick)
      return ((stride % count) * (ticks % count)) % count
    }
    return onFields([field], [{ from: 0, to: 1, ease }], (component, values) =>
      to(component, values, { duration }),
    )
  }
  const ticksOfOnePlay = Math.ceil(count / stride)
  return {
    lasting: (seconds) => later(seconds, () => show(seconds)),
    once: () => later(ticksOfOnePlay * tick, () => show(ticksOfOnePlay * tick, ticksOfOnePlay - 1)),
    loop: () => later(Infinity, () => repeat(show((count / greatestDivisor(count, stride)) * tick))),
  }
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b)
}
