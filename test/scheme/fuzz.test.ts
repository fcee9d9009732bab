import { cancelTween, finishTween, getDuration } from 'bitecs-tween'
import { getAnimation, getEffect, listDefinitions } from 'bitecs-tween/scheme'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { effect, group, makeStage, problemsOf } from './stage'

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 5), numRuns: Number(process.env.FUZZ_RUNS ?? 300) }
const check = (...args) => fc.assert(fc.property(...args), RUNS)

const whole = (min, max) => fc.integer({ min, max })
const hundredths = (min, max) => whole(min * 100, max * 100).map((n) => n / 100)
const space = fc.constantFrom('', ' ', '  ', '\t', '\u3000', '\u00A0')

test('parameters mean the same however they are typed', () => {
  const typing = fc.record({
    space,
    semicolon: fc.constantFrom(';', '；'),
    point: fc.constantFrom('.', ','),
    trails: fc.boolean(),
  })
  check(
    hundredths(-5, 5),
    hundredths(0, 2),
    whole(0, 12),
    typing,
    (start, factor, steps, { space, semicolon, point, trails }) => {
      const items = [start, factor, 1, steps, ...(trails ? [''] : [])]
      const param = items.map((item) => space + String(item).replace('.', point) + space).join(semicolon)
      const { play, tick, get } = makeStage(effect(1, `<strategy id="scale" param="${param}"/>`))
      play(1)
      tick(1)
      expect(get('scaleX')).toBeCloseTo(start * factor ** steps, 8)
    },
  )
})

test('factors follow their power between ticks', () => {
  check(
    fc.double({ min: 1e-9, max: 50, noNaN: true }),
    whole(1, 20),
    hundredths(0, 1),
    (factor, steps, share) => {
      const { play, tick, get } = makeStage(effect(1, 'frame 1000', `scale 1;${factor};1;${steps}`))
      play(1)
      tick(steps * share)
      const expected = factor ** (steps * share)
      expect(Math.abs(get('scaleX') - expected)).toBeLessThan(1e-10 * Math.max(expected, 1))
    },
  )
})

const OPTIONS = { from: { x: 1, y: 2 }, to: { x: 30, y: 40 }, params: { t: 0.2 } }
const FIELDS = ['x', 'y', 'scaleX', 'scaleY', 'alpha', 'frame']

/** Whatever loads must play, for as long as it says, with finite values and nothing left behind. */
function expectToPlay(stage, end = finishTween) {
  const { library, world, log } = stage
  for (const { kind, id, duration } of listDefinitions(library)) {
    const action = (kind === 'effect' ? getEffect : getAnimation)(library, id)
    if (duration < 1e6) expect(getDuration(action)).toBeCloseTo(duration, 8)
    if (duration === Infinity) expect(getDuration(action, OPTIONS.params)).toBe(Infinity)
    log.length = 0
    const handle = (kind === 'effect' ? stage.play : stage.animate)(id, OPTIONS)
    stage.tick(0.07, 3)
    end(world, handle)
    stage.tick(0)
    expect(log.filter((entry) => entry !== 'ping')).toEqual([expect.stringMatching(/^(complete|cancelled)$/)])
    expect(stage.extras()).toEqual([])
    expect(FIELDS.map((field) => stage.get(field)).every(Number.isFinite)).toBe(true)
  }
}

test('any parameters either play or are refused with a place', () => {
  const odd = [
    '',
    '0',
    '-0',
    '1',
    '3',
    '0,5',
    '-1',
    '1e15',
    '1e-300',
    '1e400',
    'NaN',
    '.',
    '1.2.3',
    '$t',
    '６',
    '__proto__',
  ]
  const item = fc.oneof(
    { arbitrary: fc.constantFrom(...odd), weight: 9 },
    fc.string({ unit: fc.constantFrom(...'019.,-+e $；x') }),
  )
  const paths = ['vertical', 'line', 'parabola', 'shake'].map((path) => ['move', `${path};`])
  const head = fc.constantFrom(
    ...['frame', 'move', 'scale', 'fade', 'jmp_frame', 'times'].map((id) => [id, '']),
    ...paths,
  )
  const strategy = fc
    .tuple(head, fc.array(item, { maxLength: 4 }))
    .map(([[id, path], items]) => `<strategy id="${id}" param="${path}${items.join(';')}"/>`)
  check(fc.array(strategy, { minLength: 1, maxLength: 8 }), (strategies) => {
    const stage = makeStage()
    const accepted = strategies.filter((each) => {
      const problems = problemsOf(() => stage.load(effect(1, each)))
      const place = new RegExp(`^1:(19|${19 + each.indexOf('param=')}): \\S`)
      for (const problem of problems) expect(problem).toMatch(place)
      return problems.length === 0
    })
    if (problemsOf(() => stage.load(effect(1, ...accepted))).length === 0) expectToPlay(stage)
  })
})

const playback = fc.oneof(
  { arbitrary: fc.constant(''), weight: 3 },
  fc.constantFrom(
    'times="2"',
    'times="3" yoyo="true" gap="0.1"',
    'times="2" accumulate="true"',
    'delay="0.05"',
    'times="forever" gap="0.1"',
  ),
)
const type = fc.constantFrom('type="serial"', 'type="parallel"')
const leaf = fc.constantFrom(
  ...[
    'move vertical;3;2',
    'move line;0',
    'move 6;4',
    'move shake;5;2',
    'scale 1;0.9;1.1;4',
    'fade 1;0.6',
    'fade 0.2;1.5;2',
    'jmp_frame 3',
  ],
  ...[
    'times 2',
    'wait duration="0.1"',
    'event name="ping"',
    'use effect="part"',
    'tween field="x;alpha" by="$t" duration="0.15" ease="backOut"',
  ],
  ...[
    'keys field="y" at="0;0.1" values="1;2"',
    'punch field="scaleX" by="1" duration="0.2"',
    'spring field="x" to="5" duration="0.2"',
  ],
)
const { strategies, parts } = fc.letrec((tie) => ({
  strategies: fc
    .tuple(
      type,
      playback,
      fc.constantFrom([], ['frame 20'], ['frame 70']),
      fc.array(fc.oneof({ maxDepth: 3 }, leaf, leaf, tie('strategies')), { maxLength: 4 }),
    )
    .map(([kind, more, frame, children]) => group(`${kind} ${more}`, ...children, ...frame)),
  single: fc
    .tuple(playback, tie('strategies'))
    .map(([more, body]) => `<single image="long" ${more}>${body}</single>`),
  parts: fc
    .tuple(type, playback, fc.array(fc.oneof({ maxDepth: 2 }, tie('single'), tie('parts')), { maxLength: 3 }))
    .map(([kind, more, children]) => `<group ${kind} ${more}>${children.join('')}</group>`),
}))
const PART = group('id="part" type="serial"', 'jmp_frame 4', 'move horizontal;1;1')
const scheme = fc
  .tuple(strategies, parts)
  .map(([body, part]) => `${effect(1, body)}<animation id="1">${part}</animation>${PART}`)

test('any tree of elements compiles, and cleans up however it ends', () => {
  check(scheme, fc.constantFrom(finishTween, cancelTween), (xml, end) => expectToPlay(makeStage(xml), end))
})

test('one long tick gives what many short ones do', () => {
  check(strategies, whole(2, 9), (tree, cuts) => {
    // A parabola without a height reads the position, to which shakes and clips are added once a tick.
    const body = /shake|keys/.test(tree) ? tree.replaceAll('"6;4"', '"6;4;9"') : tree
    const [long, short] = [1, cuts].map((ticks) => {
      const stage = makeStage(effect(1, body) + PART)
      stage.play(1, OPTIONS)
      stage.tick(0.413 / ticks, ticks)
      return stage
    })
    expect(short.log).toEqual(long.log)
    for (const field of FIELDS) expect(short.get(field)).toBeCloseTo(long.get(field), 2)
  })
})

test('a damaged file loads, or is refused and changes nothing', () => {
  const damage = fc.tuple(
    fc.nat(),
    whole(0, 9),
    fc.string({ unit: fc.constantFrom(...'<>/"&;=!-?[]a0\n\0😀'), maxLength: 3 }),
  )
  check(scheme, damage, (xml, [at, removed, added]) => {
    const { load, ids } = makeStage(effect('old'))
    const damaged = xml.slice(0, at % xml.length) + added + xml.slice((at % xml.length) + removed)
    const problems = problemsOf(() => load(Buffer.from(damaged)))
    for (const problem of problems) expect(problem).toMatch(/^[1-9]\d*:[1-9]\d*: \S.*$/)
    expect(ids().includes('old')).toBe(problems.length > 0)
  })
})
