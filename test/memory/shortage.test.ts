import { expect, test } from 'vitest'
import { run } from '../support/processes'

test.each([
  ['one allocation fails', 'once', '1'],
  ['every allocation of one call fails', 'call', '2'],
  ['memory stays short for many calls', 'long', '4'],
])('the game is told, and every tween that was accepted ends once, when %s', (_, shortage, seed) => {
  const { trials, faults } = JSON.parse(run(process.execPath, ['test/memory/shortage.mjs', shortage, seed]))
  expect(trials).toBeGreaterThan(100)
  expect(faults).toEqual([])
})
