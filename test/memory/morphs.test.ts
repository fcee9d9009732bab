import { expect, test } from 'vitest'
import { runModule } from '../support/processes'

const SHORTAGE = 'Array buffer allocation failed'

/** Runs a program in a process of its own, and gives what it returns. */
const play = (program) =>
  runModule(`
    import { allocations, SHORTAGE } from './memory/allocations.mjs'
    const { addComponent, addEntity, addPrefab, createWorld, hasComponent, IsA, removeEntity } = await import('bitecs')
    const T = await import('bitecs-tween')
    const world = createWorld()
    const errors = []
    T.configureTweens(world, { onError: (error) => errors.push(error.message) })
    const shapes = { base: { position: [0, 0, 0] }, targets: [{ position: [8, 0, 0] }], method: 'relative' }
    const xOf = (eid) => T.getMorphedVertices(world, eid).position[0]
    function refuse() { throw new RangeError(SHORTAGE) }
    function halfWay(eid) {
      T.playTween(world, eid, T.to(T.MorphWeights, { 0: 1 }, { duration: 1 }))
      T.updateTweens(world, 0.5)
      return xOf(eid)
    }
    console.log(JSON.stringify((() => { ${program} })()))`)

test('a mesh that gets no memory is refused, and can be made later', () => {
  const result = play(`
    const [{ Memory }, Buffer] = [WebAssembly, ArrayBuffer]
    WebAssembly.Memory = refuse
    globalThis.ArrayBuffer = new Proxy(Buffer, { construct: refuse })
    try { T.createMorphMesh(shapes) } catch (error) { errors.push(error.message) }
    WebAssembly.Memory = Memory
    globalThis.ArrayBuffer = Buffer
    const eid = addEntity(world)
    T.addMorph(world, eid, T.createMorphMesh(shapes))
    return [halfWay(eid), errors]`)
  expect(result).toEqual([4, [SHORTAGE]])
})

test.each(['simd', 'js'])(
  'a mesh that was added on %s blends in plain JavaScript if its SIMD kernel gets no memory',
  (backend) => {
    const result = play(`
      T.getTweenBackend(world)
      WebAssembly.Instance = refuse
      const eid = addEntity(world)
      T.configureTweens(world, { backend: '${backend}' })
      T.addMorph(world, eid, T.createMorphMesh(shapes))
      T.configureTweens(world, { backend: 'simd' })
      return [halfWay(eid), errors]`)
    expect(result).toEqual([4, []])
  },
)

test("an instance with no memory for its prefab's morph has all the rest, and can be given one later", () => {
  const result = play(`
    const [mesh, prefab, Solid] = [T.createMorphMesh(shapes), addPrefab(world), {}]
    T.addMorph(world, prefab, mesh)
    addComponent(world, prefab, Solid)
    Object.assign(allocations, { made: 0, allowed: 0, failures: Infinity })
    const eid = addEntity(world, IsA(prefab))
    allocations.allowed = Infinity
    const has = [T.MorphWeights, Solid].map((component) => hasComponent(world, eid, component))
    T.addMorph(world, eid, mesh)
    return [has, halfWay(eid), errors]`)
  expect(result).toEqual([[false, true], 4, [SHORTAGE]])
})

test("an instance with no memory for its prefab's morph gets no ancestor's, and the next with its id gets its own", () => {
  const result = play(`
    const [ancestor, prefab] = [addPrefab(world), addPrefab(world)]
    T.addMorph(world, ancestor, T.createMorphMesh({ ...shapes, base: { position: [1, 0, 0] } }))
    addComponent(world, prefab, IsA(ancestor))
    T.addMorph(world, prefab, T.createMorphMesh(shapes))
    Object.assign(allocations, { made: 0, allowed: 0, failures: 1 })
    const eid = addEntity(world, IsA(prefab))
    const has = hasComponent(world, eid, T.MorphWeights)
    removeEntity(world, eid)
    const next = addEntity(world, IsA(prefab))
    return [has, next === eid, halfWay(next), errors]`)
  expect(result).toEqual([false, true, 4, [SHORTAGE]])
})
