import { addEntity } from 'bitecs'
import { addMorph, createMorphMesh, getEase, getMorphWeights, seekTween } from 'bitecs-tween'
import { describe, expect, test } from 'vitest'
import { effect, group, makeStage, problemsOf, serial, single } from './stage'

/** x, which starts at 10, after each quarter of a second. */
function traceOf(xml, count = 4, options = {}, libraryOptions = {}) {
  const { play, tick, get, Position, eid } = makeStage(xml, libraryOptions)
  Position.x[eid] = 10
  play(1, options)
  return Array.from({ length: count }, () => tick(0.25) ?? Number(get('x').toFixed(3)))
}

describe('tween', () => {
  test.each([
    ['to="50"', [20, 30, 40, 50]],
    ['by="-8"', [8, 6, 4, 2]],
    ['from="2"', [4, 6, 8, 10]],
    ['from="0" to="4"', [1, 2, 3, 4]],
    ['from="4" by="4"', [5, 6, 7, 8]],
    ['from="4" additive="true"', [13, 12, 11, 10]],
    ['to="26" ease="quadIn"', [11, 14, 19, 26]],
    ['to="26" ease="steps(2)"', [10, 18, 18, 26]],
  ])('%s', (attributes, trace) => {
    expect(traceOf(effect(1, `tween field="x" duration="1" ${attributes}`))).toEqual(trace)
  })

  test.each([
    ['SINEINOUT', 'sineInOut'],
    ['quintin', 'quintIn'],
    ['Ease-In-Out', 'ease-in-out'],
    ['backOut(2,5)', 'backOut(2.5)'],
    ['elasticOut(1,5; 0,4)', 'elasticOut(1.5, 0.4)'],
    ['cubic-bezier(0,1,1,0)', 'cubic-bezier(0, 1, 1, 0)'],
    ['linear(0, 0,75 25%, 1)', 'linear(0, 0.75 25%, 1)'],
    ['own', 'bounceOut'],
  ])('reads the ease %s', (written, ease) => {
    const xml = effect(1, `tween field="x" from="0" to="1" duration="1" ease="${written}"`)
    expect(traceOf(xml, 1, {}, { eases: { own: getEase('bounceOut') } })[0]).toBeCloseTo(
      getEase(ease)(0.25),
      2,
    )
  })

  test('moves several fields, with one value or one each', () => {
    const { play, tick, get } = makeStage(
      effect(1, 'tween field="x; scaleX; alpha" from="2" to="4;6;0" duration="1"'),
    )
    play(1)
    tick(0.5)
    expect(['x', 'scaleX', 'alpha'].map((field) => get(field))).toEqual([3, 4, 1])
  })

  test('moves morph weights, by name or index', () => {
    const xml = effect(
      1,
      'tween field="morph:smile;morph:1" to="1;0.5" duration="1"',
      'keys field="morph:eye.L" at="0;1" values="1;0"',
    )
    const { world, eid, play, tick } = makeStage(xml)
    addMorph(
      world,
      eid,
      createMorphMesh({ targets: [{ name: 'smile' }, { name: 'blink' }, { name: 'eye.L' }] }),
    )
    play(1)
    tick(0.25)
    expect([...getMorphWeights(world, eid)]).toEqual([0.25, 0.125, 0.75])
  })

  test("takes $values from the play's params, and from the library", () => {
    const xml = effect(1, 'tween field="x" to="$goal" duration="$time" delay="$rest"')
    expect(traceOf(xml, 4, { params: { goal: 20, time: 0.5, rest: 0.25 } })).toEqual([10, 15, 20, 20])
    const values = { goal: [0, 30], time: () => 1, rest: 0 }
    expect(traceOf(xml, 2, {}, { values })).toEqual([15, 20])
    expect(makeStage(xml).duration(1)).toBeNaN()
    expect(() => traceOf(xml, 1, { params: { time: 1, rest: 0 } })).toThrow("The param 'goal' is missing")
  })
})

test.each([
  ['times="2"', [12, 10, 12, 14, 14]],
  ['times="2" yoyo="true"', [12, 14, 12, 10, 10]],
  ['times="2" gap="0.25"', [12, 14, 10, 12, 14]],
  ['times="forever" accumulate="TRUE"', [12, 14, 16, 18, 20]],
  ['delay="0.5"', [10, 10, 12, 14, 14]],
])('%s does the same on a strategy as on a group', (attributes, trace) => {
  const tween = 'tween field="x" by="4" duration="0.5"'
  expect(traceOf(effect(1, `${tween} ${attributes}`), 5)).toEqual(trace)
  expect(traceOf(group(`id="1" ${attributes}`, tween), 5)).toEqual(trace)
})

test('a single is delayed before it is made, and made anew for each pass', () => {
  const { animate, tick, spawned, duration } = makeStage(
    `<animation id="1">${single('delay="1" times="3"', 'wait duration="2"')}</animation>`,
  )
  animate(1)
  expect([0.5, 1, 2, 9].map((dt) => tick(dt) ?? spawned.length)).toEqual([0, 1, 2, 3])
  expect(duration(1)).toBe(7)
})

test('labels and roles are those of code', () => {
  const { world, play, get } = makeStage(
    serial(
      1,
      'wait duration="1"',
      'tween field="x" to="8" duration="1" role="icon"',
      'wait duration="1" label="shown"',
    ),
  )
  const icon = addEntity(world)
  seekTween(world, play(1, { roles: { icon } }), 'shown')
  expect([get('x'), get('x', icon)]).toEqual([0, 8])
})

test('events reach the game in order, with the owner and the data', () => {
  const heard = []
  const xml = serial(1, 'event name="Wind up"', 'wait duration="1"', 'event name="hit"')
  const { play, tick, eid } = makeStage(xml, { onEvent: (_world, ...rest) => heard.push(rest) })
  play(1, { data: 7 })
  tick(0.5)
  expect(heard).toEqual([[eid, 'Wind up', 7]])
  tick(9)
  expect(heard[1]).toEqual([eid, 'hit', 7])
  expect(makeStage(xml, { onEvent: undefined }).duration(1)).toBe(1)
})

test.each([
  ['at="0;0.5;1" values="0;8;4"', [4, 8, 6, 4]],
  ['at="0;0.5;1" values="0;8;4" interpolation="step"', [0, 8, 8, 4]],
  ['at="0;0.5;1" values="0;8;4" ease="quadIn"', [2, 8, 7, 4]],
  ['at="0;0.5;1" values="0;8;4" ease="steps(1; start); quadOut;"', [8, 8, 5, 4]],
  ['at="0;1" values="0;0;0; 0;32;0" interpolation="hermite"', [5, 16, 27, 32]],
  ['at="0;1" values="0;0;0; 32;32;0" interpolation="Bezier"', [5, 16, 27, 32]],
  ['at="0;1" values="0;8" additive="true"', [12, 14, 16, 10]],
])('keys %s', (attributes, trace) => {
  expect(traceOf(effect(1, `keys field="x;alpha" ${attributes}`))).toEqual(trace)
})

test('a used effect keeps its own tick, may come later in the file, and shows the frames of the single', () => {
  const xml = `<animation id="show">${single('image="long"', 'frame 5', 'use effect="outer"')}</animation>`
  const { duration } = makeStage(
    xml + effect('outer', 'use effect="play" times="2"') + serial('play', 'frame 1000', 'jmp_frame'),
  )
  expect([duration('outer'), duration('show')]).toEqual([16, 40])
})

test.each([
  ['tween field="x" duration="1"', 'needs from, to or by'],
  ['tween field="x" to="1" by="1" duration="1"', 'not both to and by'],
  ['tween field="x" to="1"', 'tween needs the attribute duration.'],
  ['tween field="x" to="1" duration="-1"', "'duration' must be a number, 0 or more, but is '-1'."],
  ['tween field="alhpa" to="1" duration="1"', "Did you mean 'alpha'?"],
  ['tween field="x;x" to="1" duration="1"', 'names one twice'],
  ['tween field=";" to="1" duration="1"', 'lists nothing'],
  ['tween field="x;y" to="1;2;3" duration="1"', 'to has 3 values for 2 fields'],
  ['tween field="x" to="$" duration="1"', "must be a number, but is '$'"],
  ['tween field="x" to="1" duration="1" ease="bonceOut"', "Did you mean 'bounceOut'?"],
  ['tween field="x" to="1" duration="1" eaze="linear"', "Did you mean 'ease'?"],
  ['wait duration="1" param="1"', "Unknown attribute 'param'"],
  ['wait duration="1" times="2" yoyo="true" accumulate="true"', 'both yoyo and accumulate'],
  ['spring field="x" to="1" stiffness="100" bounce="0.2"', 'Drop one set'],
  ['spring field="x" to="1" damping="0"', 'the spring never rests'],
  ['spring field="x" to="1" stifness="1"', "Did you mean 'stiffness'?"],
  ['shake field="x" duration="1"', 'needs the attribute by'],
  ['punch field="x" by="1" duration="1" swings="0"', 'swings must be'],
  ['color field="x" to="#12" duration="1"', 'CSS hex'],
  ['arc field="x;alpha" to="1" lift="1" duration="1"', 'members of one component'],
  ['path field="x;y" points="0;0;1" duration="1"', 'each point needs 2'],
  ['path points="0;0" duration="1"', 'needs the attribute field'],
  ['event', 'needs the attribute name'],
  ['use', 'needs the attribute effect'],
  ['keys field="x" at="0;1" values="1"', 'Each of the 2 times in at needs one value'],
  ['keys field="x" at="1;0" values="1;1"', 'must not fall'],
  ['keys field="x" at="0;1" values="1;1" ease="linear;linear"', 'ease has 2 names'],
  ['keys field="x" at="0;1" values="1;1" interpolation="setp"', "Did you mean 'step'?"],
  [group('', 'wait duration="$t"', 'jmp_frame'), 'not known until it plays'],
])('%s is refused', (text, cause) => {
  expect(problemsOf(() => makeStage(effect(1, text)))).toEqual([expect.stringContaining(cause)])
})

test('a role inside a single is refused, also by way of use', () => {
  const xml = `${effect('a', 'wait duration="1" role="icon"')}<animation id="1">${single('', 'use effect="a"')}</animation>`
  expect(problemsOf(() => makeStage(xml))).toEqual([expect.stringContaining('nothing in it can have a role')])
})

test('a field that is listed twice in different letter case is refused', () => {
  expect(problemsOf(() => makeStage(effect(1, 'tween field="x;X" to="1;2" duration="1"')))).toEqual([
    "1:40: field names one twice: 'x;X'.",
  ])
})
