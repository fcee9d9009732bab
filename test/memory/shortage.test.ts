import { expect, test } from 'vitest'
import { run } from '../support/processes'

test.each([
  ['one allocation fails', 'once', [1, 2]],
  ['every allocation of one call fails', 'call', [3, 4]],
  ['memory stays short for many calls', 'long', [5, 6]],
])('the game is told, and every tween that was accepted ends once, when %s', (_, shortage, seeds) => {
  const { trials, faults } = JSON.parse(
    run(process.execPath, ['test/memory/shortage.mjs', shortage, ...seeds]),
  )
  expect(trials).toBeGreaterThan(200)
  expect(faults).toEqual([])
})
