// Offsets on an object that several entities have in arrays, against the same program on one entity.
import { addEntity, removeEntity } from 'bitecs'
import {
  createClip,
  loadTweens,
  playTween,
  restoreTweens,
  saveTweens,
  snapshotTweens,
  updateTweens,
} from 'bitecs-tween'
import { describe, expect, test } from 'vitest'
import { ACTIONS, closeTo, KINDS, newGame } from './support/two-ways'

const OFFSETS = ['shake', 'punch', 'push', 'layer']

/** Plays each kind a few ticks after the last. With `isShared`, each has an entity of its own. */
function begin(kinds, isShared) {
  const game = newGame(100.3)
  const { world, Sprites, sprite, names, watch } = game
  const owners = kinds.map(() => (isShared ? addEntity(world) : game.eid))
  for (const [i, kind] of kinds.entries()) {
    Sprites[owners[i]] = sprite
    playTween(world, owners[i], ACTIONS[kind](Sprites, names.arrayKeys))
    watch(7)
  }
  return { ...game, owners }
}

describe.each(OFFSETS)('a %s of one entity', (first) => {
  test.each(KINDS)('and then a %s of another', (second) => {
    const kinds = [first, second]
    expect(begin(kinds, true).watch(90)).toEqual(closeTo(begin(kinds, false).watch(90)))
  })

  test.each(OFFSETS)('and a %s of another add up over the step of a third', (second) => {
    for (const kinds of [
      [first, second, 'to'],
      [first, 'to', second],
      ['to', first, second],
    ])
      expect(begin(kinds, true).watch(90)).toEqual(closeTo(begin(kinds, false).watch(90)))
  })

  test.each(OFFSETS)('and a %s of another go on alike from a snapshot and from a save', (second) => {
    const { world, sprite, names, watch } = begin([first, 'to', second], true)
    const { x } = sprite
    const [snapshot, bytes] = [snapshotTweens(world), saveTweens(world, { names })]
    const values = watch(80)
    for (const goBack of [() => restoreTweens(world, snapshot), () => loadTweens(world, bytes, { names })]) {
      sprite.x = x
      goBack()
      expect(watch(80)).toEqual(closeTo(values))
    }
  })
})

test('an entity that is removed takes its shake off an object that another is shaking too', () => {
  const { world, owners, watch } = begin(['shake', 'shake'], true)
  removeEntity(world, owners[0])
  expect(watch(60).at(-1)).toBe(100.3)
})

describe.each(OFFSETS)('a %s that follows its array to the object of another entity', (first) => {
  test.each([1 / 60, 3])('adds up with the punch and the shake of others there (dt %f)', (dt) => {
    const { world, eid, sprite, Sprites, names, play, watch } = newGame(100.3)
    const others = [addEntity(world), addEntity(world)]
    play('punch', false)
    for (const [i, kind] of [first, 'shake'].entries()) {
      Sprites[others[i]] = { x: 100 }
      playTween(world, others[i], ACTIONS[kind](Sprites, names.arrayKeys))
    }
    watch(5)
    for (const other of others) Sprites[other] = Sprites[eid]
    for (let time = 0; time < 3; time += dt) updateTweens(world, dt)
    expect(sprite.x).toBeCloseTo(first === 'push' ? 105.3 : 100.3, 9)
  })
})

describe.each(OFFSETS)('a %s through one array', (first) => {
  test.each(KINDS)('meets a %s of another entity through another array', (second) => {
    for (const kinds of [
      [first, second],
      [second, first],
    ]) {
      const { world, sprite, play, watch } = newGame(100.3)
      const [Bodies, eid] = [[], addEntity(world)]
      const keys = createClip({
        channels: [{ component: Bodies, fields: 'x', times: [0, 1], values: [0, 6] }],
      })
      Bodies[eid] = sprite
      play(kinds[0], false)
      watch(7)
      playTween(world, eid, ACTIONS[kinds[1]](Bodies, keys))
      watch(7)
      expect(watch(90)).toEqual(closeTo(begin(kinds, true).watch(90)))
    }
  })
})

test('offsets through two arrays part when one of them is given another object', () => {
  const { world, eid, sprite, Sprites, play, watch } = newGame(100.3)
  const [Bodies, next] = [[], { x: 300.9 }]
  Bodies[eid] = sprite
  play('shake', false)
  playTween(world, eid, ACTIONS.punch(Bodies))
  Sprites[eid] = next
  watch(60)
  expect([sprite.x, next.x]).toEqual([100.3, 300.9])
})

test('a restore forgets that entities have shared an object since the snapshot', () => {
  const { world, eid, sprite, Sprites, play, watch } = newGame()
  const [other, next] = [addEntity(world), { x: 0 }]
  const snapshot = snapshotTweens(world)
  const run = () => {
    restoreTweens(world, snapshot)
    Sprites[eid] = Sprites[other] = sprite
    ;[sprite.x, next.x] = [10.3, 20.6]
    play('push', true)
    play('to', false)
    playTween(world, other, ACTIONS.spring(Sprites), { priority: 1 })
    Sprites[eid] = next
    return [watch(70), next.x]
  }
  expect(run()).toEqual(run())
})
