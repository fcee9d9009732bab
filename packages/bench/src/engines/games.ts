import { addEntity, createWorld } from 'bitecs'
import {
  type Action,
  by,
  color,
  type Ease,
  follow,
  from,
  path,
  playTween,
  punch,
  shake,
  slerp,
  spring,
  to,
  updateTweens,
} from 'bitecs-tween'
import {
  agreesOnlyAtEnd,
  CSS_EASE,
  colourOf,
  easeFunction,
  type GameScene,
  HIT,
  HITS,
  KNOCK,
  moveGoals,
  ROAD,
  roadOf,
  rotationOf,
  victimOf,
} from '../games'
import { DT } from '../scene'
import type { Engine } from './driver'

export const engine: Engine = (scene) => {
  const name = scene.name as GameScene
  const { count, x, y, seconds: duration } = scene
  const world = createWorld()
  for (let i = 1; i <= count; i++) addEntity(world)
  const floats = (value = 0) => new Float32Array(count + 1).fill(value)
  const Position = { x: floats(), y: floats() }
  const Sprite = { angle: floats(), flash: floats(), scale: floats(1) }
  const Tint = { r: floats(1), g: floats(1), b: floats(1) }
  const Rotation = { x: floats(), y: floats(), z: floats(), w: floats(1) }
  const colours = Uint32Array.from(x, (_, i) => colourOf(i))

  const shared = (action: Action) => () => action
  const along = (road: typeof ROAD, curve: 'lines' | 'smooth') =>
    path(Position, road, { duration, curve, constantSpeed: true, face: [Sprite, 'angle'] })
  const walk = (curve: 'lines' | 'smooth') => shared(along(ROAD, curve))
  const actions: Record<GameScene, () => (eid: number) => Action> = {
    paths: () => walk('lines'),
    'smooth-paths': () => walk('smooth'),
    'own-paths': () => (eid) => along(roadOf(eid), 'lines'),
    knocks: () => walk('lines'),
    defence: () => walk('lines'),
    css: () => (eid) =>
      to(
        Position,
        { x: x[eid], y: y[eid] },
        { duration: duration[eid], ease: `cubic-bezier(${CSS_EASE.join(', ')})` as Ease },
      ),
    colours: () => shared(color(Tint, colours, { duration })),
    oklab: () => shared(color(Tint, colours, { duration, space: 'oklab' })),
    springs: () => shared(spring(Position, { x, y }, { duration: 20, bounce: 0.5 })),
    slerp: () => (eid) => slerp(Rotation, rotationOf(eid), { duration: duration[eid] }),
    follow: () => shared(follow(Position, { x, y }, { spring: { duration: 0.5, bounce: 0 } })),
    'ease-functions': () => shared(to(Position, { x, y }, { duration, ease: easeFunction })),
  }
  const actionOf = actions[name]()
  const knock = by(Position, { x: KNOCK.way, y: KNOCK.way }, { duration: KNOCK.seconds, additive: true })
  const effects =
    name === 'knocks'
      ? [knock]
      : [
          from(Sprite, { flash: 1 }, { duration: HIT.flash }),
          punch(Sprite, { scale: 0.3 }, { duration: HIT.punch }),
          shake(Position, { x: 3, y: 3 }, { duration: HIT.shake }),
        ]
  let hits = 0

  function hit(): void {
    const eid = victimOf(hits++, count)
    for (let i = 0; i < effects.length; i++) playTween(world, eid, effects[i])
  }

  const finish = () => updateTweens(world, 60)
  const columns = [Position.x, Position.y, Sprite.flash, Sprite.scale]
  const compared = /colours|oklab/.test(name)
    ? Object.values(Tint)
    : name === 'slerp'
      ? Object.values(Rotation)
      : columns
  return {
    start() {
      for (let eid = 1; eid <= count; eid++) playTween(world, eid, actionOf(eid))
    },
    tick() {
      if (name === 'defence' || name === 'knocks') for (let i = 0; i < HITS; i++) hit()
      else if (name === 'follow') moveGoals(scene)
      updateTweens(world, DT)
    },
    valueOf: (eid) => compared.reduce((sum, column) => sum + column[eid], 0),
    ecs: { world, Position },
    finish: agreesOnlyAtEnd(name) ? finish : undefined,
  }
}
