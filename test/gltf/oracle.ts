import { AnimationMixer, LoopOnce, Mesh, Vector3 } from 'three'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'

/** Loads a file's JSON and buffers with GLTFLoader, without textures. `objects[i]` is the file's node i. */
export async function loadInThree({ json, resources }) {
  const loader = new GLTFLoader().register(() => ({
    name: 'buffers in memory',
    loadTexture: async () => null,
    async loadBufferView(index) {
      const { buffer, byteOffset = 0, byteLength } = json.bufferViews[index]
      const bytes = resources[json.buffers[buffer].uri ?? '@glb.bin']
      return Uint8Array.from(bytes.subarray(byteOffset, byteOffset + byteLength)).buffer
    },
  }))
  const gltf = await loader.parseAsync(JSON.stringify(json), '')
  return { ...gltf, objects: await gltf.parser.getDependencies('node') }
}

/** Plays a clip in three.js, looping or holding its end. */
export function mix(root, animation, mode = 'hold') {
  const mixer = new AnimationMixer(root)
  const action = mixer.clipAction(animation)
  if (mode === 'hold') action.setLoop(LoopOnce, 1).clampWhenFinished = true
  action.play()
  return mixer
}

/**
 * Uneven ticks: a first of 0, and then enough for more than two passes. One that ended within a microsecond
 * before a step would show a difference, as the step is due then here but not yet in three.js.
 */
export const ticksFor = (duration) =>
  Array.from({ length: 200 }, (_, i) => (i === 0 ? 0 : (duration || 1) * 0.0233 * ((i * Math.SQRT2) % 1)))

/** The morphed meshes of a node that has no children of its own with morphs. */
export const morphedMeshes = (object) =>
  (object.isGroup ? object.children : [object]).filter((mesh) => mesh.morphTargetInfluences)

/** A mesh's morphed positions, before any skinning. */
export function morphedPositions(mesh) {
  const { count } = mesh.geometry.attributes.position
  return Array.from({ length: count }, (_, i) =>
    Mesh.prototype.getVertexPosition.call(mesh, i, new Vector3()).toArray(),
  ).flat()
}

/** A mesh's normals, as three.js's vertex shader morphs relative targets. */
export function morphedNormals({ geometry, morphTargetInfluences }) {
  const { normal } = geometry.attributes
  return Array.from({ length: normal?.count ?? 0 }, (_, i) => {
    const sum = new Vector3().fromBufferAttribute(normal, i)
    for (const [t, target] of (geometry.morphAttributes.normal ?? []).entries())
      sum.addScaledVector(new Vector3().fromBufferAttribute(target, i), morphTargetInfluences[t])
    return sum.normalize().toArray()
  }).flat()
}

/** The largest difference, or Infinity for lists that cannot be compared. */
export function gap(ours, theirs) {
  if (ours.length !== theirs.length) return Infinity
  const largest = ours.reduce((most, value, i) => Math.max(most, Math.abs(value - theirs[i])), 0)
  return Number.isNaN(largest) ? Infinity : largest
}

/**
 * A quaternion and its negative are one rotation. three.js leaves keys as long as they come, which for
 * keys of 8 bits is up to 0.8% off, and so its quaternion is brought to unit length first.
 */
export function turnGap(ours, quaternion) {
  const theirs = quaternion.clone().normalize().toArray()
  const opposite = theirs.map((value) => -value)
  return Math.min(gap(ours, theirs), gap(ours, opposite))
}
