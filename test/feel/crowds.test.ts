import { addEntity, createWorld } from 'bitecs'
import * as T from 'bitecs-tween'
import { expect, test } from 'vitest'

const COUNT = 1200

const ROAD = [
  { x: 0, y: 0, z: 0 },
  { x: 30, y: 80, z: 10 },
  { x: 30, y: 80, z: 20 },
  { x: -50, y: 20, z: 5 },
  { x: -60, y: -40, z: 0 },
]
const FLAT_ROAD = ROAD.filter((_, i) => i !== 2).map(({ x, y }) => ({ x, y }))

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
  'a colour': (P) => [T.color({ r: P.x, g: P.y, b: P.z }, '#f83', { duration, ease: 'quadIn' })],
}

/** The frames of the entities from `first` to `last` of a crowd, played without the rest. */
function framesOf(name, backend, first, last) {
  const world = createWorld()
  T.configureTweens(world, { backend })
  const column = (value) => new Float64Array(COUNT + 1).fill(value)
  const P = { x: column(0.25), y: column(0), z: column(0.5), w: column(1) }
  const actions = MOTIONS[name](P)
  const eids = Array.from({ length: COUNT }, () => addEntity(world)).slice(first, last + 1)
  const play = (eid, shift) => {
    const params = { seconds: 0.8 + (eid % 37) / 50, goal: (eid % 11) + shift }
    T.playTween(world, eid, actions[Math.floor(eid / 100) % actions.length], { params })
  }
  for (const eid of eids) play(eid, 0)
  return Array.from({ length: 40 }, (_, tick) => {
    if (tick === 9) for (const eid of eids) play(eid, -5)
    T.updateTweens(world, 0.05)
    return eids.map((eid) => Object.values(P).map((numbers) => numbers[eid]))
  })
}

test.each(Object.keys(MOTIONS))('%s gives the same bits in a crowd, alone and on both back ends', (name) => {
  const crowd = framesOf(name, 'simd', 0, COUNT)
  expect(new Set(crowd.map((frame) => frame[0].join())).size).toBeGreaterThan(6)
  expect(JSON.stringify(framesOf(name, 'js', 0, COUNT)) === JSON.stringify(crowd)).toBe(true)
  for (const place of [0, 555, COUNT - 1])
    expect(framesOf(name, 'simd', place, place)).toEqual(crowd.map((frame) => [frame[place]]))
})
