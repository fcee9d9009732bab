import { mapList } from '../map-list'
import type { StrategiesNode, StrategyNode } from '../reading/tree'
import { applyPlayback } from './apply-playback'
import { compileStrategy } from './compile-strategy'
import { allPresent, isOpen, join, type OpenPiece, type Piece } from './piece'
import type { Unit } from './unit'

const DEFAULT_TICK = 1 / 30

type Part = Piece | OpenPiece

/** What one entity plays: an effect, or the inside of a single. */
export function compileBody(node: StrategiesNode, unit: Unit): Piece | undefined {
  const part = compileGroup(node, DEFAULT_TICK, unit)
  return part && isOpen(part) ? part.alone() : part
}

function compileGroup(node: StrategiesNode, outerTick: number, unit: Unit): Part | undefined {
  unit.depth++
  const parts = unit.admits(node.place) ? compileChildren(node, outerTick, unit) : [undefined]
  unit.depth--
  if (!allPresent(parts)) return undefined
  if (!parts.some(isOpen)) return applyPlayback(node, join(parts as Piece[], node.isSerial), unit)
  return withPlayback(node, node.isSerial ? close(parts, true, once) : sideBySide(node, parts, unit), unit)
}

function compileChildren({ children }: StrategiesNode, outerTick: number, unit: Unit): (Part | undefined)[] {
  const parts: (Part | undefined)[] = []
  let tick: number | undefined
  for (let i = 0; i < children.length; i++) {
    const child = children[i]
    if (child.kind !== 'strategy' || child.key !== 'frame') continue
    const result = compileStrategy(child, outerTick, unit)
    if (!result || !('tick' in result)) parts.push(withPlayback(child, result, unit))
    else if (tick === undefined || tick === result.tick) tick = result.tick
    else
      unit.linker.problems.add(
        child.place,
        'A group has one frame. Put this one in a <strategys> of its own.',
      )
  }
  tick ??= outerTick
  for (let i = 0; i < children.length; i++) {
    const child = children[i]
    if (child.kind === 'strategys') parts.push(compileGroup(child, tick, unit))
    else if (child.key !== 'frame')
      parts.push(withPlayback(child, compileStrategy(child, tick, unit) as Part | undefined, unit))
  }
  // A piece keeps the list, and a copy has no room to spare.
  return parts.slice()
}

/** What is delayed or repeated cannot be cut short, so an open strategy then plays once. */
function withPlayback(
  node: StrategyNode | StrategiesNode,
  part: Part | undefined,
  unit: Unit,
): Part | undefined {
  if (!node.playback || !part) return part
  return applyPlayback(node, isOpen(part) ? part.once() : part, unit)
}

/** A parallel group, some of whose parts are open. */
function sideBySide(node: StrategiesNode, parts: readonly Part[], unit: Unit): Part | undefined {
  const bounded = parts.filter((part): part is Piece => !isOpen(part) && part.isBounded)
  const lasting = (seconds: number): Piece | undefined => close(parts, false, (open) => open.lasting(seconds))
  const unbounded = (): Piece | undefined => close(parts, false, alone)
  if (bounded.length === 0) {
    // A group that only loops is as open as its children, which lets frames have a tick of their own.
    const loops = parts.some((part) => isOpen(part) && part.loops)
    return loops ? { loops, lasting, once: unbounded, alone: unbounded } : unbounded()
  }
  const seconds = join(bounded, false).length
  if (!Number.isNaN(seconds)) return seconds === Infinity ? unbounded() : lasting(seconds)
  unit.linker.problems.add(
    node.place,
    "An open strategy runs until its siblings end, and a sibling's length is not known until it plays. " +
      'Give that sibling a number for its duration, or put the open one in a serial group.',
  )
  return undefined
}

const once = (open: OpenPiece): Piece | undefined => open.once()
const alone = (open: OpenPiece): Piece | undefined => open.alone()

function close(parts: readonly Part[], isSerial: boolean, settle: typeof once): Piece | undefined {
  const pieces = mapList(parts, (part) => (isOpen(part) ? settle(part) : part))
  return allPresent(pieces) ? join(pieces, isSerial) : undefined
}
