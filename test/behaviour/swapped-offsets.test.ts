// Offsets on an array whose object is swapped, removed or destroyed.
import { addEntity, removeEntity } from 'bitecs'
import {
  cancelTweens,
  clip,
  createClip,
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
import { ACTIONS, alone, closeTo, KINDS, newGame, swapInto } from './support/two-ways'

const OFFSETS = { shake: 0, punch: 0, push: 5, layer: 0 }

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

test('two entities that get one object in the same frame add up there, though one leaves an offset behind', () => {
  const { world, eid, sprite, Sprites, play, watch } = newGame(1)
  const [other, next] = [addEntity(world), { x: 1 }]
  Sprites[other] = { x: 1 }
  play('punch', true)
  playTween(world, eid, to(Sprites, { x: 1 }, { duration: 0.3 }))
  play('punch', false)
  playTween(world, other, ACTIONS.punch(Sprites))
  Sprites[other] = Sprites[eid] = next
  watch(2)
  expect(next.x - 1).toBeCloseTo(2 * (sprite.x - 1), 9)
  watch(60)
  expect([sprite.x, next.x]).toEqual(closeTo([1, 1]))
})

test('an offset that names an object stays on it, when a step comes in the frame of an exchange', () => {
  const { world, eid, sprite, Sprites, play, watch } = newGame()
  const next = { x: 0 }
  play('punch', false)
  play('punch', true)
  playTween(world, 0, ACTIONS.punch(next))
  Sprites[eid] = next
  playTween(world, eid, to(Sprites, { x: 0 }, { duration: 0.3 }))
  expect(watch(2)).toEqual(closeTo(alone('punch', 2).map((x) => x - 100)))
  expect(next.x).toBeCloseTo(2 * sprite.x, 9)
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
