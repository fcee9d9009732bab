// Steps and clips that follow an array to an object that the game puts there in mid-step.
import { addEntity, createEntityIndex, createWorld, removeEntity, withVersioning } from 'bitecs'
import {
  by,
  from,
  loadTweens,
  playTween,
  restoreTweens,
  saveTweens,
  snapshotTweens,
  to,
  updateTweens,
} from 'bitecs-tween'
import { describe, expect, test } from 'vitest'
import { alone, closeTo, KINDS, newGame, swapInto } from './support/two-ways'

/** Plays a kind through the array, on a stand-in if `swaps`, whose place and value the sprite then takes. */
function begin(kind, swaps, options?) {
  const game = newGame()
  const { Sprites, eid, sprite } = game
  if (swaps) Sprites[eid] = { ...sprite }
  game.play(kind, false, options)
  game.watch(4)
  Sprites[eid] = Object.assign(sprite, Sprites[eid])
  return game
}

describe.each(KINDS)('after a swap under %s', (first) => {
  test.each(KINDS)('%s on the object is as without the swap', (second) => {
    const run = (swaps, ticks, priority) => {
      const { play, watch, endings } = begin(first, swaps, { priority })
      watch(ticks)
      play(second, true)
      return { values: watch(110), endings }
    }
    for (const priority of [0, 1]) {
      const { values, endings } = run(false, 1, priority)
      expect(run(true, 1, priority)).toEqual({ values: closeTo(values), endings })
    }
  })
})

const WRITERS = ['to', 'by', 'from', 'yoyo', 'loop', 'spring', 'clip']

describe.each(WRITERS)('%s, which follows its array', (first) => {
  const others = WRITERS.filter((kind) => kind !== 'clip' || first !== 'clip')

  test.each(others)('loses an object that %s is moving', (second) => {
    const { watch, endings } = swapInto(first, ({ play }) => play(second, true))
    expect(watch(80)).toEqual(closeTo(alone(second, 80)))
    expect(endings).toEqual(['array replaced', `${second} completed`])
  })

  test.each(WRITERS)('takes it from %s if it has the higher priority', (second) => {
    const { watch, endings } = swapInto(first, ({ play }) => play(second, true), { priority: 1 })
    expect(watch(80)).toEqual(closeTo(swapInto(first, () => {}).watch(80)))
    expect(endings).toEqual([`${second} replaced`, 'array completed'])
  })

  test.each(['shake', 'punch'])('goes on under a %s of the object, until a step starts on that', (second) => {
    const { watch, play, endings } = swapInto(first, ({ play }) => play(second, true))
    watch(3)
    play('to', true)
    expect(watch(80).at(-1)).toBe(10)
    expect(endings).toEqual(['array replaced', `${second} completed`, 'to completed'])
  })

  test('loses it in a long tick too, to a step that is over by then', () => {
    for (const delay of [0, 0.05]) {
      const { world, sprite } = swapInto(first, ({ world, sprite }) =>
        playTween(world, 0, to(sprite, { x: -5 }, { duration: 0.1 }), { delay }),
      )
      updateTweens(world, 3)
      expect(sprite.x).toBe(-5)
    }
  })
})

test('a clip that follows its array blends with one on the object', () => {
  const { watch, endings } = swapInto('clip', ({ play }) => play('clip', true))
  expect(watch(26).at(-1)).toBeCloseTo((3 + 2.6) / 2, 6)
  expect([watch(40).at(-1), endings]).toEqual([6, ['array completed', 'clip completed']])
})

test('a step through another array takes a swapped object over', () => {
  const Bodies = []
  const { world, eid, sprite, watch, endings } = swapInto('to', (game) => {
    Bodies[game.eid] = { shape: game.sprite }
  })
  playTween(world, eid, to(Bodies, { shape: { x: -5 } }, { duration: 0.2 }))
  watch(80)
  expect([sprite.x, endings]).toEqual([-5, ['array replaced']])
})

test('a step on an object takes it from every entity that has it in an array', () => {
  const { world, eid, sprite, Sprites, names, watch, endings } = newGame()
  const sharers = [eid, addEntity(world), addEntity(world), addEntity(world)]
  for (const each of sharers) {
    Sprites[each] = sprite
    playTween(world, each, to(Sprites, { x: 10 }, { duration: 1 }), { onEnd: names.onEnd, data: 'array' })
  }
  watch(5)
  removeEntity(world, sharers[3])
  playTween(world, 0, to(sprite, { x: -5 }, { duration: 0.2 }))
  expect(watch(80).at(-1)).toBe(-5)
  expect(endings).toEqual([...Array(3).fill('array replaced'), 'array removed'])
})

test('a step keeps the fields that nothing was moving in the new object', () => {
  const { world, eid, sprite, Sprites, watch } = newGame()
  Sprites[eid] = { x: 0, y: 0 }
  playTween(world, eid, to(Sprites, { x: 10, y: 20 }, { duration: 1 }))
  watch(5)
  Sprites[eid] = sprite
  playTween(world, 0, to(sprite, { x: -5 }, { duration: 0.2 }))
  watch(80)
  expect(sprite).toEqual({ x: -5, y: 20 })
})

test('a swap that no tick has seen yet is found after a restore and after a load', () => {
  const game = swapInto('to', ({ play }) => play('by', true))
  const { world, sprite, names } = game
  const [snapshot, bytes] = [snapshotTweens(world), saveTweens(world, { names })]
  const values = game.watch(80)
  for (const goBack of [() => restoreTweens(world, snapshot), () => loadTweens(world, bytes, { names })]) {
    sprite.x = 100
    goBack()
    expect(game.watch(80)).toEqual(values)
  }
})

test('a getter that throws on the way to the object ends that tween alone', () => {
  const { world, eid, Sprites, play, watch, endings } = newGame()
  Sprites[eid] = { scale: { x: 0 } }
  playTween(world, eid, to(Sprites, { scale: { x: 1 } }, { duration: 1 }))
  play('to', true)
  Sprites[eid] = {
    get scale() {
      throw new Error('destroyed')
    },
  }
  expect(() => watch(1)).toThrow('destroyed')
  expect([watch(70).at(-1), endings]).toEqual([10, ['to completed']])
})

test('of two arrays, the one that had the object keeps it, also after a restore and a load', () => {
  for (const isFirst of [false, true]) {
    const { world, eid, sprite, Sprites, watch } = newGame()
    const Others = []
    Others[eid] = { x: 0 }
    const actions = [to(Sprites, { x: 10 }, { duration: 1 }), to(Others, { x: -10 }, { duration: 1 })]
    for (const action of isFirst ? actions : actions.toReversed()) playTween(world, eid, action)
    watch(5)
    Others[eid] = sprite
    const names = { Sprites, Others }
    const [snapshot, bytes] = [snapshotTweens(world), saveTweens(world, { names })]
    for (const goBack of [
      () => {},
      () => restoreTweens(world, snapshot),
      () => loadTweens(world, bytes, { names }),
    ]) {
      goBack()
      expect(watch(70).at(-1)).toBe(10)
    }
  }
})

test('a step that is played through the array just after a swap takes the new object over', () => {
  const { play, watch, endings } = swapInto('by', ({ play }) => play('spring', true))
  play('to', false)
  expect([watch(70).at(-1), endings]).toEqual([10, ['array replaced', 'spring replaced', 'to completed']])
})

test('a replay knows no more of a swap than the first run did', () => {
  const { world, eid, sprite, Sprites, watch } = newGame()
  const standIn = { x: 0 }
  const snapshot = snapshotTweens(world)
  const run = () => {
    sprite.x = standIn.x = 0
    Sprites[eid] = standIn
    playTween(world, eid, to(Sprites, { x: 100 }, { duration: 1 }))
    Sprites[eid] = sprite
    playTween(world, 0, from(sprite, { x: 5 }, { duration: 0.2 }))
    return watch(70)
  }
  const values = run()
  restoreTweens(world, snapshot)
  expect(run()).toEqual(values)
})

test("a step on a removed entity's object leaves the next entity with its index alone", () => {
  const world = createWorld(createEntityIndex(withVersioning(12)))
  const [Sprites, corpse, sprite] = [[], { x: 0 }, { x: 0 }]
  const dead = addEntity(world)
  Sprites[dead] = corpse
  playTween(world, dead, to(Sprites, { x: 1 }, { duration: 1 }))
  removeEntity(world, dead)
  const eid = addEntity(world)
  Sprites[eid] = sprite
  playTween(world, eid, to(Sprites, { x: 100 }, { duration: 1 }))
  playTween(world, 0, by(corpse, { x: -100 }, { duration: 1 }))
  updateTweens(world, 2)
  expect([sprite.x, corpse.x]).toEqual([100, -100])
})

test('an object that is swapped out and back keeps a step that started on it meanwhile', () => {
  const { eid, sprite, Sprites, play, watch, endings } = newGame()
  play('to', false)
  Sprites[eid] = { x: 0 }
  play('by', true)
  Sprites[eid] = sprite
  expect([watch(70).at(-1), endings]).toEqual([3, ['to replaced', 'by completed']])
})
