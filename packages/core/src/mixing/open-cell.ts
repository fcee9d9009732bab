import type { Access } from '../fields/access'
import { type Channel, Kind } from '../fields/channel'
import type { Item } from '../fields/items'
import { ObjectChannel } from '../fields/object-channel'
import type { Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import { useFeature } from '../state/features'
import { areCommon } from './cell'
import { Mixer } from './mixer'
import { isThroughArray, type MovableCell } from './movable-cell'
import { namedCell, sharerOf } from './object-cells'
import { sharedOf } from './shared-field'
import { Strays } from './strays'

export type CellKind<Made> = new (...parts: ConstructorParameters<typeof MovableCell>) => Made

/** The cell of some fields of the playhead's entity: of one number, or of the four of a rotation. */
export function openCell<Made extends MovableCell>(
  head: Playhead,
  channels: readonly Channel[],
  Type: CellKind<Made>,
): Made {
  const { runtime, eid } = head
  const shared = waysOfSharer(head, channels)
  const ways = waysInUse(head, shared ?? channels)
  let cell: MovableCell | undefined
  for (let i = 0; i < ways.length; i++) {
    const found = findCell(runtime, ways[i], head)
    cell ??= found
    if (!found || isOn(found, head, ways)) continue
    // A swap since the last tick may have left a rotation with its numbers in two objects.
    if (!useFeature(runtime, Strays).mend(found)) throw isMixed(channels[0], eid)
    head.point(runtime, eid)
    return openCell(head, channels, Type)
  }
  cell ??= newCell(head, ways, Type)
  head.point(runtime, eid)
  if (shared) cell.goToObject()
  if (ways !== channels || isThroughArray(channels[0])) useFeature(runtime, Strays)
  if (areCommon(channels)) cell.nameDirectly(channels)
  return cell as Made
}

/** Whether a cell that has one of the accessed numbers has just those. */
function isOn(cell: MovableCell, access: Access, ways: readonly Channel[]): boolean {
  if (cell.channels.length !== ways.length) return false
  return ways.length === 1 || ways.every((way) => cell.has(way, access))
}

function isMixed({ field }: Channel, eid: number): Error {
  return new TypeError(
    `${field.name} of entity ${eid} cannot take additive rotations and additive numbers at once.`,
  )
}

/** The cell on the accessed number. That of an object which entities share may be on another of them. */
export function findCell(runtime: Runtime, channel: Channel, access: Access): MovableCell | undefined {
  const own = sharedOf(channel.claims)?.cellAt(access.index) as MovableCell | undefined
  if (own || !(channel instanceof ObjectChannel)) return own
  const named = namedCell(runtime, channel, access)
  named?.settle()
  return named?.isOpen ? named : undefined
}

/** If another entity has the same object in an array and is using the numbers alone, points at it and gives its channels. */
function waysOfSharer(head: Playhead, channels: readonly Channel[]): readonly Channel[] | undefined {
  const first = findSharer(head, channels[0])
  if (!first) return undefined
  let ways = channels
  if (first.channel.claims !== channels[0].claims) {
    const items = channels.map((channel) => findSharer(head, channel))
    if (!items.every((item): item is Item<Channel> => item?.eid === first.eid)) return undefined
    ways = items.map(({ channel }) => channel)
  }
  head.point(head.runtime, first.eid)
  return ways
}

function findSharer(head: Playhead, channel: Channel): Item<Channel> | undefined {
  if (!isThroughArray(channel) || channel.isInUse(head.index)) return undefined
  return sharerOf(head.runtime, channel, head)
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

function newCell(head: Playhead, channels: readonly Channel[], Type: CellKind<MovableCell>): MovableCell {
  const { runtime, index, eid } = head
  const mixer = useFeature(runtime, Mixer)
  const { spares } = mixer
  const isOnColumn = channels.length === 1 && channels[0].kind !== Kind.Guarded && eid === index
  const cell = spares.at(-1) instanceof Type ? (spares.pop() as MovableCell) : new Type(runtime)
  mixer.seat(cell, isOnColumn ? channels[0] : undefined)
  cell.open(head, channels)
  return cell
}
