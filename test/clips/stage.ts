import { clip, createClip } from 'bitecs-tween'
import { onBothBackends } from '../support/game'

function withClips(game) {
  const keys = (values, fields = 'x') =>
    createClip({ channels: [{ component: game.Position, fields, times: [0, 1], values }] })
  return {
    ...game,
    x: (eid = game.eid) => Math.round(game.x(eid) * 1e9) / 1e9,
    keys,
    ramp: (from, to, options = undefined) => clip(keys([from, to]), options),
    pose: (value, options = undefined) => clip(keys([value, value]), { mode: 'hold', ...options }),
  }
}

/** A suite on both back ends, whose games can make clips of one second. */
export function clipSuite(title, body) {
  onBothBackends(title, (makeGame) => body(() => withClips(makeGame())))
}
