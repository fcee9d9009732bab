import { addEntity, createWorld } from 'bitecs'
import * as core from 'bitecs-tween'
import { createSchemeLibrary, loadScheme, playEffect } from 'bitecs-tween/scheme'
import { expect, test } from 'vitest'
import { effect } from './stage'

const { arc, by, color, follow, home, param, path, punch, shake, slerp, snap, spring, turn } = core
const PARAMS = { far: 40, time: 0.8, leader: 2 }

/** Every field at each tenth of a second, with whatever `play` starts on entity 1. */
function record(play) {
  const columns = (...keys) => Object.fromEntries(keys.map((key) => [key, new Float64Array(3)]))
  const C = {
    ...columns('x', 'y', 'z', 'w', 'angle'),
    tint: new Uint32Array(3),
    glow: columns('r', 'g', 'b'),
  }
  const { glow, ...flat } = C
  const fields = Object.fromEntries([
    ...Object.keys(flat).map((key) => [key, [C, key]]),
    ...Object.keys(glow).map((key) => [key, [C, 'glow', key]]),
  ])
  const world = createWorld()
  const eid = addEntity(world)
  const leader = addEntity(world)
  C.w[eid] = 1
  play(world, eid, C, createSchemeLibrary({ fields, values: { theirX: C.x } }))
  return Array.from({ length: 12 }, () => {
    C.x[leader] += 5
    core.updateTweens(world, 0.1)
    return [...Object.values(flat), ...Object.values(glow)].map((column) => column[eid])
  })
}

const SECOND = { duration: 1 }

test.each([
  [
    'tween field="x" by="5" duration="1" additive="true"',
    (C) => by(C, { x: 5 }, { ...SECOND, additive: true }),
  ],
  ['spring field="x;y" to="$far;2"', (C) => spring(C, { x: param('far'), y: 2 })],
  [
    'spring field="x" to="9" stiffness="170" damping="8" mass="2"',
    (C) => spring(C, { x: 9 }, { stiffness: 170, damping: 8, mass: 2 }),
  ],
  [
    'spring field="x" to="9" duration="$time" bounce="0,5"',
    (C) => spring(C, { x: 9 }, { duration: 0.8, bounce: 0.5 }),
  ],
  [
    'shake field="x;y" by="3" duration="1" frequency="7" seed="4" fade="false"',
    (C) => shake(C, { x: 3, y: 3 }, { ...SECOND, frequency: 7, seed: 4, fade: false }),
  ],
  ['shake field="x" by="3" duration="1" seed="0"', (C) => shake(C, { x: 3 }, { ...SECOND, seed: 0 })],
  ['punch field="x" by="3" duration="1" swings="2"', (C) => punch(C, { x: 3 }, { ...SECOND, swings: 2 })],
  [
    'snap field="x" to="50" duration="1" step="20" ease="quadOut"',
    (C) => snap(C, { x: 50 }, { ...SECOND, step: 20, ease: 'quadOut' }),
  ],
  [
    'turn field="angle" to="10" duration="1" unit="degrees" way="counterclockwise"',
    (C) => turn(C, { angle: 10 }, { ...SECOND, unit: 'degrees', way: 'counterClockwise' }),
  ],
  ['slerp field="x;y;z;w" to="0;1;0;0" duration="1"', (C) => slerp(C, { x: 0, y: 1, z: 0, w: 0 }, SECOND)],
  [
    'color field="tint" to="#f80" duration="1" packing="abgr"',
    (C) => color(C, { tint: '#f80' }, { ...SECOND, packing: 'abgr' }),
  ],
  [
    'color field="r;g;b" to="#F80" duration="1" space="oklab" max="2"',
    (C) => color(C, { glow: '#f80' }, { ...SECOND, space: 'oklab', max: 2 }),
  ],
  [
    'arc field="x;y" to="$far;0" lift="0;-9" duration="1" face="angle"',
    (C) => arc(C, { x: 40, y: 0 }, { ...SECOND, lift: { y: -9 }, face: [C, 'angle'] }),
  ],
  [
    'path field="y;x" points="1;1; 5;2; 0;30" duration="1" curve="lines" relative="true" constantSpeed="true"',
    (C) =>
      path(
        C,
        [
          { x: 1, y: 1 },
          { x: 2, y: 5 },
          { x: 30, y: 0 },
        ],
        { ...SECOND, curve: 'lines', relative: true, constantSpeed: true },
      ),
  ],
  [
    'home field="x" to="$theirX" entity="$leader" duration="1"',
    (C) => home(C, { x: C.x }, { ...SECOND, entity: 2 }),
  ],
  [
    'follow field="x" to="$theirX" entity="$leader" stiffness="40"',
    (C) => follow(C, { x: C.x }, { entity: 2, spring: { stiffness: 40 } }),
  ],
])('%s does what code does', (text, make) => {
  const byCode = record((world, eid, C) => core.playTween(world, eid, make(C), { params: PARAMS }))
  const byScheme = record((world, eid, _, library) => {
    loadScheme(library, effect(1, text))
    playEffect(world, eid, library, 1, { params: PARAMS })
  })
  expect(byScheme).toEqual(byCode)
  expect(new Set(byScheme.map(String)).size).toBeGreaterThan(2)
})
