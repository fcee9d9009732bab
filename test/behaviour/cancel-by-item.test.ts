// Finding the tweens that move an object through an array, with and without a catalogue.
import { cancelTweens, playTween, to } from 'bitecs-tween'
import { describe, expect, test } from 'vitest'
import { newGame } from './support/two-ways'

describe.each([0, 100])('cancelling by an object, among %i other tweens,', (others) => {
  function crowdedGame() {
    const game = newGame()
    for (let i = 0; i < others; i++) playTween(game.world, game.eid, to({ x: 0 }, { x: 1 }, { duration: 9 }))
    return game
  }

  test('reaches its tweens through an array', () => {
    const { world, eid, sprite, Sprites, play, watch, endings } = crowdedGame()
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
  })

  test('reaches a tween that has yet to start', () => {
    const { world, eid, sprite, Sprites, play, watch, endings } = crowdedGame()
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
  })

  test('reaches the tweens of a part of an item', () => {
    const { world, eid, Sprites } = crowdedGame()
    const [scale, skew] = [{ x: 1 }, { x: 0 }]
    Sprites[eid] = { scale, skew }
    playTween(world, eid, to(Sprites, { scale: { x: 2 } }, { duration: 1 }))
    for (let i = 0; i < 2; i++) expect(cancelTweens(world, eid, skew)).toBe(false)
    expect(cancelTweens(world, eid, scale)).toBe(true)
  })
})
