// The option rootMotion, and what it means on one rig.

import { checkOptional, checkOptions, invalid, isObject, show, unknown } from '../base/errors'
import { Access } from '../fields/access'
import { Kind } from '../fields/channel'
import { newMark } from '../fields/claims'
import { type RootKeys, RootTrack, sampleFirst } from '../keys/root-track'
import { frameOf } from '../rigs/frame-of'
import { type Rig, Rigs } from '../rigs/rigs'
import { Transform } from '../rigs/transforms'
import type { Runtime } from '../runtime/runtime'
import { useFeature } from '../state/features'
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
}

/** Where a clip's fields are. */
interface Placed {
  readonly wiring: Wiring
  readonly eids: readonly number[]
}

const access = /* @__PURE__ */ new Access()

const widthAt = (lane: number): number => (lane === Transform.Rotation ? 4 : 1)

/** The clip's part for a number or the rotation of a node, or −1. */
function partAt(rigs: Rigs, rig: Rig, { wiring, eids }: Placed, node: number, lane: number): number {
  const channel = rigs.transformChannel(rig, node, lane, access)
  const part = channel ? wiring.partOn(channel.claims, eids.indexOf(access.eid)) : -1
  return wiring.keyframes.parts[part]?.width === widthAt(lane) ? part : -1
}

/** Finds the bone's parts. Throws if the rig of `root` cannot travel. Runs none of the game's code. */
export function findRoot(
  runtime: Runtime,
  root: number,
  placed: Placed,
  { bone, turns }: Required<RootMotion>,
): { rig: Rig; node: number; parts: number[] } {
  const rigs = useFeature(runtime, Rigs)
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
  if (own.some((channel) => channel?.kind === Kind.Integer))
    throw new TypeError(
      'rootMotion adds fractions in each tick, so Position and Rotation cannot be integer columns.',
    )
  const canTurn = turns && own.slice(Transform.Rotation).every(Boolean)
  const parts = [0, 1, 2, Transform.Rotation].map((lane) =>
    lane < Transform.Rotation || canTurn ? partAt(rigs, rig, placed, node, lane) : -1,
  )
  const channels = parts.slice(0, 3).flatMap((part) => placed.wiring.keyframes.parts[part]?.channel ?? [])
  if (new Set(channels).size > 1)
    throw new TypeError(
      `rootMotion needs the position of ${show(bone)} in one channel, but the clip has several.`,
    )
  return { rig, node, parts }
}

/** The last few of each wiring. Entities that have the same one can be played together. */
const travels = /* @__PURE__ */ new WeakMap<Wiring, Travel[]>()

/** Undefined if the clip does not move the bone. It reads the bone's ancestors, where the clip has no keys for them, and may throw. */
export function findTravel(
  runtime: Runtime,
  root: number,
  placed: Placed,
  options: Required<RootMotion>,
  loops: boolean,
): Travel | undefined {
  const { rig, node, parts } = findRoot(runtime, root, placed, options)
  if (parts.every((part) => part < 0)) return undefined
  const rigs = useFeature(runtime, Rigs)
  const { wiring } = placed
  const keyed = parts.map((part) => wiring.keyframes.parts[part])
  const ancestors = rig.hierarchy.ancestorsOf(node)
  const top = ancestors.findIndex((above) => rig.nodes[above] === root)
  const frame = frameOf(rigs, rig, top < 0 ? ancestors : ancestors.slice(0, top), (above, transform) => {
    for (let lane = 0; lane < Transform.Length; lane += widthAt(lane)) {
      const part = wiring.keyframes.parts[partAt(rigs, rig, placed, above, lane)]
      if (part) sampleFirst(part, transform, lane)
    }
  })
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
  const travel = { track: new RootTrack(keys, frame, up, unkeyed), parts, id: newMark() }
  travels.set(wiring, [travel, ...recent.slice(0, 7)])
  return travel
}
