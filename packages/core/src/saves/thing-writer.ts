import { isObject, show } from '../base/errors'
import { extensions } from '../base/extensions'
import type { CustomEasing } from '../eases/custom'
import type { Easing } from '../eases/ease'
import { JoinedEasing } from '../eases/get-ease'
import { easingsOfFunctions, named } from '../eases/resolve'
import { AccessorField } from '../fields/accessor-field'
import { ColumnField } from '../fields/column-field'
import { ColumnSource } from '../fields/column-source'
import { Field } from '../fields/field'
import { MemberField } from '../fields/member-field'
import { PropertyField } from '../fields/property-field'
import { Param } from '../fields/source'
import { Keyframes } from '../keys/keyframes'
import { MorphWeights } from '../morphs/morph-weights'
import { isPlain } from '../nodes/forms'
import { Step } from '../nodes/step'
import { ActionNode, type Recipe } from '../runtime/action-node'
import type { Runtime } from '../runtime/runtime'
import { actionsIn, describeAction } from './describe-action'
import { flawOf } from './json'
import { isPlainObject, NameFinder } from './names'
import { fingerprintOf, type Layouts } from './parts'

/** A thing that cannot be saved as it is. The caller knows what uses it. */
export class Unnamed extends TypeError {}

/** Lists all that is no number. Each method gives a thing's place in the table, from 1, after all that it refers to. */
export class ThingWriter {
  private readonly entries: string[] = []
  private readonly places = new Map<unknown, number>()
  private readonly values = new Map<unknown, number>()
  private readonly finder: NameFinder
  /** The functions that have keys of their own in `names`, by their easings. */
  private wrappers: Map<unknown, () => void> | undefined = undefined

  constructor(
    private readonly runtime: Runtime,
    private readonly names: object,
    private readonly layouts: Layouts,
  ) {
    this.finder = new NameFinder(names)
  }

  get text(): string {
    return `[${this.entries.join()}]`
  }

  known(thing: unknown): number | undefined {
    return this.places.get(thing)
  }

  /** @param what How an error calls it. */
  named(thing: unknown, what: string): number {
    const place = this.tryNamed(thing)
    if (place === 0) throw new Unnamed(what)
    return place
  }

  /** Something of the game's, or an extension's: by name if it has one, and otherwise as JSON. */
  data(value: unknown): number {
    const known = this.values.get(value)
    if (known !== undefined) return known
    const flaw = flawOf(value)
    const place =
      flaw || (isObject(value) && this.finder.findInObjects(value))
        ? this.named(value, `the data, which is not plain JSON (${flaw})`)
        : this.add(['json', value])
    this.values.set(value, place)
    return place
  }

  /** JSON of the engine's own. Equal lists are one thing. */
  list(list: readonly unknown[]): number {
    const text = JSON.stringify(['json', list])
    const place = this.places.get(text) ?? this.entries.push(text)
    this.places.set(text, place)
    return place
  }

  action(root: ActionNode): number {
    const known = this.places.get(root)
    if (known !== undefined) return known
    // Without recursion: an action may be nested 1,000 deep. One with a recipe waits for those inside it.
    for (const stack: [ActionNode, Recipe?][] = [[root]]; stack.length > 0; ) {
      const [node, described] = stack.pop() as [ActionNode, Recipe?]
      if (described) this.add([described.kind, this.encode(described.options)], node)
      if (this.places.has(node) || this.addByName(node)) continue
      const recipe = describeAction(node)
      stack.push([node, recipe])
      for (const inner of actionsIn(recipe).reverse()) stack.push([inner])
    }
    return this.places.get(root) as number
  }

  /** An extension's list. */
  extended(list: readonly unknown[]): number {
    return this.add(['list', this.encode(list)])
  }

  private addByName(node: ActionNode): boolean {
    // Such a step stands for all that differ from it in their numbers, whatever their names.
    const isForm = node instanceof Step && node.tracks.every(isPlain)
    const entry = isForm ? undefined : this.entryOf(node, this.finder.findInObjects(node))
    if (entry) this.add(['action', this.refer(this.add(entry)), this.layouts.of(node).fingerprint], node)
    return entry !== undefined
  }

  private add(entry: readonly unknown[], thing?: unknown): number {
    const place = this.entries.push(JSON.stringify(entry))
    if (thing !== undefined) this.places.set(thing, place)
    return place
  }

  private refer(place: number): object {
    return { $: place }
  }

  /** 0 if it has no name. */
  private tryNamed(thing: unknown): number {
    const known = this.places.get(thing)
    if (known !== undefined) return known
    if (thing === MorphWeights) return this.add(['morphWeights'], thing)
    const entry = this.entryOf(thing, this.finder.nameOf(thing))
    const path = entry ? undefined : this.finder.find(thing)
    return entry || path ? this.add(entry ?? ['name', path], thing) : 0
  }

  private entryOf(thing: unknown, name: readonly string[] | undefined): unknown[] | undefined {
    if (name) return ['name', name]
    for (const extension of isObject(thing) || typeof thing === 'function' ? extensions.values() : []) {
      const list = extension.describe?.(thing as object)
      if (list) return ['made', extension.name, this.encode(list)]
    }
    return undefined
  }

  private encode(value: unknown, key = ''): unknown {
    if (key === 'ease' && value !== undefined) return this.ease(value as Easing)
    if (key === 'component') return this.refer(this.named(value, `the component ${show(value)}`))
    if (typeof value === 'function') return this.refer(this.named(value, describeFunction(value)))
    if (!isObject(value)) return value
    if (value instanceof ActionNode) return this.refer(this.action(value))
    if (Array.isArray(value) || value instanceof Float64Array)
      return Array.from(value, (item) => this.encode(item))
    if (!isPlainObject(value)) return this.refer(this.places.get(value) ?? this.instance(value))
    return Object.fromEntries(
      Object.entries(value).map(([name, member]) => [name, this.encode(member, name)]),
    )
  }

  private instance(value: object): number {
    if (value instanceof Field) return this.add(['field', ...this.field(value)], value)
    if (value instanceof Param) return this.add(['param', value.name], value)
    if (value instanceof ColumnSource)
      return this.named(value.current(this.runtime), 'the column of a source')
    if (value instanceof Keyframes) {
      const what = `the keys of ${value.name ? `the clip '${value.name}'` : 'a clip'}`
      return this.add(['keys', this.refer(this.named(value, what)), fingerprintOf(value.fields)], value)
    }
    return this.named(value, `the ${value.constructor.name}`)
  }

  private field(field: Field): unknown[] {
    if (field instanceof AccessorField) {
      const label = field.name.startsWith("'") ? field.name.slice(1, -1).split('.') : []
      return [this.refer(this.named(field.accessor, `the accessor of ${field.name}`)), label]
    }
    if (field instanceof MemberField) {
      const root = this.tryNamed(field.root)
      if (root !== 0) return [this.refer(root), field.path]
      return [
        this.refer(this.named(field.holder, `the object ${show(field.root)} with the field ${field.name}`)),
        [field.key],
      ]
    }
    if (!(field instanceof ColumnField || field instanceof PropertyField))
      return [this.refer(this.named(field.base, field.name)), [field.key]]
    const inner = field instanceof PropertyField ? [field.inner] : []
    const root = this.tryNamed(field.root)
    if (root !== 0) return [this.refer(root), field.path, ...inner]
    const what = field.path.length > 0 ? `the component ${show(field.root)}` : 'the array'
    return [this.refer(this.named(field.holder, `${what} with the field ${field.name}`)), [], ...inner]
  }

  private ease(easing: Easing): unknown {
    const text = easing.text ?? [...named].find(([, each]) => each === easing)?.[0]
    if (text !== undefined) return text
    // An entry of its own, since the fields that had one easing shared a row.
    return this.refer(this.places.get(easing) ?? this.add(['ease', ...this.partsOfEase(easing)], easing))
  }

  /** A function, or the two halves of `joinEases`. */
  private partsOfEase(easing: Easing): unknown[] {
    this.wrappers ??= new Map(Object.values(this.names).map((each) => [easingsOfFunctions.get(each), each]))
    const wrapper = this.wrappers.get(easing)
    if (!wrapper && easing instanceof JoinedEasing) return easing.halves.map((half) => this.ease(half))
    const shape = wrapper ?? (easing as CustomEasing).shape
    return [this.refer(this.named(shape, `${describeFunction(shape)}, as an ease`))]
  }
}

export function describeFunction(fn: { name: string }): string {
  return fn.name
    ? `the function '${fn.name}'`
    : `the function ${String(fn).replace(/\s+/g, ' ').slice(0, 60)}`
}
