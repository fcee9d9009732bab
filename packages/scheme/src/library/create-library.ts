import { hasComponent } from 'bitecs'
import { type Action, getEase, param, to } from 'bitecs-tween'
import { type FieldBinding, onFields } from '../compiling/fields'
import { lookUp, type Setup } from '../compiling/setup'
import { checkFunction, checkOptions, invalid, isObject, messageOf } from '../problems/wording'
import { STRATEGIES } from '../strategies/built-in'
import { withBuiltInPaths } from '../strategies/paths'
import { Library, type PlaySettings, type SchemeLibrary } from './library'
import type { SchemeLibraryOptions } from './options'
import { makeSavable } from './saving'

const FUNCTIONS = ['spawn', 'frameCount', 'onEvent', 'onWarning'] as const
const OPTIONS = ['fields', ...FUNCTIONS, 'hidden', 'strategies', 'paths', 'eases', 'values', 'strict']

/**
 * Makes an empty library, and says what the names in its files mean in this game.
 *
 * @example
 * const library = createSchemeLibrary({
 *   fields: { x: [Position, 'x'], y: [Position, 'y'], alpha: [Sprite, 'alpha'] },
 *   spawn: (world) => addEntity(world, Position, Sprite),
 *   frameCount: (image) => (image === 'glow' ? 32 : 8),
 * })
 */
export function createSchemeLibrary(options: SchemeLibraryOptions = {}): SchemeLibrary {
  checkOptions(options, OPTIONS)
  for (const name of FUNCTIONS) if (options[name] !== undefined) checkFunction(options[name], name)
  const { strict = false, onWarning = (message: string): void => console.warn(message) } = options
  if (typeof strict !== 'boolean') throw invalid('strict', 'a boolean', strict)
  const setup = toSetup(options)
  const library = new Library(setup, {
    isHidden: toCondition(options.hidden),
    start: toStart(setup),
    isStrict: strict,
    warn: onWarning,
  })
  makeSavable(library)
  return library
}

function toSetup(options: SchemeLibraryOptions): Setup {
  const strategies = entriesOf('strategies', options.strategies, checkFunction)
  const paths = entriesOf('paths', options.paths, checkFunction)
  return {
    fields: new Map(entriesOf('fields', options.fields, checkBinding)),
    strategies: new Map(
      [...Object.entries(STRATEGIES), ...strategies].map(([name, each]) => [name.toLowerCase(), each]),
    ),
    paths: withBuiltInPaths(paths),
    eases: new Map(entriesOf('eases', options.eases, (ease, name) => blame(name, () => getEase(ease)))),
    values: new Map(
      entriesOf('values', options.values, (value, name) => blame(name, () => to([], value, { duration: 0 }))),
    ),
    frameCount: options.frameCount,
    spawn: options.spawn,
    onEvent: options.onEvent,
  }
}

function entriesOf<Value>(
  option: string,
  table: Readonly<Record<string, Value>> = {},
  check: (value: Value, name: string) => void,
): [string, Value][] {
  if (!isObject(table) || Array.isArray(table))
    throw invalid(option, 'an object with a key for each name', table)
  const entries = Object.entries(table)
  for (const [name, value] of entries) check(value, `${option}.${name}`)
  return entries
}

function checkBinding(binding: FieldBinding, name: string): void {
  if (!Array.isArray(binding) || !isObject(binding[0]))
    throw invalid(name, "a component and its key, such as [Position, 'x']", binding)
  blame(name, () => jump([binding], [0]))
}

/** Lets the core check an option, and says which one it refuses. */
function blame(name: string, check: () => void): void {
  try {
    check()
  } catch (error) {
    throw new TypeError(`${name}: ${messageOf(error)}`)
  }
}

function jump(fields: FieldBinding[], values: unknown[]): Action {
  return onFields(fields, values, (component, nested) => to(component, nested, { duration: 0 }))
}

function toStart({ fields }: Setup): Action | undefined {
  const x = lookUp(fields, 'x')
  const y = lookUp(fields, 'y')
  return x && y && jump([x, y], [param('fromX'), param('fromY')])
}

function toCondition(hidden: SchemeLibraryOptions['hidden']): PlaySettings['isHidden'] {
  if (hidden === undefined || typeof hidden === 'function') return hidden as PlaySettings['isHidden']
  if (!isObject(hidden)) throw invalid('hidden', 'a component or a function', hidden)
  return (world, eid) => hasComponent(world, eid, hidden)
}
