import { addComponent } from 'bitecs'
import { getTweenComponents } from 'bitecs-tween'

export function setSpeed(world, eid, value) {
  const { TweenSpeed } = getTweenComponents(world)
  addComponent(world, eid, TweenSpeed)
  TweenSpeed.value[eid] = value
}
