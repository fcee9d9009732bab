import { addEntity, createWorld } from 'bitecs'
import {
  addSkeleton,
  blendSpace,
  type Crowd,
  clip,
  createCrowd,
  playTween,
  playTweens,
  seekTween,
  skinningSystem,
  type TweenWorld,
} from 'bitecs-tween'
import { readClip, readSkeleton } from 'bitecs-tween/three'
import { type AnimationClip, Box3, PropertyBinding, Vector3 } from 'three'
import type { Model } from '../shell/model'

/** Characters are scaled to this size, and each has so much ground. */
const SIZE = 1.8
const ROOM = 2.2

export interface Herd {
  readonly world: TweenWorld
  readonly components: Record<string, object>
  readonly crowd: Crowd
  /** Half the side of its field. */
  readonly reach: number
  /** From 0, for the first gait, to 1. */
  steer(speed: number): void
  gesture(mask: string): void
  /** Follows `updateTweens`. */
  skin(): void
}

export const gaitsOf = ({ clips }: Model): AnimationClip[] => clips.slice(0, 3)

/** The bone that carries a clip's travel is mostly the first whose position has keys. */
function carrierOf({ tracks }: AnimationClip): string | undefined {
  return tracks
    .map(({ name }) => PropertyBinding.parseTrackName(name))
    .find(({ propertyName }) => propertyName === 'position')?.nodeName
}

export function createHerd(model: Model, count: number): Herd {
  const { object, clips } = model
  const size = new Box3().setFromObject(object).getSize(new Vector3())
  const column = (value = 0): Float32Array => new Float32Array(count + 1).fill(value)
  const scale = column(SIZE / Math.max(size.x, size.y, size.z))
  const Position = { x: column(), y: column(), z: column() }
  const Rotation = { x: column(), y: column(), z: column(), w: column() }
  const Scale = { x: scale, y: scale, z: scale }
  const Steering = { speed: column() }
  const world = createWorld()
  const gaits = gaitsOf(model)
  const keysOf = (each: AnimationClip) => readClip(each, { root: object })
  const rootMotion = carrierOf(gaits[gaits.length - 1])

  // #region shown
  const crowd = createCrowd(readSkeleton(object), count)
  const move = blendSpace(
    Steering.speed,
    gaits.map((gait, at) => ({ at, keys: keysOf(gait) })),
    { rootMotion },
  )
  const characters = Array.from({ length: count }, () => addEntity(world))
  for (const eid of characters) {
    addSkeleton(world, eid, crowd.skeleton, { Position, Rotation, Scale })
    seekTween(world, playTween(world, eid, move), Math.random() * 2)
  }

  // The mask leaves the rest of the body to the gaits.
  const keys = keysOf(clips[clips.length - 1])
  function gesture(mask: string): void {
    const wave = clip(keys, { mask, priority: 1, duration: 1.6, fadeIn: 0.3, fadeOut: 0.3 })
    playTweens(world, characters, wave, { stagger: { total: 0.6 } })
  }
  // #endregion

  const side = Math.ceil(Math.sqrt(count))
  const reach = (side * ROOM) / 2
  for (const [place, eid] of characters.entries()) {
    Position.x[eid] = ((place % side) + 0.2 + Math.random() * 0.6) * ROOM - reach
    Position.z[eid] = (Math.floor(place / side) + Math.random()) * ROOM - reach
    Rotation.w[eid] = 1
  }

  return {
    world,
    components: { Position, Rotation },
    crowd,
    reach,
    gesture,
    steer: (speed) => Steering.speed.fill(speed * (gaits.length - 1)),
    skin() {
      for (const column of [Position.x, Position.z])
        for (const eid of characters) column[eid] -= 2 * reach * Math.round(column[eid] / (2 * reach))
      skinningSystem(world, characters, crowd)
    },
  }
}
