import type { Ease } from 'bitecs-tween'
import { DEEPEST } from '../limits'
import { atAttribute, type Place, showPlace, type Text } from '../problems/place'
import type { Names, Problems } from '../problems/problems'
import { show } from '../problems/wording'
import type { Definition, DefinitionKind } from '../reading/tree'
import { type ById, newById } from './by-id'
import { compileDefinition } from './compile-definition'
import type { Setup } from './setup'
import { type Bill, type Compiled, type Linker, Unit } from './unit'

/** The library that definitions are compiled for. */
interface Surroundings {
  readonly compiled: ById<Compiled>
  /** Those of `compiled` that count as gone. */
  readonly stale: ReadonlySet<Compiled>
  /** False if a file could not be read, so that an unknown effect may well be in there. */
  readonly isComplete: boolean
  /** The parts that a file's bill begins with. */
  readonly owedBy?: (text: Text) => number
}

/** Gives those of `definitions` that have no problems. */
export function compileAll(
  definitions: readonly Definition[],
  surroundings: Surroundings,
  setup: Setup,
  problems: Problems,
): ById<Compiled> {
  const compiler = new Compiler(setup, problems, surroundings)
  const isRegistered = definitions.map((definition) => compiler.register(definition))
  const fresh = newById<Compiled>()
  definitions.forEach((definition, i) => {
    const compiled = compiler.compile(definition, undefined)
    if (compiled && isRegistered[i]) fresh[definition.kind].set(definition.id, compiled)
  })
  compiler.release()
  return fresh
}

class Compiler implements Linker {
  readonly eases = new Map<string, Ease>()
  private defined = newById<Definition>()
  /** By image, and then by definition. */
  private readonly results = new Map<string | undefined, Map<Definition, Compiled | undefined>>()
  /** The definitions that are being compiled, each used by the one before. */
  private readonly chain: { definition: Definition; unit: Unit }[] = []
  private readonly bills = new Map<Text, Bill>()

  constructor(
    readonly setup: Setup,
    readonly problems: Problems,
    private around: Surroundings,
  ) {}

  /** False if it has no id, or one that is taken. */
  register(definition: Definition): boolean {
    const { kind, id, place } = definition
    const first = this.find(kind, id)
    if (first) {
      const cause = `Duplicate id: the ${kind} ${show(id)} is also at ${showPlace(first.place)}.`
      this.problems.add(atAttribute(place, 'id'), cause)
    }
    if (first || id === '') return false
    this.defined[kind].set(id, definition)
    return true
  }

  compile(definition: Definition, image: string | undefined): Compiled | undefined {
    let results = this.results.get(image)
    if (!results) {
      results = new Map()
      this.results.set(image, results)
    }
    if (results.has(definition)) return results.get(definition)
    const former = this.kept(definition.kind, definition.id)
    if (image === undefined && former?.definition === definition) return former

    // Only an animation has images, and nothing uses one, so it is the first in the chain.
    const payer = image === undefined ? definition : this.chain[0].definition
    const unit = new Unit(this, image, this.billOf(payer.place.text))
    this.chain.push({ definition, unit })
    const compiled = compileDefinition(definition, unit)
    this.chain.pop()
    results.set(definition, compiled)
    return compiled
  }

  link(id: string, place: Place, user: Unit): Compiled | undefined {
    const definition = this.find('effect', id)
    if (!definition) {
      if (this.around.isComplete) this.problems.addUnknown(place, 'effect', id, this.effectIds())
      return undefined
    }
    const refusal = this.refusalOf(definition)
    if (refusal) {
      this.problems.add(place, refusal)
      return undefined
    }
    const plain = this.compile(definition, undefined)
    if (!plain || user.image === undefined || plain.facts.frameCounts.length === 0) return plain
    return this.compile(definition, user.image)
  }

  /** Pieces keep their compiler alive, and it must not keep what they replace. */
  release(): void {
    this.around = { ...this.around, stale: new Set() }
    this.defined = newById()
    this.results.clear()
    this.bills.clear()
  }

  private billOf(text: Text): Bill {
    const bill = this.bills.get(text) ?? {
      start: { text, offset: 0 },
      parts: this.around.owedBy?.(text) ?? 0,
    }
    this.bills.set(text, bill)
    return bill
  }

  private kept(kind: DefinitionKind, id: string): Compiled | undefined {
    const compiled = this.around.compiled[kind].get(id)
    return compiled && !this.around.stale.has(compiled) ? compiled : undefined
  }

  private find(kind: DefinitionKind, id: string): Definition | undefined {
    return this.defined[kind].get(id) ?? this.kept(kind, id)?.definition
  }

  private effectIds(): Names {
    const before = this.around.compiled.effect
    const now = this.defined.effect
    return {
      size: before.size + now.size,
      keys: () => [...before.keys(), ...now.keys()].filter((id) => this.find('effect', id)),
    }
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
}
