import { invalid, isObject, show } from '../base/errors'
import { extensions, type Renaming, type TweenExtension } from '../base/extensions'
import type { Ease } from '../eases/ease'
import { getEase, joinEases } from '../eases/get-ease'
import { param } from '../fields/source'
import { Keyframes } from '../keys/keyframes'
import { MorphWeights } from '../morphs/morph-weights'
import { ActionNode } from '../runtime/action-node'
import { damaged, messageOf, pick } from './faults'
import { DEEPEST_JSON, depthOf } from './json'
import { isAction, makeAction } from './make-action'
import { checkKeys, makeField } from './make-field'
import { LONGEST_PATH, lookUp } from './names'
import { fingerprintOf, type Layouts } from './parts'

interface Thing {
  readonly kind: string
  readonly value: unknown
  /** How an error calls it. */
  readonly label: string
  /** For an ease, how many deep its halves are joined. */
  readonly depth: number
}

/** A few entries can describe an action with millions of parts. Its tweens would then have a number for each. */
const WORDS_PER_BYTE = 32
const FREE_WORDS = 2 ** 20

export function extensionNamed(name: unknown): TweenExtension {
  const extension = extensions.get(name as string)
  if (!extension) throw new TypeError(`The save needs the extension ${show(name)}. Import what adds it.`)
  return extension
}

/** Makes all the things of a save's table, each from those before it. */
export class ThingReader {
  private readonly things: Thing[] = []
  /** How many more fields its actions may have between them. */
  private credit: number

  constructor(
    text: string,
    private readonly byteCount: number,
    private readonly names: object,
    private readonly layouts: Layouts,
    private readonly renaming: Renaming,
  ) {
    this.credit = FREE_WORDS + byteCount * WORDS_PER_BYTE
    for (const entry of parse(text)) {
      if (!Array.isArray(entry) || typeof entry[0] !== 'string')
        throw damaged('an entry of its table has no kind')
      this.things.push(this.make(entry[0], entry.slice(1)))
    }
  }

  /** @param wanted Says what `is` tells. */
  get<Value>(place: number, wanted: string, is: (value: unknown, kind: string) => boolean): Value {
    const { kind, value, label } = pick(this.things, place - 1, 'a thing')
    if (is(value, kind)) return value as Value
    if (kind !== 'name') throw damaged(`${label} stands where ${wanted} belongs`)
    throw new TypeError(`The save needs ${label} to be ${wanted}, but it is ${show(value)}.`)
  }

  private make(kind: string, rest: readonly unknown[]): Thing {
    const thing = (value: unknown, label = `an entry of the kind '${kind}'`): Thing => ({
      kind,
      value,
      label,
      depth: 0,
    })
    const [first, second] = rest
    if (kind === 'json') return thing(first)
    if (kind === 'morphWeights') return thing(MorphWeights)
    if (kind === 'list') return thing(this.decodeList(first))
    if (kind === 'name') {
      const isPath = Array.isArray(first) && first.length > 0 && first.length <= LONGEST_PATH
      if (!isPath || first.some((key) => typeof key !== 'string'))
        throw damaged('a name in it is no list of keys')
      return thing(lookUp(this.names, first), `names.${first.join('.')}`)
    }
    if (kind === 'made') {
      const made = extensionNamed(first).make?.(this.decodeList(second), this.renaming)
      return thing(made, `what ${first} makes of ${show(wordsOf(second))}`)
    }
    if (kind === 'action') return thing(this.namedAction(this.referred(first), second))
    if (kind === 'keys') return this.namedKeys(this.referred(first), second)
    if (!['ease', 'param', 'field'].includes(kind) && !isAction(kind))
      throw damaged(`its table has the unknown kind ${show(kind)}`)
    const parts = this.decodeList(rest)
    try {
      return kind === 'ease' ? this.ease(rest) : thing(this.build(kind, parts))
    } catch (error) {
      throw new TypeError(`The save has a '${kind}' that cannot be made here. ${messageOf(error)}`)
    }
  }

  private build(kind: string, [first, path, inner]: readonly unknown[]): unknown {
    if (kind === 'param') return param(first as string)
    if (kind === 'field')
      return makeField(first, checkKeys(path), inner === undefined ? inner : checkKeys(inner))
    if (!isObject(first)) throw invalid('its options', 'an object', first)
    const action = makeAction(kind, first) as ActionNode
    this.credit -= action.fields.length
    if (this.credit < 0 || action.size > this.byteCount * WORDS_PER_BYTE)
      throw new RangeError('It has more parts than the save has numbers for.')
    return action
  }

  private namedAction({ value, label }: Thing, fingerprint: unknown): ActionNode {
    if (!(value instanceof ActionNode))
      throw new TypeError(`The save needs ${label} to be an action, but it is ${show(value)}.`)
    // An extension may have made it of a few bytes.
    this.credit -= value.size
    if (this.credit < 0) throw damaged('its actions have more parts than it has numbers for')
    if (this.layouts.of(value).fingerprint !== fingerprint)
      throw new TypeError(
        `The save was made when ${label} had other steps, fields, kinds of source or numbers of passes.`,
      )
    return value
  }

  private namedKeys(thing: Thing, fingerprint: unknown): Thing {
    const { value, label } = thing
    if (!(value instanceof Keyframes))
      throw new TypeError(`The save needs ${label} to be the keys of a clip, but it is ${show(value)}.`)
    this.credit -= value.fields.length
    if (this.credit < 0) throw damaged('it has more clips than it has numbers for')
    if (fingerprintOf(value.fields) !== fingerprint)
      throw new TypeError(`The save was made when ${label} had other channels, or had them in another order.`)
    return thing
  }

  /** Of a function, or of two halves. */
  private ease(halves: readonly unknown[]): Thing {
    const depth =
      1 + Math.max(...halves.slice(0, 2).map((half) => (isObject(half) ? this.referred(half).depth : 0)))
    if (depth > DEEPEST_JSON) throw new RangeError(`It joins eases deeper than the limit of ${DEEPEST_JSON}.`)
    const [first, second] = this.decodeList(halves) as Ease[]
    return {
      kind: 'ease',
      value: second ? joinEases(first, second) : getEase(first),
      label: 'an ease',
      depth,
    }
  }

  private referred(reference: unknown): Thing {
    const thing = pick(this.things, isObject(reference) ? (reference.$ as number) - 1 : -1, 'a thing')
    // One long list could otherwise be paid for once, and used without end.
    if (thing.kind === 'json' || thing.kind === 'list')
      throw damaged('an entry of its table refers to plain data')
    return thing
  }

  private decodeList(list: unknown): unknown[] {
    if (!Array.isArray(list)) throw damaged('an entry of its table lacks its list')
    return list.map((item) => this.decode(item))
  }

  private decode(value: unknown): unknown {
    if (!isObject(value)) return value
    if (Array.isArray(value)) return this.decodeList(value)
    if ('$' in value) return this.referred(value).value
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, this.decode(member)]))
  }
}

function wordsOf(list: unknown): string {
  return (list as unknown[]).filter((item) => typeof item === 'string').join(' ')
}

function parse(text: string): unknown[] {
  // The table and the entry are two more.
  if (depthOf(text) > DEEPEST_JSON + 2)
    throw new RangeError(`The save nests deeper than the limit of ${DEEPEST_JSON}.`)
  try {
    const table: unknown = JSON.parse(text)
    if (Array.isArray(table)) return table
  } catch {
    // Its message would quote the text, which says nothing to a player or a programmer.
  }
  throw damaged('its table is no list in JSON')
}
