import { createHash } from 'node:crypto'
import { getTweenBackend } from 'bitecs-tween'
import { makeMixedScene } from '../support/mixed-scene'

/** Plays a long, fixed scene. Gives a hash of every value and callback in it, and the back end that really ran. */
export function hashReplay(backend) {
  const { world, step } = makeMixedScene(backend)
  const hash = createHash('sha256')
  let state = 1
  const draw = () => {
    state = (state * 48_271) % 2_147_483_647
    return state >> 8
  }
  for (let i = 0; i < 20_000; i++) {
    const { values, log } = step([draw(), draw(), draw()])
    hash.update(Float64Array.from(values)).update(log.join())
  }
  return { backend: getTweenBackend(world), hash: hash.digest('hex').slice(0, 16) }
}
