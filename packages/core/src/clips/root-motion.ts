// The option rootMotion, and what it means on one rig.
import { checkOptional, checkOptions, invalid, isObject, show, unknown } from '../base/errors'
import { Access } from '../fields/access'
import { newMark } from '../fields/claims'
import { type RootKeys, RootTrack } from '../keys/root-track'
import { frameOf } from '../rigs/frame-of'
import { type Rig, Rigs } from '../rigs/rigs'
import { Transform } from '../rigs/transforms'
import type { Runtime } from '../runtime/runtime'
import { areSame, type Wiring } from './wiring'

/**
 * The bone whose travel moves the entity.
 *
 * @example
 * const upright: RootMotion = { bone: 'hips', up: 'z', turns: false }
 */
export interface RootMotion {
  bone: string
  /** The entity's axis that it turns about, and along which the bone still moves. `y` by default. */
  up?: 'x' | 'y' | 'z'
  /** False leaves the bone's turning in the pose. */
  turns?: boolean
}

const AXES = ['x', 'y', 'z']

/** Checks and copies the option. */
export function readRootMotion(given: string | RootMotion): Required<RootMotion> {
  const options = typeof given === 'string' ? { bone: given } : given
  if (!isObject(options)) throw invalid('rootMotion', "a bone's name, or an object such as { bone }", given)
  checkOptions(options, ['bone', 'up', 'turns'])
  const { bone, up = 'y', turns = true } = options as RootMotion
  if (typeof bone !== 'string') throw invalid('rootMotion.bone', "a bone's name", bone)
  if (!AXES.includes(up)) throw unknown('axis for rootMotion.up,', String(up), AXES)
  checkOptional('rootMotion.turns', 'boolean', turns)
  return { bone, up, turns }
}

/** A clip's root motion on one rig. */
export interface Travel {
  readonly id: number
  readonly track: RootTrack
  /** The parts for x, y and z and for the rotation, or −1. Their curves are the track's. */
  readonly parts: readonly number[]
  /** The one whose share in its blend is that of the travel. */
  readonly lead: number
}

/** Where a clip's fields are. */
interface Placed {
  readonly wiring: Wiring
  readonly eids: readonly number[]
}

const access = /* @__PURE__ */ new Access()

/** Finds the bone's parts. Throws if the rig of `root` cannot travel. Runs none of the game's code. */
export function findRoot(
  runtime: Runtime,
  root: number,
  { wiring, eids }: Placed,
  { bone, turns }: Required<RootMotion>,
): { rig: Rig; node: number; parts: number[] } {
  const rigs = runtime.features.use(Rigs)
  const rig = rigs.of(root)
  if (!rig)
    throw new TypeError(`The clip has rootMotion, but entity ${root} has no rig. Give it one with addRig.`)
  const node = rig.hierarchy.require('bone for rootMotion,', bone)
  if (rig.nodes[node] === root)
    throw new TypeError(`rootMotion needs a bone below the entity, but ${show(bone)} is the entity itself.`)
  const own = Array.from({ length: Transform.Scale }, (_, lane) =>
    rigs.transformChannel(rig, -1, lane, access),
  )
  if (!own.slice(0, Transform.Rotation).some(Boolean))
    throw new TypeError(`rootMotion moves entity ${root}, but its rig has no component named Position.`)
  for (const channel of own) channel?.check(access)
  const canTurn = turns && own.slice(Transform.Rotation).every(Boolean)
  const parts = [0, 1, 2, Transform.Rotation].map((lane) => {
    const channel =
      lane < Transform.Rotation || canTurn ? rigs.transformChannel(rig, node, lane, access) : undefined
    const part = channel ? wiring.partOn(channel.claims, eids.indexOf(access.eid)) : -1
    return wiring.keyframes.parts[part]?.width === (lane < Transform.Rotation ? 1 : 4) ? part : -1
  })
  const channels = parts.slice(0, 3).flatMap((part) => wiring.keyframes.parts[part]?.channel ?? [])
  if (new Set(channels).size > 1)
    throw new TypeError(
      `rootMotion needs the position of ${show(bone)} in one channel, but the clip has several.`,
    )
  return { rig, node, parts }
}

/** The last few of each wiring. Entities that have the same one can be played together. */
const travels = /* @__PURE__ */ new WeakMap<Wiring, Travel[]>()

/** Undefined if the clip does not move the bone. It reads the bone's ancestors as they are now, and may throw. */
export function findTravel(
  runtime: Runtime,
  root: number,
  placed: Placed,
  options: Required<RootMotion>,
  loops: boolean,
): Travel | undefined {
  const { rig, node, parts } = findRoot(runtime, root, placed, options)
  const lead = parts.find((part) => part >= 0)
  if (lead === undefined) return undefined
  const rigs = runtime.features.use(Rigs)
  const { wiring } = placed
  const keyed = parts.map((part) => wiring.keyframes.parts[part])
  const ancestors = rig.hierarchy.ancestorsOf(node)
  const top = ancestors.findIndex((above) => rig.nodes[above] === root)
  const frame = frameOf(rigs, rig, top < 0 ? ancestors : ancestors.slice(0, top))
  const { map } = frameOf(rigs, rig, [node])
  const unkeyed = [0, 1, 2].map((k) => (keyed[k] ? 0 : map[9 + k]))
  const up = AXES.indexOf(options.up)

  const recent = travels.get(wiring) ?? []
  const known = recent.find(
    ({ track, parts: others }) =>
      areSame(others, parts) &&
      track.up === up &&
      track.keys.loops === loops &&
      areSame(track.unkeyed, unkeyed) &&
      areSame([...track.frame.map, ...track.frame.rotation], [...frame.map, ...frame.rotation]),
  )
  if (known) return known
  const keys: RootKeys = {
    position: keyed.slice(0, 3).find(Boolean)?.channel,
    lanes: keyed.slice(0, 3).map((part) => part?.lane ?? -1),
    rotation: keyed[3]?.channel,
    loops,
    duration: wiring.keyframes.duration,
  }
  const travel = { track: new RootTrack(keys, frame, up, unkeyed), parts, lead, id: newMark() }
  travels.set(wiring, [travel, ...recent.slice(0, 7)])
  return travel
}
