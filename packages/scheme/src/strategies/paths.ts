// The classic strategy `move`, and the paths that it has without the game's help.
import { type Accessor, type Action, arc, by, parallel, type Source, sequence, shake, to } from 'bitecs-tween'
import { BROKEN, later, type Piece } from '../compiling/piece'
import type { Step } from '../compiling/step'
import type { Setup } from '../library/setup'
import { narrow, toId } from '../reading/numbers'
import { type FieldBinding, onFields, readField } from './fields'
import type { Path } from './strategy'

export function move(step: Step): Action | Piece {
  step.nameParams('path', 'steps', 'amount')
  const name = step.text('path')
  const duration = step.number('steps', 'count') * step.tick
  const path = step.setup.paths.get(name) ?? step.setup.paths.get(toPathKey(name))
  if (path) return path(step, duration)
  const { problems, place } = step.attributes
  if (name !== '') problems.addUnknown(place, 'path', name, step.setup.paths)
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

const arch = (t: number): number => 4 * t * (1 - t)

function parabola(step: Step, duration: number): Piece {
  const amount = step.has('amount') ? step.number('amount') : undefined
  const x = step.field('x')
  const y = step.field('y')
  const { end } = step
  return later(duration, () => {
    const flight = parallel(
      onFields([x], [end.x], (component, values) => to(component, values, { duration })),
      riseAndFall(y, end.y, amount === undefined ? liftByDistance(x, y) : -amount, duration),
    )
    if (amount !== undefined) return flight
    // Taking the fields over puts their values of this very instant in them, for the height to be read from.
    const takeOver = onFields([x, y], [0, 0], (component, values) => by(component, values, { duration: 0 }))
    return sequence(takeOver, to(NOTE, end, { duration: 0 }), flight)
  })
}

function riseAndFall(y: FieldBinding, goal: Source, lift: Source, duration: number): Action {
  if (y.length === 2)
    return onFields([y], [goal], (component, values) =>
      arc(component, values, { duration, lift: { [String(y[1])]: lift } }),
    )
  // An arc takes only a component's own members, so any other field has its curve laid on top of a line.
  return parallel(
    onFields([y], [lift], (component, values) =>
      by(component, values, { duration, ease: arch, additive: true }),
    ),
    onFields([y], [goal], (component, values) => to(component, values, { duration })),
  )
}

function liftByDistance(x: FieldBinding, y: FieldBinding): Source {
  return (world, eid) => {
    const dx = noted.x - readField(x, world, eid)
    const dy = noted.y - readField(y, world, eid)
    return -Math.sqrt(dx * dx + dy * dy) / 3
  }
}

// A function source cannot read params. So a step of no length writes the end point here, just before.
const noted = { x: 0, y: 0 }
const NOTE = { x: noteOf('x'), y: noteOf('y') }

function noteOf(axis: 'x' | 'y'): Accessor {
  return {
    get: () => 0,
    set: (_world, _eid, value) => {
      noted[axis] = value
    },
  }
}

function wobble(step: Step, duration: number): Piece {
  const amount = step.number('amount')
  const fields = [step.field('x'), step.field('y')]
  return later(duration, () =>
    onFields(fields, [amount, amount], (component, values) => shake(component, values, { duration })),
  )
}

export function withBuiltInPaths(added: readonly [string, Path][]): Setup['paths'] {
  const builtIn = { vertical: along('y'), horizontal: along('x'), line, parabola, shake: wobble }
  const paths = new Map([...Object.entries(builtIn), ...added].map(([name, path]) => [toPathKey(name), path]))
  // The code means whichever parabola the game has, unless the game gives it another meaning.
  return paths.set('6', paths.get('6') ?? paths.get('parabola') ?? parabola)
}
