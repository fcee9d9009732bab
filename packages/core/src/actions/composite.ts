import type { Field } from '../fields/field'
import type { Play } from '../tweens/play-context'
import type { Playhead } from '../tweens/playhead'
import { ActionNode } from './action'
import type { Probe } from './probe'

const DEEPEST = 1000
const LARGEST = 16_777_216

/** A node made of others. Their words follow its own. */
export abstract class Composite extends ActionNode {
  /** A name for the time at which its child begins. */
  label: string | undefined = undefined
  hasLabels = false
  hasRoles = false
  /** Whether its child moves another entity than it is given. */
  movesOthers = false
  /** Each child's address, from this node's. */
  readonly offsets: readonly number[]

  /** @param ownWords How many words it needs for itself, given how many fields it has. */
  constructor(
    readonly children: readonly ActionNode[],
    ownWords: (fields: number) => number,
  ) {
    super()
    const fields = new Set<Field>()
    for (const child of children) {
      for (const field of child.fields) fields.add(field)
      this.depth = Math.max(this.depth, child.depth + 1)
      this.hasLabels ||= child instanceof Composite && child.hasLabels
      this.hasRoles ||= child instanceof Composite && child.hasRoles
      this.hasCalls ||= child.hasCalls
      this.hasLiveDurations ||= child.hasLiveDurations
      this.runsGameCode ||= child.runsGameCode
      this.hasContests ||= child.hasContests
    }
    this.fields = [...fields]
    this.size = ownWords(fields.size)
    this.offsets = children.map((child) => {
      this.size += child.size
      return this.size - child.size
    })
    if (this.depth > DEEPEST) {
      throw new RangeError(
        `Actions nest at most ${DEEPEST} deep. Give one sequence or parallel many actions.`,
      )
    }
    if (this.size > LARGEST) {
      throw new RangeError(
        'This action has more than about 3 million steps. Use repeat for those that recur.',
      )
    }
  }

  prepare(play: Play, at: number): void {
    const { children, offsets } = this
    for (let i = 0; i < children.length; i++) children[i].prepare(play, at + offsets[i])
    this.arrange(play.runtime.arena.words, at)
  }

  override measure(head: Playhead, at: number): void {
    const { children, offsets } = this
    for (let i = 0; i < children.length; i++) {
      if (children[i].hasLiveDurations) children[i].measure(head, at + offsets[i])
    }
    this.arrange(head.words, at)
  }

  /** Does `locate`, of locate.ts, for this node. */
  abstract locate(probe: Probe, at: number): boolean

  /** Does `sinceTaking` likewise. */
  abstract sinceTaking(probe: Probe, at: number, time: number, direction: number): number

  /** A time before which it does nothing. */
  opensAt(_words: Float64Array, _at: number): number {
    return 0
  }

  /** When a child first begins, in this node's time. */
  beginOf(_words: Float64Array, _at: number, _child: number): number {
    return 0
  }

  /** Fills its own words from the children's lengths, some of which may still be NaN. */
  protected abstract arrange(words: Float64Array, at: number): void
}
