// Where a tween that is playing would leave one of its fields.

import { Stops } from '../eases/stops'
import type { Field } from '../fields/field'
import type { ActionNode } from '../runtime/action-node'
import { Composite } from './composite'
import type { Leaf, Track } from './track'

/** A step on the field. */
export interface Move {
  /** As the whole action knows it. */
  readonly field: Field
  readonly track: Track
  readonly at: number
  readonly begins: number
  /** The address of the outermost yoyo around it that ends as it began, or 0. */
  readonly yoyo: number
}

/** An action's steps on a number, by all its names, in the order they begin. Empty if an accumulating repeat moves it, or a clip that does not come back. */
export function movesOn(
  names: readonly Field[],
  action: ActionNode,
  words: Float64Array,
  block: number,
): Move[] {
  const moves: Move[] = []
  const isTold = names.every((field) => {
    const visit = (
      node: ActionNode,
      own: readonly Field[],
      at: number,
      begins: number,
      yoyo: number,
    ): boolean => {
      const place = Math.max(...own.map((name) => node.placeOf(name)))
      if (place < 0 || begins === Infinity) return true
      if (!(node instanceof Composite)) {
        const track = (node as Leaf).tracks[place]
        moves.push({ field, track, at, begins, yoyo })
        return !track.settle || yoyo !== 0
      }
      const inYoyo = yoyo || (node.comesBack ? at : 0)
      const inner = node.innerNames(own)
      return (
        !node.accumulates &&
        node.children.every((child, i) =>
          visit(child, inner, at + node.offsets[i], begins + node.beginOf(words, at, i), inYoyo),
        )
      )
    }
    return visit(action, [field], block, 0, 0)
  })
  return isTold ? moves.sort((a, b) => a.begins - b.begins || a.at - b.at) : []
}

/**
 * What the moves leave in the field. One whose end cannot be told counts as no change.
 * @param startOf What a move that has begun would come back to.
 */
export function endOf(moves: readonly Move[], words: Float64Array, startOf: (move: Move) => number): number {
  let value = Number.NaN
  let lastYoyo = 0
  for (const move of moves) {
    const { track, at, yoyo } = move
    let next = Number.NaN
    if (yoyo === 0) next = foresee(track, words, at, value)
    else if (yoyo !== lastYoyo) next = startOf(move)
    if (!Number.isNaN(next)) value = next
    lastYoyo = yoyo
  }
  return value
}

/** The value that it ends on, if it finds `found` in the field. NaN if that cannot be told. */
function foresee(track: Track, words: Float64Array, at: number, found: number): number {
  const goal = track.foresee?.(words, at) ?? words[at + track.goal]
  if (track.easing instanceof Stops) return track.easing.last
  if (track.isRead(words, at)) return goal
  if (track.to === undefined) return found
  return track.relative ? goal + (track.from === undefined ? found : words[at + track.start]) : goal
}
