import { by, parallel, param, sequence, shake, snap, to } from 'bitecs-tween'
import { Position, Score, Sprite } from './state'

// #region shown
const cell = { x: param('x'), y: param('y') }
export const slide = to(Position, cell, { duration: 0.18, ease: 'quadInOut' })
export const fall = to(Position, cell, { duration: param('seconds'), ease: 'bounceOut' })
export const rumble = shake(Position, { x: param('force'), y: param('force') }, { duration: 0.4 })
export const countUp = snap(Score, { shown: Score.total }, { duration: 0.6, ease: 'quadOut' })
// #endregion

export const pop = sequence(
  to(Sprite, { size: 1.25 }, { duration: 0.07, ease: 'quadOut' }),
  to(Sprite, { size: 0, angle: 1.5 }, { duration: 0.18, ease: 'quadIn' }),
)

export const scatter = parallel(
  by(Position, cell, { duration: 0.55, ease: 'expoOut' }),
  to(Sprite, { size: 0, angle: 4 }, { duration: 0.55, ease: 'quadIn' }),
)
