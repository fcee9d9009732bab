import type { Channel } from '../fields/channel'
import type { Playhead } from '../tweens/playhead'
import { Cell } from './cell'
import { mixerOf } from './mixer'

/** The cell of some fields of the playhead's entity: of one number, or of the four of a rotation. */
export function openCell(head: Playhead, channels: readonly Channel[], Kind: typeof Cell = Cell): Cell {
  const { runtime, index, eid, slot } = head
  const cells = channels.map(({ claims }) => claims.sharing?.cellAt(index))
  const [first] = cells
  if (cells.some((cell) => cell !== first) || (first && first.channels.length !== channels.length)) {
    throw new TypeError(
      `${channels[0].field.name} of entity ${eid} cannot take additive rotations and additive numbers at once.`,
    )
  }
  return (
    first ??
    new Kind(mixerOf(runtime), channels, channels[0].claims.isCommon ? 0 : eid, runtime.tweens.serial(slot))
  )
}
