import { expect, test } from 'vitest'
import { run } from '../support/processes'

const bench = (flags) => run(process.execPath, ['packages/bench/dist/main.js', ...flags.split(' ')])

// Tiny and untimed: this shows that each workload runs, and that the engines end on the same values.
test('every workload runs and gives JSON', { timeout: 300_000 }, () => {
  const { results, bundleBytes, schemeLoads } = JSON.parse(bench('--count 200 --runs 1 --frames 3 --json'))
  expect(results[0].engines.map(({ engine }) => engine).join()).toBe(
    'bitecs-tween,gsap,anime.js,tween.js,objects,floor',
  )
  expect(results.filter(({ speedUp, besideSteady }) => !speedUp && !besideSteady)).toEqual([])
  expect(schemeLoads).toEqual([{ definitions: 200, ms: expect.any(Number) }])
  expect(bundleBytes).toBeLessThanOrEqual(20_000)
})

test('engines can be picked, and the result is a table', () => {
  const output = bench('--quick --count 100 --engines bitecs-tween,gsap')
  expect(output).toMatch(/engine +mean ms.*\n +bitecs-tween .*\n +gsap .*\n +bitecs-tween is .* gsap/)
})

test('a bad option is named', () => {
  expect(() => bench('--workload stedy')).toThrow(/--workload has 'stedy'. Choose from steady/)
})
