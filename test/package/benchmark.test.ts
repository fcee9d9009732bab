import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { checkAgreement } from '../../packages/bench/src/agreement'
import { findChromium } from '../../packages/bench/src/hosts/launch-chromium'
import { run } from '../support/processes'

const bench = (flags) => run(process.execPath, ['packages/bench/dist/main.js', ...flags.split(' ')])
const report = (flags) => JSON.parse(bench(`${flags} --runs 1 --frames 3 --json`))
const enginesOf = ({ engines }) => engines.map(({ engine }) => engine).join()

// Tiny and untimed: this shows that each workload runs, and that the engines end on the same values.
test('every workload runs and gives JSON', { timeout: 300_000 }, () => {
  const { results, bundleBytes, schemeLoads, saves } = report('--count 300')
  expect(enginesOf(results[0])).toBe('bitecs-tween,gsap,anime.js,tween.js,objects,floor')
  expect(results.filter(({ speedUp, besideSteady }) => !speedUp && !besideSteady)).toEqual([])
  expect(schemeLoads).toEqual([{ definitions: 300, ms: expect.any(Number) }])
  expect(saves).toEqual([expect.objectContaining({ tweens: 300, saveMs: expect.any(Number) })])
  // The aim of 25 kB gives way to speed.
  expect(bundleBytes).toBeLessThanOrEqual(34_000)

  const named = Object.fromEntries(results.map((result) => [result.workload, result]))
  for (const { engines, speedUp } of [named.ending, named.growth]) {
    const [ours, ...rivals] = engines.map(({ worstMs }) => worstMs)
    expect(rivals).toHaveLength(3)
    expect(speedUp.ratio).toBe(Math.min(...rivals) / ours)
  }
  for (const { engines, besideAlone } of [named['steady-mixed'], named['churn-mixed']])
    expect(besideAlone.ratio).toBe(engines[0].meanMs / engines.at(-1).meanMs)
  expect(enginesOf(named.mixed)).toBe('bitecs-tween/mixed,bitecs-tween/mixed-js')
})

test('steady and churn are run at small counts too', () => {
  const { results } = report('--workload steady,churn --engines floor,bitecs-tween')
  expect(results.map(({ workload, count }) => `${workload} ${count}`).join()).toBe(
    'steady 100000,steady 10000,steady 1000,steady 100,churn 100000,churn 100',
  )
})

test.runIf(process.env.CI || findChromium())('steady and churn run in Chromium', { timeout: 300_000 }, () => {
  const { machine, results } = report('--browser --count 100')
  expect(machine.chromium).toMatch(/^\d+\.\d+/)
  expect(results.map(enginesOf)).toEqual([
    'bitecs-tween,gsap,anime.js,tween.js,objects,floor',
    'bitecs-tween,gsap,anime.js,tween.js,objects',
  ])
})

test('an engine that stands still or strays is refused', () => {
  const reference = Array.from({ length: 50 }, (_, i) => i + 1)
  const check = (values) => () => checkAgreement('growth', 'gsap', values, reference)
  expect(check(reference)).not.toThrow()
  expect(check(reference.map(() => 0))).toThrow('gsap moved nothing in growth.')
  expect(check(reference.map((value) => value + 0.1))).toThrow(/gsap disagrees on \d+ of/)
})

test('engines can be picked, and the result is a table', () => {
  const output = bench('--quick --count 100 --engines bitecs-tween,gsap')
  expect(output).toMatch(/engine +mean ms.*\n +bitecs-tween .*\n +gsap .*\n +bitecs-tween is .* gsap/)
})

test('a bad option is named', () => {
  expect(() => bench('--workload stedy')).toThrow(/--workload has 'stedy'. Choose from steady/)
  expect(() => bench('--browser --workload schemes')).toThrow(/--workload has 'schemes'/)
})

describe('the chart', () => {
  const scratch = mkdtempSync(join(tmpdir(), 'bitecs-tween-chart-'))
  afterAll(() => rmSync(scratch, { recursive: true, force: true }))

  function chart(...contents) {
    const files = contents.map((_, i) => join(scratch, `${i}.json`))
    for (const [i, file] of files.entries()) writeFileSync(file, contents[i])
    const out = join(scratch, 'chart.svg')
    run(process.execPath, ['packages/bench/dist/chart.js', ...files, '--out', out])
    return readFileSync(out, 'utf8')
  }

  const machine = { node: 'v20.0.0', cpu: 'A & B', cores: 2 }
  const result = (workload, ratio, metric = 'meanMs') => ({
    workload,
    count: 1000,
    metric,
    speedUp: { against: 'gsap', ratio },
  })

  test('has a bar for each result against a rival, and a loss points left', () => {
    const results = [result('steady', 16), result('ending', 0.25, 'worstMs'), { workload: 'waiting' }]
    const inChromium = { machine: { ...machine, chromium: '150.1' }, results: [result('churn', 4)] }
    const svg = chart(
      JSON.stringify({ machine, results }),
      `\n> npm's heading\n\n${JSON.stringify(inChromium)}`,
    )
    const bars = [...svg.matchAll(/<rect x="(.*?)".*? width="(.*?)"/g)].map(([, x, width]) => ({
      x: +x,
      width: +width,
    }))
    expect(bars).toHaveLength(3)
    const [steady, ending, churn] = bars
    expect(ending.x + ending.width).toBeCloseTo(steady.x, 0)
    expect(ending.width).toBeCloseTo(churn.width, 0)
    expect(steady.width).toBeCloseTo(2 * churn.width, 0)
    for (const label of ['16×', '4× slower', 'ending, worst frame', 'Chromium 150.1 on A &amp; B, 2 cores'])
      expect(svg).toContain(`>${label}<`)
  })

  test('says what is wrong with its input', () => {
    expect(() => chart()).toThrow(/Name a file/)
    expect(() => chart('steady: 100,000')).toThrow(/0.json is not the output of/)
    expect(() => chart(JSON.stringify({ machine, results: [] }))).toThrow(
      /0.json has no result against a rival/,
    )
  })
})
