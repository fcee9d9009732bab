import { loadTweens, saveTweens, updateTweens } from 'bitecs-tween'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { BACKENDS } from '../support/game'
import { makeScene } from './scene'

const FUZZ = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 60) }

const operation = fc.noBias(fc.nat(1e9))
const operations = (most) => fc.array(operation, { maxLength: most, size: 'max' })
const save = ({ world, names }, more = {}) => saveTweens(world, { names, ...more })

/** With each number as a matcher that allows for rounding. */
const roughly = (value, digits) =>
  JSON.parse(JSON.stringify(value), (_, each) =>
    typeof each === 'number' ? expect.closeTo(each, digits) : each,
  )
const plain = (value) => JSON.parse(JSON.stringify(value))

describe.each(BACKENDS)('a random program that is saved at random ticks (%s)', (backend) => {
  test('goes on with the same values and callbacks in each world that loads it', () => {
    const property = fc.property(fc.array(operations(25), { minLength: 2, maxLength: 5 }), (stretches) => {
      const original = makeScene({ backend }).begin()
      let copy = makeScene().begin()
      for (const [i, stretch] of stretches.entries()) {
        for (const each of stretch) expect(plain(copy.step(each))).toEqual(roughly(original.step(each), 9))
        copy = makeScene({ gap: 3 + i }).load(copy.state(), save(copy))
        expect(copy.look()).toEqual(original.look())
      }
    })
    fc.assert(property, FUZZ)
  })
})

/** Runs a program in two games. After each stretch of it, `between` gives the second one's successor. */
function compare(between, digits) {
  const property = fc.property(fc.array(operations(25), { minLength: 2, maxLength: 4 }), (stretches) => {
    const original = makeScene().begin()
    let copy = makeScene().begin()
    for (const stretch of stretches) {
      for (const each of stretch) expect(plain(copy.step(each))).toEqual(roughly(original.step(each), digits))
      copy = between(copy, original)
      expect(plain(copy.look())).toEqual(roughly(original.look(), digits))
    }
  })
  fc.assert(property, FUZZ)
}

test('a world that loads its own save goes on as if it had not', () => {
  compare((game) => {
    const renamed = loadTweens(game.world, save(game), { names: game.names })
    game.handles.splice(0, Infinity, ...game.handles.map((handle) => renamed.get(handle) ?? 0))
    return game
  }, 9)
})

test('advance gives what a longer tick would have', () => {
  compare((game, original) => {
    // A new speed or condition is taken up before a tick, and so not during the advance.
    for (const each of [game, original]) updateTweens(each.world, 0)
    expect(game.look().log).toEqual(original.look().log)
    const late = makeScene({ gap: 3 }).load(game.state(), save(game), { advance: 0.3125 })
    updateTweens(original.world, 0.375)
    updateTweens(late.world, 0.0625)
    return late
  }, 4)
})

test('saving changes nothing', () => {
  const property = fc.property(operations(50), (all) => {
    const [saver, other] = [makeScene().begin(), makeScene().begin()]
    for (const each of all) {
      expect(saver.step(each)).toEqual(other.step(each))
      save(saver)
    }
  })
  fc.assert(property, { ...FUZZ, numRuns: FUZZ.numRuns / 2 })
})
