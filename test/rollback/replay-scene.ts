import { getTweenBackend } from 'bitecs-tween'
import { makeMixedScene } from '../support/mixed-scene'

/** The first digits of the SHA-256 of what `playReplay` writes, on every engine. */
export const PINNED_HASH = '5c1f09fc38fad6f8'

/** Plays a long, fixed scene, and writes every value and callback in it. Gives the back end that really ran. */
export function playReplay(backend, write) {
  const { world, step } = makeMixedScene(backend)
  let state = 1
  const draw = () => {
    state = (state * 48_271) % 2_147_483_647
    return state >> 8
  }
  for (let i = 0; i < 20_000; i++) {
    const { values, log } = step([draw(), draw(), draw()])
    write(Float64Array.from(values))
    write(log.join())
  }
  return getTweenBackend(world)
}
