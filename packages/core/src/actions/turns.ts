// What accumulating repeats do to a rotation: pass k is Dᵏ × q, where D takes the first pass's start to its end.

import type { Field } from '../fields/field'
import { multiply, normalize, raise } from '../math/quaternion'
import { Composite } from '../nodes/composite'
import { Own } from '../nodes/repeat-words'
import { type ActionNode, Word } from '../runtime/action-node'
import type { Playhead, Scope } from '../runtime/playhead'
import { AT_START, passEnd } from '../runtime/probe'
import { Role } from './role'
import { findTrack } from './settle'

/** An accumulating repeat around a node. */
interface Level {
  readonly node: Composite
  readonly at: number
  readonly pass: number
  readonly scope: Scope | undefined
  /** As the repeat knows them. */
  fields: readonly Field[]
}

/**
 * What to apply before the four fields of the node at an address, in the passes that its repeats were last visited
 * or probed in. Undefined if there is nothing.
 */
export function findTurn(head: Playhead, at: number, fields: readonly Field[]): Float64Array | undefined {
  const levels = levelsAround(head, at, fields)
  if (!levels.some(({ pass }) => pass > 0)) return undefined
  const { step, shift } = head
  const probe = { ...head.probe }
  const turn = Float64Array.of(0, 0, 0, 1)
  for (const level of levels) {
    head.words[level.at + Own.Shown] = 0
    if (level.pass === 0) continue
    const change = turnOfFirstPass(head, level)
    raise(change, level.pass)
    multiply(turn, 0, change, 0)
  }
  for (const level of levels) head.words[level.at + Own.Shown] = level.pass
  Object.assign(head.probe, probe)
  head.step = step
  head.shift = shift
  return turn
}

/** From the outermost in. */
function levelsAround(
  { runtime: { tweens }, slot, words }: Playhead,
  address: number,
  fields: readonly Field[],
): Level[] {
  const levels: Level[] = []
  const visit = (node: ActionNode, at: number, scope?: Scope): readonly Field[] => {
    if (!(node instanceof Composite)) return fields
    let i = node.offsets.length - 1
    while (at + node.offsets[i] > address) i--
    const inner = visit(node.children[i], at + node.offsets[i], node instanceof Role ? node : scope)
    if (node.accumulates) levels.unshift({ node, at, pass: words[at + Own.Shown], scope, fields: inner })
    return inner.map((field) => node.wrap(field))
  }
  visit(tweens.actionOf(slot), tweens.block(slot))
  return levels
}

function turnOfFirstPass(head: Playhead, { node, at, scope, fields }: Level): Float64Array {
  const { probe } = head
  const [body] = node.children
  const bodyAt = at + node.offsets[0]
  const start = new Float64Array(4)
  const end = new Float64Array(4)
  for (const [i, field] of fields.entries()) {
    probe.time = AT_START
    const first = findTrack(head, scope, body, bodyAt, field)
    start[i] = first ? head.words[probe.at + first.start] : Number.NaN
    passEnd(probe, head.words, bodyAt + Word.Length)
    const last = findTrack(head, scope, body, bodyAt, field)
    head.shift = probe.shift
    last?.findValue(head, probe.at)
    end[i] = head.value
  }
  multiply(end, 0, start, 0, -1)
  // One that is unknown, because the fields were lost, becomes no turn.
  normalize(end, 0)
  return end
}

const product = /* @__PURE__ */ new Float64Array(4)

/** Applies a turn before the rotation at a place. */
export function applyTurn(turn: Float64Array, values: Float64Array, at: number): void {
  for (let i = 0; i < 4; i++) product[i] = turn[i]
  multiply(product, 0, values, at)
  for (let i = 0; i < 4; i++) values[at + i] = product[i]
}
