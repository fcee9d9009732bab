// The keys of a root bone, split into a way over the ground and a pose that stays in place.
import { cross, dot, type Frame, rotate } from '../math/affine'
import { multiply, normalize } from '../math/quaternion'
import { CHUNK, Cursor, WHOLE } from './cursor'
import type { Curve, Lanes } from './curves'
import { ease, type KeyChannel, type Part } from './keyframes'

/** What of a clip moves its root bone. */
export interface RootKeys {
  readonly position: KeyChannel | undefined
  /** For x, y and z: its lane in `position`, or −1. */
  readonly lanes: readonly number[]
  /** Undefined if turns stay in the pose. */
  readonly rotation: KeyChannel | undefined
  readonly loops: boolean
  readonly duration: number
}

const ONE: Lanes = { lane: 0, width: 4 }
const points = /* @__PURE__ */ new Float64Array(CHUNK * 3)
const numbers = /* @__PURE__ */ new Float64Array(CHUNK * 4)
const twist = /* @__PURE__ */ new Float64Array(2)
const change = /* @__PURE__ */ new Float64Array(4)
const turned = /* @__PURE__ */ new Float64Array(3)
/** Directions all round half a circle. */
const SIDES = [
  [1, 0],
  [2, 1],
  [1, 1],
  [1, 2],
  [0, 1],
  [-1, 2],
  [-1, 1],
  [-2, 1],
]

export class RootTrack {
  /** The stride of one whole pass. */
  readonly pass = new Float64Array(4)
  /** In place of its channels' curves. */
  readonly positionInPlace: Curve = { sample: this.samplePosition.bind(this) }
  readonly rotationInPlace: Curve = { sample: this.sampleRotation.bind(this) }
  /** From the bone's space to the entity's: three rows, for the ground's two axes and for up. */
  private readonly rows = new Float64Array(12)
  /** In the bone's space: up as a direction, and the move that raises it by 1. */
  private readonly axis = new Float64Array(3)
  private readonly rise = new Float64Array(3)
  /** Where the bone is in its first pose. */
  private readonly firstPoint = new Float64Array(3)
  private readonly firstRotation = Float64Array.of(0, 0, 0, 1)
  /** For a bone that tumbles: the level direction that stays most level, and so tells its heading. */
  private readonly side: Float64Array | undefined
  private readonly lanes: readonly Lanes[]

  /**
   * An ease of the game's may throw.
   * @param frame Of the bone's ancestors.
   * @param up 0, 1 or 2 for the entity's x, y or z.
   * @param unkeyed The bone's position, for the axes that have no keys.
   */
  constructor(
    readonly keys: RootKeys,
    readonly frame: Frame,
    readonly up: number,
    readonly unkeyed: readonly number[],
  ) {
    const { rows, axis, rise, firstRotation } = this
    this.lanes = keys.lanes.map((lane) => ({ lane, width: 1 }))
    for (let i = 0; i < 12; i++) rows[i] = frame.map[(i % 4) * 3 + ((up + 1 + (i >> 2)) % 3)]
    axis[up] = 1
    rotate(axis, 0, frame.rotation, 0, -1)
    // A mirror turns the other way round.
    for (let k = 0; k < 3; k++)
      if (frame.scale[(k + 1) % 3] * frame.scale[(k + 2) % 3] < 0) axis[k] = -axis[k]
    for (let k = 0; k < 3; k++)
      rise[k] = rows[(k + 1) % 3] * rows[4 + ((k + 2) % 3)] - rows[(k + 2) % 3] * rows[4 + ((k + 1) % 3)]
    const height = rise[0] * rows[8] + rise[1] * rows[9] + rise[2] * rows[10]
    for (let k = 0; k < 3; k++) rise[k] = height === 0 ? 0 : rise[k] / height

    const cursor = new Cursor()
    cursor.count = 1
    this.samplePoints(seek(keys.position, cursor), WHOLE, 0)
    this.firstPoint.set(points.subarray(0, 3))
    if (keys.rotation)
      this.curveOf(keys.rotation).sample(seek(keys.rotation, cursor), ONE, WHOLE, 0, firstRotation, 0)
    this.side = keys.rotation && this.findSide(keys.rotation)
    cursor.times[0] = keys.duration
    this.sampleStrides(cursor, this.pass)
  }

  /** For each of a cursor's times, the stride from the first pose to there. An ease of the game's may throw. */
  sampleStrides(cursor: Cursor, out: Float64Array): void {
    const { rows, firstPoint: first } = this
    const { position, rotation } = this.keys
    this.samplePoints(seek(position, cursor), WHOLE, 0)
    if (rotation) this.curveOf(rotation).sample(seek(rotation, cursor), ONE, WHOLE, 0, numbers, 0)
    const u = rows[0] * first[0] + rows[1] * first[1] + rows[2] * first[2] + rows[3]
    const v = rows[4] * first[0] + rows[5] * first[1] + rows[6] * first[2] + rows[7]
    for (let i = 0, at = 0; i < cursor.count; i++, at += 4) {
      const x = points[i * 3] - first[0]
      const y = points[i * 3 + 1] - first[1]
      const z = points[i * 3 + 2] - first[2]
      if (rotation) this.findTwist(numbers, at)
      const c = rotation ? twist[0] : 1
      const s = rotation ? twist[1] : 0
      // The entity turns about its own origin, which swings a bone that stands beside that.
      out[at] = rows[0] * x + rows[1] * y + rows[2] * z + 2 * s * (s * u + c * v)
      out[at + 1] = rows[4] * x + rows[5] * y + rows[6] * z + 2 * s * (s * v - c * u)
      out[at + 2] = c
      out[at + 3] = s
    }
  }

  private curveOf({ curve, loopCurve }: KeyChannel): Curve {
    return this.keys.loops ? loopCurve : curve
  }

  /** Fills `points`, for a cursor that has found the position's keys. */
  private samplePoints(cursor: Cursor, shares: Float64Array, first: number): void {
    const { position } = this.keys
    for (let k = 0; k < 3; k++) {
      const isKeyed = position !== undefined && this.lanes[k].lane >= 0
      for (let i = 0; i < cursor.count; i++) numbers[i] = isKeyed ? 0 : this.unkeyed[k] * shares[first + i]
      if (isKeyed) this.curveOf(position).sample(cursor, this.lanes[k], shares, first, numbers, 0)
      for (let i = 0; i < cursor.count; i++) points[i * 3 + k] = numbers[i]
    }
  }

  /** Undefined if the bone never tilts past a right angle, and so has a twist that is well defined. */
  private findSide(rotation: KeyChannel): Float64Array | undefined {
    const { axis, keys } = this
    const cursor = new Cursor()
    cursor.count = CHUNK
    for (let i = 0; i < CHUNK; i++) cursor.times[i] = (keys.duration * i) / (CHUNK - 1)
    const turns = new Float64Array(CHUNK * 4)
    this.curveOf(rotation).sample(seek(rotation, cursor), ONE, WHOLE, 0, turns, 0)
    const heightsOf = (direction: Float64Array): number[] =>
      Array.from({ length: CHUNK }, (_, i) => dot(this.turnedBy(turns, i * 4, direction), axis))
    if (Math.min(...heightsOf(axis)) >= 0) return undefined

    const across = cross(axis, Math.abs(axis[0]) < 0.9 ? [1, 0, 0] : [0, 1, 0])
    const along = cross(axis, across)
    const sides = SIDES.map(([a, b]) => across.map((each, k) => a * each + b * along[k]))
    const tilts = sides.map((side) => Math.max(...heightsOf(side).map(Math.abs)) / Math.sqrt(dot(side, side)))
    return sides[tilts.indexOf(Math.min(...tilts))]
  }

  /** Sets `change` to the turn from the first rotation to another. */
  private findChange(q: Float64Array, at: number): void {
    const { firstRotation: p } = this
    change[0] = q[at] * p[3] - q[at + 3] * p[0] - q[at + 1] * p[2] + q[at + 2] * p[1]
    change[1] = q[at + 1] * p[3] - q[at + 3] * p[1] - q[at + 2] * p[0] + q[at] * p[2]
    change[2] = q[at + 2] * p[3] - q[at + 3] * p[2] - q[at] * p[1] + q[at + 1] * p[0]
    change[3] = q[at] * p[0] + q[at + 1] * p[1] + q[at + 2] * p[2] + q[at + 3] * p[3]
  }

  /** Where that turn takes a direction. The result is scratch. */
  private turnedBy(q: Float64Array, at: number, direction: Float64Array): Float64Array {
    this.findChange(q, at)
    // In a blend it comes multiplied by its share.
    normalize(change, 0)
    turned.set(direction)
    rotate(turned, 0, change, 0)
    return turned
  }

  /** Sets `twist` to how far a rotation is turned about the axis from the first, as a stride has it. */
  private findTwist(q: Float64Array, at: number): void {
    const { axis, side } = this
    let c: number
    let s: number
    if (side) {
      const to = this.turnedBy(q, at, side)
      const cosine = dot(side, to)
      s = 0
      for (let k = 0; k < 3; k++)
        s += axis[k] * (side[(k + 1) % 3] * to[(k + 2) % 3] - side[(k + 2) % 3] * to[(k + 1) % 3])
      c = cosine + Math.sqrt(cosine * cosine + s * s)
      if (c < 1e-9) [c, s] = [0, 1]
    } else {
      this.findChange(q, at)
      c = change[3]
      s = change[0] * axis[0] + change[1] * axis[1] + change[2] * axis[2]
    }
    const length = Math.sqrt(c * c + s * s)
    twist[0] = length > 0 ? c / length : 1
    twist[1] = length > 0 ? s / length : 0
  }

  /** It keeps its height alone. */
  private samplePosition(
    cursor: Cursor,
    { lane, width }: Lanes,
    shares: Float64Array,
    first: number,
    out: Float64Array,
    at: number,
  ): void {
    const { rows, rise, firstPoint } = this
    this.samplePoints(cursor, shares, first)
    for (let i = 0; i < cursor.count; i++) {
      const share = shares[first + i]
      let height = 0
      for (let k = 0; k < 3; k++) height += rows[8 + k] * (points[i * 3 + k] - share * firstPoint[k])
      for (let k = 0; k < 3; k++) {
        const place = this.lanes[k].lane - lane
        if (place >= 0 && place < width)
          out[at + i * width + place] += share * firstPoint[k] + rise[k] * height
      }
    }
  }

  private sampleRotation(
    cursor: Cursor,
    lanes: Lanes,
    shares: Float64Array,
    first: number,
    out: Float64Array,
    at: number,
  ): void {
    const { axis } = this
    this.curveOf(this.keys.rotation as KeyChannel).sample(cursor, lanes, shares, first, out, at)
    for (let i = 0, to = at; i < cursor.count; i++, to += 4) {
      if (shares[first + i] === 0) continue
      this.findTwist(out, to)
      for (let k = 0; k < 3; k++) numbers[k] = -twist[1] * axis[k]
      numbers[3] = twist[0]
      multiply(numbers, 0, out, to)
      for (let k = 0; k < 4; k++) out[to + k] = numbers[k]
    }
  }
}

function seek(channel: KeyChannel | undefined, cursor: Cursor): Cursor {
  channel?.keyTimes.find(cursor)
  for (let i = 0; channel?.easings && i < cursor.count; i++) ease(channel, cursor, i)
  return cursor
}

/** Puts a part's first value at a place. An ease of the game's may throw. */
export function sampleFirst(part: Part, out: Float64Array, at: number): void {
  const cursor = new Cursor()
  cursor.count = 1
  out.fill(0, at, at + part.width)
  part.channel.curve.sample(seek(part.channel, cursor), part, WHOLE, 0, out, at)
}
