import type { FieldBinding } from '../compiling/fields'
import { Catalogue } from '../library/catalogue'
import { createSchemeLibrary } from '../library/create-library'
import { type Draft, draftLoad } from '../library/draft'
import { Library, toLibrary } from '../library/library'
import { listCatalogue, type SchemeDefinition } from '../library/list-definitions'
import type { SchemeFile } from '../library/scheme-file'
import { MOST_PROBLEMS } from '../limits'
import { formatProblems } from '../problems/scheme-error'
import { readFiles } from './files'

/** The length that every frame sequence is taken to have, without the game to ask. */
const FRAMES = 32

/** Checks files as one library, and gives the lines to print. Without the game's library, any field passes. */
export function check(
  paths: readonly string[],
  game: Library | undefined,
): { lines: string[]; isClean: boolean } {
  const { files, unread } = readFiles([...new Set(paths)])
  const fields = new Set<string>()
  const draft = game
    ? draftLoad(new Library(game.setup, game.settings), files)
    : draftAlone(files, fields, FRAMES)
  const definitions = listDraft(draft)
  const withMoreFrames = game ? definitions : listDraft(draftAlone(files, fields, FRAMES * 1000))

  const width = Math.min(
    definitions.reduce((widest, { id }) => Math.max(widest, id.length), 0),
    40,
  )
  const lines = definitions.map(({ kind, id, duration }, i) => {
    const note = Object.is(duration, withMoreFrames[i]?.duration) ? '' : ` with ${FRAMES} frames`
    return `${kind.padEnd(9)} ${id.padEnd(width)}  ${showDuration(duration)}${note}`
  })
  for (const [file, held] of draft.problems.count === 0 ? draft.files : [])
    if (held.length === 0) lines.push(`${file} defines nothing.`)
  if (fields.size > 0) lines.push(`The game must bind: ${[...fields].sort().join(', ')}`)
  const problems = [...unread, ...draft.problems.list()]
  const summary = problems.length === 1 ? '1 problem.' : `${problems.length || 'No'} problems.`
  lines.push(...formatProblems(problems))
  if (problems.length <= MOST_PROBLEMS) lines.push(summary)
  return { lines, isClean: problems.length === 0 }
}

/** For a draft of an empty library. */
function listDraft(draft: Draft): SchemeDefinition[] {
  const catalogue = new Catalogue()
  catalogue.apply(draft)
  return listCatalogue(catalogue)
}

function draftAlone(files: readonly SchemeFile[], fields: Set<string>, frames: number): Draft {
  // One component has them all, and a colour's members too, so it suits the strategies that ask for that.
  const component: Record<string, number[]> = { r: [], g: [], b: [] }
  const invented = new Map<string, FieldBinding>()
  const inventField = (name: string): FieldBinding => {
    const lower = name.toLowerCase()
    let field = invented.get(lower)
    if (!field) {
      const key = `field${invented.size}`
      component[key] = []
      field = [component, key]
      invented.set(lower, field)
      fields.add(name)
    }
    return field
  }
  const { setup, settings } = toLibrary(createSchemeLibrary({ frameCount: () => frames }))
  return draftLoad(new Library({ ...setup, inventField }, settings), files)
}

function showDuration(seconds: number): string {
  if (Number.isNaN(seconds)) return 'known when it plays'
  return seconds === Infinity ? 'endless' : `${Number(seconds.toFixed(4))} s`
}
