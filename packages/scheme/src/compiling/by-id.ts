import type { DefinitionKind } from '../reading/tree'

export type ById<Entry> = Readonly<Record<DefinitionKind, Map<string, Entry>>>

export function newById<Entry>(): ById<Entry> {
  return { effect: new Map(), animation: new Map() }
}
