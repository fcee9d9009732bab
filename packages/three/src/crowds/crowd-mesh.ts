import type { Crowd } from 'bitecs-tween'
import {
  Box3,
  BufferAttribute,
  type BufferGeometry,
  DataTexture,
  DetachedBindMode,
  FloatType,
  Group,
  InstancedBufferGeometry,
  type Material,
  Matrix4,
  type Mesh,
  MeshDepthMaterial,
  MeshDistanceMaterial,
  RGBADepthPacking,
  RGBAFormat,
  Skeleton,
  SkinnedMesh,
  Sphere,
  Vector3,
} from 'three'
import { invalid } from '../checks'
import { skinByInstance } from './crowd-material'
import { meshesOf } from './read-skeleton'

const TEXTURE_WIDTH = 2048

/**
 * What draws a crowd: an object with one instanced mesh for each of the model's. It shows what the last
 * `skinningSystem` left in the crowd, with copies of the model's materials.
 *
 * @example
 * const herd: CrowdMesh = createCrowdMesh(createCrowd(readSkeleton(gltf.scene), 1000))
 * herd.dispose()
 */
export interface CrowdMesh extends Group {
  /** Frees its texture, geometries and materials on the GPU. The model's textures stay. */
  dispose(): void
}

/**
 * Makes an object that draws a whole crowd in one call for each mesh, lit and with shadows.
 *
 * @param crowd Of a skeleton from `readSkeleton`.
 * @example
 * scene.add(createCrowdMesh(createCrowd(readSkeleton(gltf.scene), 1000)))
 */
export function createCrowdMesh(crowd: Crowd): CrowdMesh {
  const sources = meshesOf.get(crowd?.skeleton)
  if (!sources) throw invalid('crowd', "a crowd of a skeleton from this entry point's readSkeleton", crowd)
  const { skinMatrices, skeleton } = crowd
  const height = skinMatrices.length / 4 / TEXTURE_WIDTH
  const texture = new DataTexture(skinMatrices, TEXTURE_WIDTH, height, RGBAFormat, FloatType)
  const meshes = Array.from(sources, ([source, skin]) =>
    copyMesh(source, skeleton.jointCount, skeleton.firstJoints[skin]),
  )
  // The renderer updates a mesh's skeleton before it draws that, or its shadow.
  const joints = new Skeleton()
  let shown = -1
  joints.boneTexture = texture
  joints.update = () => {
    if (shown !== crowd.version) texture.needsUpdate = true
    shown = crowd.version
  }
  const group = new Group()
  for (const mesh of meshes) {
    mesh.skeleton = joints
    Object.defineProperty(mesh.geometry, 'instanceCount', { get: () => crowd.count })
    group.add(mesh)
  }
  const dispose = (): void => {
    texture.dispose()
    for (const { geometry, material, customDepthMaterial, customDistanceMaterial } of meshes)
      for (const part of [geometry, material, customDepthMaterial, customDistanceMaterial].flat())
        part?.dispose()
  }
  return Object.assign(group, { dispose })
}

function copyMesh(source: Mesh, stride: number, first: number): SkinnedMesh {
  const { isSkinnedMesh, bindMatrix = new Matrix4() } = source as Partial<SkinnedMesh>
  const copy = (material: Material): Material => skinByInstance(material.clone(), material, stride, first)
  const { material, customDepthMaterial, customDistanceMaterial } = source
  const mesh = new SkinnedMesh(
    copyGeometry(source.geometry, !isSkinnedMesh),
    Array.isArray(material) ? material.map(copy) : copy(material),
  )
  mesh.customDepthMaterial = copy(
    customDepthMaterial ?? new MeshDepthMaterial({ depthPacking: RGBADepthPacking }),
  )
  mesh.customDistanceMaterial = copy(customDistanceMaterial ?? new MeshDistanceMaterial())
  mesh.name = source.name
  mesh.renderOrder = source.renderOrder
  mesh.morphTargetInfluences = source.morphTargetInfluences?.slice()
  mesh.castShadow = mesh.receiveShadow = true
  // The shader leaves vertices in the space of the bind matrix, which the mesh's own takes back to the crowd's.
  mesh.bindMode = DetachedBindMode
  mesh.bindMatrix.copy(bindMatrix)
  mesh.matrix.copy(bindMatrix)
  mesh.matrixAutoUpdate = false
  // Its vertices are known to the GPU alone.
  mesh.frustumCulled = false
  mesh.boundingSphere = new Sphere(new Vector3(), 0)
  mesh.boundingBox = new Box3()
  mesh.raycast = () => {}
  return mesh
}

function copyGeometry(source: BufferGeometry, isRigid: boolean): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry().copy(source as InstancedBufferGeometry)
  if (!isRigid) return geometry
  const length = source.attributes.position.count * 4
  const weights = new Float32Array(length).map((_, i) => +(i % 4 === 0))
  geometry.setAttribute('skinIndex', new BufferAttribute(new Uint8Array(length), 4))
  return geometry.setAttribute('skinWeight', new BufferAttribute(weights, 4))
}
