import { Access } from '../fields/access'
import type { TweenOptions } from '../state/options'
import type { RoleMap } from '../state/tween-table'
import type { Runtime } from './runtime'

export const NO_OPTIONS: TweenOptions = {}

/** What an action is told about a tween that is being made. The entity is its target. */
export class Play extends Access {
  options = NO_OPTIONS
  /** False when only the action's length is wanted. */
  hasWorld = true
  /** False inside a spawn, whose entity does not exist yet. */
  hasTarget = true
  /** The roles that the action has asked for. */
  roles: RoleMap | undefined = undefined

  constructor(readonly runtime: Runtime) {
    super()
  }
}
