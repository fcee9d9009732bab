import { addEntity, createWorld, removeComponent, removeEntity } from 'bitecs'
import {
  addMorph,
  createMorphMesh,
  getMorphWeights,
  MorphWeights,
  playTween,
  to,
  updateTweens,
} from 'bitecs-tween'
import { bindGeometry, geometrySystem, readMorphMesh } from 'bitecs-tween/three'
import {
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  Vector3,
} from 'three'
import { expect, test } from 'vitest'
import { makeFile, SLIDER, TRIANGLE, thrice } from '../gltf/documents'
import { morphedNormals, morphedPositions } from '../gltf/oracle'
import { near, stage } from '../gltf/stage'
import { makeFace } from './scene'

function makeMorphed(face = makeFace()) {
  const world = createWorld()
  const eid = addEntity(world)
  addMorph(world, eid, readMorphMesh(face))
  bindGeometry(world, eid, face.geometry)
  const { geometry } = face
  return {
    world,
    eid,
    geometry,
    weights: getMorphWeights(world, eid),
    x: () => geometry.attributes.position.getX(0),
    frame: (dt = 0) => geometrySystem(updateTweens(world, dt)),
  }
}

test.each([true, false])(
  'a geometry gets the vertices that three.js would morph (relative: %s)',
  (isRelative) => {
    const { world, eid, geometry, frame } = makeMorphed(makeFace(isRelative))
    playTween(world, eid, to(MorphWeights, { smile: 1, blink: -0.5 }, { duration: 1 }))
    frame(0.5)
    const theirs = Object.assign(makeFace(isRelative), { morphTargetInfluences: [0.5, -0.25] })
    expect([...geometry.attributes.position.array]).toEqual(near(morphedPositions(theirs)))
    if (isRelative) expect([...geometry.attributes.normal.array]).toEqual(near(morphedNormals(theirs)))
    expect(geometry.morphAttributes).toEqual({})
  },
)

test('only a change is uploaded, also one that came before the last tick of a frame', () => {
  const { world, geometry, weights, frame, x } = makeMorphed()
  const uploads = () => frame() && geometry.attributes.position.version
  expect(uploads()).toBe(uploads())
  weights[0] = 1
  updateTweens(world, 0)
  frame()
  expect(x()).toBe(4)
  weights[0] = 2
  geometrySystem(world)
  updateTweens(world, 0)
  frame()
  expect(x()).toBe(8)
})

test('the bounds follow the vertices', () => {
  const { geometry, weights, frame } = makeMorphed()
  geometry.computeBoundingBox()
  geometry.computeBoundingSphere()
  weights[0] = 10
  frame()
  expect([geometry.boundingBox.min.toArray(), geometry.boundingBox.max.toArray()]).toEqual([
    [40, 0, 0],
    [50, 1, 0],
  ])
  expect([geometry.boundingSphere.center, geometry.boundingSphere.radius]).toEqual([
    new Vector3(45, 0.5, 0),
    Math.sqrt(101) / 2,
  ])
})

test('an interleaved, quantised attribute is read, and replaced without harm to its other users', () => {
  const face = makeFace()
  const packed = Int16Array.of(32767, 0, 0, 9, 0, 32767, 0, 9, 0, 0, 32767, 9)
  face.geometry.setAttribute(
    'position',
    new InterleavedBufferAttribute(new InterleavedBuffer(packed, 4), 3, 0, true),
  )
  const { weights, frame, x } = makeMorphed(face)
  weights[0] = 1
  frame()
  expect([x(), packed[0]]).toEqual([5, 32767])
})

test('the primitives of a glTF mesh go to a geometry each, or all to an empty one', () => {
  const file = makeFile()
  const lit = { ...SLIDER, NORMAL: thrice(0, 0, 1), TANGENT: thrice(1, 0, 0, -1) }
  file.node().setMesh(file.mesh({ POSITION: [7, 7, 7] }, lit).setWeights([2, 0]))
  const { world, nodes, tick, vertices } = stage(file.document)
  const zeros = (count, size = 3) => new BufferAttribute(new Float32Array(count * size), size)
  const parts = [1, 3].map((count) => new BufferGeometry().setAttribute('position', zeros(count)))
  parts[1].setAttribute('tangent', zeros(3, 4))
  const contents = ({ attributes }) =>
    Object.fromEntries(Object.entries(attributes).map(([name, { array }]) => [name, [...array]]))
  bindGeometry(world, nodes[0], parts)
  geometrySystem(tick(0))
  expect(parts.map(contents)).toEqual([
    { position: [7, 7, 7] },
    { position: TRIANGLE.map((value, i) => value + (i % 3 ? 0 : 2)), tangent: lit.TANGENT },
  ])
  const whole = new BufferGeometry()
  bindGeometry(world, nodes[0], whole)
  expect(contents(whole)).toEqual({
    position: vertices(0),
    normal: vertices(0, 'normal'),
    tangent: vertices(0, 'tangent'),
  })
})

test.each([
  ['is bound to null', (world, eid) => bindGeometry(world, eid, null)],
  ['loses its morph', (world, eid) => removeComponent(world, eid, MorphWeights)],
  ['is removed, and its id reused', (world, eid) => removeEntity(world, eid) ?? addEntity(world)],
])('a geometry is let go when its entity %s', (_, letGo) => {
  const { world, eid, frame, x } = makeMorphed()
  letGo(world, eid)
  frame()
  addMorph(world, eid, readMorphMesh(makeFace()))
  getMorphWeights(world, eid)[0] = 1
  frame()
  expect(x()).toBe(0)
})

test('bad input is refused, and changes no geometry', () => {
  const { world, eid } = makeMorphed()
  const [face, other] = [makeFace(), addEntity(world)]
  expect(() => bindGeometry(world, eid, [face.geometry, new BoxGeometry()])).toThrow(
    /has 3 vertices, but the geometry has 27/,
  )
  expect(() => bindGeometry(world, eid, face)).toThrow(/must be a BufferGeometry.* but is a Mesh/)
  expect(() => bindGeometry(world, other, face.geometry)).toThrow(/has no morph/)
  addMorph(world, other, createMorphMesh({ targets: [{}] }))
  expect(() => bindGeometry(world, other, face.geometry)).toThrow(/weights alone/)
  expect(() => readMorphMesh(new Mesh(new BoxGeometry()))).toThrow(/no morphAttributes/)
  expect(face.geometry.morphAttributes.position).toHaveLength(2)
})
