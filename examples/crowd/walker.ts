// Stands in for an artist's file: a skinned figure of boxes, with the clips Stand, Walk, Run and Wave.
import { type Accessor, Document, type GLTF, type Node } from '@gltf-transform/core'
import { BoxGeometry, Euler, Matrix4, Quaternion } from 'three'
import { BONES, GAITS, type Gait } from './gaits'

const KEYS = 24

export function makeWalker(): Document {
  const document = new Document()
  document.createBuffer()
  const scene = document.createScene()
  const nodes = new Map(BONES.map(({ name, at }) => [name, document.createNode(name).setTranslation(at)]))
  const skin = document.createSkin('walker')
  const [positions, normals, joints, indices, inverses]: number[][] = [[], [], [], [], []]
  for (const [joint, { name, parent, size, middle }] of BONES.entries()) {
    const node = nodes.get(name) as Node
    ;(nodes.get(parent as string) ?? scene).addChild(node)
    skin.addJoint(node)
    const place = new Matrix4().fromArray(node.getWorldMatrix())
    const { attributes, index } = new BoxGeometry(...size).translate(...middle).applyMatrix4(place)
    indices.push(...Array.from(index?.array ?? [], (vertex) => vertex + positions.length / 3))
    positions.push(...attributes.position.array)
    normals.push(...attributes.normal.array)
    for (let vertex = 0; vertex < attributes.position.count; vertex++) joints.push(joint, 0, 0, 0)
    inverses.push(...place.invert().elements)
  }
  const primitive = document
    .createPrimitive()
    .setIndices(document.createAccessor().setArray(new Uint16Array(indices)))
    .setAttribute('POSITION', floats(document, 'VEC3', positions))
    .setAttribute('NORMAL', floats(document, 'VEC3', normals))
    .setAttribute('JOINTS_0', document.createAccessor().setType('VEC4').setArray(new Uint8Array(joints)))
    .setAttribute(
      'WEIGHTS_0',
      floats(
        document,
        'VEC4',
        joints.map((_, i) => +(i % 4 === 0)),
      ),
    )
    .setMaterial(document.createMaterial().setBaseColorFactor([0.9, 0.45, 0.15, 1]).setMetallicFactor(0))
  skin.setInverseBindMatrices(floats(document, 'MAT4', inverses))
  scene.addChild(
    document.createNode('body').setSkin(skin).setMesh(document.createMesh('body').addPrimitive(primitive)),
  )
  for (const gait of GAITS) addAnimation(document, nodes, gait)
  return document
}

function floats(document: Document, type: GLTF.AccessorType, values: number[]): Accessor {
  return document.createAccessor().setType(type).setArray(new Float32Array(values))
}

function addAnimation(
  document: Document,
  nodes: ReadonlyMap<string, Node>,
  { name, seconds, speed, angles }: Gait,
): void {
  const animation = document.createAnimation(name)
  const shares = Array.from({ length: KEYS + 1 }, (_, key) => key / KEYS)
  const times = floats(
    document,
    'SCALAR',
    shares.map((share) => share * seconds),
  )
  const addChannel = (bone: string, path: GLTF.AnimationChannelTargetPath, values: Accessor): void => {
    const sampler = document.createAnimationSampler().setInput(times).setOutput(values)
    const channel = document
      .createAnimationChannel()
      .setTargetNode(nodes.get(bone) as Node)
      .setTargetPath(path)
    animation.addSampler(sampler).addChannel(channel.setSampler(sampler))
  }
  const poses = shares.map((share) => angles(share * 2 * Math.PI))
  for (const bone of Object.keys(poses[0])) {
    const rotations = poses.flatMap((pose) =>
      new Quaternion().setFromEuler(new Euler(...pose[bone])).toArray(),
    )
    addChannel(bone, 'rotation', floats(document, 'VEC4', rotations))
  }
  const places = shares.flatMap((share) => [
    0,
    0.95 + 0.012 * speed * (Math.cos(share * 4 * Math.PI) - 1),
    share * seconds * speed,
  ])
  if ('hips' in poses[0]) addChannel('hips', 'translation', floats(document, 'VEC3', places))
}
