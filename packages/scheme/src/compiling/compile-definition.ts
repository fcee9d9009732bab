import { type Action, sequence, spawn, type TweenWorld } from 'bitecs-tween'
import { EXTRA_PARTS } from '../limits'
import { mapList } from '../map-list'
import type { Definition, GroupNode, SingleNode, StrategiesNode } from '../reading/tree'
import { applyPlayback } from './apply-playback'
import { compileBody } from './compile-strategies'
import { allPresent, join, type Piece, Shared } from './piece'
import { Compiled, type Unit } from './unit'

/** A definition of fewer elements is too small to meet the core's own limits. */
const SMALL = 200

export function compileDefinition(definition: Definition, unit: Unit): Compiled | undefined {
  const { root, place } = definition
  const { facts } = unit
  if (!unit.affords(place, EXTRA_PARTS.definition)) return undefined
  const whole = root.kind === 'group' ? compilePart(root, unit) : compileEntity(root, unit)
  const piece = whole && (facts.size < SMALL ? whole : unit.buildNow(place, whole))
  return piece && new Compiled(piece, definition, facts)
}

function compileEntity(node: StrategiesNode, unit: Unit): Piece | undefined {
  const body = compileBody(node, unit)
  return body && new AfterStart(body)
}

/** One entity's steps, which are built once for plays with a start and without. */
class AfterStart extends Shared {
  override build(start?: Action): Action {
    return start ? sequence(start, super.build()) : super.build()
  }
}

function compilePart(node: SingleNode | GroupNode, unit: Unit): Piece | undefined {
  if (!unit.admits(node.place)) return undefined
  if (node.kind === 'single') return applyPlayback(node, compileSingle(node, unit), unit)
  const pieces = mapList(node.children, (child) => compilePart(child, unit))
  return allPresent(pieces) ? applyPlayback(node, join(pieces, node.isSerial), unit) : undefined
}

function compileSingle({ single, body, place }: SingleNode, unit: Unit): Piece | undefined {
  const { setup, problems } = unit.linker
  unit.image = single.image
  unit.facts.hasRoles = false
  const piece = compileEntity(body, unit)
  if (unit.facts.hasRoles)
    problems.add(place, 'A single moves its own entity, so nothing in it can have a role.')
  if (!piece || unit.facts.hasRoles) return undefined
  const create = (world: TweenWorld, _owner: number, data: unknown): number =>
    setup.spawn?.(world, single, data) ?? 0
  return { length: piece.length, isBounded: true, build: (start) => spawn(create, piece.build(start)) }
}
