import { addEntity, createWorld } from 'bitecs'
import { configureTweens, playTween, queueTween, to, updateTweens } from 'bitecs-tween'
import { describe } from 'vitest'

export const BACKENDS = ['simd', 'js'] as const

/** A world with one entity, Float64 columns, and a log of callbacks. */
export function makeGame(backend, world = createWorld()) {
  configureTweens(world, { backend })
  const eid = addEntity(world)
  const Position = { x: new Float64Array(64), y: new Float64Array(64) }
  const log = []
  /** Options that log a tween's ending under `name`. */
  const logged = (name, more = {}) => ({
    onComplete: () => log.push(name),
    onCancel: (_world, _eid, _data, reason) => log.push(`${name}:${reason}`),
    ...more,
  })
  return {
    world,
    eid,
    Position,
    log,
    logged,
    x: (entity = eid) => Position.x[entity],
    y: (entity = eid) => Position.y[entity],
    toX: (x, duration = 1, ease = undefined) => to(Position, { x }, { duration, ease }),
    toY: (y, duration = 1) => to(Position, { y }, { duration }),
    play: (action, options = undefined) => playTween(world, eid, action, options),
    queue: (action, options = undefined) => queueTween(world, eid, action, options),
    tick(dt, times = 1) {
      for (let i = 0; i < times; i++) updateTweens(world, dt)
    },
  }
}

/** A suite that runs on both back ends. `body` gets a function that makes a fresh game. */
export function onBothBackends(title, body) {
  describe.each(BACKENDS)(`${title} (%s)`, (backend) =>
    body((world = undefined) => makeGame(backend, world), backend),
  )
}

/** A quaternion component, with no rotation for each entity. */
export function rotations() {
  const [x, y, z, w] = [0, 0, 0, 1].map((value) => new Float64Array(64).fill(value))
  return { x, y, z, w }
}
