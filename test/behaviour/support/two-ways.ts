// A sprite that is reached directly and through an array of objects, and an action of each kind for both ways.
import { addEntity, createWorld } from 'bitecs'
import {
  by,
  clip,
  createClip,
  from,
  playTween,
  punch,
  repeat,
  sequence,
  shake,
  spring,
  to,
  updateTweens,
  wait,
} from 'bitecs-tween'
import { expect } from 'vitest'

export const ACTIONS = {
  to: (way) => to(way, { x: 10 }, { duration: 1 }),
  by: (way) => by(way, { x: 3 }, { duration: 0.4 }),
  from: (way) => from(way, { x: -4 }, { duration: 0.3 }),
  yoyo: (way) => repeat(to(way, { x: 7 }, { duration: 0.3 }), { yoyo: true, times: 2 }),
  errand: (way) => repeat(to(way, { x: 7 }, { duration: 0.1 }), { yoyo: true, times: 2, gap: 0.5 }),
  loop: (way) => repeat(sequence(by(way, { x: 1 }, { duration: 0.21 }), wait(0.1)), { times: 3 }),
  spring: (way) => spring(way, { x: 9 }, { duration: 0.5 }),
  shake: (way) => shake(way, { x: 2 }, { duration: 0.7, seed: 1 }),
  punch: (way) => punch(way, { x: 2 }, { duration: 0.6 }),
  push: (way) => by(way, { x: 5 }, { duration: 0.6, additive: true }),
  clip: (_way, keys) => clip(keys),
  layer: (_way, keys) => clip(keys, { additive: true }),
}
export const KINDS = Object.keys(ACTIONS)

export function newGame(x = 0) {
  const world = createWorld()
  const [other, eid] = [addEntity(world), addEntity(world)]
  const sprite = { x, y: 0 }
  const Sprites = []
  Sprites[eid] = sprite
  const endings = []
  const [arrayKeys, directKeys] = [Sprites, sprite].map((component) =>
    createClip({ channels: [{ component, fields: 'x', times: [0, 1], values: [0, 6] }] }),
  )
  const names = {
    Sprites,
    sprite,
    arrayKeys,
    directKeys,
    onEnd: (_world, _eid, data, ending) => endings.push(`${data} ${ending}`),
  }
  /** A direct one is another entity's, so that nothing can go by the owner. */
  const play = (kind, isDirect, options?) => {
    const action = isDirect ? ACTIONS[kind](sprite, directKeys) : ACTIONS[kind](Sprites, arrayKeys)
    return playTween(world, isDirect ? other : eid, action, { onEnd: names.onEnd, data: kind, ...options })
  }
  const watch = (ticks) => Array.from({ length: ticks }, () => updateTweens(world, 1 / 60) && sprite.x)
  return { world, eid, sprite, Sprites, names, endings, play, watch }
}

export const closeTo = (values) => values.map((value) => expect.closeTo(value, 9))

/** Plays a kind through the array on a stand-in, and swaps the sprite in once `onSprite` has run. */
export function swapInto(kind, onSprite, options?) {
  const game = newGame(100)
  const { Sprites, eid, sprite } = game
  Sprites[eid] = { x: 0 }
  game.play(kind, false, { ...options, data: 'array' })
  game.watch(4)
  onSprite(game)
  Sprites[eid] = sprite
  return game
}

export function alone(kind, ticks) {
  const { play, watch } = newGame(100)
  play(kind, true)
  return watch(ticks)
}
