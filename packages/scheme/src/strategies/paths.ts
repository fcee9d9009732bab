// The classic strategy `move`, and the paths that it has without the game's help.
import { type Action, by, shake, to } from 'bitecs-tween'
import { onFields } from '../compiling/fields'
import { BROKEN, later, type Piece } from '../compiling/piece'
import type { Setup } from '../compiling/setup'
import type { Step } from '../compiling/step'
import type { MovePath } from '../compiling/strategy'
import { atAttribute } from '../problems/place'
import { narrow, toId } from '../reading/numbers'
import { parabola } from './parabola'

export function move(step: Step): Action | Piece {
  step.nameParams('path', 'steps', 'amount')
  const name = step.text('path')
  const duration = step.number('steps', 'count') * step.tick
  const path = step.setup.paths.get(name) ?? step.setup.paths.get(toPathKey(name))
  if (path) return path(step, duration)
  const { problems, place } = step.attributes
  if (name !== '') problems.addUnknown(atAttribute(place, 'param'), 'path', name, step.setup.paths)
  return BROKEN
}

function toPathKey(name: string): string {
  return toId(narrow(name)).toLowerCase()
}

function along(axis: 'x' | 'y'): (step: Step, duration: number) => Piece {
  return (step, duration) => {
    const distance = step.number('amount') * step.number('steps', 'count')
    const field = step.field(axis)
    return later(duration, () =>
      onFields([field], [distance], (component, values) => by(component, values, { duration })),
    )
  }
}

function line(step: Step, duration: number): Piece {
  // Files give a line an amount too. It has no effect, but it must make sense.
  if (step.has('amount')) step.number('amount')
  const fields = [step.field('x'), step.field('y')]
  const { x, y } = step.end
  return later(duration, () =>
    onFields(fields, [x, y], (component, values) => to(component, values, { duration })),
  )
}

function wobble(step: Step, duration: number): Piece {
  const amount = step.number('amount')
  const fields = [step.field('x'), step.field('y')]
  return later(duration, () =>
    onFields(fields, [amount, amount], (component, values) => shake(component, values, { duration })),
  )
}

export function withBuiltInPaths(added: readonly [string, MovePath][]): Setup['paths'] {
  const builtIn = { vertical: along('y'), horizontal: along('x'), line, parabola, shake: wobble }
  const paths = new Map([...Object.entries(builtIn), ...added].map(([name, path]) => [toPathKey(name), path]))
  // The code means whichever parabola the game has, unless the game gives it another meaning.
  return paths.set('6', paths.get('6') ?? paths.get('parabola') ?? parabola)
}
