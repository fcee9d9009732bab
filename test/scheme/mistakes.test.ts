import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { effect, makeStage, problemsOf } from './stage'

const problemsIn = (xml, options = {}) => problemsOf(() => makeStage(xml, options))

describe('a missing end tag is blamed on the line where its element opens', () => {
  const LINES = `<scheme>
  <strategys id="a">
    <strategys type="serial">
      <strategys>
        <strategy id="times" param="1"/>
      </strategys>
      <!-- </strategys> -->
      <strategys><strategy id="times" param="1" desc="a > b"/></strategys>
    </strategys>
  </strategys>
  <animation id="b">
    <group>
      <single>
        <strategys/>
      </single>
      <single>
      </single>
    </group>
  </animation>
  <strategys id="c">
  </strategys>
</scheme>`.split('\n')

  test.each([
    [6, 4],
    [9, 3],
    [10, 2],
    [15, 13],
    [17, 16],
    [18, 12],
    [19, 11],
    [21, 20],
    [22, 1],
  ])('that of line %s on line %s', (missing, opening) => {
    const lines = LINES.with(missing - 1, '')
    const expected = [expect.stringMatching(new RegExp(`^${opening}:\\d+: Malformed XML: Missing end tag`))]
    expect(problemsIn(lines.join('\n'))).toEqual(expected)
    expect(problemsIn(lines.join('\r\n').replaceAll('  ', '\t'))).toEqual(expected)
    if (opening > 1) expect(problemsIn(['', ...lines.slice(1, -1)].join('\n'))).toEqual(expected)
  })
})

test.each([
  ['<strategys id="a">\n<strategys id="b">\n</strategys>\n', '1:1', 'Missing end tag'],
  ['<strategys id="a">\n<strategy id="fade">\n<strategy/>\n</strategys>', '2:1', 'for element strategy,'],
  [
    '<strategys id="a">\n\n</stratgys>',
    '3:1',
    "closes no element. The open one is 'strategys', from line 1.",
  ],
  ['<scheme>\n<strategys id="a"/>\n</strategys>\n</scheme>', '3:1', '</strategys> closes no element'],
  ['<strategys id="a"\n\n<strategy/></strategys>', '1:1', 'It needs > or />'],
  ['<strategys id="a">\n</strategys\n\n<strategys id="b"/>', '2:1', 'Unclosed end tag'],
  ['\n<!-- one\n<strategys id="a"/>\n<!-- two -->', '2:1', 'Unclosed comment'],
  ['<strategys id="a>\n<!-- "b" -->\n</strategys>', '1:12', "'id' has no closing quote"],
  ['<strategys id="a\'\n type="serial"/>', '1:12', "'id' has no closing quote"],
  ['<strategys id="a”/>\n\n', '1:12', "'id' has no closing quote"],
  ["<strategys\n id='a/>\n<strategys id='b'/>", '2:2', "'id' has no closing quote (')"],
  ['<strategys id=“a”/>', '1:12', "'id' needs = and a value in straight quotes"],
  ['<strategys yoyo\n id="a"/>', '1:12', "'yoyo' needs ="],
  ['<strategys id="a"\n desc="1 < 2"/>', '2:10', 'Unescaped `<`'],
])('%j is blamed on %s', (xml, place, cause) => {
  const problems = problemsIn(xml)
  expect(problems).toEqual([expect.stringContaining(cause)])
  expect(problems[0].split(': ')[0]).toBe(place)
})

describe('with each attribute of the format on a line of its own', () => {
  const sample = readFileSync(new URL('format-1.xml', import.meta.url), 'utf8')
  const lines = sample
    .slice(sample.indexOf('<scheme'))
    .replace(/ (?=\w+=")/g, '\n')
    .split('\n')
  const holder = (names) => Object.fromEntries(names.map((name) => [name, new Float64Array(4)]))
  const components = [
    ['x', 'y', 'z', 'w'],
    ['r', 'g', 'b'],
    ['scaleX', 'scaleY', 'alpha', 'frame', 'angle', 'tint'],
  ].map(holder)
  const fields = Object.fromEntries(
    components.flatMap((each) => Object.keys(each).map((name) => [name, [each, name]])),
  )
  const attributes = [...lines.keys()].filter((i) => /^\w+="/.test(lines[i]))
  const problemsWith = (i, quoted) =>
    problemsIn(lines.with(i, lines[i].replace(/"[^"]*"/, quoted)).join('\n'), { fields })

  test('a missing quote is blamed on that line', () => {
    expect(attributes.length).toBeGreaterThan(200)
    for (const i of attributes)
      expect(problemsWith(i, '"1'), lines[i]).toEqual([
        expect.stringMatching(`^${i + 1}:1: .* no closing quote`),
      ])
  })

  test.each(['oops', '#oops', '-1', '1,500'])('the value %s is blamed on that line', (value) => {
    // A new id is no fault of its own line, but may strand what uses the old one.
    const refused = attributes
      .filter((i) => !(lines[i].startsWith('id=') && !lines[i - 1].endsWith('<strategy')))
      .map((i) => ({ i, problems: problemsWith(i, `"${value}"`) }))
      .filter(({ problems }) => problems.length > 0)
    expect(refused.length).toBeGreaterThan(150)
    for (const { i, problems } of refused)
      expect(problems, lines[i]).toContainEqual(expect.stringMatching(`^${i + 1}:1: `))
  })
})

describe('a comma in a number', () => {
  const tween = (attributes) => effect(1, `tween field="x;y" duration="1" ${attributes}`)

  test.each([
    ['0,5', 0.5],
    ['0,500', 0.5],
    ['-0,125', -0.125],
    ['1,5', 1.5],
    ['1,5000', 1.5],
    ['1234,500', 1234.5],
    ['1.500', 1.5],
  ])('is a decimal point in %s', (text, value) => {
    const { play, tick, get } = makeStage(tween(`to="${text}"`))
    play(1)
    tick(1)
    expect(get('x')).toBe(value)
  })

  test.each([
    [tween('to="-1,500"'), '-1500 or -1.5'],
    [tween('to="+999,999"'), '999999 or 999.999'],
    [tween('to="－１，５００"'), '-1500 or -1.5'],
    [tween('to="0,5; 12,345"'), '12345 or 12.345'],
    [tween('to="1" delay="2,000"'), '2000 or 2'],
    [tween('to="1" times="1,000"'), '1000 or 1'],
    [tween('to="1" ease="backOut(1,700)"'), '1700 or 1.7'],
    [tween('to="1" ease="elasticOut(1,500; 0,4)"'), '1500 or 1.5'],
    [tween('to="1" ease="elasticOut(1,500)"'), '1500 or 1.5'],
    [tween('to="1" ease="cubic-bezier(0,2, -1,250, 0,5, 1)"'), '-1250 or -1.25'],
    [effect(1, 'move vertical;2;-1,500'), '-1500 or -1.5'],
    [effect(1, 'keys field="x" at="0;1" values="0;1,500"'), '1500 or 1.5'],
  ])('that may separate thousands is refused in %s', (xml, readings) => {
    expect(problemsIn(xml)).toEqual([expect.stringContaining(`That may mean ${readings}.`)])
  })

  test.each(['12,345,678', '1.500,5', '1,500.5', '1.500.000', '1 500', "1'500"])(
    'is told that %s has separators',
    (text) => {
      expect(problemsIn(tween(`to="${text}"`))).toEqual([
        expect.stringContaining('without thousands separators'),
      ])
    },
  )

  test('does not separate the items of a list', () => {
    expect(problemsIn(tween('to="0.5, 2"'))).toEqual([expect.stringContaining('Put ; between two numbers.')])
  })

  test("separates an ease's arguments where nothing else does", () => {
    const { play, tick, get } = makeStage(tween('to="1" ease="linear(0,2,100,1)"'))
    play(1)
    tick(0.5)
    expect(get('x')).toBeCloseTo(51, 3)
  })
})
