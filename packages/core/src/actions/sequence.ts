import type { Field } from '../fields/field'
import { Composite, compose } from '../nodes/composite'
import type { Track } from '../nodes/track'
import { type ActionNode, toNode, Word } from '../runtime/action-node'
import type { Actions, Composed } from '../runtime/needs'
import type { Playhead } from '../runtime/playhead'
import type { Probe } from '../runtime/probe'
import { locate, sinceTaking } from './locate'

/** Which child is playing. */
export const CURSOR = 1
/** When each child begins. Infinity behind one that is endless. */
const BEGINS = 2

export class Sequence extends Composite {
  readonly fixedLength: number
  private writers: number[][] | undefined = undefined

  constructor(children: readonly ActionNode[]) {
    super(children, () => BEGINS + children.length)
    this.fixedLength = children.reduce((sum, child) => sum + child.fixedLength, 0)
  }

  arrange(words: Float64Array, at: number): void {
    let sum = 0
    for (let i = 0; i < this.offsets.length; i++) {
      words[at + BEGINS + i] = sum
      sum += words[at + this.offsets[i] + Word.Length]
    }
    words[at + Word.Length] = sum
  }

  override beginOf(words: Float64Array, at: number, child: number): number {
    return words[at + BEGINS + child]
  }

  override enter(head: Playhead, at: number): void {
    this.enterFrom(head, at, head.direction > 0 ? 0 : this.children.length - 1)
  }

  override advance(head: Playhead, at: number): void {
    const { origin, direction, words, resizes } = head
    const i = words[at + CURSOR] | 0
    head.origin = origin + direction * words[at + BEGINS + i]
    this.children[i].advance(head, at + this.offsets[i])
    head.origin = origin
    if (head.resizes !== resizes) this.resizeFrom(head.words, at, i)
    if (head.cue === Infinity) this.enterFrom(head, at, i + direction)
  }

  /** Enters the first child from `first` on that has a cue. */
  private enterFrom(head: Playhead, at: number, first: number): void {
    const { origin, direction } = head
    head.cue = Infinity
    for (let i = first; i >= 0 && i < this.children.length && head.cue === Infinity; i += direction) {
      const { words, resizes } = head
      if (words[at + BEGINS + i] === Infinity) continue
      words[at + CURSOR] = i
      head.origin = origin + direction * words[at + BEGINS + i]
      this.children[i].enter(head, at + this.offsets[i])
      if (head.resizes !== resizes) this.resizeFrom(head.words, at, i)
    }
    head.origin = origin
  }

  /** Moves the children after one whose length has changed, as far as that moves them. */
  private resizeFrom(words: Float64Array, at: number, first: number): void {
    const { offsets } = this
    for (let i = first; i < offsets.length; i++) {
      const ends = words[at + BEGINS + i] + words[at + offsets[i] + Word.Length]
      const next = i + 1 < offsets.length ? at + BEGINS + i + 1 : at + Word.Length
      if (words[next] === ends) return
      words[next] = ends
    }
  }

  locate(probe: Probe, at: number): Track | undefined {
    const { time, words } = probe
    const writers = this.writersOf(probe)
    // The last writer that has begun, or else the first.
    let low = 0
    let high = writers.length
    while (high - low > 1) {
      const middle = (low + high) >> 1
      if (words[at + BEGINS + writers[middle]] <= time) low = middle
      else high = middle
    }
    for (; low >= 0; low--) {
      const i = writers[low]
      probe.time = time - words[at + BEGINS + i]
      const track = locate(this.children[i], probe, at + this.offsets[i])
      if (track) return track
    }
    return undefined
  }

  sinceTaking(probe: Probe, at: number, time: number, direction: number): number {
    let least = Infinity
    for (const i of this.writersOf(probe)) {
      const childTime = time - probe.words[at + BEGINS + i]
      least = Math.min(
        least,
        sinceTaking(this.children[i], probe, at + this.offsets[i], childTime, direction),
      )
    }
    return least
  }

  /** The places of the children that write the probe's field. */
  private writersOf({ field, aliases }: Probe): number[] {
    if (!aliases) return this.writersByName(field as Field)
    return aliases.flatMap((name) => this.writersByName(name)).sort((a, b) => a - b)
  }

  private writersByName(field: Field): number[] {
    this.writers ??= this.listWriters()
    return this.writers[this.placeOf(field)] ?? []
  }

  private listWriters(): number[][] {
    const writers = this.fields.map((): number[] => [])
    this.children.forEach((child, i) => {
      for (const field of child.fields) writers[this.placeOf(field)].push(i)
    })
    return writers
  }
}

/**
 * Plays actions one after another, with no time lost between them.
 *
 * @example
 * sequence(fadeIn, wait(2), fadeOut)
 */
export function sequence<List extends unknown[]>(...actions: Actions<List>): Composed<List> {
  const nodes = actions.map((action, i) => toNode(`Argument ${i + 1} of sequence`, action))
  return compose(nodes, (children) => new Sequence(children))
}
