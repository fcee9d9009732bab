import { type Action, wait } from 'bitecs-tween'
import type { Compiled } from '../compiling/unit'
import { invalid, show, suggest } from '../problems/wording'
import { toId } from '../reading/numbers'
import type { DefinitionKind } from '../reading/tree'
import { type Library, type SchemeLibrary, toLibrary } from './library'

/** What plays in place of an id that is not in the library. */
export const NOTHING: Action = wait(0)

/** For an id that is missing, warns once or, in a strict library, throws. */
export function find(library: Library, kind: DefinitionKind, id: string | number): Compiled | undefined {
  if (typeof id !== 'string' && !Number.isFinite(id)) throw invalid('id', 'a name or a number', id)
  const key = toId(id)
  const compiled = library.catalogue.byId[kind].get(key)
  if (!compiled && library.settings.isStrict) throw new RangeError(describeMissing(library, kind, key))
  if (!compiled) warnOfMissing(library, kind, key)
  else if (kind === 'animation' && !library.setup.spawn)
    throw new TypeError(`The animation ${show(key)} makes entities, so the library needs the option spawn.`)
  return compiled
}

/** The definition that each action was built from, for a save. */
export const origins = /* @__PURE__ */ new WeakMap<
  object,
  { library: Library; compiled: Compiled; hasStart: boolean }
>()

export function build(library: Library, compiled: Compiled, hasStart: boolean): Action {
  const action = compiled.build(hasStart ? library.settings.start : undefined)
  if (origins.get(action)?.compiled !== compiled) origins.set(action, { library, compiled, hasStart })
  return action
}

function findAction(library: Library, kind: DefinitionKind, id: string | number): Action {
  const compiled = find(library, kind, id)
  return compiled ? build(library, compiled, false) : NOTHING
}

export function warnOfMissing(library: Library, kind: DefinitionKind, id: string): void {
  if (library.warned[kind].has(id)) return
  library.warned[kind].set(id, true)
  library.settings.warn(describeMissing(library, kind, id))
}

function describeMissing({ catalogue }: Library, kind: DefinitionKind, id: string): string {
  const other = kind === 'effect' ? 'animation' : 'effect'
  const hint = catalogue.byId[other].has(id)
    ? ` It has an ${other} with that id.`
    : suggest(id, catalogue.byId[kind].keys())
  return `The scheme library has no ${kind} ${show(id)}.${hint}`
}

/**
 * An effect as an ordinary action, to nest in others. It is the definition as it is now: a reload does not
 * reach it, and it does not wait while hidden. An end point is the params `toX` and `toY`.
 *
 * @example
 * playTweens(world, query(world, [Sprite]), getEffect(library, 'flip'), { stagger: 0.05 })
 */
export function getEffect(library: SchemeLibrary, id: string | number): Action {
  return findAction(toLibrary(library), 'effect', id)
}

/**
 * An animation as an ordinary action, on the same terms as `getEffect`.
 *
 * @example
 * playTween(world, eid, sequence(wait(0.5), getAnimation(library, 'levelUp')))
 */
export function getAnimation(library: SchemeLibrary, id: string | number): Action {
  return findAction(toLibrary(library), 'animation', id)
}
