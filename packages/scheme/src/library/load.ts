import type { Problems } from '../problems/problems'
import { checkOptions, invalid, isObject, show } from '../problems/wording'
import type { SchemeSource } from '../reading/decode'
import { commit, draftLoad } from './draft'
import { type Library, type SchemeLibrary, toLibrary } from './library'
import { isLive, type SchemeFile } from './scheme-file'

/**
 * Loads a file's text or bytes. Loading the same file again replaces its definitions. If anything is wrong it
 * throws a `SchemeError` that lists the problems, and the library stays as it was.
 *
 * @example
 * loadScheme(library, await (await fetch('ui.xml')).arrayBuffer(), { file: 'ui.xml' })
 */
export function loadScheme(
  library: SchemeLibrary,
  source: SchemeSource,
  options: { file?: string } = {},
): void {
  checkOptions(options, ['file'])
  loadSchemes(library, [{ file: options.file ?? '<scheme>', source }])
}

/**
 * Loads any number of files as one change: all of them or none. They may use each other's effects.
 *
 * @example
 * const read = async (file: string) => ({ file, source: await (await fetch(file)).arrayBuffer() })
 * loadSchemes(library, await Promise.all(['ui.xml', 'battle.xml'].map(read)))
 */
export function loadSchemes(library: SchemeLibrary, files: readonly SchemeFile[]): void {
  const state = toLibrary(library)
  checkFiles(files)
  for (const file of files) {
    if (!isLive(file) || state.followed.has(file)) continue
    state.followed.set(file, undefined)
    file.live.onChange(() => loadChanged(state))
  }
  load(state, files)?.throwIfAny()
}

/** Gives the problems if it fails. */
function load(library: Library, files: readonly SchemeFile[]): Problems | undefined {
  const draft = draftLoad(library, files)
  if (draft.problems.count > 0) {
    files.find(isLive)?.live.report(draft.problems.list())
    return draft.problems
  }
  for (const file of files) if (isLive(file)) library.followed.set(file, file.source)
  commit(library, draft)
  return undefined
}

/** A change that was refused is tried again with each later one, which may be its other half. */
function loadChanged(library: Library): void {
  const changed = [...library.followed]
    .filter(([file, loaded]) => file.source !== loaded)
    .map(([file]) => file)
  if (changed.length > 0) load(library, changed)
}

function checkFiles(files: readonly SchemeFile[]): void {
  if (!Array.isArray(files)) throw invalid('files', 'a list of { file, source }', files)
  const names = new Set<string>()
  for (const each of files) {
    if (!isObject(each)) throw invalid('Each of files', 'an object with file and source', each)
    const { file } = each
    if (typeof file !== 'string' || file === '') throw invalid('file', "a name such as 'ui.xml'", file)
    if (names.has(file)) throw new TypeError(`The file ${show(file)} is given twice.`)
    names.add(file)
  }
}
