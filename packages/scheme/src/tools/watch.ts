import { fileURLToPath } from 'node:url'
import { commit, type Draft, draftLoad } from '../library/draft'
import { type Library, type SchemeLibrary, toLibrary } from '../library/library'
import { SchemeError } from '../problems/scheme-error'
import { checkFunction, checkOptions, invalid } from '../problems/wording'
import { INTERVAL, PATIENCE, readFiles, stampOf } from './files'

/**
 * Options of `watchSchemes`.
 *
 * @example
 * const options: WatchSchemesOptions = { onReload: (files) => console.log('Reloaded', files) }
 */
export interface WatchSchemesOptions {
  /** After each reload, with the files that it took in. */
  onReload?(files: string[]): void
  /** When a change is refused. The library stays as it was. By default the message goes to `console.error`. */
  onError?(error: SchemeError): void
}

/**
 * Loads files now, as `loadSchemes` does, and again whenever they are saved. It keeps the process alive until
 * it is closed.
 *
 * @example
 * const watcher = watchSchemes(library, ['schemes/ui.xml', 'schemes/battle.xml'])
 * watcher.close()
 */
export function watchSchemes(
  library: SchemeLibrary,
  files: string | URL | readonly (string | URL)[],
  options: WatchSchemesOptions = {},
): { close(): void } {
  checkOptions(options, ['onReload', 'onError'])
  for (const [name, value] of Object.entries(options)) if (value !== undefined) checkFunction(value, name)
  const watcher = new Watcher(toLibrary(library), [files].flat().map(toPath), options)
  // Looking, unlike fs.watch, also follows links, replaced folders and shared drives.
  const timer = setInterval(() => watcher.look(), INTERVAL)
  return { close: () => clearInterval(timer) }
}

function toPath(file: unknown): string {
  if (file instanceof URL) return fileURLToPath(file)
  if (typeof file === 'string' && file !== '') return file
  throw invalid('files', 'a path, a file URL or a list of them', file)
}

class Watcher {
  private readonly stamps: Map<string, string>
  /** Saved since the last load that succeeded. */
  private readonly changed = new Set<string>()
  private quietLooks = Infinity

  constructor(
    private readonly library: Library,
    paths: readonly string[],
    private readonly options: WatchSchemesOptions,
  ) {
    this.stamps = new Map(paths.map((path) => [path, stampOf(path)]))
    const draft = this.draft([...this.stamps.keys()])
    if (draft instanceof SchemeError) throw draft
    commit(library, draft)
  }

  look(): void {
    this.quietLooks++
    for (const path of this.stamps.keys()) {
      if (this.hasChanged(path)) this.quietLooks = 0
    }
    if (this.changed.size > 0 && (this.quietLooks === 1 || this.quietLooks === PATIENCE)) this.reload()
  }

  private hasChanged(path: string): boolean {
    const stamp = stampOf(path)
    if (stamp === this.stamps.get(path)) return false
    this.stamps.set(path, stamp)
    this.changed.add(path)
    return true
  }

  private reload(): void {
    const paths = [...this.changed]
    const draft = this.draft(paths)
    // The first half of a save looks like a bad file, or like one with definitions deleted.
    const isDoubtful = draft instanceof SchemeError || dropsDefinitions(draft)
    if (isDoubtful && this.quietLooks < PATIENCE) return
    const { onReload, onError = (error: SchemeError): void => console.error(error.message) } = this.options
    if (draft instanceof SchemeError) onError(draft)
    else {
      this.changed.clear()
      commit(this.library, draft)
      onReload?.(paths)
    }
  }

  private draft(paths: readonly string[]): Draft | SchemeError {
    const { files, unread } = readFiles(paths)
    const draft = draftLoad(this.library, files)
    const problems = [...unread, ...draft.problems.list()]
    return problems.length > 0 ? new SchemeError(problems) : draft
  }
}

function dropsDefinitions({ stale, fresh }: Draft): boolean {
  return [...stale].some(({ definition: { kind, id } }) => !fresh[kind].has(id))
}
