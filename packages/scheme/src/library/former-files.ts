// A play outlives the definition that a reload has changed. A save then has the files as they were.
import { type ById, newById } from '../compiling/by-id'
import { compileAll } from '../compiling/compiler'
import type { Compiled } from '../compiling/unit'
import { MOST_PARTS } from '../limits'
import type { Text } from '../problems/place'
import { Problems } from '../problems/problems'
import { decode } from '../reading/decode'
import { readScheme } from '../reading/read-scheme'
import type { Library } from './library'

/** A save may come from a network, so what its files cost is bounded by their size. */
const PARTS_PER_CHARACTER = 4

export class FormerFiles {
  constructor(
    readonly library: Library,
    readonly texts: readonly Text[],
  ) {}
}

const byFirstText = new WeakMap<Text, FormerFiles[]>()

/** Those of a definition and of all that it uses. Definitions from the same files get the same object. */
export function formerFilesOf(library: Library, compiled: Compiled): FormerFiles {
  const all = new Set([compiled])
  for (const { facts } of all) for (const used of facts.uses) all.add(used)
  const texts = [...new Set(Array.from(all, ({ definition }) => definition.place.text))]
  const known = byFirstText.get(texts[0]) ?? []
  const files =
    known.find((each) => texts.every((text) => each.texts.includes(text))) ?? new FormerFiles(library, texts)
  if (!known.includes(files)) byFirstText.set(texts[0], [...known, files])
  return files
}

export class FormerDefinitions {
  /** Without those that have problems, as they may use a file that is not among these. */
  readonly byId: ById<Compiled>

  constructor(
    readonly library: Library,
    files: readonly (readonly [file: string, content: string])[],
  ) {
    const problems = new Problems()
    const definitions = files.flatMap(([file, content]) => {
      const text = decode(file, content, problems)
      return (text && readScheme(text, problems)) || []
    })
    const owedBy = ({ content }: Text): number =>
      Math.max(MOST_PARTS - content.length * PARTS_PER_CHARACTER, 0)
    const around = { compiled: newById<Compiled>(), stale: new Set<Compiled>(), isComplete: false, owedBy }
    this.byId = compileAll(definitions, around, library.setup, problems)
  }
}
