// Reads attributes into the options of the core's steps.
import type { Source, StepOptions } from 'bitecs-tween'
import type { Step } from '../compiling/step'

export function readTiming(step: Step): StepOptions {
  return { duration: step.value('duration', 'notNegative'), ease: step.ease() }
}

/** Those of `names` that the element has. */
export function readNumbers<Name extends string>(step: Step, ...names: Name[]): { [Key in Name]?: number } {
  return readPresent(step, names, (name) => step.number(name))
}

/** Likewise, where a `$name` may stand for the number. */
export function readSources<Name extends string>(step: Step, ...names: Name[]): { [Key in Name]?: Source } {
  return readPresent(step, names, (name) => step.value(name))
}

function readPresent<Name extends string, Value>(
  step: Step,
  names: Name[],
  read: (name: Name) => Value,
): { [Key in Name]?: Value } {
  const options: { [Key in Name]?: Value } = {}
  for (const name of names) if (step.has(name)) options[name] = read(name)
  return options
}
