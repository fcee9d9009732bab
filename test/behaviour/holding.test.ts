import { addEntity, createWorld } from 'bitecs'
import {
  by,
  cancelTween,
  clip,
  createClip,
  finishTween,
  from,
  loadTweens,
  MorphWeights,
  pauseClock,
  playTween,
  playTweens,
  queueTween,
  replaceTweenAction,
  restoreTweens,
  resumeClock,
  saveTweens,
  sequence,
  snapshotTweens,
  to,
  updateTweens,
  wait,
  waitUntil,
} from 'bitecs-tween'
import { describe, expect, test } from 'vitest'
import { onBothBackends } from '../support/game'
import { makeMorphed } from '../support/morphs'

const second = { duration: 1 }
const held = { delay: 1, hold: true }

onBothBackends('hold', (makeGame) => {
  test('shows a start value through a delay and a wait', () => {
    const { play, tick, Position, x, y } = makeGame()
    play(from(Position, { x: 8 }, second), { delay: 1, hold: true })
    play(sequence(wait(1), from(Position, { y: 4 }, second)), { hold: true })
    expect([x(), y()]).toEqual([8, 4])
    tick(0.9)
    expect([x(), y()]).toEqual([8, 4])
    tick(0.6)
    expect([x(), y()]).toEqual([4, 2])
  })

  test('that is played again during its delay still ends where the field was', () => {
    const { eid, play, tick, Position, x } = makeGame()
    Position.x[eid] = 60
    for (const start of [-200, -100]) {
      play(from(Position, { x: start }, second), { hold: true, delay: 1 })
      tick(0.5)
    }
    tick(3)
    expect(x()).toBe(60)
  })

  test('shows it beside a tween that waits and holds nothing', () => {
    const { play, toX, Position, x } = makeGame()
    play(toX(1), { delay: 9, keep: true })
    play(from(Position, { x: 8 }, second), { delay: 1, hold: true })
    expect(x()).toBe(8)
  })

  test('shows it in a queue, but not on a field of an earlier tween there', () => {
    const { queue, tick, toX, Position, x, y, logged, log } = makeGame()
    queue(toX(10), logged('first'))
    queue(from(Position, { y: 4 }, second), { hold: true })
    queue(from(Position, { x: 0 }, second), { hold: true })
    tick(0.5)
    expect([x(), y()]).toEqual([5, 4])
    tick(2)
    expect([x(), y(), log]).toEqual([5, 0, ['first']])
  })

  test('leaves an additive step that has begun to play on', () => {
    const { play, tick, Position, x } = makeGame()
    play(by(Position, { x: 8 }, { duration: 1, additive: true }), { hold: true })
    tick(0.5)
    expect(x()).toBe(4)
  })

  test('tells the weights of a morph apart', () => {
    const { play, tick, weights } = makeMorphed(makeGame)
    for (const name of ['smile', 'blink', 'smile']) {
      play(from(MorphWeights, { [name]: 1 }, second), held)
      tick(0.1)
    }
    tick(9)
    expect([...weights]).toEqual([0, 0])
  })

  test.each([0, 0.1])('that a condition plays, with a delay of %s, starts in the next tick', (delay) => {
    const { play, tick, Position, x } = makeGame()
    play(waitUntil(() => play(from(Position, { x: 8 }, second), { hold: true, delay }) > 0))
    tick(0.5)
    expect(x()).toBe(8)
  })

  test('shows a step on a paused clock, and starts it with the clock', () => {
    const { world, play, tick, Position, x } = makeGame()
    let starts = 0
    pauseClock(world, 'default')
    play(from(Position, { x: 8 }, second), { hold: true, onStart: () => starts++ })
    tick(1)
    expect([x(), starts]).toEqual([8, 0])
    resumeClock(world, 'default')
    tick(0.5)
    expect([x(), starts]).toEqual([4, 1])
  })

  test.each([
    [0.5, false],
    [1.5, false],
    [0.5, true],
    [1.5, true],
  ])(
    "goes on with another action, given after %s s, to the field's own value (group: %s)",
    (time, isGroup) => {
      const { world, eid, play, tick, Position, x } = makeGame()
      Position.x[eid] = 60
      const enter = from(Position, { x: -200 }, second)
      const handle = isGroup ? playTweens(world, [eid], enter, held)[0] : play(enter, held)
      tick(time)
      replaceTweenAction(world, handle, from(Position, { x: -100 }, second))
      expect(x()).toBe(-100)
      tick(5)
      expect(x()).toBe(60)
    },
  )

  test('is not given to the next action of a tween that only happened to be at its start', () => {
    const { world, play, tick, Position, x } = makeGame()
    const handle = play(to(Position, { x: { from: 0, to: 8 } }, second))
    tick(0.5)
    replaceTweenAction(world, handle, sequence(wait(1), from(Position, { x: 4 }, second)))
    expect(x()).toBe(0)
  })

  test('whose object has been destroyed ends with its error when it is given another action', () => {
    const { world, play, tick, logged, log, toX } = makeGame()
    const card = { x: 60 }
    const handle = play(from(card, { x: 0 }, second), logged('card', held))
    Object.freeze(card)
    replaceTweenAction(world, handle, toX(1))
    expect(() => tick(0)).toThrow(/read only/)
    expect(log).toEqual(['card:error'])
  })

  test("shows a clip's first pose", () => {
    const { play, Position, x } = makeGame()
    const channel = { component: Position, fields: 'x', times: [0, 1], values: [7, 9] }
    play(clip(createClip({ channels: [channel] })), { delay: 1, hold: true })
    expect(x()).toBe(7)
  })
})

/** A number that is 60, and an entrance for it by each way. */
function newCard(isColumn) {
  const world = createWorld()
  const [eid, other] = [addEntity(world), addEntity(world)]
  const card = { x: 60 }
  const Cards = isColumn ? { x: Float32Array.of(0, 60, 0) } : [undefined, card]
  const enter = (owner, component = Cards, start = -200) =>
    playTween(world, owner, from(component, { x: start }, second), { ...held, target: eid })
  const tick = (dt) => updateTweens(world, dt)
  return { world, eid, other, card, Cards, enter, tick, x: () => (isColumn ? Cards.x[eid] : card.x) }
}

describe.each([true, false])('a field that another owner is holding (column: %s)', (isColumn) => {
  const MEANWHILE = {
    nothing() {},
    'a load': ({ world, Cards }) =>
      loadTweens(world, saveTweens(world, { names: { Cards } }), { names: { Cards } }),
    'a restore, from after another has held it'({ world, enter }, first) {
      const snapshot = snapshotTweens(world)
      cancelTween(world, first)
      enter(0)
      restoreTweens(world, snapshot)
    },
    'a larger array'({ Cards }) {
      if (isColumn) Cards.x = Float32Array.of(...Cards.x, 0)
      else Cards.push({ x: 0 })
    },
  }

  test.each(Object.keys(MEANWHILE))('ends where it was, after %s', (meanwhile) => {
    const game = newCard(isColumn)
    const { eid, other, card, Cards, enter, tick, x } = game
    const first = enter(eid)
    tick(0.5)
    MEANWHILE[meanwhile](game, first)
    enter(other, isColumn ? Cards : card, -100)
    expect(x()).toBe(-200)
    tick(5)
    expect(x()).toBe(60)
  })

  test.each(Object.keys(MEANWHILE))('also in a wait that follows its delay, after %s', (meanwhile) => {
    const game = newCard(isColumn)
    const { world, eid, Cards, tick, x } = game
    const enter = () => playTween(world, eid, sequence(wait(1), from(Cards, { x: -200 }, second)), held)
    const first = enter()
    tick(1.5)
    MEANWHILE[meanwhile](game, first)
    enter()
    tick(5)
    expect(x()).toBe(60)
  })

  test('can be held again once that is finished, though it is kept', () => {
    const { world, eid, other, Cards, enter, x } = newCard(isColumn)
    finishTween(world, playTween(world, eid, from(Cards, { x: 0 }, second), { ...held, keep: true }))
    enter(other, Cards, -100)
    expect(x()).toBe(-100)
  })

  test('can be held again once that is cancelled', () => {
    const { world, eid, other, Cards, enter, x } = newCard(isColumn)
    cancelTween(world, enter(eid))
    enter(other, Cards, -100)
    expect(x()).toBe(-100)
  })
})

test('a tween of a higher priority keeps its field from a hold, which is saved and plays in its turn', () => {
  const { world, eid, Cards, tick, x } = newCard(true)
  playTween(world, eid, to(Cards, { x: 0 }, { duration: 0.5 }), { priority: 1 })
  playTween(world, eid, from(Cards, { x: 8 }, second), held)
  tick(0.25)
  expect(x()).toBe(30)
  loadTweens(world, saveTweens(world, { names: { Cards } }), { names: { Cards } })
  tick(1.25)
  expect(x()).toBe(4)
})

test.each([false, true])('a held step by speed has no length before its start (loaded: %s)', (isLoaded) => {
  const { world, eid, Cards, tick, x } = newCard(true)
  const enter = sequence(wait(1), from(Cards, { x: 0 }, { speed: 6 }))
  queueTween(world, eid, enter, { hold: true })
  queueTween(world, eid, by(Cards, { x: 4 }, second))
  if (isLoaded) loadTweens(world, saveTweens(world, { names: { Cards } }), { names: { Cards } })
  // So there is no time to wait out, and the queue goes on.
  playTween(world, eid, to(Cards, { x: 10 }, { duration: 0 }))
  tick(0.5)
  expect(x()).toBe(12)
})

test('a held step reads its speed when it starts', () => {
  const { world, eid, Cards, tick, x } = newCard(true)
  let speed = 1
  playTween(world, eid, sequence(wait(1), from(Cards, { x: 0 }, { speed: () => speed })), { hold: true })
  tick(0.5)
  expect(x()).toBe(0)
  speed = 30
  tick(1.5)
  expect(x()).toBe(30)
})

test('holding many objects for one owner looks at each only a few times', () => {
  const world = createWorld()
  const eid = addEntity(world)
  let looks = 0
  for (let i = 0; i < 300; i++) {
    const Cards = new Proxy([undefined, { x: 60 }], {
      get(cards, key) {
        looks++
        return cards[key]
      },
    })
    playTween(world, eid, from(Cards, { x: 0 }, second), held)
  }
  expect(looks / 300).toBeLessThan(100)
})
