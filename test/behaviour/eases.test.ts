import { existsSync, readFileSync } from 'node:fs'
import { Easing } from '@tweenjs/tween.js'
import { cubicBezier as animeBezier, eases as animeEases } from 'animejs'
import { addEntity } from 'bitecs'
import { getEase, joinEases, playTween, to } from 'bitecs-tween'
import { gsap } from 'gsap'
import { describe, expect, test } from 'vitest'
import { BACKENDS, makeGame, onBothBackends } from '../support/game'

const expo = (t) => (2 ** (10 * (t - 1)) - 2 ** -10) / (1 - 2 ** -10)
const back = (s) => (t) => t * t * ((s + 1) * t - s)
const elastic = (a, p) => (t) => a * expo(t) * Math.sin(Math.asin(1 / a) - ((1 - t) * 2 * Math.PI) / p)
const IN = {
  quad: (t) => t ** 2,
  cubic: (t) => t ** 3,
  quart: (t) => t ** 4,
  quint: (t) => t ** 5,
  sine: (t) => 1 - Math.cos((t * Math.PI) / 2),
  expo,
  circ: (t) => 1 - Math.sqrt(1 - t * t),
  back: back(1.70158),
  elastic: elastic(1, 0.3),
  bounce: Easing.Bounce.In,
}
const out = (curve) => (t) => 1 - curve(1 - t)
const inOut = (curve) => (t) => (t < 0.5 ? curve(2 * t) / 2 : 1 - curve(2 - 2 * t) / 2)

const CURVES = {
  linear: (t) => t,
  smoothstep: (t) => t * t * (3 - 2 * t),
  ...Object.fromEntries(
    Object.entries(IN).flatMap(([family, curve]) => [
      [`${family}In`, curve],
      [`${family}Out`, out(curve)],
      [`${family}InOut`, inOut(curve)],
    ]),
  ),
  backInOut: inOut(back(1.70158 * 1.525)),
  elasticInOut: inOut(elastic(1, 0.45)),
  'backOut(3)': out(back(3)),
  'elasticOut(1.5, 0.4)': out(elastic(1.5, 0.4)),
  'elasticIn(2)': elastic(2, 0.3),
}

const TIMES = Array.from({ length: 1501 }, (_, i) => i / 1500)

/** The ease at each time, as the interpolation system writes it: one tween for each, all in one tick. */
function sample(backend, ease, times = TIMES) {
  const { world, tick } = makeGame(backend)
  const column = new Float64Array(times.length + 2)
  const action = to(column, 1, { duration: 1, ease })
  const eids = times.map(() => addEntity(world))
  for (const [i, eid] of eids.entries()) playTween(world, eid, action, { delay: 1 - times[i] })
  tick(1)
  return eids.map((eid) => column[eid])
}

const worstGap = (values, curve, times = TIMES) =>
  Math.max(...times.map((t, i) => Math.abs(values[i] - curve(t))))

onBothBackends('eases', (_newGame, backend) => {
  test.each(Object.keys(CURVES))('%s follows its formula, and has no jump at either end', (name) => {
    const values = sample(backend, name)
    expect(worstGap(values, CURVES[name])).toBeLessThan(1e-6)
    expect([values[0], values.at(-1)]).toEqual([0, 1])
    const [first, last] = sample(backend, name, [3e-6, 1 - 3e-6])
    expect(Math.max(Math.abs(first), Math.abs(1 - last))).toBeLessThan(name.startsWith('circ') ? 3e-3 : 2e-4)
  })

  test('the peers draw the same curves', () => {
    const names = {
      quad: 'Quadratic',
      cubic: 'Cubic',
      quart: 'Quartic',
      quint: 'Quintic',
      sine: 'Sinusoidal',
    }
    for (const [family, long] of Object.entries({ ...names, circ: 'Circular', bounce: 'Bounce' })) {
      for (const form of ['In', 'Out', 'InOut']) {
        const values = sample(backend, family + form)
        const lower = form[0].toLowerCase() + form.slice(1)
        const anime = animeEases[lower + family[0].toUpperCase() + family.slice(1)]
        for (const peer of [Easing[long][form], gsap.parseEase(`${family}.${lower}`), anime]) {
          expect(worstGap(values, peer), family + form).toBeLessThan(1e-5)
        }
      }
    }
    expect(worstGap(sample(backend, 'backInOut'), Easing.Back.InOut)).toBeLessThan(1e-6)
    // Theirs jump by 2^−10 at one end.
    expect(worstGap(sample(backend, 'expoOut'), Easing.Exponential.Out)).toBeLessThan(1e-3)
    expect(
      worstGap(sample(backend, 'elasticOut(1.5, 0.4)'), gsap.parseEase('elastic.out(1.5, 0.4)')),
    ).toBeLessThan(2e-3)
    expect(worstGap(sample(backend, 'ease'), animeBezier(0.25, 0.1, 0.25, 1))).toBeLessThan(1e-4)
  })

  test.each([
    ['linear(0, 0.25 75%, 1)', [0.375, 0.875], [0.125, 0.625]],
    ['linear(0, 1, 0)', [0.25, 0.5, 1], [0.5, 1, 0]],
    ['linear(0, 0.5 25% 75%, 1)', [0.125, 0.5, 0.875], [0.25, 0.5, 0.75]],
    ['linear(0, 0.25 50%, 0.75 25%, 1)', [0.25, 0.75], [0.125, 0.875]],
    ['linear(0 25%, 1 75%)', [0, 0.5, 1], [-0.5, 0.5, 1.5]],
    ['step-start', [0, 0.5], [1, 1]],
    ['step-end', [0.5, 1], [0, 1]],
    ['steps(4)', [0.24, 0.25, 0.99], [0, 0.25, 0.75]],
    ['steps(3, jump-none)', [0, 0.5, 0.9], [0, 0.5, 1]],
    ['steps(3, jump-both)', [0, 0.5, 0.9], [0.25, 0.5, 0.75]],
    ['ease-in-out', [0.5], [0.5]],
    ['cubic-bezier(0, 0, 0, 1)', [0.125], [0.5]],
    ['cubic-bezier(1, 0, 0, 1)', [0.5, 0.4375], [0.5, 0.15625]],
  ])('%s is as CSS defines it', (ease, times, expected) => {
    expect(sample(backend, ease, times)).toEqual(expected.map((value) => expect.closeTo(value, 7)))
  })

  test('two eases join at the middle', () => {
    const joined = (t) => (t < 0.5 ? inOut(IN.quad) : inOut(IN.bounce))(t)
    expect(worstGap(sample(backend, joinEases('quadIn', 'bounceOut')), joined)).toBeLessThan(1e-9)
  })
})

test.each(Object.keys(CURVES))('%s gives the same bits on both back ends', (name) => {
  expect(sample('simd', name)).toEqual(sample('js', name))
})

test('getEase gives any ease as a function, held within its ends', () => {
  expect([-1, 0.5, 2].map(getEase('quadIn'))).toEqual([0, 0.25, 1])
})

const TABLES = new URL('../../../shared/data/eases/', import.meta.url)
const table = (name) => JSON.parse(readFileSync(new URL(name, TABLES), 'utf8'))

describe.each(BACKENDS)('published tables (%s)', (backend) => {
  const check = (ease, pairs, tolerance) => {
    const times = pairs.map(([t]) => t)
    const values = new Map(pairs)
    expect(
      worstGap(sample(backend, ease, times), (t) => values.get(t), times),
      ease,
    ).toBeLessThan(tolerance)
  }

  test("d3-ease's", ({ skip }) => {
    skip(!existsSync(TABLES), 'the ease tables are not beside this checkout')
    const renamed = { CircleIn: 'circIn', ExpIn: 'expoIn', PolyIn: 'cubicIn', SinIn: 'sineIn' }
    for (const [name, pairs] of Object.entries(table('d3-ease.json').values)) {
      check(renamed[name] ?? name[0].toLowerCase() + name.slice(1), pairs, 1e-6)
    }
  })

  test("Chromium's and web-platform-tests'", ({ skip }) => {
    skip(!existsSync(TABLES), 'the ease tables are not beside this checkout')
    const { cubicBezier, steps } = table('css-easing.json')
    for (const { p, tol, values } of cubicBezier.curves) check(`cubic-bezier(${p})`, values, tol)
    for (const [ease, values] of Object.entries(steps.values))
      check(
        ease,
        steps.x.map((t, i) => [t, values[i]]),
        1e-12,
      )
  })
})

test.each([
  ['EASE-IN', 'ease-in'],
  [' ease ', 'ease'],
  ['steps(2, START)', 'steps(2, start)'],
  ['\tSteps( 3 , Jump-Both )\n', 'steps(3, jump-both)'],
  ['CUBIC-BEZIER(.4, 0, 2E-1, 1)', 'cubic-bezier(0.4, 0, 0.2, 1)'],
  ['LINEAR', 'linear'],
  ['Linear(0, 0.25 75%, 1)', 'linear(0, 0.25 75%, 1)'],
  ['Step-End', 'step-end'],
  [' quadOut ', 'quadOut'],
])('%j is %j, as CSS would have it', (typed, clean) => {
  const times = [0, 0.2, 0.5, 0.9, 1]
  expect(times.map(getEase(typed))).toEqual(times.map(getEase(clean)))
})
