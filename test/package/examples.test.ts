import { expect, test } from 'vitest'
import { run } from '../support/processes'

const example = (name) => run(process.execPath, ['--import', 'tsx', `examples/${name}.ts`])

test('the game loop moves its coin and removes it', () => {
  expect(example('game-loop')).toMatch(/frame 30: 100.0, 40.0\n.*\nframe 42: 100.0, 20.0\nThe coin is gone/)
})

test('the whole swarm arrives', () => {
  expect(example('swarm')).toMatch(/10000 entities in the ring after 40000 legs/)
})

test('a client that joins late sees the frogs where the server has them', { timeout: 60_000 }, () => {
  const printed = example('replication/main')
  const [joined, tweens, positions, miss] = [
    /joined after ([\d.]+)/,
    /Tweens: (\d+)/,
    /second: (\d+)/,
    /200 frogs are within ([\d.]+)/,
  ].map((pattern) => Number(pattern.exec(printed)[1]))
  expect(joined).toBeGreaterThan(0.5)
  expect(tweens).toBeGreaterThan(0)
  expect(tweens).toBeLessThan(positions / 2)
  expect(miss).toBeLessThan(0.001)
})

test('1,000 characters stand, walk and run as their column says', () => {
  const paces = Array.from(example('crowd/main').matchAll(/1000 characters travel ([\d.]+)/g), ([, pace]) =>
    Number(pace),
  )
  expect(paces).toEqual([0, 0.47, 1.4, 2.47, 4])
})
