import type { Catalogue } from './catalogue'
import { type SchemeLibrary, toLibrary } from './library'

/**
 * An effect or an animation, for a tool to show.
 *
 * @example
 * const label = ({ id, desc }: SchemeDefinition) => desc ?? id
 */
export interface SchemeDefinition {
  readonly kind: 'effect' | 'animation'
  readonly id: string
  readonly desc: string | undefined
  readonly file: string
  /** In seconds. Infinity if it is endless, and NaN if it is only known when it plays. */
  readonly duration: number
}

/**
 * What a library holds: its effects and then its animations, each in the order of their files.
 *
 * @example
 * for (const { kind, id } of listDefinitions(library)) console.log(kind, id)
 */
export function listDefinitions(library: SchemeLibrary): SchemeDefinition[] {
  return listCatalogue(toLibrary(library).catalogue)
}

export function listCatalogue(catalogue: Catalogue): SchemeDefinition[] {
  return catalogue.list().map(({ definition: { kind, id, desc, place }, length }) => ({
    kind,
    id,
    desc,
    file: place.text.file,
    duration: length,
  }))
}
