// The page's own model: a ball with four morph targets, and clips that move them.
import {
  AnimationClip,
  type BufferAttribute,
  type BufferGeometry,
  Color,
  Float32BufferAttribute,
  IcosahedronGeometry,
  Mesh,
  MeshStandardMaterial,
  NumberKeyframeTrack,
  Vector3,
} from 'three'
import { mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js'
import type { Model } from '../shell/model'

const TIPS = pointsOf(new IcosahedronGeometry(1, 1))

/** Each moves a point of the unit sphere. */
const SHAPES: Record<string, (point: Vector3) => Vector3> = {
  spikes: (p) => p.multiplyScalar(0.85 + 0.6 * Math.max(...TIPS.map((tip) => tip.dot(p))) ** 48),
  cube: (p) => p.multiplyScalar(0.86 / (p.x ** 12 + p.y ** 12 + p.z ** 12) ** (1 / 12)),
  swirl: (p) => p.multiplyScalar(1 + 0.2 * (1 - p.y ** 2) * Math.sin(6 * Math.atan2(p.z, p.x) + 6 * p.y)),
  squash: (p) => p.multiply(new Vector3(1.3, 0.5, 1.3)),
}

/** For each clip, its seconds and the evenly spaced keys of the weights that it uses. */
const CLIPS: Record<string, [seconds: number, keys: Record<string, number[]>]> = {
  Swirl: [3, { swirl: [0.6, 1, 1.2, 1, 0.6], squash: [0, 0.15, 0, -0.15, 0] }],
  Bristle: [1.6, { spikes: [0.3, 1.1, 0.9, 1, 0.6, 0.3] }],
  Jelly: [1.4, { cube: [1, 1, 1], squash: [0, 0.55, -0.35, 0.2, -0.1, 0] }],
}

function pointsOf(geometry: BufferGeometry): Vector3[] {
  const position = geometry.getAttribute('position')
  return Array.from({ length: position.count }, (_, i) => new Vector3().fromBufferAttribute(position, i))
}

function makeGeometry(): BufferGeometry {
  const geometry = mergeVertices(
    new IcosahedronGeometry(1, 24).deleteAttribute('uv').deleteAttribute('normal'),
  )
  const points = pointsOf(geometry)
  const targets = Object.entries(SHAPES).map(([name, shape]) => {
    const target = geometry.clone().setFromPoints(points.map((point) => shape(point.clone())))
    target.computeVertexNormals()
    target.getAttribute('position').name = name
    return target
  })
  for (const kind of ['position', 'normal'] as const)
    geometry.morphAttributes[kind] = targets.map((target) => target.getAttribute(kind) as BufferAttribute)
  const colors = points.flatMap(({ y }) =>
    new Color('#7a5cff').lerp(new Color('#4ff0b5'), (y + 1) / 2).toArray(),
  )
  geometry.setAttribute('color', new Float32BufferAttribute(colors, 3))
  geometry.computeVertexNormals()
  return geometry
}

export function makeBlob(): Model {
  const object = new Mesh(makeGeometry(), new MeshStandardMaterial({ vertexColors: true, roughness: 0.35 }))
  const clips = Object.entries(CLIPS).map(([name, [seconds, keys]]) => {
    const tracks = Object.keys(SHAPES).map((shape) => {
      const values = keys[shape] ?? [0, 0]
      const times = values.map((_, key) => (key * seconds) / (values.length - 1))
      return new NumberKeyframeTrack(`.morphTargetInfluences[${shape}]`, times, values)
    })
    return new AnimationClip(name, seconds, tracks)
  })
  return { object, clips }
}
