import { addEntity } from 'bitecs'
import {
  addMorph,
  createMorphMesh,
  getMorphedVertices,
  getMorphWeights,
  MorphWeights,
  to,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { makeGame, onBothBackends } from '../support/game'
import { face, makeMorphed } from '../support/morphs'

const second = { duration: 1 }
const closeTo = (values) => values.map((value) => expect.closeTo(value, 5))

/** A mesh of wavy numbers, blended by an engine and by the formula. */
function blendLarge(backend, method, vertices) {
  const shape = (seed) =>
    Float32Array.from({ length: vertices * 3 }, (_, i) => Math.sin(i * 1.7 + seed * seed))
  const [base, ...targets] = [1, 2, 3, 4, 5].map((seed) => ({
    position: shape(seed),
    normal: shape(seed + 9),
  }))
  const weights = [0.5, 0, -0.25, 1.5]
  const { world, eid, tick } = makeGame(backend)
  addMorph(world, eid, createMorphMesh({ base, targets, method }))
  getMorphWeights(world, eid).set(weights)
  tick(0)
  const mix = (key) =>
    [...base[key]].map((value, i) =>
      targets.reduce(
        (sum, target, t) => sum + weights[t] * (target[key][i] - (method === 'normalized' ? value : 0)),
        value,
      ),
    )
  const normal = mix('normal').map(
    (value, i, all) => value / Math.hypot(...all.slice(i - (i % 3), i - (i % 3) + 3)),
  )
  return { actual: getMorphedVertices(world, eid), expected: { position: mix('position'), normal } }
}

onBothBackends('morphs', (newGame, backend) => {
  const morphed = (mesh = face()) => makeMorphed(newGame, mesh)

  test('relative targets are offsets, and weights are tweened by name or index', () => {
    const { play, tick, position, normal } = morphed()
    play(to(MorphWeights, { smile: 2, 1: -1 }, second))
    tick(0.5)
    expect([[...position], [...normal]]).toEqual([[11, -8, 3], closeTo([Math.SQRT1_2, 0, Math.SQRT1_2])])
  })

  test('normalized targets are whole shapes, and one without normals keeps those of the base', () => {
    const { weights, tick, position, normal } = morphed(face('normalized'))
    weights.set([0.5, 0.25])
    tick(0)
    expect([[...position], [...normal]]).toEqual([
      [5.25, 5.5, 0.75],
      closeTo([Math.SQRT1_2, 0, Math.SQRT1_2]),
    ])
  })

  test.each([1, 7, 8, 9, 1001, 20_000])('%d vertices blend as the formulas say', (vertices) => {
    for (const method of ['normalized', 'relative']) {
      const { actual, expected } = blendLarge(backend, method, vertices)
      for (const key of ['position', 'normal']) {
        expect(actual[key]).toHaveLength(vertices * 3)
        expect(expected[key].filter((value, i) => !(Math.abs(value - actual[key][i]) < 1e-4))).toEqual([])
      }
    }
  })

  test.each([
    ['relative', [0, 2, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0]],
    ['normalized', [0, 1, 0, 0, 0, 1], [9, 9, 9, 9, 9, 9]],
  ])('%s tangents are blended to unit length, and keep their handedness', (method, turned, position) => {
    const base = { position, tangent: [1, 0, 0, -1, 0, 0, 1, 1] }
    const targets = [{ position, tangent: turned }, { position }]
    const { weights, tick, tangent, normal } = morphed(createMorphMesh({ base, targets, method }))
    expect([[...tangent], normal]).toEqual([base.tangent, undefined])
    weights.set([0.5, 0.25])
    tick(0)
    expect([...tangent]).toEqual(closeTo([Math.SQRT1_2, Math.SQRT1_2, 0, -1, 0, 0, 1, 1]))
  })

  test('each of 2,500 tangents is blended into its own place', () => {
    const each = (vector) => Array.from({ length: 2500 }, (_, vertex) => vector(vertex)).flat()
    const position = each(() => [0, 0, 0])
    const base = { position, tangent: each((vertex) => [1, 0, 0, vertex % 3 ? 1 : -1]) }
    const targets = [{ position, tangent: each((vertex) => [0, vertex / 1000, 0]) }]
    const { weights, tick, tangent } = morphed(createMorphMesh({ base, targets, method: 'relative' }))
    weights[0] = 1
    tick(0)
    const expected = each((vertex) => {
      const length = Math.hypot(1, vertex / 1000)
      return [1 / length, vertex / 1000 / length, 0, vertex % 3 ? 1 : -1]
    })
    expect(expected.filter((value, i) => !(Math.abs(value - tangent[i]) < 1e-5))).toEqual([])
  })

  test('normals that cancel out are zero, and a weight that is not finite counts as 0', () => {
    const targets = [{ position: [0, 0, 0], normal: [0, 0, -1] }, { position: [1, 1, 1] }]
    const mesh = createMorphMesh({
      base: { position: [0, 0, 0], normal: [0, 0, 1] },
      targets,
      method: 'relative',
    })
    const { weights, tick, position, normal } = morphed(mesh)
    weights.set([1, Number.NaN])
    tick(0)
    expect([...position, ...normal]).toEqual([0, 0, 0, 0, 0, 0])
  })

  test('megabytes of small meshes each keep their own shapes', () => {
    const { world, tick } = newGame()
    const shape = (value) => ({ position: new Float32Array(30_000).fill(value) })
    const values = [1, 2, 3, 4, 5, 6, 7, 8]
    const eids = values.map((value) => {
      const eid = addEntity(world)
      addMorph(world, eid, createMorphMesh({ base: shape(0), targets: [shape(value)], method: 'relative' }))
      getMorphWeights(world, eid)[0] = 1
      return eid
    })
    tick(0)
    expect(eids.map((eid) => getMorphedVertices(world, eid).position.at(-1))).toEqual(values)
  })
})

test('both back ends blend to the same bits', () => {
  expect(blendLarge('simd', 'normalized', 101).actual).toEqual(blendLarge('js', 'normalized', 101).actual)
})

const base = { position: [0, 0, 0] }

test.each([
  [{ base, targets: [] }, /method must be 'normalized' .* or 'relative'/],
  [{ base, targets: [], method: 'normalised' }, /Did you mean 'normalized'/],
  [
    { base: { position: [0, 0] }, targets: [], method: 'relative' },
    /base.position must be a multiple of 3, but is 2/,
  ],
  [{ base, targets: [{ position: [] }], method: 'relative' }, /targets\[0\].position must be 3, like/],
  [
    { base, targets: [{ position: [0, Number.NaN, 0] }], method: 'relative' },
    /targets\[0\].position\[1\] .* NaN/,
  ],
  [{ base, targets: [{ ...base, normal: [0, 0, 1] }], method: 'relative' }, /has normals, but base has none/],
  [
    { base, targets: [{ ...base, tangent: [1, 0, 0] }], method: 'relative' },
    /has tangents, but base has none/,
  ],
  [
    { base: { ...base, tangent: [1, 0, 0] }, targets: [], method: 'relative' },
    /base.tangent must be 4, x, y, z and w/,
  ],
  [
    {
      base: { ...base, tangent: [1, 0, 0, 1] },
      targets: [{ ...base, tangent: [1, 0, 0, 1] }],
      method: 'relative',
    },
    /targets\[0\].tangent must be 3/,
  ],
  [{ targets: [{ name: 'a' }, { name: 'a' }] }, /targets\[1\].name must be a string that no other/],
])('a bad mesh is refused: %#', (data, message) => {
  expect(() => createMorphMesh(data)).toThrow(message)
})
