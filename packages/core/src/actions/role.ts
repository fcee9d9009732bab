import { invalid, show } from '../base/errors'
import { entityInRole, giveRole } from '../engine/roles'
import type { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import { Field } from '../fields/field'
import { distinctFields } from '../fields/field-list'
import { Composite, compose } from '../nodes/composite'
import type { Track } from '../nodes/track'
import { type Action, type ActionNode, type Needing, toNode, Word } from '../runtime/action-node'
import type { Known, ParamsOf, RolesOf } from '../runtime/needs'
import type { Play } from '../runtime/play-context'
import type { Playhead, Scope } from '../runtime/playhead'
import type { Probe } from '../runtime/probe'
import type { Runtime } from '../runtime/runtime'
import { locate, placeIn, sinceTaking } from './locate'

/** A field of the entity that has a role. */
export class RoleField extends Field {
  constructor(
    readonly role: string,
    readonly inner: Field,
  ) {
    super(inner.name, inner.base, JSON.stringify(role) + inner.key)
  }

  override readonly isOffset = this.inner.isOffset
  override readonly isIndirect = true

  override reach(runtime: Runtime, slot: number, access: Access): Channel {
    access.slot = slot
    access.point(runtime, entityInRole(runtime, slot, this.role))
    return this.inner.channel(runtime, access)
  }

  open(runtime: Runtime): Channel {
    return this.inner.open(runtime)
  }

  get holder(): unknown {
    return this.inner.holder
  }
}

/** Checks the entity that is offered for a role, and notes it in `play.roles`. */
function validateRole(play: Play, name: string): number {
  const roles = play.options.roles as Record<string, number> | undefined
  if (!roles || !Object.hasOwn(roles, name)) {
    const given = roles ? `roles is ${show(roles)}` : 'no roles were given'
    throw new TypeError(`The role '${name}' is missing: ${given}. Pass { roles: { ${name}: eid } }.`)
  }
  play.runtime.entities.checkAlive(`roles.${name}`, roles[name])
  giveRole(play, name, roles[name])
  return roles[name]
}

export class Role extends Composite implements Scope {
  readonly fixedLength: number
  private readonly wrapped = new Map<Field, Field>()

  constructor(
    readonly name: string,
    private readonly body: ActionNode,
  ) {
    super([body], () => 1)
    const wrap = (field: Field): Field => this.wrap(field)
    this.fields = distinctFields(body.fields.map(wrap)).fields
    this.headings = body.headings?.map(([field, along]) => [wrap(field), along.map(wrap)])
    this.movesOthers = this.hasRoles = true
    if (this.fields.length < body.fields.length) this.nestsRole = this.mayAlias = true
    this.fixedLength = body.fixedLength
    this.wrapping = body.wrapping
  }

  entity(head: Playhead): number {
    return entityInRole(head.runtime, head.slot, this.name)
  }

  override wrap(field: Field): Field {
    if (field instanceof RoleField) return field
    if (!this.wrapped.has(field)) this.wrapped.set(field, new RoleField(this.name, field))
    return this.wrapped.get(field) as Field
  }

  private inner(field: Field): Field {
    const { role, inner } = field as RoleField
    return role === this.name && this.body.placeOf(inner) >= 0 ? inner : field
  }

  override innerNames(names: readonly Field[]): Field[] {
    const own = names.filter((name) => this.placeOf(name) >= 0)
    return [...new Set(own.flatMap((name) => [this.inner(name), name]))].filter(
      (name) => this.body.placeOf(name) >= 0,
    )
  }

  override prepare(play: Play, at: number): void {
    const { eid, runtime, hasWorld } = play
    if (hasWorld) play.point(runtime, validateRole(play, this.name))
    super.prepare(play, at)
    if (hasWorld) play.point(runtime, eid)
  }

  override measure(head: Playhead, at: number): void {
    const { eid, runtime } = head
    head.point(runtime, this.entity(head))
    super.measure(head, at)
    head.point(runtime, eid)
  }

  arrange(words: Float64Array, at: number): void {
    words[at + Word.Length] = words[at + this.offsets[0] + Word.Length]
  }

  override enter(head: Playhead, at: number): void {
    this.visit(head, at, true)
  }

  override advance(head: Playhead, at: number): void {
    this.visit(head, at, false)
  }

  private visit(head: Playhead, at: number, entering: boolean): void {
    const { scope } = head
    head.scope = this
    if (entering) this.body.enter(head, at + this.offsets[0])
    else this.body.advance(head, at + this.offsets[0])
    head.scope = scope
    if (this.isOpen) this.arrange(head.words, at)
  }

  locate(probe: Probe, at: number): Track | undefined {
    const { field, aliases } = probe
    this.unwrap(probe)
    const track = locate(this.body, probe, at + this.offsets[0])
    probe.field = field
    probe.aliases = aliases
    if (track) probe.found = this.wrap(probe.found as Field)
    return track
  }

  sinceTaking(probe: Probe, at: number, time: number, direction: number): number {
    const { field, aliases } = probe
    this.unwrap(probe)
    const since = sinceTaking(this.body, probe, at + this.offsets[0], time, direction)
    probe.field = field
    probe.aliases = aliases
    return since
  }

  /** Turns the names of the probe's field into the body's own. */
  private unwrap(probe: Probe): void {
    const field = this.fields[placeIn(this, probe)]
    probe.aliases &&= this.innerNames(probe.aliases)
    probe.field = this.inner(field)
  }
}

/**
 * Plays an action on the entity that is given a role in `roles`, and not on the tween's target.
 * Removing that entity cancels the whole tween.
 *
 * @example
 * const open = sequence(role('panel', slideIn), role('button', fadeIn))
 * playTween(world, 0, open, { roles: { panel, button } })
 */
export function role<Name extends string, Needs = unknown>(
  name: Name,
  action: Needing<Needs>,
): Action<ParamsOf<Needs>, Known<Name> | RolesOf<Needs>> {
  if (typeof name !== 'string' || name === '')
    throw invalid("a role's name", 'a string that is not empty', name)
  return compose([toNode("role's action", action)], ([body]) => new Role(name, body))
}
