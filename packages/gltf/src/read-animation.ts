import type { Animation, AnimationChannel, AnimationSampler, Node } from '@gltf-transform/core'
import { type ClipChannel, type ClipData, createClip, MorphWeights } from 'bitecs-tween'
import { pointers } from './animation-pointer'
import { describe, type Report } from './messages'
import type { ModelNode } from './model'
import { readNumbers } from './read-numbers'

/** A node, as channels refer to it. */
interface Target {
  /** What the rig is asked for. */
  key: string | number
  label: string
  weightCount: number
}

type Fields = Pick<ClipChannel, 'component' | 'fields' | 'quaternion'>

const XYZ = ['x', 'y', 'z']

export const TRANSFORMS = new Map<string, Fields>([
  ['translation', { component: 'Position', fields: XYZ }],
  ['rotation', { component: 'Rotation', fields: ['x', 'y', 'z', 'w'], quaternion: true }],
  ['scale', { component: 'Scale', fields: XYZ }],
])

const INTERPOLATIONS = new Map<string, ClipChannel['interpolation']>([
  ['STEP', 'step'],
  ['LINEAR', 'linear'],
  ['CUBICSPLINE', 'hermite'],
])

/** A node goes by its name if no other has it, so that a clip also plays on another file's skeleton. */
export function keysOf(nodes: readonly ModelNode[]): (string | number)[] {
  const uses = new Map<string | undefined, number>()
  for (const { name } of nodes) uses.set(name, (uses.get(name) ?? 0) + 1)
  return nodes.map(({ name }, i) => (name && uses.get(name) === 1 ? name : i))
}

export function linkTargets(sources: readonly Node[], nodes: readonly ModelNode[]): Map<Node, Target> {
  const keys = keysOf(nodes)
  return new Map(
    nodes.map(({ name, weights }, i) => [
      sources[i],
      {
        key: keys[i],
        label: describe('node', i, name),
        weightCount: weights.length,
      },
    ]),
  )
}

/** Makes a clip of the channels that can be played. */
export function readAnimation(
  animation: Animation,
  targets: ReadonlyMap<Node, Target>,
  report: Report,
): ClipData {
  const channels: ClipChannel[] = []
  const placesInFile: number[] = []
  const moved = new Set<string>()
  for (const [i, channel] of animation.listChannels().entries()) {
    const leaveOut = (reason: string): void => report(`channel ${i} is left out, because ${reason}.`)
    const { path, nodes, weight } = aimOf(channel, targets, leaveOut)
    for (const { key, label, weightCount } of nodes.flatMap((node) => targets.get(node) ?? [])) {
      const weights = weight === undefined ? [...Array(weightCount).keys()] : [weight]
      const fields = TRANSFORMS.get(path) ?? { component: MorphWeights, fields: weights }
      const names = (path === 'weights' ? weights : [path]).map((name) => `${name} of ${label}`)
      if (path === 'weights' && weightCount === 0) leaveOut(`${label} has no morph targets`)
      else if (weight !== undefined && weight >= weightCount)
        leaveOut(`${label} has no morph target ${weight}`)
      else if (names.some((name) => moved.has(name))) leaveOut(`an earlier one has the ${path} of ${label}`)
      else {
        const type = path === 'weights' ? 'SCALAR' : fields.quaternion ? 'VEC4' : 'VEC3'
        channels.push({ target: key, ...fields, ...readKeys(`channel ${i}`, channel.getSampler(), type) })
        placesInFile.push(i)
        for (const name of names) moved.add(name)
      }
    }
  }
  try {
    return createClip({ name: animation.getName() || undefined, channels, skipMissing: true })
  } catch (error) {
    // The clip counts only the channels that it was given.
    if (error instanceof Error)
      error.message = error.message.replace(/(?<=channels\[)\d+/g, (i) => String(placesInFile[Number(i)]))
    throw error
  }
}

/** What a channel moves, of which nodes. The specification has one without a node ignored. */
function aimOf(
  channel: AnimationChannel,
  targets: ReadonlyMap<Node, Target>,
  leaveOut: (reason: string) => void,
): { path: string; nodes: Node[]; weight?: number } {
  const path: string = channel.getTargetPath() ?? ''
  const { text, owner, weight } = pointers.get(channel) ?? {}
  const node = channel.getTargetNode()
  if (owner)
    return {
      path: 'weights',
      nodes: [...targets.keys()].filter((each) => each === owner || each.getMesh() === owner),
      weight,
    }
  if (path === 'weights' || TRANSFORMS.has(path)) return { path, nodes: node ? [node] : [] }
  if (text) leaveOut(`${text} is no transform or morph weight of a node`)
  else if (path === 'pointer')
    leaveOut('KHR_animation_pointer was not read. Register KHRAnimationPointer with the reader')
  else leaveOut(`the path '${path}' is not supported`)
  return { path, nodes: [] }
}

function readKeys(
  label: string,
  sampler: AnimationSampler | null,
  type: string,
): Pick<ClipChannel, 'times' | 'values' | 'interpolation'> {
  if (!sampler) throw new TypeError(`${label} has no sampler.`)
  const interpolation = INTERPOLATIONS.get(sampler.getInterpolation() ?? 'LINEAR')
  if (!interpolation) {
    throw new TypeError(
      `the interpolation of ${label} must be STEP, LINEAR or CUBICSPLINE, but is '${sampler.getInterpolation()}'.`,
    )
  }
  return {
    times: readNumbers(`the input of ${label}`, sampler.getInput(), 'SCALAR'),
    values: readNumbers(`the output of ${label}`, sampler.getOutput(), type),
    interpolation,
  }
}
