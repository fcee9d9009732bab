import { checkOptions, invalid, isObject, isSeconds, SECONDS, unknown } from '../base/errors'
import { MOMENT } from '../base/time'
import { Composite, compose } from '../nodes/composite'
import type { Track } from '../nodes/track'
import { type Action, ActionNode, type Needing, toNode, Word } from '../runtime/action-node'
import type { Composed } from '../runtime/needs'
import type { Playhead } from '../runtime/playhead'
import type { Probe } from '../runtime/probe'
import { locate, sinceTaking } from './locate'
import { apart, together } from './parallel'
import { Sequence } from './sequence'

/**
 * An action, a label or both, at a place in a timeline.
 *
 * @example
 * const overlapping: TimelineEntry = { action: fadeIn, at: '>', offset: -0.1 }
 */
export interface TimelineEntry {
  action?: Action
  /** Names this place, for later entries and for `seekTween`. */
  label?: string
  /**
   * Seconds from the timeline's start; an earlier label; or `'<'` or `'>'` for the start or end of
   * the previous action. By default, the end of everything so far.
   */
  at?: number | string
  /** Seconds to add. A negative one makes an overlap, but nothing begins before 0. */
  offset?: number
}

/** What `timeline` takes, with the needs of each action inferred. */
type Given<List extends readonly unknown[]> = {
  [I in keyof List]:
    | string
    | Needing<List[I]>
    | (Omit<TimelineEntry, 'action'> & { action?: Needing<List[I]> })
}

enum Own {
  /** When its action begins and ends, in the timeline. */
  Begins = 1,
  Ends = 2,
  /** The latest end of this entry and all before it. */
  Latest = 3,
  Count = 4,
}

/** An entry of a timeline. Entries are prepared in order, so each can read the times of those before it. */
class Placed extends Composite {
  readonly fixedLength = Number.NaN
  /** Its address in the timeline's block. */
  address = 0

  constructor(
    private readonly body: ActionNode,
    label: string | undefined,
    private readonly isMark: boolean,
    private readonly previous: Placed | undefined,
    private readonly anchor: readonly [entry: Placed, word: Own] | undefined,
    private readonly lead: number,
  ) {
    super([body], () => Own.Count)
    this.label = label
    this.hasLabels ||= label !== undefined
    this.hasLiveDurations ||= previous?.hasLiveDurations === true
    this.isOpen ||= previous?.isOpen === true
  }

  arrange(words: Float64Array, at: number): void {
    words[at + Own.Begins] = this.findBeginning(words, at)
    this.resize(words, at)
  }

  private findBeginning(words: Float64Array, at: number): number {
    const { anchor } = this
    return Math.max((anchor ? words[at - this.address + anchor[0].address + anchor[1]] : 0) + this.lead, 0)
  }

  /** One that has begun stays where it is. */
  override follow(head: Playhead, at: number): boolean {
    const { words, time, origin, direction } = head
    const begins = words[at + Own.Begins]
    const moves =
      this.findBeginning(words, at) !== begins && (direction < 0 || origin + begins > time - MOMENT)
    if (moves) this.enter(head, at)
    else this.resize(words, at)
    return moves
  }

  private resize(words: Float64Array, at: number): void {
    const { previous } = this
    const timeline = at - this.address
    const begins = words[at + Own.Begins]
    words[at + Own.Ends] = begins + words[at + this.offsets[0] + Word.Length]
    // A label alone does not make the timeline longer.
    words[at + Word.Length] = this.isMark ? 0 : words[at + Own.Ends]
    words[at + Own.Latest] = Math.max(
      words[at + Word.Length],
      previous ? words[timeline + previous.address + Own.Latest] : 0,
    )
  }

  override opensAt(words: Float64Array, at: number): number {
    return words[at + Own.Begins]
  }

  override beginOf(words: Float64Array, at: number): number {
    return words[at + Own.Begins]
  }

  override enter(head: Playhead, at: number): void {
    if (this.isOpen) this.arrange(head.words, at)
    if (head.words[at + Own.Begins] === Infinity) head.cue = Infinity
    else this.visit(head, at, true)
  }

  override advance(head: Playhead, at: number): void {
    this.visit(head, at, false)
  }

  private visit(head: Playhead, at: number, entering: boolean): void {
    const { origin } = head
    head.origin += head.direction * head.words[at + Own.Begins]
    if (entering) this.body.enter(head, at + this.offsets[0])
    else this.body.advance(head, at + this.offsets[0])
    head.origin = origin
    if (this.isOpen) this.resize(head.words, at)
  }

  locate(probe: Probe, at: number): Track | undefined {
    probe.time -= probe.words[at + Own.Begins]
    return locate(this.body, probe, at + this.offsets[0])
  }

  sinceTaking(probe: Probe, at: number, time: number, direction: number): number {
    return sinceTaking(this.body, probe, at + this.offsets[0], time - probe.words[at + Own.Begins], direction)
  }
}

/** Collects entries, and resolves what each is placed by. */
class Entries {
  readonly all: Placed[] = []
  private readonly labels = new Map<string, Placed>()
  private lastAction: Placed | undefined = undefined

  add(name: string, { action, label, at, offset = 0 }: TimelineEntry, body: ActionNode): void {
    if (
      label !== undefined &&
      (typeof label !== 'string' || /^[<>]?$/.test(label) || this.labels.has(label))
    ) {
      throw invalid(`the label of ${name.toLowerCase()}`, 'a name that no other entry has', label)
    }
    if (!Number.isFinite(offset)) throw invalid('offset', 'a finite number of seconds', offset)
    if (at !== undefined && typeof at !== 'string' && !isSeconds(at))
      throw invalid('at', `a label or ${SECONDS}`, at)

    const lead = typeof at === 'number' ? at + offset : offset
    const placed = new Placed(body, label, action === undefined, this.all.at(-1), this.anchorOf(at), lead)
    this.all.push(placed)
    if (label !== undefined) this.labels.set(label, placed)
    if (action !== undefined) this.lastAction = placed
  }

  private anchorOf(at: TimelineEntry['at']): [Placed, Own] | undefined {
    if (typeof at === 'number') return undefined
    if (at === undefined) return this.all.length > 0 ? [this.all[this.all.length - 1], Own.Latest] : undefined
    if (at === '<' || at === '>')
      return this.lastAction && [this.lastAction, at === '<' ? Own.Begins : Own.Ends]
    const labelled = this.labels.get(at)
    if (!labelled) throw unknown('earlier label', at, [...this.labels.keys(), '<', '>'])
    return [labelled, Own.Begins]
  }
}

function assignAddresses(node: ActionNode, address: number): void {
  if (node instanceof Placed) node.address = address
  else if (node instanceof Composite) {
    for (const [i, child] of node.children.entries()) assignAddresses(child, address + node.offsets[i])
  }
}

/**
 * Places actions in time, where they may overlap. A bare action goes at the end of everything so far,
 * and a bare string labels that place.
 *
 * @example
 * timeline(slideIn, 'shown', { action: fadeIn, at: '<', offset: 0.1 }, { action: pulse, at: 'shown' })
 */
export function timeline<List extends unknown[]>(...entries: Given<List>): Composed<List> {
  const nameOf = (i: number): string => `Argument ${i + 1} of timeline`
  const given = (entries as (Action | string | TimelineEntry)[]).map((entry, i): TimelineEntry => {
    if (typeof entry === 'string') return { label: entry }
    if (entry instanceof ActionNode || !isObject(entry)) return { action: toNode(nameOf(i), entry) }
    checkOptions(entry, ['action', 'label', 'at', 'offset'])
    if (entry.action === undefined && entry.label === undefined)
      throw invalid(nameOf(i), 'given an action or a label', entry)
    return { ...entry }
  })
  const bodies = given.map(({ action }, i) =>
    action === undefined ? new Sequence([]) : toNode(nameOf(i), action),
  )
  return compose(bodies, (children) => {
    const placed = new Entries()
    const actions = apart(children)
    for (const [i, body] of actions.entries()) placed.add(nameOf(i), given[i], body)
    const root = together(placed.all)
    assignAddresses(root, 0)
    const own = given.map((entry, i) => ({ ...entry, action: entry.action && actions[i] }))
    root.recipe = { kind: 'timeline', options: { entries: own } }
    return root
  })
}
