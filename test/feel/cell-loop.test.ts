// Offsets on a column are added up in one loop. Those on an accessor go one by one, and must come to the same.
import { addEntity, createWorld } from 'bitecs'
import {
  by,
  cancelTween,
  configureTweens,
  from,
  parallel,
  pauseTween,
  playTween,
  punch,
  repeat,
  shake,
  to,
  updateTweens,
} from 'bitecs-tween'
import { expect, test } from 'vitest'

const COUNT = 12

function run(column, isBehindAccessor) {
  const world = createWorld()
  const round = (value) => Math.round(/Uint/.test(column.constructor.name) ? Math.max(value, 0) : value)
  const accessor = {
    get: (_world, eid) => column[eid],
    set(_world, eid, value) {
      column[eid] = /Int|Uint/.test(column.constructor.name) ? round(value) : value
    },
  }
  const Body = { x: isBehindAccessor ? accessor : column }
  for (let i = 0; i < COUNT; i++) addEntity(world)
  return Array.from({ length: 70 }, (_, tick) => {
    for (let eid = 1; eid <= COUNT; eid++) {
      const play = (action) => playTween(world, eid, action)
      if (tick === 0 && eid % 2 === 0) play(to(Body, { x: eid * 7.3 }, { duration: 0.7 }))
      if (tick === eid) play(shake(Body, { x: 3 }, { duration: 0.6, seed: eid }))
      if (tick === 15 && eid % 3 === 0) play(punch(Body, { x: 2 }, { duration: 0.4 }))
      if (tick === 20 && eid % 4 === 0) play(by(Body, { x: 5 }, { duration: 0.2, additive: true }))
      if (tick > 18 && eid % 5 === 0) column[eid] += 0.37
    }
    updateTweens(world, 1 / 60)
    return [...column]
  })
}

// A Float32 column is left out: the rows of its steps have Float32 ends, where an accessor's have Float64 ones.
test.each([Float64Array, Array, Int16Array, Uint8Array, Uint32Array])(
  'a %o shows what an accessor does',
  (Type) => {
    const [direct, indirect] = [false, true].map((isBehind) => run(new Type(COUNT + 1).fill(1), isBehind))
    expect(direct).toEqual(indirect)
    expect(new Set(direct.map((values) => values[1])).size).toBeGreaterThan(2)
  },
)

/** Knocks on a field that steps move, take from each other and let go of. Each ended knock stays on top of its step. */
function knockAbout(seed, isBehindAccessor) {
  let state = seed * 7919
  const next = () => {
    state = (state * 48271) % 2147483647
    return state / 2147483647
  }
  const world = createWorld()
  const eid = addEntity(world)
  const column = new Float64Array(2)
  const accessor = { get: () => column[eid], set: (_world, _eid, value) => column.fill(value, eid) }
  const Body = { x: isBehindAccessor ? accessor : column }
  const move = () => to(Body, { x: next() * 100 }, { duration: next() * 2 })
  const knock = () => (next() < 0.5 ? by : from)(Body, { x: 9 }, { duration: next() / 2, additive: true })
  const actions = [move, knock, knock, () => parallel(move(), knock()), () => repeat(move(), { gap: next() })]
  const handles = []
  return Array.from({ length: 60 }, () => {
    const pick = (list) => list[Math.floor(next() * list.length)]
    if (next() < 0.3) handles.push(playTween(world, eid, pick(actions)()))
    else if (next() < 0.1 && handles.length > 0) pick([cancelTween, pauseTween])(world, pick(handles))
    updateTweens(world, 0.1)
    return column[eid]
  })
}

test('what knocks leave behind is the same in a column as behind an accessor', () => {
  for (let seed = 1; seed <= 300; seed++) expect(knockAbout(seed, false)).toEqual(knockAbout(seed, true))
})

test('an array that is frozen in mid-shake ends that tween alone', () => {
  const world = createWorld()
  const eid = addEntity(world)
  const Body = { x: [0, 1], y: [0, 1] }
  const [errors, endings] = [[], []]
  const onEnd = (_world, _eid, _data, ending) => endings.push(ending)
  configureTweens(world, { onError: (error) => errors.push(error) })
  for (const amounts of [{ x: 2 }, { y: 2 }])
    playTween(world, eid, shake(Body, amounts, { duration: 0.5 }), { onEnd })
  updateTweens(world, 0.1)
  Object.freeze(Body.x)
  for (let tick = 0; tick < 10; tick++) updateTweens(world, 0.1)
  expect([endings, Body.y[eid]]).toEqual([['error', 'completed'], 1])
  expect(errors).toEqual([expect.any(TypeError)])
})
