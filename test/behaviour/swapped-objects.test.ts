// An object that the game puts in an array in mid-step, against the same program with it there from the start.
import { addEntity, createEntityIndex, createWorld, removeEntity, withVersioning } from 'bitecs'
import {
  by,
  cancelTweens,
  clip,
  createClip,
  from,
  loadTweens,
  playTween,
  restoreTweens,
  saveTweens,
  shake,
  snapshotTweens,
  to,
  updateTweens,
} from 'bitecs-tween'
import { describe, expect, test } from 'vitest'
import { ACTIONS, closeTo, KINDS, newGame } from './support/two-ways'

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
const OFFSETS = { shake: 0, punch: 0, push: 5, layer: 0 }

/** Plays a kind through the array on a stand-in, and swaps the sprite in once `onSprite` has run. */
function swapInto(kind, onSprite, options?) {
  const game = newGame(100)
  const { Sprites, eid, sprite } = game
  Sprites[eid] = { x: 0 }
  game.play(kind, false, { ...options, data: 'array' })
  game.watch(4)
  onSprite(game)
  Sprites[eid] = sprite
  return game
}

function alone(kind, ticks) {
  const { play, watch } = newGame(100)
  play(kind, true)
  return watch(ticks)
}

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

describe.each(Object.keys(OFFSETS))('the offset of a %s that follows its array', (first) => {
  test.each(Object.keys(OFFSETS))('adds up with that of a %s on the object', (second) => {
    const game = swapInto(first, ({ play }) => play(second, true))
    const snapshot = snapshotTweens(game.world)
    const { x } = game.sprite
    const values = game.watch(80)
    const [ours, theirs] = [alone(first, 84).slice(4), alone(second, 80)]
    expect(values).toEqual(closeTo(theirs.map((value, tick) => value + ours[tick] - 100)))
    expect(values.at(-1)).toBeCloseTo(100 + OFFSETS[first] + OFFSETS[second], 9)

    game.sprite.x = x
    restoreTweens(game.world, snapshot)
    expect(game.watch(80)).toEqual(values)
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

describe.each(Object.keys(OFFSETS))('a %s', (kind) => {
  test.each([1 / 60, 3])(
    'leaves an object that is swapped out, and goes on from the new one (dt %f)',
    (dt) => {
      const { world, eid, sprite, Sprites, play, watch } = newGame(100)
      play(kind, false)
      watch(6)
      const next = { x: 100.5 }
      Sprites[eid] = next
      for (let time = 0; time < 3; time += dt) updateTweens(world, dt)
      expect([sprite.x, next.x]).toEqual(closeTo([100, 100.5 + OFFSETS[kind]]))
    },
  )

  test('does so for two entities that exchange their objects', () => {
    const { world, eid, sprite, Sprites, names, play, watch } = newGame(100)
    const [other, twin] = [addEntity(world), { x: 100.5 }]
    Sprites[other] = twin
    play(kind, false)
    watch(3)
    playTween(world, other, ACTIONS.punch(Sprites, names.arrayKeys))
    watch(3)
    Sprites[eid] = twin
    Sprites[other] = sprite
    watch(80)
    expect([sprite.x, twin.x]).toEqual(closeTo([100, 100.5 + OFFSETS[kind]]))
  })

  test.each(['shake', 'to'])('follows its array though a %s has named the old object', (second) => {
    const { eid, sprite, Sprites, play, watch } = newGame(100)
    play(kind, false)
    watch(3)
    play(second, true)
    watch(3)
    Sprites[eid] = { x: 100.5 }
    watch(80)
    expect([sprite.x, Sprites[eid].x]).toEqual(closeTo([second === 'to' ? 10 : 100, 100.5 + OFFSETS[kind]]))
  })

  test('goes on from the new object after a load too', () => {
    const { world, eid, Sprites, names, play, watch } = newGame(100)
    play(kind, false)
    watch(6)
    Sprites[eid] = { x: 100.5 }
    loadTweens(world, saveTweens(world, { names }), { names })
    watch(80)
    expect(Sprites[eid].x).toBeCloseTo(100.5 + OFFSETS[kind], 9)
  })
})

test('a punch leaves no drift in a game that makes each object from the last, in every tick', () => {
  const { eid, Sprites, play, watch } = newGame(100.25)
  play('punch', false)
  for (let tick = 0; tick < 60; tick++) {
    Sprites[eid] = { x: Sprites[eid].x + 0.3 }
    watch(1)
  }
  expect(Sprites[eid].x).toBeCloseTo(118.25, 6)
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

test('an additive rotation follows its array whole, though a step has one number of the old object', () => {
  const { world, eid, Sprites, watch } = newGame()
  const [old, next] = [0, 1].map(() => ({ x: 0, y: 0, z: 0, w: 1 }))
  Sprites[eid] = old
  const values = [0, 0, 0, 1, 0.6, 0, 0, 0.8]
  const channel = {
    component: Sprites,
    fields: ['x', 'y', 'z', 'w'],
    quaternion: true,
    times: [0, 1],
    values,
  }
  const nod = clip(createClip({ channels: [channel] }), { additive: true })
  playTween(world, eid, nod)
  playTween(world, 0, to(old, { w: 0.5 }, { duration: 0.5 }))
  watch(5)
  Sprites[eid] = next
  watch(1)
  playTween(world, eid, nod)
  watch(80)
  expect([next, old.w]).toEqual([{ x: 0, y: 0, z: 0, w: 1 }, 0.5])
})

test('an object that is swapped out and back keeps a step that started on it meanwhile', () => {
  const { eid, sprite, Sprites, play, watch, endings } = newGame()
  play('to', false)
  Sprites[eid] = { x: 0 }
  play('by', true)
  Sprites[eid] = sprite
  expect([watch(70).at(-1), endings]).toEqual([3, ['to replaced', 'by completed']])
})

describe('an object whose entity is removed', () => {
  test.each(KINDS)('under %s and a shake is left as by cancelling', (kind) => {
    const run = (end) => {
      const { world, eid, sprite, play, watch } = newGame(10)
      play(kind, false)
      play('shake', false)
      const shaken = watch(7).at(-1)
      end(world, eid)
      watch(3)
      expect(sprite.x).not.toBe(shaken)
      return sprite.x
    }
    expect(run(removeEntity)).toBeCloseTo(run(cancelTweens), 9)
  })

  test('keeps what its next life has given it, and the next object at the id is untouched', () => {
    const { world, eid, sprite, Sprites, play, watch } = newGame(10)
    play('shake', false)
    const shaken = watch(7).at(-1)
    removeEntity(world, eid)
    expect(addEntity(world)).toBe(eid)
    Sprites[eid] = { x: shaken }
    sprite.x = 3
    watch(3)
    expect([sprite.x, Sprites[eid].x]).toEqual([3, shaken])
  })
})

test.each([0, 100])(
  'cancelling by an object reaches its tweens through an array, among %i others',
  (others) => {
    const { world, eid, sprite, Sprites, play, watch, endings } = newGame()
    for (let i = 0; i < others; i++) playTween(world, eid, to({ x: 0 }, { x: 1 }, { duration: 9 }))
    const next = { x: 0 }
    play('to', false)
    play('by', false, { delay: 1 })
    for (let i = 0; i < 2; i++) expect(cancelTweens(world, eid, next)).toBe(false)
    Sprites[eid] = next
    watch(1)
    for (let i = 0; i < 2; i++) expect(cancelTweens(world, eid, sprite)).toBe(false)
    expect(cancelTweens(world, eid, next)).toBe(true)
    watch(1)
    expect(endings).toEqual(['to cancelled', 'by cancelled'])
  },
)

test.each([0, 100])(
  'cancelling by an object reaches a tween that has yet to start, among %i others',
  (others) => {
    const { world, eid, sprite, Sprites, play, watch, endings } = newGame()
    for (let i = 0; i < others; i++) playTween(world, eid, to({ x: 0 }, { x: 1 }, { duration: 9 }))
    const next = { x: 0 }
    play('to', false, { delay: 5 })
    for (let i = 0; i < 2; i++) expect(cancelTweens(world, eid, next)).toBe(false)
    Sprites[eid] = next
    watch(1)
    expect(cancelTweens(world, eid, sprite)).toBe(false)
    play('by', false, { delay: 5 })
    expect(cancelTweens(world, eid, next)).toBe(true)
    watch(1)
    expect(endings).toEqual(['to cancelled', 'by cancelled'])
  },
)

test.each([0, 100])(
  'cancelling by an object inside an item reaches its tweens, among %i others',
  (others) => {
    const { world, eid, Sprites } = newGame()
    for (let i = 0; i < others; i++) playTween(world, eid, to({ x: 0 }, { x: 1 }, { duration: 9 }))
    const [scale, skew] = [{ x: 1 }, { x: 0 }]
    Sprites[eid] = { scale, skew }
    playTween(world, eid, to(Sprites, { scale: { x: 2 } }, { duration: 1 }))
    for (let i = 0; i < 2; i++) expect(cancelTweens(world, eid, skew)).toBe(false)
    expect(cancelTweens(world, eid, scale)).toBe(true)
  },
)

describe.each(['shake', 'punch', 'push', 'layer'])(
  'an object that is swapped out from under a %s',
  (first) => {
    function swapOut(hasOffset = true) {
      const game = newGame(100.3)
      if (hasOffset) game.play(first, false)
      game.watch(7)
      game.Sprites[game.eid] = { x: 500 }
      return game
    }

    test.each(KINDS)('is as it was found for a %s that starts in the same frame', (second) => {
      for (const way of ['direct', 'array']) {
        const run = (hasOffset) => {
          const { world, sprite, Sprites, names, play, watch } = swapOut(hasOffset)
          const heir = addEntity(world)
          Sprites[heir] = sprite
          if (way === 'direct') play(second, true)
          else playTween(world, heir, ACTIONS[second](Sprites, names.arrayKeys))
          return watch(70)
        }
        expect(run(true)).toEqual(closeTo(run(false)))
      }
    })

    test('is as it was found if the next one takes its place', () => {
      const { eid, sprite, Sprites, watch } = swapOut()
      Sprites[eid] = { x: sprite.x }
      expect(watch(1)).toEqual([100.3])
    })

    test('is as it was found after a save', () => {
      const { world, sprite, names } = swapOut()
      saveTweens(world, { names })
      expect(sprite.x).toBe(100.3)
    })

    test('is as it was found after a load', () => {
      const { world, eid, sprite, Sprites, names, play, watch } = newGame(100.3)
      const bytes = saveTweens(world, { names })
      play(first, false)
      watch(7)
      Sprites[eid] = { x: 500 }
      loadTweens(world, bytes, { names })
      expect(sprite.x).toBe(100.3)
    })
  },
)

describe('a save', () => {
  test('does not miss an object that is back by the next tick', () => {
    const { world, eid, sprite, Sprites, names, play, watch } = newGame(100.3)
    const other = addEntity(world)
    Sprites[other] = sprite
    play('push', false)
    playTween(world, other, ACTIONS.push(Sprites))
    watch(7)
    Sprites[eid] = undefined
    saveTweens(world, { names })
    Sprites[eid] = sprite
    expect(watch(60).at(-1)).toBeCloseTo(110.3, 9)
  })

  test('leaves alone an object that no tick sees', () => {
    const { world, eid, Sprites, names, play, watch } = newGame(100.3)
    const passing = { x: 101.9 }
    play('punch', false)
    watch(7)
    Sprites[eid] = { x: 103.1 }
    watch(1)
    Sprites[eid] = passing
    saveTweens(world, { names })
    Sprites[eid] = { x: 500 }
    watch(60)
    expect(passing.x).toBe(101.9)
  })

  test.each(['before', 'after'])(
    '%s each tick knows that the game makes each object from the last',
    (when) => {
      const { world, eid, Sprites, names, play, watch } = newGame(100.3)
      play('push', false)
      for (let tick = 0; tick < 60; tick++) {
        Sprites[eid] = { x: Sprites[eid].x + 1 }
        if (when === 'after') watch(1)
        loadTweens(world, saveTweens(world, { names }), { names })
        if (when === 'before') watch(1)
      }
      expect(Sprites[eid].x).toBeCloseTo(165.3, 9)
    },
  )
})

test('offsets that start by both ways in the frame of a swap leave no drift', () => {
  const { world, eid, sprite, Sprites, play, watch } = newGame(100.3)
  const keys = createClip({
    channels: [{ component: Sprites, fields: 'x', times: [0, 0.2, 0.4], values: [0, 3, 0] }],
  })
  Sprites[eid] = { x: 500 }
  playTween(world, eid, clip(keys, { additive: true }))
  watch(1)
  Sprites[eid] = sprite
  playTween(world, eid, clip(keys, { additive: true }))
  play('shake', true)
  expect(watch(60).at(-1)).toBeCloseTo(100.3, 9)
})

describe('an item whose getter throws', () => {
  function destroy() {
    const { world, eid, Sprites, watch } = newGame()
    const [scale, Position] = [{ x: 1, y: 1 }, { x: [] }]
    Sprites[eid] = { scale }
    playTween(world, eid, shake(Sprites, { scale: { x: 2 } }, { duration: 1 }))
    playTween(world, eid, to(Position, { x: 2 }, { duration: 1 }))
    watch(3)
    Object.defineProperty(Sprites[eid], 'scale', {
      get() {
        throw new Error('destroyed')
      },
    })
    return { world, eid, scale, Position, watch }
  }

  test('does not keep the tweens of other components from being cancelled', () => {
    const { world, eid, Position } = destroy()
    expect(cancelTweens(world, eid, Position)).toBe(true)
  })

  test('fails no tween that names its part directly', () => {
    const { world, scale, watch } = destroy()
    playTween(world, 0, to(scale, { y: 9 }, { duration: 0.1 }))
    expect(() => watch(1)).toThrow('destroyed')
    watch(10)
    expect(scale.y).toBe(9)
  })
})
