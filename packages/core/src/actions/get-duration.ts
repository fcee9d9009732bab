import { Arena } from '../base/arena'
import { type Action, toNode, Word } from '../runtime/action-node'
import { Play } from '../runtime/play-context'
import type { Runtime } from '../runtime/runtime'
import type { Named } from '../state/options'

/**
 * How many seconds an action lasts. Infinity if it is endless, and NaN if that depends on a column or a function.
 *
 * @param params Those that it would be played with, if any of its durations is a `param`.
 * @example
 * getDuration(sequence(wait(1), wait(param('rest'))), { rest: 2 }) // 3
 */
export function getDuration(action: Action, params?: Named): number {
  const node = toNode('action', action)
  const arena = new Arena()
  const at = arena.allocate(node.size)
  // Without a world, preparing uses nothing but the arena.
  const play = new Play({ arena } as Runtime)
  play.hasWorld = play.hasTarget = false
  play.options = { params }
  node.prepare(play, at)
  return arena.words[at + Word.Length]
}
