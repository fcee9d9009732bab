import { CLASSIC } from './attribute-texts'
import type { Attributes } from './attributes'
import type { Playback } from './tree'

export const PLAYBACK_ATTRIBUTES = ['delay', 'times', 'yoyo', 'gap', 'accumulate', 'label', 'role']

/** Those that every strategy, and every group of them, may have. */
export const COMMON_ATTRIBUTES = ['id', ...PLAYBACK_ATTRIBUTES]

export function readPlayback(attributes: Attributes): Playback | undefined {
  const { names } = attributes.texts
  if (names === CLASSIC || !names.some(isPlayback)) return undefined
  const times = readTimes(attributes)
  const delay = attributes.amount('delay', 'notNegative')
  const yoyo = attributes.flag('yoyo')
  const gap = attributes.amount('gap', 'notNegative')
  const accumulate = attributes.flag('accumulate')
  const label = attributes.text('label')
  const role = attributes.text('role')
  if (times === undefined && (yoyo || accumulate || gap !== undefined))
    attributes.fail(
      'yoyo, gap and accumulate need times. There and back is times="2".',
      yoyo ? 'yoyo' : accumulate ? 'accumulate' : 'gap',
    )
  if ((times ?? 1) === 1 && (delay ?? label ?? role) === undefined) return undefined
  return { delay, times: times ?? 1, yoyo, gap, accumulate, label, role }
}

function isPlayback(name: string): boolean {
  return PLAYBACK_ATTRIBUTES.includes(name)
}

function readTimes(attributes: Attributes): number | undefined {
  const text = attributes.text('times')
  if (text === undefined) return undefined
  if (text.toLowerCase() === 'forever') return Infinity
  return attributes.toNumber("times, unless it is 'forever',", text, 'positiveCount', 'times')
}
