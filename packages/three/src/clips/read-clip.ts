import { type ClipChannel, type ClipData, createClip } from 'bitecs-tween'
import { AdditiveAnimationBlendMode, type AnimationClip, InterpolateSmooth, type Object3D } from 'three'
import { checkOptions, invalid } from '../checks'
import { listObjects } from '../objects/spawn-object'
import { hideUuids } from '../objects/uuid'
import { cutAtZero } from './cut-at-zero'
import { isCubicSpline, readKeys } from './read-keys'
import { readTarget } from './read-target'

/**
 * Options of `readClip`.
 *
 * @example
 * readClip(gltf.animations[0], { root: gltf.scene, onUnsupported: console.warn })
 */
export interface ReadClipOptions {
  /** What the clip was made for. Tracks that call an object by its uuid then also play on clones, whose uuids differ. */
  root?: Object3D
  /** Whether smooth tracks wrap around at their ends, as AnimationMixer's do while they repeat. By default they do in the mode `loop`. */
  loop?: boolean
  /** Hears of each track that cannot be played, which is then left out. Without it, such a track is an error. */
  onUnsupported?(message: string): void
}

/**
 * Makes a clip of a `THREE.AnimationClip`, to play on the root that `spawnObject` gives.
 *
 * @example
 * const { root } = spawnObject(world, gltf.scene)
 * playTween(world, root, clip(readClip(gltf.animations[0]), { mode: 'loop' }))
 */
export function readClip(source: AnimationClip, options: ReadClipOptions = {}): ClipData {
  if (!Array.isArray(source?.tracks)) throw invalid('source', 'a THREE.AnimationClip', source)
  checkOptions(options, ['root', 'loop', 'onUnsupported'])
  const { root, loop, onUnsupported } = options
  if (root !== undefined && !root?.isObject3D) throw invalid('root', 'an Object3D', root)
  if (loop !== undefined && typeof loop !== 'boolean') throw invalid('loop', 'a boolean', loop)
  if (onUnsupported !== undefined && typeof onUnsupported !== 'function')
    throw invalid('onUnsupported', 'a function', onUnsupported)

  const places = new Map((root ? listObjects(root) : []).map(({ uuid }, i) => [uuid, i]))
  const channels: ClipChannel[] = []
  const labels: string[] = []
  const names = new Set<string>()
  for (const [i, track] of source.tracks.entries()) {
    const label = `tracks[${i}] ('${hideUuids(track.name)}')`
    const isRepeated = names.has(track.name)
    names.add(track.name)
    if (isRepeated || track.ValueTypeName === 'string') {
      const fault = isRepeated ? 'has the name of an earlier track' : 'holds strings, which cannot be played'
      const message = `${label} of the clip '${source.name}' ${fault}.`
      if (!onUnsupported) throw new TypeError(`${message} To leave it out, give onUnsupported.`)
      onUnsupported(message)
      continue
    }
    const size = track.getValueSize() / (isCubicSpline(track) ? 3 : 1)
    if (!Number.isInteger(size) || size < 1) {
      throw new RangeError(
        `${label} has ${track.values.length} values, which do not fit its ${track.times.length} keys.`,
      )
    }
    const quaternion = track.ValueTypeName === 'quaternion'
    const keysFor = (wraps: boolean) => cutAtZero(readKeys(track, size, wraps), size, quaternion)
    const mayWrap = loop === undefined && track.getInterpolation() === InterpolateSmooth
    channels.push({
      ...readTarget(track, size, places),
      ...keysFor(loop ?? false),
      loopValues: mayWrap ? keysFor(true).values : undefined,
      quaternion,
      absolute: track.ValueTypeName === 'bool',
    })
    labels.push(label)
  }
  try {
    return createClip({
      name: source.name || undefined,
      duration: source.duration < 0 ? undefined : source.duration,
      channels,
      additive: source.blendMode === AdditiveAnimationBlendMode,
      skipMissing: true,
    })
  } catch (error) {
    if (error instanceof Error)
      error.message = error.message.replace(/channels\[(\d+)\]/g, (_, i) => labels[i])
    throw error
  }
}
