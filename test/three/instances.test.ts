import { addEntity, createWorld } from 'bitecs'
import { addMorph, createMorphMesh, getMorphWeights } from 'bitecs-tween'
import { instanceSystem, readMorphMesh, spawnObject } from 'bitecs-tween/three'
import { BoxGeometry, InstancedMesh, Matrix4, Object3D } from 'three'
import { expect, test } from 'vitest'
import { makeTransforms, near } from '../gltf/stage'
import { makeFace } from './scene'

const matrixAt = (mesh, i) => mesh.getMatrixAt(i, new Matrix4()).elements

/** Three objects, each inside the last, and their entities. */
function makeChain() {
  const objects = [1, 2, 3].map((n) => {
    const object = new Object3D()
    object.position.set(n, -n, 2)
    object.rotation.set(n, 0.5, -n)
    object.scale.set(n, 0.5, -1)
    return object
  })
  objects[0].add(objects[1].add(objects[2])).updateMatrixWorld()
  const world = createWorld()
  const components = { ...makeTransforms(8), Parent: { eid: new Uint32Array(8) } }
  const mesh = new InstancedMesh(new BoxGeometry(), undefined, 4)
  return { world, components, mesh, ...spawnObject(world, objects[0], components) }
}

test("instances take their entities' matrices in order, with their ancestors' if there is a Parent", () => {
  const { world, nodes, objects, components, mesh } = makeChain()
  instanceSystem(world, nodes, mesh, components)
  expect(nodes.map((_, i) => matrixAt(mesh, i))).toEqual(
    objects.map((each) => near(each.matrixWorld.elements, 4)),
  )
  instanceSystem(world, Uint32Array.of(nodes[2]), mesh, { ...components, Parent: undefined })
  expect([matrixAt(mesh, 0), mesh.count, mesh.instanceMatrix.version]).toEqual([
    near(objects[2].matrix.elements),
    1,
    2,
  ])
})

test('a position is enough, and the bounds follow it', () => {
  const {
    world,
    root,
    components: { Position },
    mesh,
  } = makeChain()
  mesh.computeBoundingSphere()
  mesh.computeBoundingBox()
  Position.x[root] = 50
  instanceSystem(world, [root], mesh, { Position })
  expect(matrixAt(mesh, 0)).toEqual(new Matrix4().makeTranslation(50, -1, 2).elements)
  expect([mesh.boundingSphere.center.x, mesh.boundingBox.max.x]).toEqual([50, 50.5])
})

test.each([true, false])(
  'weights lie in the morph texture as three.js lays them (relative: %s)',
  (isRelative) => {
    const [world, face] = [createWorld(), makeFace(isRelative)]
    const [ours, theirs] = [1, 2].map(() => new InstancedMesh(face.geometry, undefined, 3))
    const entities = [[0.25, 0.5], undefined, [1, -1]].map((weights, i) => {
      const eid = addEntity(world)
      theirs.setMorphAt(i, { morphTargetInfluences: weights ?? [0, 0] })
      if (weights) addMorph(world, eid, readMorphMesh(face))
      if (weights) getMorphWeights(world, eid).set(weights)
      return eid
    })
    instanceSystem(world, entities.slice(2), ours, {})
    instanceSystem(world, entities, ours, {})
    const layout = ({ morphTexture: { image, format, type } }) => ({ image, format, type })
    expect([layout(ours), ours.morphTexture.version]).toEqual([layout(theirs), 2])
  },
)

test('bad input is refused, and changes no instance', () => {
  const { world, nodes, components, mesh } = makeChain()
  const draw =
    (entities, target = mesh) =>
    () =>
      instanceSystem(world, entities, target, components)
  expect(draw([...nodes, ...nodes])).toThrow(/6 entities, but the InstancedMesh was made for 4/)
  expect(draw([nodes[0], 8])).toThrow(/Entity 8 is past the end/)
  expect(draw(nodes, makeFace())).toThrow(/must be an InstancedMesh, but is a Mesh/)
  expect(draw(nodes[0])).toThrow(/entities must be an array/)
  addMorph(world, nodes[0], createMorphMesh({ targets: [{}] }))
  expect(draw(nodes, new InstancedMesh(makeFace().geometry, undefined, 3))).toThrow(
    /1 morph weights, but the mesh has 2/,
  )
  components.Parent.eid[nodes[0]] = nodes[2]
  expect(draw(nodes)).toThrow(/form a cycle/)
  expect([matrixAt(mesh, 0), mesh.count]).toEqual([new Matrix4().elements, 4])
})
