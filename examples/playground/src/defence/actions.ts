import { arc, by, from, parallel, param, path, punch, shake, spring, to } from 'bitecs-tween'
import { LANES } from './road'
import { Enemy, Look, Place } from './state'

// #region shown
// One action for each lane serves every enemy, at its own speed.
export const walks = LANES.map((lane) =>
  path(Place, lane, { curve: 'lines', speed: Enemy.speed, face: [Place, 'angle'] }),
)

// The shake and the punch lie on top of the walk.
export const hit = parallel(
  from(Look, { flash: 1 }, { duration: 0.25 }),
  punch(Look, { scale: 0.7 }, { duration: 0.3 }),
  shake(Place, { x: 3, y: 3 }, { duration: 0.3 }),
)
export const death = to(
  Look,
  { scale: 2.2, alpha: 0, flash: { from: 1, to: 1 } },
  { duration: 0.35, ease: 'quadOut' },
)
export const float = parallel(
  by(Place, { y: -36 }, { duration: 0.8, ease: 'cubicOut' }),
  to(Look, { alpha: 0 }, { duration: 0.8, ease: 'quartIn' }),
)
export const lob = arc(Place, { x: param('x'), y: param('y') }, { duration: 0.45, lift: { y: -45 } })
// #endregion

export const blast = to(Look, { scale: { from: 0.2, to: 1 }, alpha: 0 }, { duration: 0.35, ease: 'quadOut' })
export const recoil = punch(Look, { scale: -0.25 }, { duration: 0.35 })
export const raise = spring(Look, { scale: { from: 0, to: 1 } }, { duration: 0.7, bounce: 0.5 })
