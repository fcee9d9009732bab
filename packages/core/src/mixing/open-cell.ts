import type { Channel } from '../fields/channel'
import type { CommonClaims } from '../fields/claims'
import type { Playhead } from '../runtime/playhead'
import { areCommon, type Cell } from './cell'
import { Mixer } from './mixer'
import { sharedOf } from './shared-field'

type Kind<Made> = new (...parts: ConstructorParameters<typeof Cell>) => Made

/** The cell of some fields of the playhead's entity: of one number, or of the four of a rotation. */
export function openCell<Made extends Cell>(
  head: Playhead,
  channels: readonly Channel[],
  Kind: Kind<Made>,
): Made {
  const { runtime, eid } = head
  const cell = openOn(head, waysInUse(head, channels), Kind)
  head.point(runtime, eid)
  if (areCommon(channels)) {
    cell.direct = channels
    for (const { claims } of channels) (claims as CommonClaims).lastCell = cell
  }
  return cell
}

/** As `wayInUse`, for numbers that must stay on one entity. */
function waysInUse(head: Playhead, channels: readonly Channel[]): readonly Channel[] {
  let ways = channels
  for (let i = 0; i < channels.length; i++) {
    const { runtime, eid } = head
    const way = channels[i].wayInUse(head)
    if (head.eid !== eid && !areCommon(ways)) head.point(runtime, eid)
    else if (way !== channels[i]) ways = ways.map((other, place) => (place === i ? way : other))
  }
  return ways
}

function openOn<Made extends Cell>(head: Playhead, channels: readonly Channel[], Kind: Kind<Made>): Made {
  const { runtime, index, eid } = head
  const { claims, field } = channels[0]
  const first = sharedOf(claims)?.cellAt(index)
  let isMixed = first !== undefined && first.channels.length !== channels.length
  for (let i = 1; i < channels.length; i++) isMixed ||= sharedOf(channels[i].claims)?.cellAt(index) !== first
  if (isMixed)
    throw new TypeError(
      `${field.name} of entity ${eid} cannot take additive rotations and additive numbers at once.`,
    )
  if (first) return first as Made
  const mixer = runtime.features.use(Mixer)
  const { spares } = mixer
  const isOnColumn = channels.length === 1 && channels[0].floats.length > 0 && eid === index
  const cell = spares.at(-1) instanceof Kind ? (spares.pop() as Made) : new Kind(runtime)
  mixer.seat(cell, isOnColumn ? channels[0] : undefined)
  cell.open(head, channels)
  return cell
}
