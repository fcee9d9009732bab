import { cancelAllTweens, isTweening } from 'bitecs-tween'
import fc from 'fast-check'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { BACKENDS } from '../support/game'
import { makeMixedScene } from '../support/mixed-scene'
import { hashReplay } from './replay-hash'
import { PINNED_HASH } from './replay-scene'

const FUZZ = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 100) }
const number = fc.noBias(fc.nat(100_000))
const operations = fc.array(fc.tuple(number, number, number), { maxLength: 50, size: 'max' })

afterEach(() => vi.restoreAllMocks())

describe.each(BACKENDS)('a scene with every kind of action (%s)', (backend) => {
  test('goes on bit for bit as it would have, after a rollback from any other future', () => {
    const property = fc.property(operations, operations, operations, (past, future, detour) => {
      const [straight, rolled] = [makeMixedScene(backend), makeMixedScene(backend)]
      for (const scene of [straight, rolled]) past.forEach(scene.step)
      const expected = future.map(straight.step)
      expect(expected.every(({ values }) => values.every(Number.isFinite))).toBe(true)
      const rollBack = rolled.save()
      for (let round = 0; round < 2; round++) {
        detour.forEach(rolled.step)
        rollBack()
        expect(future.map(rolled.step)).toEqual(expected)
      }
    })
    fc.assert(property, FUZZ)
  })

  test('gives the same values and callbacks however its ticks are cut', () => {
    const property = fc.property(operations, (list) => {
      const [whole, cut] = [1, 3].map((cuts) => makeMixedScene(backend, { cuts, chases: false }))
      for (const operation of list) {
        const [expected, { values, log }] = [whole.step(operation), cut.step(operation)]
        expect(log).toEqual(expected.log)
        const astray = [...values.keys()].filter((i) => Math.abs(values[i] - expected.values[i]) > 1e-3)
        expect(astray.map((i) => [i, values[i], expected.values[i]])).toEqual([])
      }
    })
    fc.assert(property, FUZZ)
  })

  test('stands still once everything is cancelled', () => {
    const property = fc.property(operations, (past) => {
      const { world, step } = makeMixedScene(backend)
      past.forEach(step)
      cancelAllTweens(world)
      const { values } = step([0, 0, 0])
      expect([step([0, 39, 0]).values, isTweening(world, 1)]).toEqual([values, false])
    })
    fc.assert(property, FUZZ)
  })

  test("has a pinned hash, and uses none of the engine's own series", () => {
    const series =
      'sin cos tan asin acos atan atan2 sinh cosh tanh exp expm1 log log1p log2 log10 pow cbrt hypot random'
    const spies = series.split(' ').map((name) => vi.spyOn(Math, name))
    const { hash } = hashReplay(backend)
    expect(spies.filter((spy) => spy.mock.calls.length > 0).map((spy) => spy.getMockName())).toEqual([])
    expect(hash).toBe(PINNED_HASH)
  })
})
