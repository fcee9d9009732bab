import { type ClipChannel, type ClipData, createClip } from 'bitecs-tween'
import type { AnimationClip, Object3D } from 'three'
import { checkOptions, invalid } from '../checks'
import { listObjects } from '../objects/spawn-object'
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
  /** Whether smooth tracks wrap around at their ends, as AnimationMixer's do while they repeat. False by default. */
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
  const { root, loop = false, onUnsupported } = options
  if (root !== undefined && !root?.isObject3D) throw invalid('root', 'an Object3D', root)
  if (typeof loop !== 'boolean') throw invalid('loop', 'a boolean', loop)
  if (onUnsupported !== undefined && typeof onUnsupported !== 'function')
    throw invalid('onUnsupported', 'a function', onUnsupported)

  const places = new Map((root ? listObjects(root) : []).map(({ uuid }, i) => [uuid, i]))
  const channels: ClipChannel[] = []
  const labels: string[] = []
  const names = new Set<string>()
  for (const [i, track] of source.tracks.entries()) {
    const label = `tracks[${i}] ('${track.name}')`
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
    const keys = cutAtZero(readKeys(track, size, loop), size, quaternion)
    channels.push({ ...readTarget(track, size, places), ...keys, quaternion })
    labels.push(label)
  }
  try {
    return createClip({
      name: source.name || undefined,
      duration: source.duration < 0 ? undefined : source.duration,
      channels,
    })
  } catch (error) {
    if (error instanceof Error)
      error.message = error.message.replace(/channels\[(\d+)\]/g, (_, i) => labels[i])
    throw error
  }
}
