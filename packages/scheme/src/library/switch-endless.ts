import { pauseTweenWhile, replaceTweenAction, type TweenWorld } from 'bitecs-tween'
import type { Compiled } from '../compiling/unit'
import { messageOf, show } from '../problems/wording'
import { Comparison } from './comparison'
import type { EndlessPlay } from './endless-plays'
import { NOTHING, warnOfMissing } from './find'
import type { Library } from './library'
import { actionOf } from './play'
import { never } from './play-while-shown'

/** Gives each endless play its new definition. One whose definition says the same as before is not disturbed. */
export function switchEndless(library: Library): void {
  const comparison = new Comparison()
  const warnings = new Set<string>()
  const deleted = new Set<Compiled>()
  for (const [world, handle, play] of library.endless.list()) {
    const { kind, id } = play.compiled.definition
    const next = library.catalogue.byId[kind].get(id)
    try {
      if (!next) deleted.add(play.compiled)
      if (!next || !comparison.isSame(play.compiled, next)) switchPlay(library, world, handle, play, next)
      if (next) play.compiled = next
    } catch (error) {
      warnings.add(`A running ${kind} ${show(id)} keeps its old definition. ${messageOf(error)}`)
    }
  }
  for (const { definition } of deleted) warnOfMissing(library, definition.kind, definition.id)
  for (const warning of warnings) library.settings.warn(warning)
}

function switchPlay(
  library: Library,
  world: TweenWorld,
  handle: number,
  { hasStart, options }: EndlessPlay,
  next: Compiled | undefined,
): void {
  replaceTweenAction(world, handle, next ? actionOf(library, next, hasStart, options) : NOTHING, options)
  if (next?.length !== Infinity) library.endless.forget(world, handle)
  if (!next && library.settings.isHidden) pauseTweenWhile(world, handle, never)
}
