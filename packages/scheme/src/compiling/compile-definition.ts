import { type Action, sequence, spawn, type TweenWorld } from 'bitecs-tween'
import type { Definition, GroupNode, SingleNode } from '../reading/tree'
import { applyPlayback } from './apply-playback'
import { compileBody } from './compile-strategies'
import { allPresent, join, type Piece } from './piece'
import type { Compiled, Unit } from './unit'

/** Puts compiled parts together, with `start` played first on each entity. */
type Assembly = (start: Action | undefined) => Piece | undefined

export function compileDefinition(definition: Definition, unit: Unit): Compiled | undefined {
  const { root } = definition
  const assemble = root.kind === 'group' ? compilePart(root, unit) : afterStart(compileBody(root, unit))
  const piece = assemble(undefined)
  if (!piece) return undefined
  const { action, length, isBounded } = piece
  // A library has one `start`, and it is rarely needed.
  let started: Action | undefined
  const startingWith = (start: Action): Action => {
    started ??= assemble(start)?.action ?? action
    return started
  }
  return { action, length, isBounded, definition, facts: unit.facts, startingWith }
}

function afterStart(body: Piece | undefined): Assembly {
  return (start) => (start && body ? { ...body, action: sequence(start, body.action) } : body)
}

function compilePart(node: SingleNode | GroupNode, unit: Unit): Assembly {
  if (!unit.admits(node.place)) return () => undefined
  const assemble = node.kind === 'single' ? compileSingle(node, unit) : compileGroup(node, unit)
  return (start) =>
    applyPlayback(
      node,
      unit.guard(node.place, () => assemble(start)),
      unit,
    )
}

function compileGroup({ children, isSerial }: GroupNode, unit: Unit): Assembly {
  const parts = children.map((child) => compilePart(child, unit))
  return (start) => {
    const pieces = parts.map((assemble) => assemble(start))
    return allPresent(pieces) ? join(pieces, isSerial) : undefined
  }
}

function compileSingle({ single, body }: SingleNode, unit: Unit): Assembly {
  const makeEntity = unit.linker.setup.spawn
  const create = (world: TweenWorld, _owner: number, data: unknown): number =>
    makeEntity?.(world, single, data) ?? 0
  unit.image = single.image
  const assemble = afterStart(compileBody(body, unit))
  return (start) => {
    const piece = assemble(start)
    return piece && { ...piece, action: spawn(create, piece.action) }
  }
}
