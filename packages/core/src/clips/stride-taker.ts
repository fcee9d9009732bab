import { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import type { Field } from '../fields/field'
import { rotate } from '../math/affine'
import { multiply, normalize } from '../math/quaternion'
import { sharedOf } from '../mixing/shared-field'
import { IDENTITY, Transform } from '../rigs/transforms'
import { rowOf } from '../rows/rows'
import type { Runtime } from '../runtime/runtime'

/** One entity's transform, under any offsets, while root motion adds strides to it. */
export class StrideTaker extends Access {
  /** The entity's, along the two axes of the ground. */
  readonly scale = new Float64Array(2)
  /** Whether a step is turning or scaling the entity, so that each part of a stride goes another way. */
  isSteered = false
  /** The input of `steer`, in seconds of `dt`. */
  ago = Number.NaN
  private up = 0
  private hasTurned = false
  private readonly channels: (Channel | undefined)[] = []
  private readonly transform = new Float64Array(Transform.Length)
  private readonly move = new Float64Array(4)

  constructor(private readonly runtime: Runtime) {
    super()
  }

  /** It may throw. */
  read(root: number, fields: readonly (Field | undefined)[], up: number): void {
    const { runtime, transform } = this
    this.point(runtime, root)
    this.up = up
    this.isSteered = this.hasTurned = false
    for (let lane = 0; lane < Transform.Length; lane++) {
      const channel = fields[lane]?.channel(runtime, this)
      const cell = channel && sharedOf(channel.claims)?.cellAt(this.index)
      if (cell) cell.readBase(this, channel)
      else channel?.read(this)
      transform[lane] = channel && Number.isFinite(this.value) ? this.value : IDENTITY[lane]
      this.channels[lane] = channel
      this.isSteered ||= lane >= Transform.Rotation && this.claimOn(lane) !== 0
    }
    this.prepareFrame()
  }

  /** Takes the rotation and the scale that steps gave the entity `ago`. */
  steer(): void {
    const { rows, mix } = this.runtime
    for (let lane = Transform.Rotation; lane < Transform.Length; lane++) {
      const claim = this.claimOn(lane)
      const page = claim !== 0 && rows.pageOf(claim)
      if (!page || page.batch.motion.isLive) continue
      const { instant, pace } = page.batch.lane.clock
      mix.time = instant - this.ago * pace
      try {
        mix.sample(page, rowOf(claim), (this.channels[lane] as Channel).claims)
        this.transform[lane] = mix.value
      } catch {
        // The fault is the step's, which meets it when it is written.
      }
    }
    this.prepareFrame()
  }

  /** Goes along the heading, and then turns. */
  take(stride: Float64Array): void {
    const { transform, move, up } = this
    for (let k = 0; k < 3; k++) move[(up + 1 + k) % 3] = k < 2 ? stride[k] : 0
    rotate(move, 0, transform, Transform.Rotation)
    for (let k = 0; k < 3; k++) {
      transform[k] += move[k]
      move[k] = k === up ? stride[3] : 0
    }
    move[3] = stride[2]
    multiply(transform, Transform.Rotation, move, 0)
    this.hasTurned ||= stride[3] !== 0
  }

  /** A field that a step is moving is left to that. It may throw. */
  write(): void {
    for (let lane = 0; lane < (this.hasTurned ? Transform.Scale : Transform.Rotation); lane++) {
      this.value = this.transform[lane]
      if (Number.isFinite(this.value) && this.claimOn(lane) === 0) this.channels[lane]?.writeBase(this)
    }
  }

  /** Lets go of the entity's fields, so that the game can drop them. */
  forget(): void {
    for (let lane = 0; lane < Transform.Length; lane++) this.channels[lane] = undefined
  }

  private claimOn(lane: number): number {
    return this.channels[lane]?.claims.get(this.index) ?? 0
  }

  /** A stride needs a unit rotation, and the scale along the ground. */
  private prepareFrame(): void {
    normalize(this.transform, Transform.Rotation)
    for (let k = 0; k < 2; k++) this.scale[k] = this.transform[Transform.Scale + ((this.up + 1 + k) % 3)]
  }
}
