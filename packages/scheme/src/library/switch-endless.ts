import { pauseTweenWhile, replaceTweenAction, type TweenWorld } from 'bitecs-tween'
import type { Compiled } from '../compiling/unit'
import { messageOf, show } from '../problems/wording'
import type { AttributeTexts } from '../reading/attribute-texts'
import type { EndlessPlay } from './endless-plays'
import { NOTHING, warnOfMissing } from './find'
import type { Library } from './library'
import { actionOf } from './play'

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
  if (!next && library.settings.isHidden) pauseTweenWhile(world, handle, () => false)
}

/** Tells whether two versions of a definition say the same, with all that they use. */
class Comparison {
  private readonly verdicts = new Map<Compiled, boolean>()

  isSame(before: Compiled, after: Compiled): boolean {
    if (before === after) return true
    const isSame =
      this.verdicts.get(before) ??
      (contentOf(before) === contentOf(after) &&
        before.facts.uses.every((used, i) => this.isSame(used, after.facts.uses[i])))
    this.verdicts.set(before, isSame)
    return isSame
  }
}

function contentOf({ definition, facts }: Compiled): string {
  const withoutRemarks = (key: string, value: unknown): unknown => {
    if (key !== 'attributes') return key === 'place' ? undefined : value
    const { names, values } = value as AttributeTexts
    return names.flatMap((name, i) => (name === 'desc' ? [] : [`${name}=${values[i]}`])).sort()
  }
  return JSON.stringify([definition.root, ...facts.frameCounts], withoutRemarks)
}
