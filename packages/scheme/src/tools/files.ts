import { readFileSync, statSync } from 'node:fs'
import type { SchemeFile } from '../library/scheme-file'
import { LARGEST_FILE } from '../limits'
import type { SchemeProblem } from '../problems/scheme-error'
import { messageOf } from '../problems/wording'
import { TOO_LARGE } from '../reading/decode'

/** Milliseconds between looks at a file. One that is the same twice running is read. */
export const INTERVAL = 50

/** How many looks a file gets to be completed, when it seems to be half written. */
export const PATIENCE = 12

/** Changes whenever the file does, also when another is renamed over it. */
export function stampOf(path: string): string {
  try {
    const { ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true })
    return `${ino} ${size} ${mtimeNs} ${ctimeNs}`
  } catch {
    return 'missing'
  }
}

export function readFiles(paths: readonly string[]): { files: SchemeFile[]; unread: SchemeProblem[] } {
  const files: SchemeFile[] = []
  const unread: SchemeProblem[] = []
  for (const file of paths) {
    try {
      if (statSync(file).size > LARGEST_FILE) unread.push({ file, line: 1, column: 1, cause: TOO_LARGE })
      else files.push({ file, source: readFileSync(file) })
    } catch (error) {
      unread.push({ file, line: 1, column: 1, cause: `The file cannot be read: ${messageOf(error)}.` })
    }
  }
  return { files, unread }
}
