import { MOMENT, ROUNDING } from '../base/time'
import { Composite, compose } from '../nodes/composite'
import type { Track } from '../nodes/track'
import { type ActionNode, toNode, Word } from '../runtime/action-node'
import type { Actions, Composed } from '../runtime/needs'
import type { Playhead } from '../runtime/playhead'
import type { Probe } from '../runtime/probe'
import { shareNumber } from './aliases'
import { locate, placeIn, sinceTaking } from './locate'
import { Sequence } from './sequence'
import { settleFields } from './settle'

/** For each branch, the time of its next cue, and whether that is an end. */
export const CUES = 1
export const ENDINGS = 3
const OPENS = 5

/** Two branches side by side. More are a balanced tree of these, so a cue costs the logarithm of their number. */
export class Pair extends Composite {
  readonly fixedLength: number
  private readonly sharesFields: boolean
  /** Whether its branches may turn out to share a number. */
  private readonly mayShare: boolean

  constructor(first: ActionNode, second: ActionNode) {
    super([first, second], () => OPENS + 1)
    this.fixedLength = Math.max(first.fixedLength, second.fixedLength)
    this.sharesFields = this.fields.length < first.fields.length + second.fields.length
    this.mayShare = this.mayAlias === true && first.fields.length > 0 && second.fields.length > 0
    this.hasContests ||= this.sharesFields || this.mayShare
    const [a, b] = [first.wrapping, second.wrapping]
    if (a && b) this.wrapping = { pass: Math.max(a.pass, b.pass), holds: a.holds && b.holds }
  }

  arrange(words: Float64Array, at: number): void {
    words[at + Word.Length] = Math.max(
      words[at + this.offsets[0] + Word.Length],
      words[at + this.offsets[1] + Word.Length],
    )
    words[at + OPENS] = Math.min(this.branchOpensAt(0, words, at), this.branchOpensAt(1, words, at))
  }

  override opensAt(words: Float64Array, at: number): number {
    return words[at + OPENS]
  }

  private branchOpensAt(branch: number, words: Float64Array, at: number): number {
    const child = this.children[branch]
    return child instanceof Composite ? child.opensAt(words, at + this.offsets[branch]) : 0
  }

  override enter(head: Playhead, at: number): void {
    for (let branch = 0; branch < 2; branch++) {
      this.children[branch].enter(head, at + this.offsets[branch])
      keepCue(head, at, branch)
    }
    if (this.isOpen) this.arrange(head.words, at)
    offerCue(head, at)
  }

  override advance(head: Playhead, at: number): void {
    const { horizon, untangle, resizes } = head
    const branch = nextBranch(head, at)
    if (this.sharesFields || (this.mayShare && shareNumber(head, this.children))) {
      head.horizon = Math.min(horizon, head.words[at + CUES + 1 - branch] - 2 * MOMENT)
      if (head.direction < 0) head.untangle = settleFields
    }
    this.children[branch].advance(head, at + this.offsets[branch])
    head.horizon = horizon
    head.untangle = untangle
    keepCue(head, at, branch)
    if (head.resizes !== resizes) this.followFrom(head, at, branch + 1)
    offerCue(head, at)
  }

  override follow(head: Playhead, at: number): boolean {
    const hasMoved = this.followFrom(head, at, 0)
    if (hasMoved) offerCue(head, at)
    return hasMoved
  }

  private followFrom(head: Playhead, at: number, first: number): boolean {
    let hasMoved = false
    for (let branch = first; branch < 2; branch++) {
      const child = this.children[branch]
      if (!(child.isOpen && child instanceof Composite && child.follow?.(head, at + this.offsets[branch])))
        continue
      keepCue(head, at, branch)
      hasMoved = true
    }
    this.arrange(head.words, at)
    return hasMoved
  }

  locate(probe: Probe, at: number): Track | undefined {
    const { time } = probe
    if (!this.writes(0, probe) || !this.writes(1, probe))
      return this.locateIn(this.writes(0, probe) ? 0 : 1, probe, at)

    // The branch that took the field last has it.
    const second = this.sinceIn(1, probe, at, time, 1, Infinity)
    const first = this.sinceIn(0, probe, at, time, 1, second)
    if (Math.min(first, second) < Infinity)
      return this.locateIn(second <= first + ROUNDING ? 1 : 0, probe, at)

    // Neither has yet, so it is as the one that will take it first finds it.
    const ofSecond = this.locateIn(1, probe, at)
    const { found, at: stepAt, time: stepTime, direction, shift } = probe
    probe.time = time
    const ofFirst = this.locateIn(0, probe, at)
    if (ofFirst && !(ofSecond && stepTime > probe.time + ROUNDING)) return ofFirst
    probe.found = found
    probe.at = stepAt
    probe.time = stepTime
    probe.direction = direction
    probe.shift = shift
    return ofSecond
  }

  sinceTaking(probe: Probe, at: number, time: number, direction: number): number {
    const second = this.sinceIn(1, probe, at, time, direction, Infinity)
    return Math.min(second, this.sinceIn(0, probe, at, time, direction, second))
  }

  /** Infinity for a branch that cannot beat `best`, which spares a long timeline from asking all its entries. */
  private sinceIn(
    branch: number,
    probe: Probe,
    at: number,
    time: number,
    direction: number,
    best: number,
  ): number {
    const branchAt = at + this.offsets[branch]
    const opens = this.branchOpensAt(branch, probe.words, at)
    const closes = probe.words[branchAt + Word.Length]
    const [longest, shortest] = direction > 0 ? [time - opens, time - closes] : [closes - time, opens - time]
    if (longest < 0 || shortest > best || !this.writes(branch, probe)) return Infinity
    return sinceTaking(this.children[branch], probe, branchAt, time, direction)
  }

  private writes(branch: number, probe: Probe): boolean {
    return placeIn(this.children[branch], probe) >= 0
  }

  private locateIn(branch: number, probe: Probe, at: number): Track | undefined {
    return locate(this.children[branch], probe, at + this.offsets[branch])
  }
}

export function keepCue({ words, cue, ending }: Playhead, at: number, branch: number): void {
  words[at + CUES + branch] = cue
  words[at + ENDINGS + branch] = ending ? 1 : 0
}

export function offerCue(head: Playhead, at: number): void {
  const branch = nextBranch(head, at)
  head.cue = head.words[at + CUES + branch]
  head.ending = head.words[at + ENDINGS + branch] === 1
}

/** At one moment ends come before starts, and then the branches go in the order of play. */
function nextBranch({ words, direction }: Playhead, at: number): number {
  const first = words[at + CUES] - words[at + ENDINGS] * MOMENT
  const second = words[at + CUES + 1] - words[at + ENDINGS + 1] * MOMENT
  return second < first - direction * ROUNDING ? 1 : 0
}

/** Actions that may play at the same time as themselves. One that recurs gets offsets of its own. */
export function apart(nodes: readonly ActionNode[]): ActionNode[] {
  const taken = new Set<object>()
  return nodes.map((node) => {
    if (!node.twin) return node
    const offsets = node.fields.filter((field) => field.isOffset)
    if (offsets.some(({ base }) => taken.has(base))) return node.twin()
    for (const { base } of offsets) taken.add(base)
    return node
  })
}

export function together(nodes: readonly ActionNode[]): ActionNode {
  if (nodes.length <= 1) return nodes[0] ?? new Sequence([])
  const half = nodes.length >> 1
  return new Pair(together(nodes.slice(0, half)), together(nodes.slice(half)))
}

/**
 * Plays actions together, and ends with the last of them.
 *
 * @example
 * parallel(rise, sequence(wait(0.5), fadeOut))
 */
export function parallel<List extends unknown[]>(...actions: Actions<List>): Composed<List> {
  const nodes = actions.map((action, i) => toNode(`Argument ${i + 1} of parallel`, action))
  return compose(nodes, (children) => together(apart(children)))
}
