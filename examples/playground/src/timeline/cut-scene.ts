import { addEntity } from 'bitecs'
import {
  type Ease,
  getDuration,
  playTween,
  punch,
  role,
  shake,
  type TweenWorld,
  timeline,
  to,
} from 'bitecs-tween'
import { Actor, paintScene } from './scene-art'
import type { Reel } from './transport'

type Goals = Partial<Record<keyof typeof Actor, number>>

export function playCutScene(world: TweenWorld, canvas: HTMLCanvasElement): Reel {
  const roles = { saucer: addEntity(world), crate: addEntity(world), title: addEntity(world) }
  const place = (eid: number, x: number, y: number, size: number): void => {
    for (const column of Object.values(Actor)) column[eid] = 0
    Actor.x[eid] = x
    Actor.y[eid] = y
    Actor.size[eid] = size
  }
  const move = (name: keyof typeof roles, goals: Goals, duration: number, ease?: Ease) =>
    role(name, to(Actor, goals, { duration, ease }))

  // #region shown
  const abduction = timeline(
    move('saucer', { x: 240, y: 80 }, 1.3, 'backOut'),
    move('saucer', { beam: 1 }, 0.4, 'expoOut'),
    role('crate', shake(Actor, { x: 4, angle: 0.2 }, { duration: 0.6, seed: 1 })),
    { action: move('crate', { y: 90, angle: 5, size: 0 }, 1.4, 'cubicIn'), at: '>', offset: -0.1 },
    move('saucer', { beam: 0 }, 0.25),
    { action: role('saucer', punch(Actor, { size: 0.25 }, { duration: 0.6 })), at: '<' },
    move('saucer', { x: 580, y: -10, angle: -0.4 }, 0.8, 'backIn'),
    { action: move('title', { size: 1 }, 1.3, 'elasticOut'), at: '>', offset: -0.1 },
  )
  const start = () => playTween(world, 0, abduction, { roles, keep: true })
  // #endregion

  function play(): number[] {
    place(roles.saucer, -70, 20, 1)
    place(roles.crate, 240, 237, 1)
    place(roles.title, 240, 130, 0)
    return [start()]
  }

  return { play, seconds: () => getDuration(abduction), draw: () => paintScene(canvas, roles) }
}
