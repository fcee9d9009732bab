// Files of a released format must go on meaning what they did.
import { readFileSync } from 'node:fs'
import { addEntity } from 'bitecs'
import { addMorph, createMorphMesh, getMorphWeights, seekTween } from 'bitecs-tween'
import { describe, expect, test } from 'vitest'
import { effect, makeStage, problemsOf } from './stage'

const FORMAT_1 = readFileSync(new URL('format-1.xml', import.meta.url))
const FIELDS = 'x y z w scaleX scaleY alpha frame angle tint r g b'.split(' ')

function openFormat1() {
  const C = Object.fromEntries(FIELDS.map((name) => [name, new Float64Array(8)]))
  const stage = makeStage(FORMAT_1, {
    fields: Object.fromEntries(FIELDS.map((name) => [name, [C, name]])),
    values: { goal: new Float64Array(8).fill(10) },
  })
  const { world, eid } = stage
  const friend = addEntity(world)
  addMorph(world, eid, createMorphMesh({ targets: [{ name: 'smile' }] }))
  C.w[eid] = 1
  const options = { to: { x: 90, y: 0 }, params: { far: 18, friend }, roles: { friend } }
  const read = (name) => {
    if (name === 'smile') return getMorphWeights(world, eid)[0]
    return name === 'friendZ' ? C.z[friend] : C[name][eid]
  }
  return { ...stage, C, options, read }
}

describe('format 1', () => {
  /** A critically damped spring of 5 radians a second, 0.4 s on its way to 10. */
  const SPRUNG = 10 * (1 - 3 * Math.exp(-2))
  // Numbers of four decimals have no short formula, and are what the first release gave.
  const EFFECTS = [
    ['10', 1, { x: 12, y: -80, scaleX: 2 * 0.8 ** 4, scaleY: 0.125, alpha: 0.8 ** 4, frame: 4 }],
    ['11', 17 / 30, { alpha: 0.0625, frame: 3 }],
    ['line', 1, { x: 36, y: 0 }],
    ['parabola', 1, { x: 36, y: -12 * 0.96 }],
    ['code', 1, { x: 36, y: -30 * 0.96 }],
    ['wobble', 1, { x: -2.1565, y: 1.8646 }],
    ['tween', 1, { x: 3.28 + 1.6, y: 4.56, smile: 0.6 }],
    ['keys', 1, { x: 2, y: 6, z: 0.352, alpha: 0.72 }],
    ['flow', 1.2, { x: 18 }],
    ['repeats', 1, { x: 6, y: 4, friendZ: 2, z: 0 }],
    ['endless', Infinity, { x: 1 }],
    ['spring', 2.8473, { x: SPRUNG, y: 10.6699 }],
    ['wobbles', 1, { x: 1.4483, y: 1.3875 }],
    ['steps', 1, { x: 75, angle: -1.6 }],
    ['slerp', 1, { y: Math.sin(0.08 * Math.PI), w: Math.cos(0.08 * Math.PI) }],
    ['color', 1, { tint: 102, r: 16, g: 0 }],
    ['arc', 1, { x: 4, y: 4.8, angle: (Math.atan(0.4) * 180) / Math.PI }],
    ['path', 1, { x: 2, y: 2, angle: Math.PI / 2 }],
    ['chase', 1, { x: 1.6, y: SPRUNG, z: 9.4448 }],
  ]

  test('has these effects, and one animation', () => {
    expect(openFormat1().ids()).toEqual([...EFFECTS.map(([id]) => id), '10'])
  })

  test.each(EFFECTS)('the effect %s lasts %f s, and has its values after 0.4 s', (id, seconds, values) => {
    const { play, tick, duration, options, read } = openFormat1()
    play(id, options)
    tick(0.4)
    const names = Object.keys(values)
    expect([duration(id), Object.fromEntries(names.map((name) => [name, read(name)]))]).toEqual([
      expect.closeTo(seconds, 3),
      Object.fromEntries(names.map((name) => [name, expect.closeTo(values[name], 3)])),
    ])
  })

  test('an event is raised, and a label can be sought', () => {
    const { world, play, tick, options, read, log } = openFormat1()
    const handle = play('flow', options)
    tick(0.7)
    expect([log, read('x')]).toEqual([['ping'], expect.closeTo(45, 6)])
    seekTween(world, handle, 'flight')
    expect(read('x')).toBeCloseTo(0, 6)
  })

  test('the animation makes its entities in turn, and removes them', () => {
    const { animate, tick, options, spawned, extras, C, log } = openFormat1()
    const before = extras()
    animate(10, { to: options.to })
    tick(0.05, 16)
    const glow = { image: 'set:ui animation:glow', clip: true, from: 'win:Root/Bar' }
    expect(spawned.map(({ single }) => single)).toEqual([
      glow,
      glow,
      { clip: false },
      { image: 'long', clip: false },
    ])
    expect([C.x[spawned[2].eid], C.frame[spawned[3].eid]]).toEqual([expect.closeTo(45, 3), 15])
    tick(0.5)
    expect([log, extras()]).toEqual([['complete'], before])
  })
})

describe('a version', () => {
  const fileOf = (version, body) => `<?xml version="1.0"?>\n<scheme VERSION="${version}">${body}</scheme>`

  test.each(['1', '1.0', ' 1 ', ''])("of '%s' is format 1", (version) => {
    expect(makeStage(fileOf(version, effect('pop'))).ids()).toEqual(['pop'])
  })

  test.each(['2', '1.1', '10'])('of %s is refused with one problem, and changes nothing', (version) => {
    const { load, ids } = makeStage(effect('old'))
    load(effect('user', 'use effect="old"'), 'other.xml')
    expect(problemsOf(() => load(fileOf(version, `<sound id="1"/>${effect('new', 'glitter')}`)))).toEqual([
      `2:9: This file is of scheme format ${version}, and this release of bitecs-tween reads up to format 1. Upgrade bitecs-tween.`,
    ])
    expect(ids()).toEqual(['old', 'user'])
  })

  test.each(['next', '0', '0.5', '1.0.0'])("of '%s' is no version", (version) => {
    expect(problemsOf(() => makeStage(fileOf(version, '')))).toEqual([
      `2:9: version must be the number of a scheme format, such as 1, but is '${version}'.`,
    ])
  })
})
