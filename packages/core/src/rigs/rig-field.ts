import { fieldAt } from '../actions/field-at'
import { invalid, isObject, show, unknown } from '../base/errors'
import type { TweenWorld } from '../base/tween-world'
import type { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import { Field } from '../fields/field'
import { Nowhere } from '../fields/nowhere'
import type { Runtime } from '../runtime/runtime'
import { type Rig, Rigs } from './rigs'
import { LANES, Transform } from './transforms'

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
   * Gives an entity, with the field's key if that is another there, or a node of the rig, or else a sentence on why there is none.
   * It is asked for each field, at any time. It must change nothing, and answer the same while the clip plays.
   */
  find(
    world: TweenWorld,
    root: number,
    key: string | undefined,
  ): { eid: number; key?: string } | { node: string | number } | string
}

/** Where a field is: on an entity, at a node of the rig, or with neither, on the root. */
interface Found {
  readonly eid?: number
  readonly key?: string
  readonly node?: string | number
}

type Target = string | number | NodeFinder | undefined

/** A field that the rig of the accessed entity leads to. Finding its channel moves the access on to the node. */
export class RigField extends Field {
  /** By component, and then by key. An error for one that lacks the key. */
  private readonly inner = new WeakMap<object, Map<string | undefined, Field | Error>>()
  private readonly given: Found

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
    this.given = { node: isFinder(target) ? undefined : target }
  }

  override readonly isIndirect = true

  override channel(runtime: Runtime, access: Access): Channel {
    const { component } = this
    const rigs = runtime.features.get(Rigs)
    const rig = rigs?.of(access.eid)
    const found = this.ask(runtime, access.eid)
    if (found instanceof Error) return runtime.channels.of(this)
    const { node, key } = found
    if (rigs && rig?.pose && node !== undefined) {
      const bone = rig.hierarchy.placeOf(node)
      const lane = this.laneIn(rig)
      return bone < 0 || lane < 0
        ? runtime.channels.of(this)
        : rigs.poseChannel(bone * Transform.Length + lane)
    }
    const eid = node === undefined ? (found.eid ?? access.eid) : rigs?.node(rig, node)
    const holder = typeof component !== 'string' ? component : rig && namedIn(rig.components, component)
    const field = holder && this.fieldOf(holder, key)
    if (!(field instanceof Field) || (node !== undefined && !eid)) return runtime.channels.of(this)
    access.point(runtime, eid as number)
    return field.channel(runtime, access)
  }

  /** Why the rig of `root` has no such field. */
  explain(runtime: Runtime, root: number): Error {
    const { component } = this
    const rigs = runtime.features.get(Rigs)
    const rig = rigs?.of(root)
    const found = this.ask(runtime, root)
    if (found instanceof Error) return found
    const { eid, node, key } = found
    if (eid !== undefined && typeof component !== 'string') return this.fieldOf(component, key) as Error
    if (!rig) return new TypeError(`Entity ${root} has no rig. Give it one with addRig.`)
    const { hierarchy, pose, components } = rig
    if (typeof node === 'string' && hierarchy.placeOf(node) < 0)
      return unknown('node', node, [...hierarchy.places.keys()])
    if (node !== undefined && (pose ? hierarchy.placeOf(node) < 0 : !rigs?.node(rig, node)))
      return new RangeError(`The rig has no node ${show(node)}, or that has been removed.`)
    if (node !== undefined && pose)
      return new TypeError(
        "A skeleton's bone has a Position, a Rotation and a Scale, and nothing else to move.",
      )
    const holder = typeof component === 'string' ? namedIn(components, component) : component
    return holder
      ? (this.fieldOf(holder, key) as Error)
      : unknown('component', component as string, Object.keys(components))
  }

  /** Whether the rig's names alone say where it is. */
  get isOfNode(): boolean {
    return this.given.node !== undefined
  }

  get holder(): unknown {
    return this.component
  }

  open(runtime: Runtime): Channel {
    return new Unlinked(this, runtime)
  }

  private ask({ world, entities }: Runtime, root: number): Found | Error {
    const { target } = this
    if (!isFinder(target)) return this.given
    try {
      const found: Found | string = target.find(world, root, this.member)
      if (typeof found === 'string') return new TypeError(found)
      const name = `What the finder '${target.name}' gives`
      if (!isObject(found)) return invalid(name, 'an object such as { eid }, or a sentence', found)
      const { eid, key, node } = found as Found
      if (eid === undefined && node !== undefined) return { node }
      if (eid !== root) entities.checkAlive(name, eid as number)
      return { eid, key }
    } catch (error) {
      return error instanceof Error ? error : new Error(String(error))
    }
  }

  /** Its place in the transform of a bone, or −1. */
  private laneIn({ components }: Rig): number {
    const { component, member } = this
    for (let lane = 0; lane < Transform.Length; lane++) {
      const [name, key] = LANES[lane]
      if (key === member && (component === name || component === components[name])) return lane
    }
    return -1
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
