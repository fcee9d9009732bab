import type { Ease } from 'bitecs-tween'
import type { Setup } from '../library/setup'
import { DEEPEST, MOST_RECOMPILED } from '../limits'
import { type Place, showPlace } from '../problems/place'
import type { Problems } from '../problems/problems'
import { show } from '../problems/wording'
import type { Definition, DefinitionKind } from '../reading/tree'
import { compileDefinition } from './compile-definition'
import { type Compiled, type Linker, Unit } from './unit'

/** Definitions by kind and id. */
export type Catalogue<Entry = Compiled> = Readonly<Record<DefinitionKind, Map<string, Entry>>>

export function newCatalogue<Entry>(): Catalogue<Entry> {
  return { effect: new Map(), animation: new Map() }
}

/**
 * Compiles the definitions of all of a library's files, and keeps those of `former` that nothing has changed.
 *
 * @param isComplete False if a file could not be read, so that an unknown effect may well be in there.
 */
export function compileAll(
  definitions: readonly Definition[],
  former: Catalogue,
  setup: Setup,
  problems: Problems,
  isComplete: boolean,
): Catalogue {
  const defined = newCatalogue<Definition>()
  const isRegistered = definitions.map((definition) => register(definition, defined, problems))
  const compiler = new Compiler(setup, problems, defined.effect, former, isComplete)
  const catalogue = newCatalogue<Compiled>()
  definitions.forEach((definition, i) => {
    const compiled = compiler.compile(definition, undefined)
    if (compiled && isRegistered[i]) catalogue[definition.kind].set(definition.id, compiled)
  })
  compiler.release()
  return catalogue
}

/** False if it has no id, or one that is taken. */
function register(definition: Definition, defined: Catalogue<Definition>, problems: Problems): boolean {
  const { kind, id, place } = definition
  const first = defined[kind].get(id)
  if (first)
    problems.add(place, `Duplicate id: the ${kind} ${show(id)} is also at ${showPlace(first.place)}.`)
  if (first || id === '') return false
  defined[kind].set(id, definition)
  return true
}

class Compiler implements Linker {
  readonly eases = new Map<string, Ease>()
  /** By image, and then by definition. */
  private readonly results = new Map<string | undefined, Map<Definition, Compiled | undefined>>()
  private readonly intact = new Map<Compiled, boolean>()
  /** The definitions that are being compiled, each used by the one before. */
  private readonly chain: { definition: Definition; unit: Unit }[] = []
  private recompiled = 0

  constructor(
    readonly setup: Setup,
    readonly problems: Problems,
    private readonly effects: Map<string, Definition>,
    private former: Catalogue,
    private readonly isComplete: boolean,
  ) {}

  compile(definition: Definition, image: string | undefined): Compiled | undefined {
    let results = this.results.get(image)
    if (!results) {
      results = new Map()
      this.results.set(image, results)
    }
    if (results.has(definition)) return results.get(definition)
    const former = this.former[definition.kind].get(definition.id)
    if (image === undefined && former?.definition === definition && this.isIntact(former)) return former

    const unit = new Unit(this, image)
    this.chain.push({ definition, unit })
    const compiled = compileDefinition(definition, unit)
    this.chain.pop()
    results.set(definition, compiled)
    return compiled
  }

  link(id: string, place: Place, user: Unit): Compiled | undefined {
    const definition = this.effects.get(id)
    if (!definition) {
      if (this.isComplete) this.problems.addUnknown(place, 'effect', id, this.effects)
      return undefined
    }
    const refusal = this.refusalOf(definition)
    if (refusal) {
      this.problems.add(place, refusal)
      return undefined
    }
    const plain = this.compile(definition, undefined)
    if (!plain || user.image === undefined || plain.facts.frameCounts.length === 0) return plain
    if (!this.results.get(user.image)?.has(definition)) this.recompiled += plain.facts.size
    if (this.recompiled <= MOST_RECOMPILED) return this.compile(definition, user.image)
    this.problems.add(
      place,
      `Expanded for each image, the used effects pass the limit of ${MOST_RECOMPILED} elements.`,
    )
    return undefined
  }

  /** Pieces keep their compiler alive, and it must not keep what they replace. */
  release(): void {
    this.former = newCatalogue()
    this.results.clear()
    this.intact.clear()
    this.effects.clear()
  }

  private refusalOf(used: Definition): string | undefined {
    const first = this.chain.findIndex(({ definition }) => definition === used)
    if (first >= 0) {
      const circle = [...this.chain.slice(first).map(({ definition }) => definition), used]
      return `Effects use each other in a circle: ${circle.map(({ id }) => show(id)).join(' → ')}.`
    }
    const depth = this.chain.reduce((sum, { unit }) => sum + unit.depth, 0)
    return depth < DEEPEST ? undefined : `Effects use each other deeper than the limit of ${DEEPEST}.`
  }

  /** Whether all the effects that it uses are still the same. */
  private isIntact(compiled: Compiled): boolean {
    if (compiled.facts.uses.length === 0) return true
    const isIntact =
      this.intact.get(compiled) ??
      compiled.facts.uses.every(
        (used) => this.effects.get(used.definition.id) === used.definition && this.isIntact(used),
      )
    this.intact.set(compiled, isIntact)
    return isIntact
  }
}
