import { type Action, sequence, spawn, type TweenWorld } from 'bitecs-tween'
import type { Definition, GroupNode, SingleNode } from '../reading/tree'
import { applyPlayback } from './apply-playback'
import { compileBody } from './compile-strategies'
import { allPresent, join, type Piece, shared } from './piece'
import type { Compiled, Unit } from './unit'

/** A definition of fewer elements is too small to meet the core's own limits. */
const SMALL = 200

export function compileDefinition(definition: Definition, unit: Unit): Compiled | undefined {
  const { root, place } = definition
  const { facts } = unit
  const whole = root.kind === 'group' ? compilePart(root, unit) : afterStart(compileBody(root, unit))
  const piece = whole && (facts.size < SMALL ? shared(whole) : unit.buildNow(place, whole))
  return piece && { length: piece.length, isBounded: piece.isBounded, build: piece.build, definition, facts }
}

function afterStart(body: Piece | undefined): Piece | undefined {
  if (!body) return undefined
  let action: Action | undefined
  const build = (start?: Action): Action => {
    action ??= body.build()
    return start ? sequence(start, action) : action
  }
  return { length: body.length, isBounded: body.isBounded, build }
}

function compilePart(node: SingleNode | GroupNode, unit: Unit): Piece | undefined {
  if (!unit.admits(node.place)) return undefined
  if (node.kind === 'single') return applyPlayback(node, compileSingle(node, unit), unit)
  const pieces = node.children.map((child) => compilePart(child, unit))
  return allPresent(pieces) ? applyPlayback(node, join(pieces, node.isSerial), unit) : undefined
}

function compileSingle({ single, body, place }: SingleNode, unit: Unit): Piece | undefined {
  const { setup, problems } = unit.linker
  unit.image = single.image
  unit.facts.hasRoles = false
  const piece = afterStart(compileBody(body, unit))
  if (unit.facts.hasRoles)
    problems.add(place, 'A single moves its own entity, so nothing in it can have a role.')
  if (!piece || unit.facts.hasRoles) return undefined
  const create = (world: TweenWorld, _owner: number, data: unknown): number =>
    setup.spawn?.(world, single, data) ?? 0
  return { length: piece.length, isBounded: true, build: (start) => spawn(create, piece.build(start)) }
}
