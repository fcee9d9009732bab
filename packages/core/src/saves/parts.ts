// An action as a save counts through it: its parts, depth first, and the fields that its steps and clips move.
import { Call } from '../actions/call'
import { Eased } from '../actions/eased'
import { Pair } from '../actions/parallel'
import { Repeat } from '../actions/repeat-node'
import { Role } from '../actions/role'
import { Spawn } from '../actions/spawn'
import { Until } from '../actions/wait-until'
import { ClipNode } from '../clips/clip-node'
import { Events } from '../clips/events'
import { Space } from '../clips/space-node'
import { SpaceWord } from '../clips/space-phase'
import { AccessorField } from '../fields/accessor-field'
import type { Field } from '../fields/field'
import { isLive } from '../fields/source'
import { Composite } from '../nodes/composite'
import { Span } from '../nodes/span'
import { Step } from '../nodes/step'
import type { Track } from '../nodes/track'
import type { ActionNode } from '../runtime/action-node'
import { crc32 } from './envelope'

/** The numbers are part of the format, through `fingerprint`. */
export enum Kind {
  Wait = 0,
  Call = 1,
  Step = 2,
  Clip = 3,
  Events = 4,
  /** A sequence, or an entry of a timeline. */
  Series = 5,
  Repeat = 6,
  Role = 7,
  Spawn = 8,
  /** It has no numbers and no index, so a save does not depend on how its branches are paired. */
  Parallel = 9,
  /** Its clips follow it. */
  Space = 10,
  Until = 11,
  Eased = 12,
}

/** How far a tween has got in a part. It is absent where the part has nothing to do next. */
export enum Phase {
  Starts = 1,
  Plays = 2,
  /** A spawn that has only its end left. */
  Closes = 3,
}

/** The places of the numbers that every part begins with. */
export enum Lead {
  Length = 0,
  Phase = 1,
  Count = 2,
}

export interface Part {
  readonly kind: Kind
  readonly node: ActionNode
  readonly index: number
  /** Its address, from that of the whole action. */
  readonly at: number
  /** The place of its first number. */
  readonly first: number
  readonly children: Part[]
  readonly moves: Move[]
  readonly role: Role | undefined
  /** Whether it is inside a spawn, and so only the pattern for a child. */
  readonly isSpawned: boolean
  /** Whether it is inside the copy that a fresh repeat starts each pass from, which has read nothing. */
  readonly isBlank: boolean
}

/** One field of one step or clip. */
export interface Move {
  readonly index: number
  readonly part: Part
  readonly track: Track
  /** As the whole action knows it. */
  readonly field: Field
}

function kindOf(node: ActionNode): Kind {
  if (node instanceof Step) return Kind.Step
  if (node instanceof ClipNode) return Kind.Clip
  if (node instanceof Pair) return Kind.Parallel
  if (node instanceof Repeat) return Kind.Repeat
  if (node instanceof Role) return Kind.Role
  if (node instanceof Spawn) return Kind.Spawn
  if (node instanceof Space) return Kind.Space
  if (node instanceof Eased) return Kind.Eased
  if (node instanceof Until) return Kind.Until
  if (node instanceof Composite) return Kind.Series
  if (node instanceof Events) return Kind.Events
  return node instanceof Call ? Kind.Call : Kind.Wait
}

/** Whether a step reads its goals for an entity, which is then the first of its own numbers. */
export function chases({ recipe }: ActionNode): boolean {
  return recipe !== undefined && (recipe.kind === 'home' || recipe.kind === 'follow')
}

/** How many numbers a part has after its lead. */
function countOf(kind: Kind, node: ActionNode): number {
  if (kind === Kind.Step) return node.size - (chases(node) ? 2 : 1)
  if (kind === Kind.Clip) return node.size - 1
  if (kind === Kind.Space) return SpaceWord.Rate - SpaceWord.X
  if (kind === Kind.Repeat)
    return (node.varies ? 5 : 3) + ((node as Repeat).accumulates ? node.fields.length : 0)
  return kind === Kind.Events || kind === Kind.Spawn || kind === Kind.Until ? 1 : 0
}

export class Layout {
  readonly root: Part
  readonly parts: Part[] = []
  /** Without those inside spawns. */
  readonly moves: Move[] = []
  /** How many numbers a tween of it has. */
  count = 0
  private byAddress: Map<number, Part | Move> | undefined = undefined
  private byField: Move[] | undefined = undefined
  private digest: number | undefined = undefined

  constructor(readonly action: ActionNode) {
    this.root = this.add(action, 0, undefined, false, false)
  }

  /** Tells an action that is saved by name from another of that name, to which the numbers would not fit. */
  get fingerprint(): number {
    this.digest ??= digest(this.parts.map(outline))
    return this.digest
  }

  partAt(address: number): Part {
    return this.addresses().get(address) as Part
  }

  /** By the address of the value that it found. */
  moveAt(address: number): Move {
    return this.addresses().get(address) as Move
  }

  /** The first that moves one of the action's fields. */
  moveOf(field: Field): Move {
    if (!this.byField) {
      this.byField = []
      for (const move of this.moves) this.byField[this.action.placeOf(move.field)] ??= move
    }
    return this.byField[this.action.placeOf(field)]
  }

  private addresses(): Map<number, Part | Move> {
    this.byAddress ??= new Map<number, Part | Move>([
      ...this.parts.map((part) => [part.at, part] as const),
      ...this.moves.map((move) => [move.part.at + move.track.found, move] as const),
    ])
    return this.byAddress
  }

  private add(
    node: ActionNode,
    at: number,
    role: Role | undefined,
    isSpawned: boolean,
    isBlank: boolean,
  ): Part {
    const kind = kindOf(node)
    const index = this.parts.length
    const part: Part = {
      kind,
      node,
      index,
      at,
      first: this.count,
      children: [],
      moves: [],
      role,
      isSpawned,
      isBlank,
    }
    if (kind !== Kind.Parallel) {
      this.parts.push(part)
      this.count += Lead.Count + countOf(kind, node)
    }
    if (node instanceof Composite) {
      const scope = node instanceof Role ? node : role
      for (const [i, child] of node.children.entries())
        part.children.push(
          this.add(
            child,
            at + node.offsets[i],
            scope,
            isSpawned || kind === Kind.Spawn,
            isBlank || (kind === Kind.Repeat && i === 2),
          ),
        )
    } else if (!isSpawned) {
      for (const [i, inner] of node.fields.entries()) {
        const track = (node as Step).tracks[i]
        const move = { index: this.moves.length, part, track, field: role?.wrap(inner) ?? inner }
        part.moves.push(move)
        this.moves.push(move)
      }
    }
    return part
  }
}

/** Tells fields from others, to which the numbers that were saved for them would not fit. */
export function fingerprintOf(fields: readonly Field[]): number {
  return digest(namesOf(fields))
}

function digest(texts: readonly string[]): number {
  return crc32(new TextEncoder().encode(texts.join(';')))
}

/** An accessor is called after the first path that met it, which may differ from run to run. */
function namesOf(fields: readonly Field[]): string[] {
  return fields.map((field) => (field instanceof AccessorField || field.isOffset ? '' : field.name))
}

function outline({ kind, node, children }: Part): string {
  const names = kind === Kind.Step || kind === Kind.Clip ? namesOf(node.fields) : []
  const ends = node instanceof Step ? node.tracks.flatMap(({ from, to }) => [from, to]) : []
  const sources = node instanceof Span ? [node.duration, ...ends].map((source) => +isLive(source)) : []
  const times = node instanceof Repeat ? node.times : undefined
  return [kind, node.recipe?.kind, children.length, countOf(kind, node), times, ...names, ...sources].join()
}

/** The layouts of one save or load. */
export class Layouts {
  private readonly all = new Map<ActionNode, Layout>()

  of(action: ActionNode): Layout {
    let layout = this.all.get(action)
    if (!layout) {
      layout = new Layout(action)
      this.all.set(action, layout)
    }
    return layout
  }
}
