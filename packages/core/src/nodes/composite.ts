import { FOREVER } from '../base/time'
import type { Channel } from '../fields/channel'
import type { Field } from '../fields/field'
import { distinctFields, FieldList } from '../fields/field-list'
import { mayShareMember } from '../fields/property-field'
import { ActionNode, type Heading, type Opening } from '../runtime/action-node'
import type { Play } from '../runtime/play-context'
import type { Playhead } from '../runtime/playhead'
import type { Probe } from '../runtime/probe'
import { foreseeRest } from './foresee-rest'
import type { Track } from './track'

const DEEPEST = 1000
const LARGEST = 16_777_216

/** What a composite takes across a cue in its child's frame. A load stands in for the child, to take it up instead. */
export type Advancing = Pick<ActionNode, 'advance'>

/** A node made of others. Their words follow its own. */
export abstract class Composite extends ActionNode {
  /** A name for the time at which its child begins. */
  label: string | undefined = undefined
  private depth = 1
  hasLabels = false
  hasRoles = false
  /** Whether a role in it holds itself, and so has two names inside for a field that has one outside. */
  nestsRole = false
  /** Whether its child moves another entity than it is given. */
  movesOthers = false
  /** Whether its children's values are shifted from pass to pass. */
  readonly accumulates: boolean = false
  /** Each child's address, from this node's. */
  readonly offsets: readonly number[]

  /** @param ownWords How many words it needs for itself, given how many fields it has. */
  constructor(
    readonly children: readonly ActionNode[],
    ownWords: (fields: number) => number,
  ) {
    super()
    for (const child of children) {
      this.depth = Math.max(this.depth, (child instanceof Composite ? child.depth : 1) + 1)
      this.hasLabels ||= child instanceof Composite && child.hasLabels
      this.hasRoles ||= child instanceof Composite && child.hasRoles
      this.nestsRole ||= child instanceof Composite && child.nestsRole
      this.hasCalls ||= child.hasCalls
      this.hasLiveDurations ||= child.hasLiveDurations
      this.isOpen ||= child.isOpen
      this.varies ||= child.varies
      if (child.checkGoesBack) this.checkGoesBack = child.checkGoesBack
      this.runsGameCode ||= child.runsGameCode
      this.hasContests ||= child.hasContests
      this.mayAlias ||= child.mayAlias
      this.crossFades ||= child.crossFades
      this.travels ||= child.travels
      this.hasAccumulation ||= child.hasAccumulation
    }
    this.fields = distinctFields(children.flatMap((child) => child.fields)).fields
    // With all its fields in one child, it has no aliases but that one's.
    this.mayAlias ||=
      children.every(({ fields }) => fields.length < this.fields.length) &&
      (this.fields.some((field) => field.isIndirect) || mayShareMember(this.fields))
    if (children.some((child) => child.headings)) this.headings = headingsOf(children)
    this.size = ownWords(this.fields.length)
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

  /** What it knows a field of its child as. */
  wrap(field: Field): Field {
    return field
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

  override listOpenings(words: Float64Array, own: Opening, all: Opening[]): void {
    const { at, begins, isTimed } = own
    // It shows nothing, but keeps later steps from showing on its fields.
    if (this.movesOthers) all.push(own)
    for (const [i, node] of this.movesOthers ? [] : this.children.entries()) {
      const lead = this.beginOf(words, at, i)
      // What follows a length that is not known yet has no time, but comes last.
      const isKnown = lead < Infinity
      if (!isKnown && !this.hasLiveDurations) continue
      node.listOpenings(
        words,
        {
          node,
          at: at + this.offsets[i],
          begins: isKnown ? begins + lead : FOREVER,
          isTimed: isTimed && isKnown,
        },
        all,
      )
    }
  }

  override foreseeRest(head: Playhead, rival: number, channel: Channel, ifBack: boolean): void {
    foreseeRest(head, this, rival, channel, ifBack)
  }

  /** Finds the step that decides `probe.field` at `probe.time`, and leaves the probe there. */
  abstract locate(probe: Probe, at: number): Track | undefined

  /** How long before `time`, going in `direction`, it last took `probe.field`. Infinity if it has not. */
  abstract sinceTaking(probe: Probe, at: number, time: number, direction: number): number

  /** Whether it ends as it began, whatever its children do. */
  get comesBack(): boolean {
    return false
  }

  /** Some names of one of its fields, as its children know them. */
  innerNames(names: readonly Field[]): readonly Field[] {
    return names
  }

  /** A time before which it does nothing. */
  opensAt(_words: Float64Array, _at: number): number {
    return 0
  }

  /** When a child first begins, in this node's time. */
  beginOf(_words: Float64Array, _at: number, _child: number): number {
    return 0
  }

  /** The time in this node at which its children are at a time of theirs. */
  outerTime(_words: Float64Array, _at: number, time: number): number {
    return time
  }

  /**
   * For a branch of a timeline, after a length in an earlier one has changed: moves the entries that go by that.
   * True if it has found the branch's next cue anew.
   */
  follow?(head: Playhead, at: number): boolean

  /** Fills its own words from the children's lengths, some of which may still be NaN. */
  abstract arrange(words: Float64Array, at: number): void
}

/** The fields that are headings in every child that has them. */
function headingsOf(children: readonly ActionNode[]): Heading[] {
  const owned = distinctFields(
    children.flatMap(({ fields, headings }) => {
      const turned = new FieldList(headings?.map(([field]) => field) ?? [])
      return fields.filter((field) => turned.placeOf(field) < 0)
    }),
  )
  const all = children.flatMap(({ headings }) => headings ?? []).filter(([field]) => owned.placeOf(field) < 0)
  const turned = distinctFields(all.map(([field]) => field))
  const alongs = turned.fields.map((): Field[] => [])
  for (const [field, along] of all) alongs[turned.placeOf(field)].push(...along)
  return turned.fields.map((field, place) => [field, distinctFields(alongs[place]).fields])
}

/** Makes a composite, which can have a twin if any of its children can. */
export function compose(
  children: readonly ActionNode[],
  make: (children: readonly ActionNode[]) => ActionNode,
): ActionNode {
  const node = make(children)
  if (children.some((child) => child.twin) && !children.includes(node))
    node.twin = () => compose(children.map(twinOf), make)
  return node
}

export function twinOf(node: ActionNode): ActionNode {
  return node.twin?.() ?? node
}
