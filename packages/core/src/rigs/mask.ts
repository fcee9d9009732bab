import { invalid, isObject } from '../base/errors'
import type { Channel } from '../fields/channel'
import type { Runtime } from '../runtime/runtime'
import { PoseChannel } from './pose'
import { Rigs } from './rigs'
import { Transform } from './transforms'

/** A bone and all below it, several such, or a weight from 0 to 1 for each, which holds down to the next that has one. */
export type Mask = string | readonly string[] | Readonly<Record<string, number>>

export type MaskWeights = readonly (readonly [bone: string, weight: number])[]

/** Checks and copies a mask. */
export function readMask(mask: Mask): MaskWeights {
  const bones: unknown = typeof mask === 'string' ? [mask] : mask
  const weights = Array.isArray(bones)
    ? bones.map((bone) => [bone, 1])
    : isObject(bones)
      ? Object.entries(bones)
      : []
  if (weights.length === 0 || weights.some(([bone]) => typeof bone !== 'string'))
    throw invalid('mask', "a bone's name, a list of names, or an object such as { spine: 0.5 }", mask)
  for (const [bone, weight] of weights)
    if (typeof weight !== 'number' || !(weight >= 0 && weight <= 1))
      throw invalid(`mask.${bone}`, 'a number from 0 to 1', weight)
  return weights as [string, number][]
}

/** Gives the mask's weight for each field of a rig. Throws if it names a bone that the rig lacks. */
export function applyMask(
  { features }: Runtime,
  root: number,
  mask: MaskWeights,
): (channel: Channel, eid: number) => number {
  const rig = features.get(Rigs)?.of(root)
  if (!rig)
    throw new TypeError(`The clip has a mask, but entity ${root} has no rig. Give it one with addRig.`)
  const { nodes, hierarchy, pose } = rig
  const keyOf = (place: number): number => (pose ? place : nodes[place])
  const weights = new Map(
    mask.map(([bone, weight]) => [keyOf(hierarchy.require('bone in the mask,', bone)), weight]),
  )
  const above = new Map<number, number>()
  for (const [place, parent] of hierarchy.parents.entries())
    if (parent >= 0) above.set(keyOf(place), keyOf(parent))

  return (channel, eid) => {
    const way = new Set<number>()
    let node: number | undefined = eid
    if (pose) node = channel instanceof PoseChannel ? Math.floor(channel.place / Transform.Length) : undefined
    // An entity may be in a rig twice, and so above itself.
    for (; node !== undefined && !weights.has(node) && !way.has(node); node = above.get(node)) way.add(node)
    const weight = weights.get(node as number) ?? 0
    for (const each of way) weights.set(each, weight)
    return weight
  }
}
