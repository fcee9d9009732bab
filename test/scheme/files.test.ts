import { listDefinitions, loadScheme, SchemeError } from 'bitecs-tween/scheme'
import { describe, expect, test } from 'vitest'
import { effect, group, makeStage, problemsOf, single } from './stage'

const BODY = `<strategys id="1" desc="中文" type="serial">
  <strategy id="frame" param="62.5"/>
  <strategy id="move" param="vertical;4;-2.5"/>
  <strategy id="tween" field="x;alpha" to="1.5;0.5" duration="0.5" ease="cubic-bezier(0.5, 0.1, 0.5, 1)"/>
</strategys>`
const declared = (encoding) => `<?xml version="1.0" encoding="${encoding}"?>\n<scheme>\n${BODY}\n</scheme>\n`
const CLEAN = declared('UTF-8')
const utf16 = (text) => Buffer.from(text, 'utf16le')
const legacy = (encoding, hex) =>
  Buffer.from(declared(encoding).replace('中文', Buffer.from(hex, 'hex').toString('latin1')), 'latin1')

function outcomeOf(source) {
  const { library, play, tick, get } = makeStage(source)
  play(1)
  tick(0.5)
  return [listDefinitions(library), get('x'), get('y'), get('alpha')]
}

describe('a file loads the same', () => {
  test.each(
    Object.entries({
      'as bytes': Buffer.from(CLEAN),
      'as an ArrayBuffer': new TextEncoder().encode(CLEAN).buffer,
      'with a BOM': Buffer.from(`\uFEFF${CLEAN}`),
      'as text with a BOM': `\uFEFF${CLEAN}`,
      'with a BOM and a stale declaration': Buffer.from(`\uFEFF${declared('GBK')}`),
      'as UTF-16LE': utf16(`\uFEFF${declared('UTF-16')}`),
      'as UTF-16BE': utf16(`\uFEFF${CLEAN}`).swap16(),
      'as UTF-16LE without a BOM': utf16(CLEAN),
      'as UTF-16BE without a BOM': utf16(CLEAN).swap16(),
      'as UTF-16LE without a BOM, after blank lines': utf16(`\r\n\n${CLEAN}`),
      'as UTF-16BE without a BOM, after blank lines': utf16(`\r\n\n${CLEAN}`).swap16(),
      'as UTF-16 with a BOM and no declaration': utf16(`\uFEFF\n${BODY}`),
      'as UTF-8 that claims an unknown encoding': Buffer.from(declared('Klingon')),
      'as Big5 after many blank lines': Buffer.concat([
        Buffer.from(' \t\n'.repeat(2000)),
        legacy('Big5', 'a4a4a4e5'),
      ]),
      'as UTF-8 that claims to be UTF-16': Buffer.from(declared('utf-16')),
      'as GBK': legacy('GBK', 'd6d0cec4'),
      'as GB2312': legacy('gb2312', 'd6d0cec4'),
      'as Big5': legacy('Big5', 'a4a4a4e5'),
      'as GBK after a blank line': Buffer.concat([Buffer.from('\r\n'), legacy('GBK', 'd6d0cec4')]),
      'with CRLF': CLEAN.replaceAll('\n', '\r\n'),
      'with comments': `<!-- a -->\n${CLEAN.replaceAll('/>', '/><!-- <b> 😀 -->')}<!-- c -->`,
      'with a blank line first': `\n  ${CLEAN}`,
      'with a doctype': CLEAN.replace('<scheme>', '<!DOCTYPE scheme [<!ELEMENT scheme ANY>]><scheme>'),
      'without a root': CLEAN.replace(/<\/?scheme>/g, ''),
      'with spaces': CLEAN.replaceAll('="', ' = " ').replaceAll(';', ' ;\u3000'),
      'with trailing semicolons': CLEAN.replace(/((?:param|to|field)="[^"]*)/g, '$1;'),
      'with full-width signs': CLEAN.replaceAll(';', '；').replace('-2.5', '－２．５'),
      'with decimal commas': `<scheme>${BODY.replaceAll('.', ',')}</scheme>`,
      'in capitals': CLEAN.toUpperCase(),
      'as strategies': CLEAN.replaceAll('strategys', 'Strategies'),
      'with schema attributes': CLEAN.replace(
        '<scheme',
        '<scheme xmlns="urn:a" xmlns:xsi="urn:b" xsi:noNamespaceSchemaLocation="s.xsd"',
      ),
      'with a prefix': CLEAN.replace(/<(\/?)(?=s)/g, '<$1fx:').replace('<fx:scheme', '$& xmlns:fx="urn:a"'),
    }),
  )('%s', (_, source) => {
    expect(outcomeOf(source)).toEqual(outcomeOf(CLEAN))
    expect(outcomeOf(source)[2]).toBe(-10)
  })
})

const problemsIn = (source, options = {}) => problemsOf(() => makeStage(source, options))

describe('a bad file', () => {
  test('lists all its problems in order, and changes nothing', () => {
    const { library, ids } = makeStage(effect('old'))
    const bad = `<scheme>\r
  <strategys id="1" tpye="serial">\r
    <strategy id="mvoe"/> <strategy id="scale" param="big;1"/>\r
  </strategys>\r
  <strategys id="01"/>\r
  <animation id="2"/>\r
</scheme>`
    const load = () => loadScheme(library, bad, { file: 'ui.xml' })
    expect(load).toThrow(SchemeError)
    expect(load).toThrow(/^ui\.xml:2:21: Unknown attribute.*\nui\.xml:3:15: /)
    expect(problemsOf(load)).toEqual([
      "2:21: Unknown attribute 'tpye'. Did you mean 'type'?",
      "3:15: Unknown strategy 'mvoe'. Did you mean 'move'?",
      "3:48: scale's 'start' must be a number, but is 'big'.",
      '3:48: scale needs fy in param="start;fx;fy;steps".',
      '3:48: scale needs steps in param="start;fx;fy;steps".',
      "5:14: Duplicate id: the effect '1' is also at ui.xml:2:3.",
      '6:3: <animation> must hold exactly one <single> or <group>, but has 0 children.',
    ])
    expect(ids()).toEqual(['old'])
  })

  test.each([
    [
      '<scheme>\n<!--😀😀--> <strategys id="1"></scheme>',
      '2:13: Malformed XML: Missing end tag for element strategys, which opens here.',
    ],
    ['<scheme></scheme>\n</scheme>', '2:1: Malformed XML: </scheme> closes no element.'],
    ['<scheme>\n', '1:1: Malformed XML: Missing end tag for element scheme, which opens here.'],
    ['<scheme/><scheme>a</scheme>'.replace('<scheme/>', effect(1)), '<scheme> is the root'],
    ['<schema></schema>', "1:1: Unknown element 'schema'. Did you mean 'scheme'?"],
    ['<scheme>\n  oops</scheme>', "2:3: Stray text 'oops'"],
    ['<strategy id="fade"/>', "<scheme> holds <strategys> and <animation>, but here is 'strategy'."],
    ['<strategys/>', '<strategys> needs an id'],
    ['<strategys id="1" ID="2"/>', "The attribute 'id' is given twice."],
    [`<animation id="1">${single('')}${single('')}</animation>`, 'but has 2 children'],
    ['<animation id="1"><singel/></animation>', "Did you mean 'single'?"],
    ['<animation id="1"><single clip="maybe"/></animation>', "clip must be true or false, but is 'maybe'."],
    [group('id="1" type="serail"'), "Unknown type 'serail'. Did you mean 'serial'?"],
    [group('id="1" times="0"'), "unless it is 'forever', must be a whole number, 1 or more"],
    [group('id="1" times="forever"'), 'An endless repeat of no length'],
    [group('id="1" yoyo="true"'), 'need times'],
    [effect(1, '<strategy param="1"/>'), '<strategy> needs an id'],
    [effect(1, '<strategy id="times" param="1"><strategy/></strategy>'), '<strategy> holds no elements'],
    [effect(1, 'frame 0'), 'must be a number above 0'],
    [effect(1, 'frame 10', 'frame 20'), 'A group has one frame'],
    [effect(1, 'move vertcal;1;1'), "Unknown path 'vertcal'. Did you mean 'vertical'?"],
    [effect(1, 'move vertical;1'), 'move needs amount'],
    [effect(1, 'move vertical;;1'), 'move needs steps'],
    [effect(1, 'move vertical;-1;1'), 'a whole number, 0 or more'],
    [effect(1, 'move vertical;1;1;1'), 'takes param="path;steps;amount", but has 4'],
    [effect(1, 'times 1,000'), 'without a thousands separator'],
    [effect(1, 'times 0x10'), "but is '0x10'"],
    [effect(1, 'times 1e999'), 'within ±1e+15'],
    [effect(1, 'scale 1;10;1;400'), 'too large'],
    [effect(1, 'fade 1;-0.5'), 'a number, 0 or more'],
    [effect(1, 'jmp_frame 0'), '1 or more'],
    [effect(1, 'use effect="1"'), "in a circle: '1' → '1'."],
    [effect('pop') + effect(1, 'use effect="ppo"'), "Unknown effect 'ppo'. Did you mean 'pop'?"],
    [effect(1, 'constructor'), "Unknown strategy 'constructor'"],
    [effect(1, 'times param="1" __proto__="1"'), "Unknown attribute '__proto__'"],
    [
      '<!DOCTYPE s [<!ENTITY a "1">]>\n<strategys id="&a;"/>',
      "2:16: Malformed XML: Named entity isn't defined: &a;",
    ],
  ])('%s is refused', (xml, cause) => {
    expect(problemsIn(xml)).toEqual([expect.stringContaining(cause)])
  })

  test.each([
    [legacy('UTF-8', 'd6d0cec4'), '3:25: The bytes here are not valid UTF-8.'],
    [legacy('GBK', '8120'), '3:25: The bytes here are not valid GBK.'],
    [legacy('Big5', 'a420'), '3:25: The bytes here are not valid Big5.'],
    [utf16('\uFEFF<a\uD800>'), '1:3: The bytes here are not valid UTF-16LE.'],
    [legacy('Klingon', 'd6d0cec4'), '3:25: The bytes here are not valid UTF-8.'],
    [legacy('ISO-2022-KR', '41'), '1:1: The declared encoding is not supported.'],
    ...[
      utf16(BODY),
      utf16(BODY).swap16(),
      utf16(`\n${effect(1)}`),
      Buffer.from('fffe00003c000000', 'hex'),
    ].map((bytes) => [
      bytes,
      '1:1: The file seems to be UTF-16 without a byte order mark (BOM), or UTF-32. Save it as UTF-8',
    ]),
  ])('of bytes %# says that its encoding is wrong', (bytes, cause) => {
    expect(problemsIn(bytes)).toEqual([expect.stringContaining(cause)])
  })

  test('is told what the library lacks', () => {
    expect(problemsIn(effect(1, 'fade 1;0.5'), { fields: { alfa: [[]] } })).toEqual([
      "1:19: The library binds no field 'alpha'. Did you mean 'alfa'?",
    ])
    expect(problemsIn(effect(1, 'jmp_frame'), { frameCount: undefined })[0]).toContain('option frameCount')
    expect(problemsIn(effect(1, 'jmp_frame'), { frameCount: () => 0 })[0]).toContain(
      'frameCount(undefined) must give',
    )
    const inItems = { fields: { x: [[{ at: { x: 0 } }], 'at', 'x'] } }
    expect(problemsIn(effect(1, 'arc field="x" to="1" lift="1" duration="1"'), inItems)).toEqual([
      "1:19: A curve cannot reach into 'at' of each item of an array. Bind accessors.",
    ])
    expect(() => makeStage(null)).toThrow(
      'A scheme must be text, a Uint8Array or an ArrayBuffer, but is null.',
    )
  })
})

describe('limits', () => {
  const nested = (depth) => `${'<strategys id="1">'.repeat(depth)}${'</strategys>'.repeat(depth)}`
  const chain = (count, uses) =>
    Array.from({ length: count }, (_, i) => effect(i, ...(i === 0 ? ['times 1'] : uses(i))))
  const PARTS = 'limit of 500000 parts'
  const useFormer = (i) => [`use effect="${i - 1}"`]

  test.each([
    ['size', () => ' '.repeat(16 * 1024 * 1024 + 1), 'limit of 16 MiB'],
    ['elements', () => '<a/>'.repeat(450_001), 'limit of 450000 elements'],
    [
      'keys',
      () => effect(1, `keys field="x;y" at="${'0;'.repeat(50_000)}" values="${'0;'.repeat(50_000)}"`),
      'limit of 100000',
    ],
    [
      'items of lists',
      () => effect(1, `path field="x" duration="1" points="${'0;'.repeat(500_000)}"`),
      PARTS,
    ],
    [
      'keys of many definitions',
      () => {
        const fields = Array.from({ length: 300 }, (_, i) => `morph:${i}`).join(';')
        const keys = `keys field="${fields}" at="${'0;'.repeat(300)}" values="${'0;'.repeat(300)}"`
        return Array.from({ length: 6 }, (_, i) => effect(i, keys)).join('')
      },
      PARTS,
    ],
    [
      'frames for each image',
      () => {
        const singles = Array.from({ length: 6000 }, (_, i) => single(`image="${i}"`, 'use effect="1"'))
        const animations = singles.map((each, i) => `<animation id="${i}">${each}</animation>`)
        return effect(1, ...Array(100).fill('jmp_frame')) + animations.join('')
      },
      PARTS,
    ],
    ['depth', () => nested(100_000), 'deeper than the limit of 100'],
    ['depth of use', () => chain(5000, useFormer).join(''), 'deeper than the limit of 100'],
    [
      'depth of use, from the top',
      () => chain(5000, useFormer).reverse().join(''),
      'deeper than the limit of 100',
    ],
    [
      'expanded size',
      () => chain(60, (i) => [...useFormer(i), ...useFormer(i)]).join(''),
      'limit of 100000 elements',
    ],
  ])('refuse a file past that on %s', (_, make, cause) => {
    expect(problemsIn(make())[0]).toContain(cause)
  })

  test('name the first element that is too deep', () => {
    for (const xml of [nested(101), nested(100_000), '<strategys id="1">'.repeat(200)])
      expect(problemsIn(xml.replaceAll('>', '>\n'))).toEqual([
        '101:1: The elements nest deeper than the limit of 100.',
      ])
  })

  test('let in what is just within them', () => {
    expect(makeStage(nested(100)).ids()).toEqual(['1'])
    expect(makeStage(chain(100, useFormer).join('')).duration(99)).toBeCloseTo(1 / 30, 12)
    const long = `<strategys id="1" type="serial">${'<strategy id="wait" duration="1"/>'.repeat(99_999)}</strategys>`
    expect(makeStage(long).duration(1)).toBe(99_999)
  })

  test.each([100, 101, 200_000])('of %s problems, the first hundred are listed', (count) => {
    // Unknown elements are found before unknown strategies, wherever they stand.
    const lines = Array.from({ length: count }, (_, i) => (i % 2 ? '<oops/>' : effect(i, 'fdae')))
    const load = () => makeStage(lines.join('\n'))
    expect(load).toThrow(
      expect.objectContaining({
        problems: lines.slice(0, 100).map((_, i) => expect.objectContaining({ line: i + 1 })),
        message: expect.stringMatching(
          count > 100 ? /^(.*\n){100}There are more problems.*$/ : /^(.*\n){99}ui.*$/,
        ),
      }),
    )
  })
})

test('an end tag may differ from its start tag in letter case', () => {
  const { ids, load } = makeStage('<Scheme><STRATEGYS id="Pop"></Strategys></scheme>')
  expect(ids()).toEqual(['Pop'])
  expect(problemsOf(() => load('<Scheme><Strategys id="1"></strategys>\n<Group></scheme>'))).toEqual([
    '2:1: Malformed XML: Missing end tag for element Group, which opens here.',
  ])
})

test('stray text after a comment is blamed on its own line', () => {
  expect(problemsOf(() => makeStage('<scheme>\n<!-- one\ntwo -->\n  oops</scheme>'))).toEqual([
    expect.stringContaining("4:3: Stray text 'oops'."),
  ])
})
