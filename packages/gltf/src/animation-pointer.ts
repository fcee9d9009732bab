import {
  type AnimationChannel,
  Extension,
  type Mesh,
  type Node,
  type ReaderContext,
  type WriterContext,
} from '@gltf-transform/core'

const NAME = 'KHR_animation_pointer'

/** What a channel points to. */
export interface Pointer {
  readonly text: string
  /** For morph weights: whose they are. */
  readonly owner: Node | Mesh | undefined
  /** For a single one. */
  readonly weight: number | undefined
}

/** Those that no ordinary channel can stand for. */
export const pointers = /* @__PURE__ */ new WeakMap<AnimationChannel, Pointer>()

/**
 * The glTF-Transform extension that keeps the channels of KHR_animation_pointer, so that `readModel` can play those of
 * nodes' transforms and morph weights.
 *
 * @example
 * const model = readModel(await new NodeIO().registerExtensions([KHRAnimationPointer]).read('door.glb'))
 */
export class KHRAnimationPointer extends Extension {
  static override readonly EXTENSION_NAME = NAME
  override readonly extensionName = NAME

  read({ jsonDoc, animations, nodes, meshes }: ReaderContext): this {
    for (const [i, animation] of animations.entries()) {
      for (const [k, channel] of animation.listChannels().entries()) {
        const { extensions } = jsonDoc.json.animations?.[i].channels[k].target ?? {}
        const text = (extensions?.[NAME] as { pointer?: unknown } | undefined)?.pointer
        if (typeof text !== 'string') continue
        const [, list, index, path, weight] =
          /^\/(nodes|meshes)\/(\d+)\/(translation$|rotation$|scale$|weights)(?:\/(\d+))?$/.exec(text) ?? []
        const owner = (list === 'nodes' ? nodes : meshes)[Number(index)]
        if (owner && list === 'nodes' && !weight)
          channel.setTargetNode(owner as Node).setTargetPath(path as 'weights')
        else
          pointers.set(channel, {
            text,
            owner: path === 'weights' ? owner : undefined,
            weight: weight ? Number(weight) : undefined,
          })
      }
    }
    return this
  }

  write({ jsonDoc }: WriterContext): this {
    for (const [i, animation] of this.document.getRoot().listAnimations().entries()) {
      for (const [k, channel] of animation.listChannels().entries()) {
        const target = jsonDoc.json.animations?.[i].channels[k].target
        const pointer = pointers.get(channel)?.text
        if (target && pointer) target.extensions = { ...target.extensions, [NAME]: { pointer } }
      }
    }
    return this
  }
}
