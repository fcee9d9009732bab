import type { StrategiesNode, StrategyNode } from '../reading/tree'
import { applyPlayback } from './apply-playback'
import { compileStrategy, isFrame, type Tick } from './compile-strategy'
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
  const whole = node.isSerial
    ? close(node, parts, (open) => open.once(), unit)
    : sideBySide(node, parts, unit)
  return withPlayback(node, whole, unit)
}

function compileChildren(node: StrategiesNode, outerTick: number, unit: Unit): (Part | undefined)[] {
  const frames = new Map<StrategyNode, Part | Tick | undefined>()
  let tick: number | undefined
  for (const child of node.children) {
    if (child.kind !== 'strategy' || !isFrame(child)) continue
    const result = compileStrategy(child, outerTick, unit)
    frames.set(child, result)
    if (!result || !('tick' in result)) continue
    if (tick !== undefined && tick !== result.tick)
      unit.linker.problems.add(
        child.place,
        'A group has one frame. Put this one in a <strategys> of its own.',
      )
    tick = result.tick
  }

  const parts: (Part | undefined)[] = []
  for (const child of node.children) {
    if (child.kind === 'strategys') parts.push(compileGroup(child, tick ?? outerTick, unit))
    else {
      const result = frames.has(child) ? frames.get(child) : compileStrategy(child, tick ?? outerTick, unit)
      if (!result || !('tick' in result)) parts.push(withPlayback(child, result, unit))
    }
  }
  return parts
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

function sideBySide(node: StrategiesNode, parts: readonly Part[], unit: Unit): Part | undefined {
  const lasting = (seconds: number): Piece | undefined =>
    close(node, parts, (open) => open.lasting(seconds), unit)
  const alone = (): Piece | undefined => close(node, parts, (open) => open.alone(), unit)
  const bounded = parts.filter((part): part is Piece => !isOpen(part) && part.isBounded)
  if (bounded.length === 0) {
    // A group that only loops is as open as its children, which lets frames have a tick of their own.
    const loops = parts.some((part) => isOpen(part) && part.loops)
    return loops ? { loops, lasting, once: alone, alone } : alone()
  }
  if (!parts.some(isOpen) || bounded.some((piece) => piece.length === Infinity)) return alone()
  const seconds = bounded.reduce((longest, piece) => Math.max(longest, piece.length), 0)
  if (!Number.isNaN(seconds)) return lasting(seconds)
  unit.linker.problems.add(
    node.place,
    "An open strategy runs until its siblings end, and a sibling's length is not known until it plays. " +
      'Give that sibling a number for its duration, or put the open one in a serial group.',
  )
  return undefined
}

function close(
  node: StrategiesNode,
  parts: readonly Part[],
  settle: (open: OpenPiece) => Piece | undefined,
  unit: Unit,
): Piece | undefined {
  const pieces = parts.map((part) => (isOpen(part) ? settle(part) : part))
  return allPresent(pieces) ? unit.guard(node.place, () => join(pieces, node.isSerial)) : undefined
}
