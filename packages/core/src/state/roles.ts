import type { Ecs } from '../ecs/bitecs'
import { Flag } from './status'
import type { Tweens } from './tween-table'

/** The entity that has each role in a tween. The nodes that its clips move are there too, under their ids. */
export type RoleMap = Map<string | number, number>

/** The tweens that have roles. */
export class Roles {
  /** By slot. An entry outlasts its tween, whose callbacks ask about it, until the slot has other roles. */
  private readonly bySlot = new Map<number, RoleMap>()
  /** By entity index: the slots in which it has a role. */
  private readonly byEntity = new Map<number, Set<number>>()

  constructor(
    private readonly tweens: Tweens,
    private readonly ecs: Ecs,
  ) {}

  /** Of a tween that has `Flag.HasRoles`. */
  of(slot: number): RoleMap {
    return this.bySlot.get(slot) as RoleMap
  }

  member(slot: number, name: string): number {
    return this.of(slot).get(name) as number
  }

  bind(slot: number, roles: RoleMap): void {
    this.tweens.raise(slot, Flag.HasRoles)
    this.bySlot.set(slot, roles)
    for (const eid of roles.values()) {
      const index = eid & this.ecs.indexMask
      this.byEntity.set(index, (this.byEntity.get(index) ?? new Set<number>()).add(slot))
    }
  }

  release(slot: number): void {
    for (const eid of this.of(slot).values()) {
      const index = eid & this.ecs.indexMask
      this.byEntity.get(index)?.delete(slot)
      if (this.byEntity.get(index)?.size === 0) this.byEntity.delete(index)
    }
  }

  /** Adds the tweens in which an entity has a role to `slots`. */
  collect(index: number, slots: number[]): void {
    for (const slot of this.byEntity.get(index) ?? []) slots.push(slot)
  }

  isBound(index: number): boolean {
    return this.byEntity.size > 0 && this.byEntity.has(index)
  }

  trim(): void {
    const { tweens } = this
    for (const slot of this.bySlot.keys())
      if (slot > tweens.used || !tweens.is(slot, Flag.HasRoles)) this.bySlot.delete(slot)
  }
}
