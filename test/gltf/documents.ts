import { Document, Logger } from '@gltf-transform/core'

const TYPES = { translation: 'VEC3', rotation: 'VEC4', scale: 'VEC3' }

export const TRIANGLE = [0, 0, 0, 1, 0, 0, 0, 1, 0]

/** The same three or four numbers for each vertex of a triangle. */
export const thrice = (...numbers) => [...numbers, ...numbers, ...numbers]

/** Builds a glTF document. Numbers in a plain array are floats, and those in an integer array are normalised. */
export function makeFile() {
  const warnings = []
  const logger = Object.assign(new Logger(Logger.Verbosity.SILENT), { warn: (text) => warnings.push(text) })
  const document = new Document().setLogger(logger)
  const buffer = document.createBuffer()
  const scene = document.createScene()
  document.getRoot().setDefaultScene(scene)

  const accessor = (type, numbers) =>
    numbers.propertyType
      ? numbers
      : document
          .createAccessor('', buffer)
          .setType(type)
          .setArray(Array.isArray(numbers) ? new Float32Array(numbers) : numbers)
          .setNormalized(!Array.isArray(numbers))
  const fill = (holder, attributes, tangentType) => {
    for (const [semantic, numbers] of Object.entries(attributes))
      holder.setAttribute(semantic, accessor(semantic === 'TANGENT' ? tangentType : 'VEC3', numbers))
    return holder
  }

  return {
    document,
    warnings,
    accessor,
    node(name = '', parent = scene) {
      const node = document.createNode(name)
      parent.addChild(node)
      return node
    },
    /** Each primitive is its attributes, and `targets`. */
    mesh(...primitives) {
      const mesh = document.createMesh()
      for (const { targets = [], ...attributes } of primitives) {
        const primitive = fill(document.createPrimitive(), attributes, 'VEC4')
        for (const target of targets)
          primitive.addTarget(fill(document.createPrimitiveTarget(), target, 'VEC3'))
        mesh.addPrimitive(primitive)
      }
      return mesh
    },
    /** Each channel is [node, path, times, values, interpolation?]. */
    animation(name, ...channels) {
      const animation = document.createAnimation(name)
      for (const [node, path, times, values, interpolation = 'LINEAR'] of channels) {
        const sampler = document
          .createAnimationSampler()
          .setInput(accessor('SCALAR', times))
          .setOutput(accessor(TYPES[path] ?? 'SCALAR', values))
          .setInterpolation(interpolation)
        const channel = document
          .createAnimationChannel()
          .setSampler(sampler)
          .setTargetNode(node)
          .setTargetPath(path)
        animation.addSampler(sampler).addChannel(channel)
      }
      return animation
    },
  }
}

/** A triangle that its first target moves by 1 along x, and its second by 1 along y. */
export const SLIDER = {
  POSITION: TRIANGLE,
  targets: [{ POSITION: thrice(1, 0, 0) }, { POSITION: thrice(0, 1, 0) }],
}

/** A file of seeded noise, with every path, interpolation and kind of output, on nodes that are hard to tell apart. */
export function makeRandomFile(seed) {
  let state = seed * 7919
  const random = () => {
    state = (state * 48271) % 2147483647
    return state / 2147483647
  }
  const pick = (choices) => choices[Math.floor(random() * choices.length)]
  const noise = (length) => Array.from({ length }, () => random() * 2 - 1)
  const unit = (vector) => vector.map((number) => number / Math.hypot(...vector))
  const file = makeFile()
  const sparse = (numbers) =>
    file
      .accessor(
        'VEC3',
        numbers.map((n, i) => (i < 3 ? n : 0)),
      )
      .setSparse(true)
  const primitive = () => ({
    POSITION: noise(9),
    NORMAL: thrice(...unit(noise(3))),
    targets: [
      { POSITION: noise(9), NORMAL: noise(9) },
      { POSITION: sparse(noise(9)), NORMAL: noise(9) },
      { POSITION: noise(9), NORMAL: sparse(noise(9)) },
    ],
  })
  const shared = file.mesh(primitive())
  // GLTFLoader gives the same names to the primitives of each use of a mesh, and then confuses their weights.
  const joined = () => file.mesh(primitive(), primitive()).setWeights(noise(3))
  const joints = []
  for (let i = 0; i < 4; i++) {
    const joint = file.node(pick(['', 'same', '0', `joint.${i}`]), pick([undefined, ...joints]))
    joints.push(
      joint
        .setTranslation(noise(3))
        .setRotation(unit(noise(4)))
        .setScale(noise(3)),
    )
  }
  const faces = [shared, joined(), shared, joined()].map((mesh, i) => {
    const face = file.node(pick(['', 'same', 'face']), file.node('', pick(joints))).setMesh(mesh)
    return i > 1 ? face.setWeights(noise(3)) : face
  })

  const channel = (node, path) => {
    const interpolation = pick(['STEP', 'LINEAR', 'CUBICSPLINE'])
    let time = pick([0, 0.3]) - 0.1
    const times = Array.from(
      { length: pick([1, 2, 3, 9]) + Number(interpolation === 'CUBICSPLINE') },
      (_, i) => {
        time += 0.1 + (i && random())
        return Math.max(time, 0)
      },
    )
    const value = () => (path === 'rotation' ? unit(noise(4)) : noise(3))
    const key = () => (interpolation === 'CUBICSPLINE' ? [...value(), ...value(), ...value()] : value())
    const values = times.flatMap(key)
    const isQuantised = (path === 'rotation' || path === 'weights') && random() < 0.5
    return [
      node,
      path,
      times,
      isQuantised ? Int16Array.from(values, (n) => Math.round(n * 32767)) : values,
      interpolation,
    ]
  }
  for (const name of ['first', 'second']) {
    const moves = [...joints, ...faces].flatMap((node) =>
      Object.keys(TYPES)
        .filter(() => random() < 0.6)
        .map((path) => channel(node, path)),
    )
    file.animation(
      name,
      ...moves,
      ...faces.filter(() => random() < 0.7).map((face) => channel(face, 'weights')),
    )
  }
  return file.document
}
