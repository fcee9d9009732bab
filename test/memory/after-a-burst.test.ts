import { addEntity, createWorld } from 'bitecs'
import * as T from 'bitecs-tween'
import { expect, test } from 'vitest'

const COUNT = 6000

/** A world whose burst is over, but for a survivor at each of some places in it. */
function afterBurst(survivors) {
  const world = createWorld()
  const Position = { x: new Float64Array(COUNT + 1), y: new Float64Array(COUNT + 1) }
  const eids = Array.from({ length: COUNT }, () => addEntity(world))
  T.addClock(world, 'ui')
  const slide = (values, duration) => T.to(Position, values, { duration })
  const long = T.sequence(slide({ x: 50, y: 1 }, 5), slide({ x: 100, y: 2 }, 5))
  const handles = eids.map((eid, i) =>
    T.playTween(
      world,
      eid,
      survivors.includes(i) ? long : slide({ x: 1 }, 0.1),
      i % 2 ? { clock: 'ui' } : {},
    ),
  )
  for (const i of survivors) T.playTween(world, eids[i], slide({ y: 7 }, 0))
  const run = (seconds) => {
    for (let i = 0; i < seconds * 64; i++) T.updateTweens(world, 1 / 64)
  }
  return { world, Position, eids, handles, slide, run }
}

test.each([[[]], [[0, 1, 900]], [[3, COUNT - 1]]])(
  'survivors %j play on, and no old handle reaches a later tween',
  async (survivors) => {
    const { world, Position, eids, handles, slide, run } = afterBurst(survivors)
    run(3)
    const others = eids.filter((_, i) => !survivors.includes(i))
    const later = others.map((eid) => T.playTween(world, eid, slide({ x: eid }, 2 + (eid % 3))))
    expect(new Set([...handles, ...later]).size).toBe(COUNT + others.length)
    const ended = handles.filter((_, i) => !survivors.includes(i))
    expect(T.cancelTween(world, ended)).toBe(false)
    expect(new Set(await T.whenEnded(world, ended))).toEqual(new Set(['completed']))
    run(4)
    expect(others.filter((eid) => Position.x[eid] !== eid)).toEqual([])
    for (const i of survivors)
      expect([Position.x[eids[i]], Position.y[eids[i]]]).toEqual([expect.closeTo(70, 9), 7])
    run(3)
    expect(T.countTweens(world).total).toBe(0)
  },
)

test('a replay across the giving back has the same values and handles', () => {
  const { world, Position, eids, slide, run } = afterBurst([0, 1, 900])
  run(0.5)
  const [x, snapshot] = [Position.x.slice(), T.snapshotTweens(world)]
  const future = () => {
    run(2)
    const handles = eids.slice(1000, 4000).map((eid) => T.playTween(world, eid, slide({ x: -eid }, 2)))
    run(1)
    return [handles, [...Position.x]]
  }
  const first = future()
  Position.x.set(x)
  T.restoreTweens(world, snapshot)
  expect(future()).toEqual(first)
})
