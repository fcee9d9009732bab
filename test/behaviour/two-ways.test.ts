// An object's number, reached directly and through an array of objects, against the same program by one way alone.
import { removeEntity } from 'bitecs'
import {
  cancelTween,
  clip,
  createClip,
  loadTweens,
  playTween,
  restartTween,
  restoreTweens,
  saveTweens,
  seekTween,
  sequence,
  slerp,
  snapshotTweens,
  to,
  updateTweens,
} from 'bitecs-tween'
import { describe, expect, test } from 'vitest'
import { ACTIONS, closeTo, KINDS, newGame } from './support/two-ways'

describe.each(KINDS)('%s, and then', (first) => {
  test.each(KINDS)('%s the other way, is as if both had come one way', (second) => {
    const run = (ways, ticks, priority) => {
      const { play, watch, endings } = newGame()
      play(first, ways[0], { priority })
      watch(ticks)
      play(second, ways[1])
      const values = watch(20)
      play('from', ways[0])
      return { values: [...values, ...watch(90)], endings }
    }
    for (const [ticks, priority] of [
      [0, 0],
      [13, 0],
      [13, 1],
      [35, 0],
      [58, 0],
    ]) {
      const { values, endings } = run([false, false], ticks, priority)
      for (const ways of [
        [false, true],
        [true, false],
      ])
        expect(run(ways, ticks, priority)).toEqual({ values: closeTo(values), endings })
    }
  })

  test.each(KINDS)('%s the other way, goes on alike from a snapshot and from a save', (second) => {
    for (const isDirect of [false, true]) {
      const game = newGame()
      game.play(first, isDirect)
      game.watch(7)
      game.play(second, !isDirect)
      game.watch(4)
      const { x } = game.sprite
      const [snapshot, bytes] = [snapshotTweens(game.world), saveTweens(game.world, { names: game.names })]
      const values = game.watch(80)

      game.sprite.x = x
      restoreTweens(game.world, snapshot)
      expect(game.watch(80)).toEqual(values)
      const loaded = newGame(x)
      loadTweens(loaded.world, bytes, { names: loaded.names })
      expect(loaded.watch(80)).toEqual(closeTo(values))
    }
  })
})

test.each([false, true])('a seek takes the field back, under its offsets (direct: %s)', (isDirect) => {
  const run = (other) => {
    const { world, play, watch } = newGame()
    const handle = play('loop', isDirect, { keep: true })
    watch(70)
    play('to', other)
    play('shake', other)
    watch(5)
    seekTween(world, handle, 0.1)
    return watch(70)
  }
  expect(run(!isDirect)).toEqual(closeTo(run(isDirect)))
})

test.each([
  ['its entity is removed', ({ world, eid }) => removeEntity(world, eid)],
  ['the array has another', ({ Sprites, eid }) => Sprites.splice(eid, 1, { x: 0 })],
  ['both', ({ world, Sprites, eid }) => removeEntity(world, eid) ?? Sprites.pop()],
])('a shake that names an object stays with it, and leaves no trace, when %s', (_, cut) => {
  const [game, alone] = [newGame(), newGame(2)]
  game.play('to', false)
  for (const { play, watch } of [game, alone]) {
    play('shake', true)
    watch(12)
  }
  cut(game)
  expect(game.watch(40)).toEqual(closeTo(alone.watch(40)))
  expect(game.sprite.x).toBeCloseTo(2, 9)
})

test.each(['punch', 'to'])('%s finds the offsets on an object that has just left its array', (kind) => {
  const run = (isInArray) => {
    const { world, eid, Sprites, play, watch } = newGame()
    const handle = play('to', !isInArray)
    play('push', true)
    play('punch', true)
    watch(9)
    cancelTween(world, handle)
    removeEntity(world, eid)
    Sprites.pop()
    play(kind, true)
    return watch(70)
  }
  expect(run(true)).toEqual(closeTo(run(false)))
})

test('a save keeps what an ended offset has left on a step that came the other way', () => {
  const game = newGame()
  playTween(
    game.world,
    game.eid,
    sequence(ACTIONS.to(game.Sprites), to(game.Sprites, { y: 1 }, { duration: 9 })),
  )
  game.play('push', true)
  game.play('to', true)
  game.watch(45)
  const loaded = newGame(game.sprite.x)
  loadTweens(loaded.world, saveTweens(game.world, { names: game.names }), { names: loaded.names })
  expect(loaded.watch(30)).toEqual(closeTo(game.watch(30)))
  expect(loaded.sprite.x).toBeCloseTo(15)
})

describe('a rotation', () => {
  const half = Math.SQRT1_2
  const turnOf = (component, values, options) =>
    clip(
      createClip({
        channels: [{ component, fields: ['x', 'y', 'z', 'w'], quaternion: true, times: [0, 1], values }],
      }),
      options,
    )
  const TURNS = {
    slerp: (way) => slerp(way, { x: half, y: 0, z: 0, w: half }, { duration: 0.6 }),
    step: (way) => to(way, { y: 0.3 }, { duration: 0.4 }),
    clip: (way) => turnOf(way, [0, 0, 0, 1, 0, half, 0, half]),
    layer: (way) => turnOf(way, [0, 0, 0, 1, 0, 0, half, half], { additive: true }),
  }

  test.each(Object.keys(TURNS).flatMap((first) => Object.keys(TURNS).map((second) => [first, second])))(
    'by %s, and then by %s the other way, is as if both had come one way',
    (...kinds) => {
      const run = (...ways) => {
        const { world, eid, sprite, Sprites } = newGame()
        Object.assign(sprite, { z: 0, w: 1 })
        return kinds.flatMap((kind, i) => {
          playTween(world, ways[i] ? 0 : eid, TURNS[kind](ways[i] ? sprite : Sprites))
          return Array.from(
            { length: 13 + 70 * i },
            () => updateTweens(world, 1 / 60) && Object.values(sprite),
          ).flat()
        })
      }
      expect(run(false, true)).toEqual(closeTo(run(false, false)))
      expect(run(true, false)).toEqual(closeTo(run(false, false)))
    },
  )
})

test('a clip that names an object goes on when the entity of one that it blends with is removed', () => {
  const { world, eid, play, watch, endings } = newGame()
  play('clip', false)
  watch(6)
  play('clip', true)
  watch(6)
  removeEntity(world, eid)
  expect(watch(24).at(-1)).toBeCloseTo(3)
  watch(40)
  expect(endings).toEqual(['clip removed', 'clip completed'])
})

test.each([restartTween, (world, handle) => seekTween(world, handle, 2)])(
  'a clip that is placed anew leaves alone one that came the other way (%#)',
  (place) => {
    const run = (isDirect) => {
      const { world, play, watch, endings } = newGame()
      const handle = play('clip', false)
      watch(9)
      play('clip', isDirect)
      watch(9)
      place(world, handle)
      return { values: watch(70), endings }
    }
    const { values, endings } = run(false)
    expect(run(true)).toEqual({ values: closeTo(values), endings })
  },
)

describe('a clip that has blended across the ways', () => {
  function swapAfterBlend(kind) {
    const game = newGame()
    game.play('clip', true, { speed: 4 })
    game.play(kind, false)
    game.watch(6)
    game.Sprites[game.eid] = { x: 0 }
    return game
  }

  test.each(['clip', 'layer'])('follows its array to another object (%s)', (kind) => {
    const { Sprites, eid, sprite, watch } = swapAfterBlend(kind)
    watch(24)
    expect([Sprites[eid].x, sprite.x]).toEqual(closeTo([3, 6]))
  })

  test('loses that object to a step that has started on it', () => {
    const { Sprites, eid, play, watch, endings } = swapAfterBlend('clip')
    play('to', false)
    watch(70)
    expect([Sprites[eid].x, endings]).toEqual([10, ['clip replaced', 'clip completed', 'to completed']])
  })
})

test.each([false, true])(
  'holding a later clip does not show an additive one ahead of its time (direct: %s)',
  (isDirect) => {
    const { world, eid, sprite, names, watch } = newGame(4)
    const later = clip(isDirect ? names.directKeys : names.arrayKeys)
    playTween(world, eid, sequence(clip(names.arrayKeys, { additive: true }), later), { hold: true })
    expect([sprite.x, watch(30).at(-1)]).toEqual(closeTo([0, 3]))
  },
)
