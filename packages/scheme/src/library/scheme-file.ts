import type { SchemeProblem } from '../problems/scheme-error'
import type { SchemeSource } from '../reading/decode'

/**
 * A file to load. The Vite plugin makes these of imports that end in `?scheme`.
 *
 * @example
 * const ui: SchemeFile = { file: 'ui.xml', source: await (await fetch('ui.xml')).arrayBuffer() }
 */
export interface SchemeFile {
  /** Names it in problems, and tells a reload from a new file. */
  readonly file: string
  readonly source: SchemeSource
}

/** What the Vite plugin gives under a development server, which changes `source` and then calls the listeners. */
interface LiveFile extends SchemeFile {
  readonly live: {
    onChange(listener: () => void): void
    report(problems: readonly SchemeProblem[]): void
  }
}

export function isLive(file: SchemeFile): file is LiveFile {
  return (file as Partial<LiveFile>).live !== undefined
}
