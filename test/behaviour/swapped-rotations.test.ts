// Additive rotations on an array whose objects are swapped, while other tweens have some of their numbers.
import { addEntity, createWorld } from 'bitecs'
import {
  clip,
  createClip,
  loadTweens,
  playTween,
  punch,
  saveTweens,
  slerp,
  to,
  updateTweens,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { closeTo } from './support/two-ways'

const AT_REST = { x: 0, y: 0, z: 0, w: 1 }

/** A clip that turns to a rotation and back. A save finds its keys in `names`. */
function turn(component, peak, options, names) {
  const values = [0, 0, 0, 1, ...peak, 0, 0, 0, 1]
  const channel = { component, fields: [...'xyzw'], quaternion: true, times: [0, 0.2, 0.4], values }
  return clip(names.keys[names.keys.push(createClip({ channels: [channel] })) - 1], options)
}

/** Each ends at rest, so whatever is left afterwards is an offset that got into a base. */
const ACTIONS = {
  nod: (way, names) => turn(way, [0, 0, 0.6, 0.8], { additive: true }, names),
  tilt: (way, names) => turn(way, [0.6, 0, 0, 0.8], { additive: true }, names),
  look: (way, names) => turn(way, [0, 0.6, 0, 0.8], {}, names),
  slerp: (way) => slerp(way, AT_REST, { duration: 0.3 }),
  x: (way) => to(way, { x: 0 }, { duration: 0.3 }),
  w: (way) => to(way, { w: 1 }, { duration: 0.3 }),
  punch: (way) => punch(way, { w: 0.1 }, { duration: 0.3 }),
}

/** The entity `eid` has `old`, and `other` has `others`. Nobody has `spare`. */
function newGame() {
  const world = createWorld()
  const [eid, other] = [addEntity(world), addEntity(world)]
  const objects = { old: { ...AT_REST }, others: { ...AT_REST }, spare: { ...AT_REST } }
  const Turns = []
  Turns[eid] = objects.old
  Turns[other] = objects.others

  const names = { ...objects, Turns, keys: [] }

  /** Does things such as 'nod by array', 'w by old', 'swap in spare' and 'tick'. */
  function act(...deeds) {
    for (const [verb, , name] of deeds.map((deed) => deed.split(' '))) {
      if (verb === 'tick') updateTweens(world, 0.05)
      else if (verb === 'reload') loadTweens(world, saveTweens(world, { names }), { names })
      else if (verb === 'swap') Turns[eid] = objects[name]
      else if (name in objects) playTween(world, 0, ACTIONS[verb](objects[name], names))
      else playTween(world, name === 'array' ? eid : other, ACTIONS[verb](Turns, names))
    }
  }
  return { ...objects, act }
}

test.each([
  [['nod by array', 'w by old', 'tick', 'swap in spare', 'tick', 'nod by array']],
  [['x by array', 'nod by old', 'swap in spare', 'nod by array']],
  [['nod by old', 'w by array', 'swap in spare', 'nod by array']],
  [['w by old', 'nod by array', 'swap in spare', 'nod by old']],
  [['x by old', 'nod by array', 'swap in spare', 'nod by array']],
  [['x by array', 'swap in spare', 'nod by array', 'nod by spare']],
  [['nod by array', 'swap in spare', 'x by spare', 'nod by array']],
  [['nod by old', 'tick', 'slerp by array', 'tick', 'swap in spare']],
  [['slerp by array', 'nod by old', 'tick', 'swap in spare']],
  [['w by neighbour', 'nod by array', 'tick', 'swap in others']],
  [['nod by array', 'tick', 'nod by spare', 'tick', 'swap in spare', 'x by array']],
])('%j leaves every object at rest', (deeds) => {
  const { old, others, spare, act } = newGame()
  act(...deeds, 'tick')
  expect(old.z + others.z + spare.z).toBeGreaterThan(0.1)
  act(...Array(10).fill('tick'))
  expect([old, others, spare].flatMap(Object.values)).toEqual(closeTo([0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1]))
})

test('a rotation follows its array whole, though a step has one number of the old object', () => {
  const [game, alone] = [newGame(), newGame()]
  game.act('nod by array', 'w by old', 'tick', 'swap in spare', 'nod by old', 'tick')
  alone.act('nod by array', 'tick', 'swap in spare', 'nod by old', 'tick')
  expect([game.old, game.spare].flatMap(Object.values)).toEqual(
    closeTo([alone.old, alone.spare].flatMap(Object.values)),
  )
})

test('a number that a rotation has left takes a punch at once', () => {
  const { old, act } = newGame()
  act('w by old', 'nod by array', 'tick', 'swap in spare', 'punch by old', 'tick')
  expect([old.z, old.w === 1]).toEqual([0, false])
})

test.each([[['nod by array']], [['nod by array', 'w by neighbour']]])(
  'one that the rotation has come to does not, after %j',
  (deeds) => {
    const { act } = newGame()
    act(...deeds, 'tick', 'swap in others')
    expect(() => act('punch by array', 'tick')).toThrow(/additive rotations and additive numbers/)
  },
)

function watch(...deeds) {
  const { old, spare, act } = newGame()
  act(...deeds)
  return Array.from({ length: 10 }, () => act('tick') ?? [old, spare].map(Object.values)).flat(2)
}

test('rotations that a swap brings together keep the order in which they were played', () => {
  expect(watch('tilt by array', 'nod by spare', 'swap in spare')).toEqual(
    closeTo(watch('tilt by spare', 'nod by spare')),
  )
})

test('a clip that was swapped away from under a rotation goes on the same after a load', () => {
  const deeds = ['nod by old', 'tick', 'look by array', 'swap in spare']
  expect(watch(...deeds, 'reload')).toEqual(closeTo(watch(...deeds)))
})
