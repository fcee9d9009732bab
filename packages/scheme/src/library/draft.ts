import { type Catalogue, compileAll } from '../compiling/compiler'
import { Problems } from '../problems/problems'
import { decode } from '../reading/decode'
import { readScheme } from '../reading/read-scheme'
import type { Definition } from '../reading/tree'
import type { Library } from './library'
import type { SchemeFile } from './load'
import { switchEndless } from './switch-endless'

/** A library as it would be with some files loaded. */
export interface Draft {
  readonly files: ReadonlyMap<string, readonly Definition[]>
  /** Without the definitions that could not be compiled. */
  readonly catalogue: Catalogue
  readonly problems: Problems
}

/** Changes nothing. */
export function draftLoad(library: Library, loaded: readonly SchemeFile[]): Draft {
  const problems = new Problems()
  const files = new Map(library.files)
  let isComplete = true
  for (const { file, source } of loaded) {
    const text = decode(file, source, problems)
    const definitions = text && readScheme(text, problems)
    isComplete &&= definitions !== undefined
    // Last in the order, so that a duplicate id is blamed on the file that brings it.
    files.delete(file)
    files.set(file, definitions ?? [])
  }
  const catalogue = compileAll(
    [...files.values()].flat(),
    library.catalogue,
    library.setup,
    problems,
    isComplete,
  )
  return { files, catalogue, problems }
}

/** Throws a `SchemeError` and changes nothing if the draft has problems. */
export function commit(library: Library, { files, catalogue, problems }: Draft): void {
  problems.throwIfAny()
  library.files = files
  library.catalogue = catalogue
  for (const kind of ['effect', 'animation'] as const) {
    for (const id of library.warned[kind].keys()) if (catalogue[kind].has(id)) library.warned[kind].delete(id)
  }
  switchEndless(library)
}
