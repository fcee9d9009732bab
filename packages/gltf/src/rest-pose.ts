import { type ClipChannel, type ClipData, createClip, MorphWeights } from 'bitecs-tween'
import { checkModel, type Model } from './model'
import { keysOf, TRANSFORMS } from './read-animation'

const poses = new WeakMap<Model, ClipData>()

/**
 * Keys that hold every node of a model as its file has it, with its morph weights. They are the same keys each time.
 *
 * @example
 * const { root } = spawnModel(world, model, { Position, Rotation, Scale })
 * playTween(world, root, clip(getRestPose(model), { mode: 'hold', crossFade: 0.3 }))
 */
export function getRestPose(model: Model): ClipData {
  checkModel(model)
  const pose =
    poses.get(model) ?? createClip({ name: 'rest pose', channels: channelsOf(model), skipMissing: true })
  poses.set(model, pose)
  return pose
}

function channelsOf({ nodes }: Model): ClipChannel[] {
  return keysOf(nodes).flatMap((target, i) => {
    const node = nodes[i]
    const { weights } = node
    const transforms = (['translation', 'rotation', 'scale'] as const).map(
      (path) => ({ target, ...TRANSFORMS.get(path), times: [0], values: node[path] }) as ClipChannel,
    )
    const morph = {
      target,
      component: MorphWeights,
      fields: [...weights.keys()],
      times: [0],
      values: weights,
    }
    return weights.length > 0 ? [...transforms, morph] : transforms
  })
}
