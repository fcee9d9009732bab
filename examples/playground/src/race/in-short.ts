// The page's listing: the benchmark's adapter without its other variants. The page runs the adapter itself.
import type { Scene } from '@bitecs-tween/bench/scene'
import { type Ease, playTween, type TweenWorld, to } from 'bitecs-tween'
import type { Columns } from './runners'

export function startSwarm(world: TweenWorld, Position: Columns, scene: Scene, eases: Ease[]): void {
  // #region shown
  // One action for each ease serves the whole swarm: goals and durations are columns.
  const goal = { x: scene.x, y: scene.y }
  const flights = eases.map((ease) => to(Position, goal, { duration: scene.seconds, ease }))
  const options = { onComplete: fly }

  function fly(world: TweenWorld, eid: number): void {
    scene.nextLeg(eid)
    playTween(world, eid, flights[scene.ease[eid]], options)
  }
  for (let eid = 1; eid <= scene.count; eid++) fly(world, eid)
  // #endregion
}
