import { addComponent, addEntity } from 'bitecs'
import { clip, createClip, follow, home, playTween, shake, to } from 'bitecs-tween'
import { describe, expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

const second = { duration: 1 }

/** Each takes x from 0 to 600 in a second. */
const MOVERS = {
  'a step': (Position) => to(Position, { x: 600 }, second),
  'an ease function': (Position) => to(Position, { x: 600 }, { ...second, ease: (t) => t }),
  'a clip': (component) =>
    clip(createClip({ channels: [{ component, fields: 'x', times: [0, 1], values: [0, 600] }] })),
  'an additive clip': (component) =>
    clip(createClip({ channels: [{ component, fields: 'x', times: [0, 1], values: [0, 600] }] }), {
      additive: true,
      mode: 'hold',
    }),
  'another home': (Position) => home(Position, { x: () => 600 }, second),
}

onBothBackends('a goal is read after what moves it', (newGame) => {
  describe.each(Object.keys(MOVERS))('%s', (mover) => {
    test.each(['column', 'function'])('read as a %s, on the way and at the end', (kind) => {
      const { world, Position, play, tick, x } = newGame()
      const prey = addEntity(world)
      const goal = kind === 'column' ? Position.x : (_world, eid) => Position.x[eid]
      play(home(Position, { x: goal }, { entity: prey, duration: 0.75 }))
      playTween(world, prey, MOVERS[mover](Position))
      // The second tick is past the ends of both.
      expect([0.5, 2].map((dt) => tick(dt) ?? x())).toEqual(
        [200, 450].map((value) => expect.closeTo(value, 6)),
      )
    })
  })

  test('with its shake, and under a shake of its own', () => {
    const { world, eid, Position, play, tick, x, y } = newGame()
    const prey = addEntity(world)
    play(home(Position, { x: Position.x }, { entity: prey, duration: 0.5 }))
    playTween(world, prey, shake(Position.x, 10, { ...second, seed: 1 }))
    for (const column of [Position.x, Position.y])
      playTween(world, eid, shake(column, 5, { ...second, seed: 2 }))
    for (let frame = 1; frame <= 30; frame++) {
      tick(1 / 60)
      expect(x() - y()).toBeCloseTo((x(prey) * frame) / 30, 9)
    }
  })

  test('a long chain whose links end together arrives, and each link is read a few times', () => {
    const { world, tick } = newGame()
    const column = new Float64Array(20_002)
    let reads = 0
    const goal = (_, eid) => {
      reads++
      return column[eid]
    }
    for (const eid of Array.from({ length: 20_000 }, () => addEntity(world)).reverse())
      playTween(world, eid, home(column, goal, { entity: eid - 1, duration: 1 }))
    playTween(world, 1, to(column, 100, { duration: 2 }))
    tick(0.5, 2)
    expect(new Set(column.subarray(1))).toEqual(new Set([50]))
    expect(reads).toBeLessThan(20_000 * 8)
  })

  test('a long chain is the same in whichever order it was played', () => {
    const run = (isBackwards) => {
      const { world, tick } = newGame()
      const column = new Float64Array(20_002)
      const eids = Array.from({ length: 20_000 }, () => addEntity(world))
      playTween(world, 1, to(column, 100, second))
      for (const eid of isBackwards ? eids.reverse() : eids)
        playTween(
          world,
          eid,
          follow(column, column, { entity: eid - 1, spring: { duration: 0.01, bounce: 0 } }),
        )
      tick(0.25, 2)
      return column.at(-1)
    }
    expect([run(false), run(true)]).toEqual([expect.closeTo(50, 6), run(false)])
  })

  test('so is a chain within one entity, and a circle is played', () => {
    const { world, eid, Position, play, tick, x, y } = newGame()
    const [near, far] = [new Float64Array(8), new Float64Array(8)]
    play(home(near, Position.x, second))
    play(home(far, near, second))
    play(home(Position.x, 80, second))
    const other = addEntity(world)
    Position.y[other] = 8
    play(home(Position.y, Position.y, { ...second, entity: other }))
    playTween(world, other, home(Position.y, Position.y, { ...second, entity: eid }))
    tick(0.5)
    expect([x(), near[eid], far[eid]]).toEqual([40, 20, 10])
    tick(0.5)
    expect(y()).toBe(y(other))
  })
})

onBothBackends('a source follows a column that is replaced', (newGame) => {
  const grow = (Position) => {
    Position.x = Float64Array.from({ length: 256 }, (_, i) => Position.x[i] ?? 0)
  }

  test.each([
    ['an action was made for it', (_world, _hero, Position) => to(Position, { x: 0 }, second)],
    ['it is a component of the world', (world, hero, Position) => addComponent(world, hero, Position)],
  ])('if %s', (_, show) => {
    const { world, eid, Position, play, tick } = newGame()
    const hero = addEntity(world)
    const Camera = { x: new Float64Array(8), y: new Float64Array(8) }
    const chase = follow(Camera, { x: Position.x }, { entity: hero })
    const visit = to(Camera, { y: Position.x }, { duration: Position.x })
    show(world, hero, Position)
    Position.x[hero] = 10
    play(chase)
    play(visit)
    tick(1)
    grow(Position)
    Position.x[hero] = 500
    Position.x[eid] = 4
    play(visit)
    tick(1, 2)
    expect(Camera.y[eid]).toBe(2)
    tick(1, 8)
    expect(Camera.x[eid]).toBeCloseTo(500, 6)
  })

  test('an entity that only the longer one has room for is played, by the old array too', () => {
    const { world, Position, tick, y } = newGame()
    const kept = Position.x
    to(Position, { x: 0 }, second)
    grow(Position)
    const late = Array.from({ length: 100 }, () => addEntity(world)).at(-1)
    Position.y = new Float64Array(256)
    Position.x[late] = 7
    playTween(world, late, to(Position, { y: kept }, second))
    tick(1)
    expect(y(late)).toBe(7)
  })

  test('an array that has moved to another component, as a double buffer does, is read where it is', () => {
    const { eid, Position, play, toX, tick, y } = newGame()
    play(toX(5))
    tick(1)
    const Previous = { x: Position.x }
    Position.x = new Float64Array(64)
    play(to(Position, { y: Previous.x }, second))
    tick(1)
    expect([y(), Position.x[eid]]).toEqual([5, 0])
  })
})
