import type { Animation, AnimationSampler, Node } from '@gltf-transform/core'
import { type ClipChannel, type ClipData, createClip, MorphWeights } from 'bitecs-tween'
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
export function linkTargets(sources: readonly Node[], nodes: readonly ModelNode[]): Map<Node, Target> {
  const uses = new Map<string | undefined, number>()
  for (const { name } of nodes) uses.set(name, (uses.get(name) ?? 0) + 1)
  return new Map(
    nodes.map(({ name, weights }, i) => [
      sources[i],
      {
        key: name && uses.get(name) === 1 ? name : i,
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
    const path: string = channel.getTargetPath() ?? ''
    const node = channel.getTargetNode()
    const target = node && targets.get(node)
    const leaveOut = (reason: string): void => report(`channel ${i} is left out, because ${reason}.`)
    if (path === 'pointer') leaveOut("the path 'pointer' (KHR_animation_pointer) is not supported")
    else if (path !== 'weights' && !TRANSFORMS.has(path)) leaveOut(`the path '${path}' is not supported`)
    // The specification has a channel without a node ignored.
    else if (!target) continue
    else if (path === 'weights' && target.weightCount === 0) leaveOut(`${target.label} has no morph targets`)
    else if (moved.has(path + target.label)) leaveOut(`an earlier one has the ${path} of ${target.label}`)
    else {
      const fields = TRANSFORMS.get(path) ?? {
        component: MorphWeights,
        fields: [...Array(target.weightCount).keys()],
      }
      const type = path === 'weights' ? 'SCALAR' : fields.quaternion ? 'VEC4' : 'VEC3'
      channels.push({
        target: target.key,
        ...fields,
        ...readKeys(`channel ${i}`, channel.getSampler(), type),
      })
      placesInFile.push(i)
      moved.add(path + target.label)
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
