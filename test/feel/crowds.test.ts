import { createHash } from 'node:crypto'
import { addEntity, createWorld } from 'bitecs'
import * as T from 'bitecs-tween'
import { describe, expect, test } from 'vitest'

const COUNT = 1200

const ROAD = [
  { x: 0, y: 0, z: 0 },
  { x: 30, y: 80, z: 10 },
  { x: 30, y: 80, z: 20 },
  { x: -50, y: 20, z: 5 },
  { x: -60, y: -40, z: 0 },
]
const FLAT_ROAD = ROAD.filter((_, i) => i !== 2).map(({ x, y }) => ({ x, y }))

const wind = (seed, length) =>
  Array.from({ length }, (_, i) => ({ x: i * 9 + seed, y: (i * i * 7 + seed) % 13 }))

const duration = T.param('seconds')
const goal = T.param('goal')

/** Each gives the actions that a crowd shares out. */
const MOTIONS = {
  'a spring': (P) => [T.spring(P, { x: goal, y: 3 }, { duration, bounce: 0.6 })],
  'springs of four fields': (P) =>
    [0.1, 0.9].map((bounce) => T.spring(P, { x: goal, y: 3, z: 1, w: -2 }, { duration, bounce })),
  'a spring that is hardly damped': (P) => [T.spring(P, { x: goal }, { damping: 0.1 })],
  'a straight path': (P) => [
    T.path(P, FLAT_ROAD, { duration, curve: 'lines', constantSpeed: true, face: [P, 'w'] }),
  ],
  'straight paths with legs of no length': (P) => [
    T.path(P, [ROAD[0], ...ROAD, ROAD[4]], { duration, curve: 'lines', constantSpeed: true, face: [P, 'w'] }),
    T.path(P, FLAT_ROAD, { duration, curve: 'lines', constantSpeed: true, relative: true, ease: 'backOut' }),
    T.path(P, ROAD.slice(1, 3), { duration, curve: 'lines', constantSpeed: true, face: [P, 'w'] }),
  ],
  'paths that are all different': (P) =>
    Array.from({ length: 301 }, (_, i) =>
      T.path(P, wind(i, 2 + (i % 5)), {
        duration,
        curve: i % 3 ? 'lines' : 'smooth',
        constantSpeed: i % 4 > 0,
        face: [P, 'w'],
        unit: i % 7 ? 'radians' : 'degrees',
      }),
    ),
  'arcs, of which some have no lift': (P) =>
    [true, false].map((constantSpeed) =>
      T.arc(P, { x: goal, y: 3 }, { duration, lift: { y: goal }, constantSpeed, face: [P, 'w'] }),
    ),
  shakes: (P) => [
    T.shake(P, { x: goal, y: 2, z: -3 }, { duration, seed: goal }),
    T.shake(P, { x: 1, y: 2, z: 3, w: goal }, { duration, seed: 7, fade: false, frequency: 1e6 }),
  ],
  punches: (P) => [
    T.punch(P, { x: goal }, { duration }),
    T.punch(P, { x: 1, y: goal, z: -3 }, { duration, swings: 8 }),
  ],
  'smooth paths': (P) =>
    [true, false].map((constantSpeed) =>
      T.path(P, FLAT_ROAD, { duration, constantSpeed, relative: true, face: [P, 'w'], unit: 'degrees' }),
    ),
  'a path that climbs on the spot': (P) => [T.path(P, ROAD, { duration, curve: 'lines', face: [P, 'w'] })],
  'a path that overshoots': (P) => [T.path(P, ROAD, { duration, ease: 'backInOut' })],
  'a slerp': (P) => [T.slerp(P, { x: goal, y: 1, z: 0, w: 0.5 }, { duration, ease: 'sineOut' })],
  'a slerp that overshoots': (P) => [
    T.slerp(P, { x: goal, y: 1, z: 0, w: 0.5 }, { duration, ease: 'backOut' }),
  ],
  'CSS eases': (P) =>
    ['ease', 'cubic-bezier(0, 1.6, 1, -0.6)', 'steps(7)'].map((ease) =>
      T.to(P, { x: goal }, { duration, ease }),
    ),
  'eases on three fields': (P) =>
    ['elasticOut', 'quadIn'].map((ease) => T.to(P, { x: goal, y: 9, z: -4 }, { duration, ease })),
  'a shake over a path': (P) => [
    T.parallel(T.path(P, FLAT_ROAD, { duration }), T.shake(P, { x: 2 }, { duration, seed: 1 })),
  ],
  'a colour': (P) => [T.color({ r: P.x, g: P.y, b: P.z }, '#f83', { duration, ease: 'quadIn' })],
}

/** The frames of the entities from `first` to `last` of a crowd, played without the rest. */
function framesOf(name, Type, backend, first, last) {
  const world = createWorld()
  T.configureTweens(world, { backend })
  const column = (value) => new Type(COUNT + 1).fill(value)
  const P = { x: column(0.25), y: column(0), z: column(0.5), w: column(1) }
  const actions = MOTIONS[name](P)
  const eids = Array.from({ length: COUNT }, () => addEntity(world)).slice(first, last + 1)
  const play = (eid, shift) => {
    const params = { seconds: 0.8 + (eid % 37) / 50, goal: (eid % 11) + shift }
    T.playTween(world, eid, actions[(eid < 600 ? Math.floor(eid / 100) : eid) % actions.length], { params })
  }
  for (const eid of eids) play(eid, 0)
  return Array.from({ length: 40 }, (_, tick) => {
    if (tick === 9) for (const eid of eids) play(eid, -5)
    T.updateTweens(world, 0.05)
    return eids.map((eid) => Object.values(P).map((numbers) => numbers[eid]))
  })
}

describe.each(['Float32Array', 'Float64Array'])('in a %s', (type) => {
  const Type = globalThis[type]

  test.each(Object.keys(MOTIONS))(
    '%s gives the same bits in a crowd, alone and on both back ends',
    (name) => {
      const crowd = framesOf(name, Type, 'simd', 0, COUNT)
      expect(new Set(crowd.map((frame) => frame[0].join())).size).toBeGreaterThan(6)
      expect(JSON.stringify(framesOf(name, Type, 'js', 0, COUNT)) === JSON.stringify(crowd)).toBe(true)
      for (const place of [0, 555, COUNT - 1])
        expect(framesOf(name, Type, 'simd', place, place)).toEqual(crowd.map((frame) => [frame[place]]))
    },
  )
})

test('a crowd whose routes are more than the kernel has room for gives the same bits on both back ends', () => {
  // With over 12 kB for each, the first 400 leave room for only some of the second.
  const roads = Array.from({ length: 800 }, (_, i) => wind(i, 110))
  const [simd, js] = ['simd', 'js'].map((backend) => {
    const world = createWorld()
    T.configureTweens(world, { backend })
    const P = { x: new Float64Array(801), y: new Float64Array(801) }
    const hash = createHash('sha1')
    for (let tick = 0; tick < 900; tick++) {
      for (const road of roads.slice(tick * 8, tick * 8 + 8))
        T.playTween(world, addEntity(world), T.path(P, road, { duration: 5 + (tick % 40) }))
      T.updateTweens(world, 0.05)
      hash.update(P.x).update(P.y)
    }
    expect([P.x[800], P.y[800]]).toEqual(Object.values(roads[799].at(-1)))
    return hash.digest('hex')
  })
  expect(simd).toBe(js)
})

test.each(['simd', 'js'])('an even arc too long to measure fails alone in a crowd (%s)', (backend) => {
  const world = createWorld()
  const errors = []
  T.configureTweens(world, { backend, onError: (error) => errors.push(error.message) })
  const P = { x: new Float64Array(41), y: new Float64Array(41) }
  for (let i = 0; i < 40; i++) {
    const options = { duration: 1, lift: { y: i === 0 ? 1e160 : 5 }, constantSpeed: true }
    T.playTween(world, addEntity(world), T.arc(P, { x: 10, y: 0 }, options))
  }
  T.updateTweens(world, 0.5)
  expect(errors).toEqual([expect.stringContaining('must be a number')])
  expect([P.y[1], P.y[40]]).toEqual([0, expect.closeTo(5, 4)])
})

/** A crowd whose even entities slide x to 8 and y to 4, a quarter of the way along. */
function slideHalf(P) {
  const world = createWorld()
  const eids = Array.from({ length: COUNT }, () => addEntity(world))
  T.playTweens(
    world,
    eids.filter((eid) => eid % 2 === 0),
    T.to(P, { x: { from: 0, to: 8 }, y: { from: 0, to: 4 } }, { duration: 4 }),
  )
  T.updateTweens(world, 1)
  return world
}

test('those in a crowd that do not move keep their bits, and what the game writes', () => {
  const P = { x: new Float32Array(COUNT * 3), y: new Float32Array(COUNT * 3) }
  const bits = new Uint32Array(P.x.buffer).fill(0x7fa00123)
  const world = slideHalf(P)
  P.y[3] = 77
  T.updateTweens(world, 1)
  expect([P.x[2], P.y[2], bits[3], P.y[3], bits[COUNT + 2]]).toEqual([4, 2, 0x7fa00123, 77, 0x7fa00123])
})

test("a crowd's columns may overlap, lie side by side or be shared with a worker", () => {
  const all = () => new Float32Array(COUNT * 3)
  const shared = () => new Float32Array(new SharedArrayBuffer(COUNT * 8))
  const [one, other] = [all(), all()]
  const layouts = [
    { x: one.subarray(0), y: one.subarray(1) },
    { x: other.subarray(0, COUNT + 1), y: other.subarray(COUNT + 1) },
    { x: shared(), y: shared() },
  ]
  for (const P of layouts) {
    slideHalf(P)
    expect([P.x[2], P.y[2], P.x[COUNT], P.y[COUNT]]).toEqual([2, 1, 2, 1])
  }
})

test('a crowd follows a column that the game replaces', () => {
  const P = { x: new Float32Array(COUNT + 1), y: new Float32Array(COUNT + 1) }
  const world = slideHalf(P)
  const former = P.x
  P.x = former.slice()
  P.y = Float64Array.from(P.y)
  T.updateTweens(world, 1)
  expect([former[2], P.x[2], P.y[2]]).toEqual([2, 4, 2])
  P.y = new Float32Array(COUNT + 1)
  T.updateTweens(world, 1)
  expect([former[2], P.x[2], P.y[2]]).toEqual([2, 6, 3])
})

test('a Float32 field that goes on without its Float64 partner has the same bits on both back ends', () => {
  const [simd, js] = ['simd', 'js'].map((backend) => {
    const world = createWorld()
    T.configureTweens(world, { backend })
    const P = { x: new Float32Array(COUNT + 1).fill(1e9), y: new Float64Array(COUNT + 1) }
    const eids = Array.from({ length: COUNT }, () => addEntity(world))
    T.playTweens(world, eids, T.to(P, { x: 0.1, y: 1 }, { duration: 1, ease: 'steps(2, jump-start)' }))
    T.playTweens(world, eids, T.to(P, { y: 2 }, { duration: 1 }))
    T.updateTweens(world, 0.75)
    return P.x[1]
  })
  expect(js).toBeCloseTo(0.1, 6)
  expect(simd).toBe(js)
})
