import type { Play } from '../runtime/play-context'
import type { Runtime } from '../runtime/runtime'
import { type Feature, useFeature } from '../state/features'
import { Flag } from '../state/status'
import type { RoleMap } from '../state/tween-table'
import { watchEntity } from './removals'

/** Files each live tween under the entities that have roles in it. */
export class Roles implements Feature {
  constructor(private readonly runtime: Runtime) {}

  tweenTaken(slot: number): void {
    const { roles } = this.runtime.play
    if (roles) this.rolesGiven(slot, roles)
  }

  rolesGiven(slot: number, roles: RoleMap): void {
    const { tweens, entityTweens, ecs } = this.runtime
    const { inRoles } = entityTweens
    tweens.raise(slot, Flag.HasRoles)
    tweens.roles.set(slot, roles)
    for (const eid of roles.values()) {
      const index = eid & ecs.indexMask
      inRoles.set(index, (inRoles.get(index) ?? new Set<number>()).add(slot))
    }
    for (const eid of roles.values()) watchEntity(this.runtime, eid)
  }

  /** It keeps its roles, which its callbacks ask about. */
  tweenEnded(slot: number): void {
    const { tweens, entityTweens, ecs } = this.runtime
    if (!tweens.is(slot, Flag.HasRoles)) return
    for (const eid of (tweens.roles.get(slot) as RoleMap).values()) {
      const slots = entityTweens.inRoles.get(eid & ecs.indexMask)
      slots?.delete(slot)
      if (slots?.size === 0) entityTweens.inRoles.delete(eid & ecs.indexMask)
    }
  }
}

/** For an action that is being prepared. */
export function giveRole(play: Play, name: string | number, eid: number): void {
  useFeature(play.runtime, Roles)
  play.roles ??= new Map()
  play.roles.set(name, eid)
}

/** Of a tween whose action has that role. */
export function entityInRole({ tweens }: Runtime, slot: number, name: string): number {
  return tweens.roles.get(slot)?.get(name) as number
}
