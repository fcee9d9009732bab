import type { AnimationClip, KeyframeTrack, Material, Object3D, SpotLight } from 'three'
import { findTargets, type NodeDefinition, type Scenery } from './targets'
import { makePenumbraTrack, makeTrack } from './tracks'

const NAME = 'KHR_animation_pointer'

interface AnimationDefinition {
  channels: {
    sampler: number
    target: { node?: number; path: string; extensions?: { [NAME]?: { pointer?: string } } }
  }[]
  samplers: { input: number; output: number; interpolation?: string }[]
}

/** As much of GLTFLoader's parser as is needed, so that the entry point does not depend on the loader. */
interface Parser {
  readonly json: { animations?: AnimationDefinition[]; nodes?: NodeDefinition[] }
  readonly associations: { get(material: Material): { materials?: number } | undefined }
  getDependency(type: string, index: number): Promise<unknown>
  getDependencies(type: string): Promise<unknown[]>
}

interface Plugin {
  readonly name: string
  beforeRoot(): null
  afterRoot(gltf: { scenes: Object3D[]; animations: AnimationClip[] }): Promise<void>
}

/**
 * A plugin for GLTFLoader that turns the channels of KHR_animation_pointer into tracks, for `readClip`: those of nodes,
 * morph weights, materials, cameras and lights. Any other pointer is a warning in the console.
 *
 * @example
 * import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
 *
 * const loader = new GLTFLoader().register(animationPointer)
 */
export function animationPointer(parser: Parser): Plugin {
  const { animations = [], nodes: definitions = [] } = parser.json
  return {
    name: NAME,

    /** A node's transform is an ordinary channel under another name, which the loader can read itself. */
    beforeRoot() {
      for (const channel of animations.flatMap(({ channels }) => channels)) {
        const [, node, path] =
          /^\/nodes\/(\d+)\/(translation|rotation|scale)$/.exec(pointerOf(channel) ?? '') ?? []
        if (definitions[Number(node)]) channel.target = { node: Number(node), path }
      }
      return null
    },

    async afterRoot({ scenes, animations: clips }) {
      if (!animations.some(({ channels }) => channels.some(pointerOf))) return
      const nodes = (await parser.getDependencies('node')) as Object3D[]
      const scenery = {
        definitions,
        nodes,
        indexOf: (material: Material) => parser.associations.get(material)?.materials,
      }
      for (const [i, clip] of clips.entries()) {
        clip.tracks.push(...(await readTracks(parser, scenery, scenes, animations[i], clip.name)))
        clip.resetDuration()
      }
    },
  }
}

function pointerOf({ target }: AnimationDefinition['channels'][number]): string | undefined {
  return target.extensions?.[NAME]?.pointer
}

async function readTracks(
  parser: Parser,
  scenery: Scenery,
  scenes: readonly Object3D[],
  { channels, samplers }: AnimationDefinition,
  clipName: string,
): Promise<KeyframeTrack[]> {
  const tracks = new Map<string, KeyframeTrack>()
  const spots = new Map<string, SpotLight>()
  for (const channel of channels) {
    const pointer = pointerOf(channel)
    if (pointer === undefined) continue
    const targets = findTargets(scenery, pointer)
    if (!targets)
      console.warn(`bitecs-tween/three: the clip '${clipName}' leaves out ${pointer}, which it cannot play.`)
    const { input, output, interpolation } = samplers[channel.sampler]
    const [times, values] = (await Promise.all(
      [input, output].map((i) => parser.getDependency('accessor', i)),
    )) as never[]
    for (const target of targets ?? []) {
      const { object, path } = target
      const isKnownByName =
        object.name && scenes.some((scene) => scene.getObjectByName(object.name) === object)
      const node = isKnownByName ? object.name : object.uuid
      const track = makeTrack(`${node}.${path}`, { times, values, interpolation }, target)
      if (interpolation === 'CUBICSPLINE') Reflect.get(parser, '_createCubicSplineTrackInterpolant')(track)
      if (/angle$/i.test(path)) spots.set(node, object as SpotLight)
      tracks.set(track.name, track)
    }
  }
  for (const [node, light] of spots) {
    const [inner, outer, penumbra] = ['innerAngle', 'angle', 'penumbra'].map((path) => `${node}.${path}`)
    tracks.set(penumbra, makePenumbraTrack(penumbra, light, tracks.get(inner), tracks.get(outer)))
    tracks.delete(inner)
  }
  return [...tracks.values()]
}
