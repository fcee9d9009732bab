import { compileAll } from '../compiling/compiler'
import { Problems } from '../problems/problems'
import { decode } from '../reading/decode'
import { readScheme } from '../reading/read-scheme'
import type { Definition } from '../reading/tree'
import type { Change } from './catalogue'
import type { Library } from './library'
import type { SchemeFile } from './scheme-file'
import { switchEndless } from './switch-endless'

/** What loading some files would do to a library. */
export interface Draft extends Change {
  readonly problems: Problems
}

/** Changes nothing. */
export function draftLoad({ catalogue, setup }: Library, loaded: readonly SchemeFile[]): Draft {
  const problems = new Problems()
  const files = new Map<string, readonly Definition[]>()
  let isComplete = true
  for (const { file, source } of loaded) {
    const text = decode(file, source, problems)
    const definitions = text && readScheme(text, problems)
    isComplete &&= definitions !== undefined
    files.set(file, definitions ?? [])
  }
  const stale = catalogue.findStale([...files.keys()])
  const users = [...stale]
    .map(({ definition }) => definition)
    .filter(({ place }) => !files.has(place.text.file))
  // The files come last, so that a duplicate id is blamed on the one that brings it.
  const definitions = [users, ...files.values()].flat()
  const fresh = compileAll(definitions, { compiled: catalogue.byId, stale, isComplete }, setup, problems)
  return { files, stale, fresh, problems }
}

/** Throws a `SchemeError` and changes nothing if the draft has problems. */
export function commit(library: Library, draft: Draft): void {
  draft.problems.throwIfAny()
  library.catalogue.apply(draft)
  for (const definitions of draft.files.values())
    for (const { kind, id } of definitions) library.warned[kind].delete(id)
  if (draft.stale.size > 0) switchEndless(library)
}
