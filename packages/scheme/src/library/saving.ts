// What a save has of schemes: a definition by its library and id, what hides a play, and what a reload needs of one.
import { addTweenExtension, type TweenExtension } from 'bitecs-tween'
import type { Compiled } from '../compiling/unit'
import { show } from '../problems/wording'
import { Comparison } from './comparison'
import { build, origins } from './find'
import { FormerDefinitions, FormerFiles, formerFilesOf } from './former-files'
import { Library } from './library'
import { conditionOf, gates, never } from './play-while-shown'

let libraries: WeakRef<Library>[] = []
/** Those that are gone are dropped whenever there are this many. */
let sweepAt = 16

export function makeSavable(library: Library): void {
  addTweenExtension(SCHEMES)
  if (libraries.push(new WeakRef(library)) < sweepAt) return
  libraries = libraries.filter((reference) => reference.deref())
  sweepAt = libraries.length * 2 + 16
}

function checkLibrary(library: unknown): Library {
  if (library instanceof Library) return library
  throw new TypeError(`The save needs a scheme library where names has ${show(library)}.`)
}

function definitionOf(source: Library | FormerDefinitions, kind: unknown, id: unknown): Compiled {
  const { byId } = source instanceof Library ? source.catalogue : source
  const compiled = (kind === 'effect' || kind === 'animation') && byId[kind].get(id as string)
  if (compiled) return compiled
  throw new RangeError(
    `The save needs the ${kind} ${show(id)}, which its scheme library lacks. Load its file first.`,
  )
}

function numbersOf(named: object = {}): [string, number][] {
  return Object.entries(named).filter(([, value]) => Number.isFinite(value))
}

function listOf(list: unknown): unknown[] {
  if (Array.isArray(list)) return list
  throw new TypeError('The save is damaged: a play of a scheme in it is no list.')
}

const SCHEMES: TweenExtension = {
  name: 'bitecs-tween/scheme',

  describe(thing) {
    if (thing === never) return ['shown']
    const gate = gates.get(thing)
    if (gate) return ['hidden', gate.library, gate.target, gate.isHeld ? gate.handle() : 0]
    if (thing instanceof FormerFiles)
      return ['files', thing.library, thing.texts.map(({ file, content }) => [file, content])]
    const origin = origins.get(thing)
    if (!origin) return undefined
    const { library, compiled, hasStart } = origin
    const { kind, id } = compiled.definition
    const present = library.catalogue.byId[kind].get(id)
    const isPresent = present && new Comparison().isSame(compiled, present)
    return [kind, isPresent ? library : formerFilesOf(library, compiled), id, hasStart]
  },

  make([kind, named, key, detail], { entityOf, handleOf }) {
    if (kind === 'shown') return never
    if (named instanceof FormerDefinitions)
      return build(named.library, definitionOf(named, kind, key), detail === true)
    const library = checkLibrary(named)
    if (kind === 'files') {
      const files = listOf(key).map(listOf)
      return new FormerDefinitions(
        library,
        files.map(([file, content]) => [String(file), String(content)]),
      )
    }
    if (kind !== 'hidden') return build(library, definitionOf(library, kind, key), detail === true)
    const handle = (): number => handleOf(detail as number)
    return conditionOf({ library, target: entityOf(key as number), isHeld: detail !== 0, handle })
  },

  save(world, handles) {
    const plays = libraries.flatMap((reference) => {
      const library = reference.deref()
      return (library?.endless.isIn(world) ? handles : []).flatMap((handle) => {
        const play = library?.endless.get(world, handle)
        if (!play) return []
        const {
          compiled: { definition },
          hasStart,
          options,
        } = play
        return [
          [
            library,
            definition.kind,
            definition.id,
            hasStart,
            handle,
            numbersOf(options.params),
            numbersOf(options.roles),
          ],
        ]
      })
    })
    return plays.length > 0 ? plays : undefined
  },

  load(world, list, { entityOf, handleOf }) {
    const ifKnown = ([name, eid]: unknown[]): unknown[][] => {
      try {
        return [[name, entityOf(eid as number)]]
      } catch {
        // The present definition has no use for this role, or its tween would be refused.
        return []
      }
    }
    const plays = list.map(listOf).map(([named, kind, id, hasStart, handle, params, roles]) => {
      const library = checkLibrary(named)
      const options = {
        params: Object.fromEntries(listOf(params).map(listOf)),
        roles: Object.fromEntries(listOf(roles).map(listOf).flatMap(ifKnown)),
      }
      return {
        library,
        handle,
        play: { compiled: definitionOf(library, kind, id), hasStart: hasStart === true, options },
      }
    })
    return () => {
      for (const { library, handle, play } of plays)
        library.endless.add(world, handleOf(handle as number), play)
    }
  },
}
