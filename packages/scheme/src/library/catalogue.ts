import { type ById, newById } from '../compiling/by-id'
import type { Compiled } from '../compiling/unit'
import type { Definition, DefinitionKind } from '../reading/tree'

/** What a load does to a catalogue. */
export interface Change {
  /** The files that it brings, each with its definitions. */
  readonly files: ReadonlyMap<string, readonly Definition[]>
  /** What those files held before, and all that uses any of that. */
  readonly stale: ReadonlySet<Compiled>
  /** What takes their place, without the definitions that could not be compiled. */
  readonly fresh: ById<Compiled>
}

/** A library's definitions. A change costs as much as it touches, however many others there are. */
export class Catalogue {
  readonly byId = newById<Compiled>()
  /** In the order of their last loads. */
  private readonly files = new Map<string, readonly Definition[]>()
  /** For an effect's id, the definitions that use it themselves. */
  private readonly users = new Map<string, Set<Compiled>>()

  /** Effects and then animations, each in the order of their files. */
  list(): Compiled[] {
    const all = [...this.files.keys()].flatMap((file) => this.heldBy(file))
    const ofKind = (kind: DefinitionKind): Compiled[] =>
      all.filter(({ definition }) => definition.kind === kind)
    return [...ofKind('effect'), ...ofKind('animation')]
  }

  /** What loading these files again would make stale. */
  findStale(files: readonly string[]): Set<Compiled> {
    const stale = new Set(files.flatMap((file) => this.heldBy(file)))
    for (const { definition } of stale) {
      if (definition.kind === 'effect')
        for (const user of this.users.get(definition.id) ?? []) stale.add(user)
    }
    return stale
  }

  apply({ files, stale, fresh }: Change): void {
    for (const compiled of stale) this.remove(compiled)
    for (const ofKind of Object.values(fresh)) for (const compiled of ofKind.values()) this.add(compiled)
    for (const [file, definitions] of files) {
      this.files.delete(file)
      this.files.set(file, definitions)
    }
  }

  private heldBy(file: string): Compiled[] {
    return (this.files.get(file) ?? []).flatMap((definition) => {
      const compiled = this.byId[definition.kind].get(definition.id)
      return compiled?.definition === definition ? compiled : []
    })
  }

  private add(compiled: Compiled): void {
    this.byId[compiled.definition.kind].set(compiled.definition.id, compiled)
    for (const { definition } of compiled.facts.uses)
      this.users.set(definition.id, (this.users.get(definition.id) ?? new Set<Compiled>()).add(compiled))
  }

  private remove(compiled: Compiled): void {
    this.byId[compiled.definition.kind].delete(compiled.definition.id)
    for (const { definition } of compiled.facts.uses) {
      const users = this.users.get(definition.id)
      if (users?.delete(compiled) && users.size === 0) this.users.delete(definition.id)
    }
  }
}
