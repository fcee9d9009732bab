import { Access } from '../fields/channel'
import type { Runtime } from '../world/runtime'

/** What an action is told about a tween that is being made. The entity is its target. */
export class Play extends Access {
  params: Readonly<Record<string, number>> | undefined = undefined

  constructor(readonly runtime: Runtime) {
    super()
  }
}
