import { addEntity, createWorld } from 'bitecs'
import { loadTweens, playTween, saveTweens, to, updateTweens } from 'bitecs-tween'

/** A game with two entities, whose ids follow `gap` others. Callbacks log the entity as `a` or `b`. */
export function makeGame(gap = 0) {
  const world = createWorld()
  const [a, b] = Array.from({ length: gap + 2 }, () => addEntity(world)).slice(gap)
  const Position = { x: new Float64Array(64), y: new Float64Array(64) }
  const log = []
  const logger = (name) => (_world, eid, _data, reason) =>
    log.push(`${{ [a]: 'a', [b]: 'b' }[eid] ?? eid} ${reason ?? name}`)
  const callbacks = { onComplete: logger('completed'), onCancel: logger('') }
  const names = { Position, ...callbacks }
  return {
    ...{ world, a, b, Position, log, names, callbacks },
    x: (eid = a) => Position.x[eid],
    toX: (x, duration = 1) => to(Position, { x }, { duration }),
    play: (eid, action, options = {}) => playTween(world, eid, action, { ...callbacks, ...options }),
    tick: (dt) => updateTweens(world, dt),
    save: (options = {}) => saveTweens(world, { names, ...options }),
    /** Loads a save of another such game. */
    load(from, bytes = from.save(), options = {}) {
      const entityMap = new Map([
        [from.a, a],
        [from.b, b],
      ])
      return loadTweens(world, bytes, { names, entityMap, ...options })
    },
  }
}
