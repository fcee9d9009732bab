// Callbacks are sorted by counting or by a heap, as their times lie, and a world of over 30,000 tweens looks ahead.
import { addEntity, createWorld, removeEntity } from 'bitecs'
import { call, countTweens, playTween, playTweens, sequence, to, updateTweens, wait } from 'bitecs-tween'
import { describe, expect, test } from 'vitest'

const scrambled = (i, count) => (i * 7919) % count

/** The duration of the i-th of `count` tweens, in 65,536ths of a second. */
const TIMES = {
  even: (i, count) => 1 + scrambled(i, count),
  falling: (i, count) => count - i,
  tied: () => 500,
  'tied in threes': (i, count) => 1 + Math.floor(scrambled(i, count) / 3),
  'two clusters': (i, count) => (i % 2 ? 60_000 : 1) + (scrambled(i, count) % 7),
  'one straggler': (i, count) => (i === 0 ? 65_000 : 1 + (scrambled(i, count) % 5)),
}

describe('callbacks', () => {
  /** Its slots have been used and freed, so that their order is not the order in which tweens are made. */
  function makeCrowd(count) {
    const world = createWorld()
    const eids = Array.from({ length: count }, () => addEntity(world))
    for (const [i, eid] of eids.entries()) playTween(world, eid, wait(TIMES.even(i, count) / 65_536))
    updateTweens(world, 1)
    return { world, eids, x: new Float32Array(count + 1) }
  }

  const inOrderOf = (times) => [...times.keys()].sort((a, b) => times[a] - times[b] || a - b)

  describe.each([1, 2, 1000])('of %i tweens', (count) => {
    test.each(Object.keys(TIMES))('come by time, then as they were made: %s', (name) => {
      const { world, eids, x } = makeCrowd(count)
      const times = eids.map((_eid, i) => TIMES[name](i, count))
      const heard = []
      for (const [i, eid] of eids.entries())
        playTween(world, eid, to(x, 1, { duration: times[i] / 65_536 }), { onComplete: () => heard.push(i) })
      updateTweens(world, 1)
      expect(heard).toEqual(inOrderOf(times))
    })
  })

  test.each(Object.keys(TIMES))("keep each tween's calls at one moment in order: %s", (name) => {
    const { world, eids } = makeCrowd(200)
    const times = eids.map((_eid, i) => TIMES[name](i, 200))
    const heard = []
    for (const [i, eid] of eids.entries()) {
      const [first, second, end] = ['first', 'second', 'end'].map((what) => () => heard.push(`${i} ${what}`))
      playTween(world, eid, sequence(wait(times[i] / 65_536), call(first), call(second)), { onComplete: end })
    }
    updateTweens(world, 1)
    expect(heard).toEqual(inOrderOf(times).flatMap((i) => [`${i} first`, `${i} second`, `${i} end`]))
  })

  test.each(['even', 'two clusters'])('of 32,000 tweens that play again or remove entities: %s', (name) => {
    const { world, eids, x } = makeCrowd(32_000)
    const times = eids.map((_eid, i) => TIMES[name](i, eids.length))
    const back = to(x, 0, { duration: 2 })
    const heard = []
    const onComplete = (_world, eid, i) => {
      heard.push(i)
      if (i % 100 === 0) removeEntity(world, eid)
      else playTween(world, eid, back)
    }
    for (const [i, eid] of eids.entries())
      playTween(world, eid, to(x, 8, { duration: times[i] / 65_536 }), { onComplete, data: i })
    updateTweens(world, 1)
    expect(heard).toEqual(inOrderOf(times))
    updateTweens(world, 0.5)
    expect(eids.map((eid) => x[eid])).toEqual(eids.map((_eid, i) => (i % 100 === 0 ? 8 : 6)))
  })
})

test('a group that is refused half way leaves none of its tweens playing', () => {
  const world = createWorld()
  const eids = [addEntity(world), addEntity(world)]
  const Thing = { x: new Float32Array(3) }
  const shrink = () => {
    Thing.x = new Float32Array(2)
    return 8
  }
  const reasons = []
  const onCancel = (_world, _eid, _data, reason) => reasons.push(reason)
  expect(() => playTweens(world, eids, to(Thing, { x: shrink }, { duration: 1 }), { onCancel })).toThrow(
    /past the end/,
  )
  updateTweens(world, 0.5)
  expect([countTweens(world).total, Thing.x[1], reasons]).toEqual([0, 0, ['cancelled']])
})
