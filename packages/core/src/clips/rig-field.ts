import { show, unknown } from '../errors'
import type { Access, Channel } from '../fields/channel'
import { Field } from '../fields/field'
import { fieldAt } from '../fields/field-at'
import { Nowhere } from '../fields/nowhere'
import type { Runtime } from '../world/runtime'

/** A field that the rig of the accessed entity leads to. Finding its channel moves the access on to the node. */
export class RigField extends Field {
  /** By component. An error for one that lacks the key. */
  private readonly inner = new WeakMap<object, Field | Error>()

  constructor(
    private readonly target: string | number | undefined,
    private readonly component: object | string,
    private readonly key: string | undefined,
  ) {
    const path = [typeof component === 'string' ? component : undefined, key].filter(Boolean).join('.')
    super(`'${path}'${target === undefined ? '' : ` of the node ${show(target)}`}`)
  }

  override channel(runtime: Runtime, access: Access): Channel {
    const { target, component } = this
    const rig = runtime.rigs?.of(access.eid)
    const node = target === undefined ? access.eid : runtime.rigs?.node(rig, target)
    const holder = typeof component !== 'string' ? component : rig && namedIn(rig.components, component)
    const field = holder && this.fieldOf(holder)
    if (!(field instanceof Field) || (target !== undefined && !node)) return runtime.channels.of(this)
    access.point(runtime, node as number)
    return field.channel(runtime, access)
  }

  /** Why the rig of `root` has no such field. */
  explain({ rigs }: Runtime, root: number): Error {
    const { target, component } = this
    const rig = rigs?.of(root)
    if (!rig) return new TypeError(`Entity ${root} has no rig. Give it one with addRig.`)
    if (typeof target === 'string' && !rig.places.has(target))
      return unknown('node', target, [...rig.places.keys()])
    if (target !== undefined && !rigs?.node(rig, target))
      return new RangeError(`The rig has no node ${show(target)}, or that has been removed.`)
    const holder = typeof component === 'string' ? namedIn(rig.components, component) : component
    return holder
      ? (this.fieldOf(holder) as Error)
      : unknown('component', component as string, Object.keys(rig.components))
  }

  get holder(): unknown {
    return this.component
  }

  open(runtime: Runtime): Channel {
    return new Unlinked(this, runtime)
  }

  private fieldOf(component: object): Field | Error {
    try {
      if (!this.inner.has(component)) this.inner.set(component, fieldAt(component, this.key))
    } catch (error) {
      this.inner.set(component, error as Error)
    }
    return this.inner.get(component) as Field | Error
  }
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
const known = new WeakMap<object, Map<string, RigField>>()

/** The field that a channel means. Clips that mean the same get the same object. */
export function channelField(
  target: string | number | undefined,
  component: object | string,
  key: string | undefined,
): Field {
  const isNamed = typeof component === 'string'
  const direct = isNamed ? undefined : fieldAt(component, key)
  if (direct && target === undefined) return direct
  const fields = known.get(direct ?? NAMED) ?? new Map<string, RigField>()
  const name = JSON.stringify([target, isNamed && component, key])
  if (!fields.has(name)) known.set(direct ?? NAMED, fields.set(name, new RigField(target, component, key)))
  return fields.get(name) as Field
}
