import { wait } from 'bitecs-tween'
import type { Tick } from '../compiling/compile-strategy'
import { later, type Piece } from '../compiling/piece'
import type { Step } from '../compiling/step'
import { fade, scale } from './factors'
import { FEEL } from './feel'
import { jumpFrames } from './frames'
import { keys } from './keys'
import { event, pause, tween, use } from './modern'
import { move } from './paths'
import { arcStep, pathStep } from './travel'

function frame(step: Step): Tick {
  step.nameParams('ms')
  return { tick: step.number('ms', 'positive') / 1000 }
}

function times(step: Step): Piece {
  step.nameParams('n')
  const duration = step.number('n', 'count') * step.tick
  return later(duration, () => wait(duration))
}

export const STRATEGIES = {
  frame,
  move,
  scale,
  fade,
  jmp_frame: jumpFrames,
  times,
  tween,
  wait: pause,
  event,
  use,
  keys,
  arc: arcStep,
  path: pathStep,
  ...FEEL,
}
