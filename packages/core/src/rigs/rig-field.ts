import { fieldAt } from '../actions/field-at'
import { invalid, isObject, show, unknown } from '../base/errors'
import type { TweenWorld } from '../base/tween-world'
import type { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import { Field } from '../fields/field'
import { Nowhere } from '../fields/nowhere'
import type { Runtime } from '../runtime/runtime'
import { Rigs } from './rigs'

/**
 * Finds a channel's target where a rig's names cannot, for loaders of other formats.
 *
 * @example
 * const hand: NodeFinder = { id: 'hand', name: 'hand', find: (world, root) => ({ eid: getRigNode(world, root, 'hand') }) }
 */
export interface NodeFinder {
  /** Equal for finders that find the same. */
  readonly id: string
  /** For messages. */
  readonly name: string
  /**
   * Gives the entity, and the field's key if that is another there, or else a sentence on why there is none.
   * It is asked for each field, at any time. It must change nothing, and answer the same while the clip plays.
   */
  find(world: TweenWorld, root: number, key: string | undefined): { eid: number; key?: string } | string
}

type Target = string | number | NodeFinder | undefined

/** A field that the rig of the accessed entity leads to. Finding its channel moves the access on to the node. */
export class RigField extends Field {
  /** By component, and then by key. An error for one that lacks the key. */
  private readonly inner = new WeakMap<object, Map<string | undefined, Field | Error>>()

  constructor(
    private readonly target: Target,
    private readonly component: object | string,
    private readonly member: string | undefined,
    direct: Field | undefined,
  ) {
    const path = [typeof component === 'string' ? component : undefined, member].filter(Boolean).join('.')
    super(
      `'${path}'${target === undefined ? '' : ` of the node ${show(isFinder(target) ? target.name : target)}`}`,
      direct?.base ?? NAMED,
      JSON.stringify([target, direct?.key ?? path]),
    )
  }

  override channel(runtime: Runtime, access: Access): Channel {
    const { target, component } = this
    const rigs = runtime.features.find(Rigs)
    const rig = rigs?.of(access.eid)
    const found = isFinder(target) ? this.ask(runtime, target, access.eid) : undefined
    if (found instanceof Error) return runtime.channels.of(this)
    const node = isFinder(target) ? found?.eid : target === undefined ? access.eid : rigs?.node(rig, target)
    const holder = typeof component !== 'string' ? component : rig && namedIn(rig.components, component)
    const field = holder && this.fieldOf(holder, found?.key)
    if (!(field instanceof Field) || (target !== undefined && !found && !node))
      return runtime.channels.of(this)
    access.point(runtime, node as number)
    return field.channel(runtime, access)
  }

  /** Why the rig of `root` has no such field. */
  explain(runtime: Runtime, root: number): Error {
    const { target, component } = this
    const rigs = runtime.features.find(Rigs)
    const rig = rigs?.of(root)
    const found = isFinder(target) ? this.ask(runtime, target, root) : undefined
    if (found instanceof Error) return found
    if (found && typeof component !== 'string') return this.fieldOf(component, found.key) as Error
    if (!rig) return new TypeError(`Entity ${root} has no rig. Give it one with addRig.`)
    if (typeof target === 'string' && !rig.places.has(target))
      return unknown('node', target, [...rig.places.keys()])
    if (target !== undefined && !isFinder(target) && !rigs?.node(rig, target))
      return new RangeError(`The rig has no node ${show(target)}, or that has been removed.`)
    const holder = typeof component === 'string' ? namedIn(rig.components, component) : component
    return holder
      ? (this.fieldOf(holder, found?.key) as Error)
      : unknown('component', component as string, Object.keys(rig.components))
  }

  get holder(): unknown {
    return this.component
  }

  open(runtime: Runtime): Channel {
    return new Unlinked(this, runtime)
  }

  private ask(
    { world, entities }: Runtime,
    finder: NodeFinder,
    root: number,
  ): { eid: number; key?: string } | Error {
    try {
      const found = finder.find(world, root, this.member)
      if (typeof found === 'string') return new TypeError(found)
      const name = `What the finder '${finder.name}' gives`
      if (!isObject(found)) return invalid(name, 'an object such as { eid }, or a sentence', found)
      if (found.eid !== root) entities.checkAlive(name, found.eid)
      return found
    } catch (error) {
      return error instanceof Error ? error : new Error(String(error))
    }
  }

  private fieldOf(component: object, key = this.member): Field | Error {
    const fields = this.inner.get(component) ?? new Map<string | undefined, Field | Error>()
    try {
      if (!fields.has(key)) this.inner.set(component, fields.set(key, fieldAt(component, key)))
    } catch (error) {
      this.inner.set(component, fields.set(key, error as Error))
    }
    return fields.get(key) as Field | Error
  }
}

function isFinder(target: Target): target is NodeFinder {
  return typeof target === 'object'
}

function namedIn(components: Readonly<Record<string, object>>, name: string): object | undefined {
  return Object.hasOwn(components, name) ? components[name] : undefined
}

class Unlinked extends Nowhere {
  declare readonly field: RigField

  constructor(
    field: RigField,
    private readonly runtime: Runtime,
  ) {
    super(field)
  }

  override check({ eid }: Access): void {
    throw this.field.explain(this.runtime, eid)
  }
}

const NAMED = {}

/** The field that a channel means. */
export function channelField(target: Target, component: object | string, key: string | undefined): Field {
  const direct = typeof component === 'string' ? undefined : fieldAt(component, key)
  return direct && target === undefined ? direct : new RigField(target, component, key, direct)
}
