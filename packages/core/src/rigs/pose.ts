import type { Access } from '../fields/access'
import { Channel } from '../fields/channel'
import { FLOAT32_MAX } from '../fields/column'
import { Field } from '../fields/field'
import type { Skeleton } from './skeleton'
import { LANES, Transform } from './transforms'

/** One entity's transforms of a skeleton's bones. */
export class Pose {
  /** The game holds this array too, and may write to it at any time. */
  readonly page: Float32Array
  readonly offset = 0

  constructor(readonly skeleton: Skeleton) {
    this.page = skeleton.restPose.slice()
  }
}

class PoseField extends Field {
  constructor(place: number) {
    super(`'${LANES[place % Transform.Length].join('.')}' of bone ${Math.floor(place / Transform.Length)}`)
  }

  get holder(): unknown {
    return Pose
  }

  /** No action has one of these. It only names its channel. */
  open(): never {
    throw new TypeError(`${this.name} is reached through a rig.`)
  }
}

/** The number at one place, of whichever pose an entity has. */
export class PoseChannel extends Channel {
  constructor(
    private readonly poses: { poseAt(access: Access): Pose },
    override readonly place: number,
  ) {
    super(new PoseField(place))
  }

  override runOf(access: Access): Pose {
    return this.poses.poseAt(access)
  }

  read(access: Access): void {
    access.value = this.runOf(access).page[this.place]
  }

  write(access: Access): void {
    this.runOf(access).page[this.place] = Math.min(Math.max(access.value, -FLOAT32_MAX), FLOAT32_MAX)
  }
}
