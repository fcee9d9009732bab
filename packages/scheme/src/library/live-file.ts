import type { SchemeProblem } from '../problems/scheme-error'
import type { SchemeFile } from './load'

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
