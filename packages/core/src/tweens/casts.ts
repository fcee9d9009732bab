import { show } from '../errors'
import type { Runtime } from '../world/runtime'
import type { Play } from './play-context'
import { Flag } from './status'

/** The entity that has each role in a tween. The nodes that its clips move are there too, under their ids. */
export type Cast = Map<string | number, number>

/** The tweens that have roles. */
export class Casts {
  /** By slot. An entry outlasts its tween, whose callbacks ask about it, until the slot has another cast. */
  private readonly casts = new Map<number, Cast>()
  /** By entity index: the slots in which it has a role. */
  private readonly engagements = new Map<number, Set<number>>()

  constructor(private readonly runtime: Runtime) {}

  /** Checks the entity that is offered for a role, and notes it in `play.cast`. */
  audition(play: Play, name: string): number {
    const roles = play.options.roles as Record<string, number> | undefined
    if (!roles || !Object.hasOwn(roles, name)) {
      const given = roles ? `roles is ${show(roles)}` : 'no roles were given'
      throw new TypeError(`The role '${name}' is missing: ${given}. Pass { roles: { ${name}: eid } }.`)
    }
    this.runtime.watcher.checkAlive(`roles.${name}`, roles[name])
    play.cast ??= new Map()
    play.cast.set(name, roles[name])
    return roles[name]
  }

  engage(slot: number, cast: Cast): void {
    const { tweens, watcher, ecs } = this.runtime
    tweens.raise(slot, Flag.Cast)
    this.casts.set(slot, cast)
    for (const eid of cast.values()) {
      const index = eid & ecs.indexMask
      this.engagements.set(index, (this.engagements.get(index) ?? new Set<number>()).add(slot))
      watcher.enlist(eid)
    }
  }

  /** Makes a tween that is under way end with one more entity. */
  add(slot: number, eid: number): void {
    const cast: Cast = this.runtime.tweens.is(slot, Flag.Cast) ? this.castOf(slot) : new Map()
    if (!cast.has(eid)) this.engage(slot, new Map(cast).set(eid, eid))
  }

  private castOf(slot: number): Cast {
    return this.casts.get(slot) as Cast
  }

  member(slot: number, name: string): number {
    return this.castOf(slot).get(name) as number
  }

  release(slot: number): void {
    for (const eid of this.castOf(slot).values()) {
      const index = eid & this.runtime.ecs.indexMask
      this.engagements.get(index)?.delete(slot)
      if (this.engagements.get(index)?.size === 0) this.engagements.delete(index)
    }
  }

  /** Adds the tweens in which an entity has a role to `slots`. */
  collect(index: number, slots: number[]): void {
    for (const slot of this.engagements.get(index) ?? []) slots.push(slot)
  }

  isEngaged(index: number): boolean {
    return this.engagements.has(index)
  }

  hasLostMember(slot: number): boolean {
    for (const eid of this.castOf(slot).values()) if (this.runtime.watcher.outlived(eid, slot)) return true
    return false
  }
}

export function castsOf(runtime: Runtime): Casts {
  runtime.casts ??= new Casts(runtime)
  return runtime.casts
}
