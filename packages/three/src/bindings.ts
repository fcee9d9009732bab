import { $internal, addComponent, hasComponent, type InternalWorld, observe, onRemove } from 'bitecs'
import { addTweenExtension } from 'bitecs-tween'
import { Presence } from './presence'

type Release<Binding> = (world: object, eid: number, binding: Binding) => void

/** What the entities of one world are bound to, in dense rows. A removed entity lets go, so a recycled id inherits nothing. */
export class Bindings<Binding> {
  readonly entities: number[] = []
  readonly items: Binding[] = []
  /** For each row, `width` numbers of its system's own. They are NaN when it is set. */
  numbers = new Float64Array(0)
  private readonly rows = new Map<number, number>()
  /** The component through which removals are heard. resetWorld tells nobody, but does take it away. */
  private readonly tag = {}
  private readonly tagged = new Presence()
  /** The world's entities as of the last `observe`. resetWorld replaces them, and drops observers. */
  private observed: object | undefined = undefined
  /** What the snapshots since the last change share. */
  private copy: readonly (readonly [number, Binding])[] | undefined = undefined

  constructor(
    private readonly world: object,
    private readonly width: number,
    private readonly release: Release<Binding> | undefined,
  ) {}

  get(eid: number): Binding | undefined {
    const row = this.rows.get(eid)
    return row !== undefined && hasComponent(this.world, eid, this.tag) ? this.items[row] : undefined
  }

  /** Gives its row. */
  set(eid: number, binding: Binding): number {
    const { world, entities, width } = this
    const { entityComponents } = (world as InternalWorld)[$internal]
    if (this.observed !== entityComponents) observe(world, onRemove(this.tag), this.onRemoved)
    this.observed = entityComponents
    addComponent(world, eid, this.tag)
    const row = this.rows.get(eid) ?? entities.length
    if ((row + 1) * width > this.numbers.length) {
      const longer = new Float64Array(Math.ceil(row * 1.5 + 16) * width)
      longer.set(this.numbers)
      this.numbers = longer
    }
    this.numbers.fill(Number.NaN, row * width, (row + 1) * width)
    this.rows.set(eid, row)
    entities[row] = eid
    this.items[row] = binding
    this.copy = undefined
    return row
  }

  /** The last row takes its place. */
  delete(eid: number): void {
    const { entities, items, rows, width } = this
    const row = rows.get(eid)
    if (row === undefined) return
    const last = entities.length - 1
    entities[row] = entities[last]
    items[row] = items[last]
    this.numbers.copyWithin(row * width, last * width, (last + 1) * width)
    rows.set(entities[row], row)
    rows.delete(eid)
    entities.length = items.length = last
    this.copy = undefined
  }

  /** Before its system goes through the rows: drops those whose entities went unheard. */
  prune(): void {
    const { entities, tagged } = this
    tagged.open(this.world, this.tag)
    for (let row = entities.length - 1; row >= 0; row--)
      if (!tagged.has(entities[row])) this.delete(entities[row])
  }

  /** An entity that is first bound later stays so: a renderer does not bind it again when the game replays. */
  snapshot(): () => void {
    this.copy ??= this.entities.map((eid, row) => [eid, this.items[row]])
    const { copy } = this
    const { entityComponents } = (this.world as InternalWorld)[$internal]
    return () => {
      for (const [eid, binding] of this.copy === copy ? [] : copy)
        if (this.get(eid) !== binding && entityComponents.has(eid)) this.set(eid, binding)
    }
  }

  private readonly onRemoved = (eid: number): void => {
    const binding = this.items[this.rows.get(eid) ?? -1]
    this.delete(eid)
    if (binding) this.release?.(this.world, eid, binding)
  }
}

/** A kind of binding. `release` follows a removal. */
export function defineBindings<Binding>(
  name: string,
  { width = 0, release }: { width?: number; release?: Release<Binding> } = {},
): (world: object) => Bindings<Binding> {
  const worlds = new WeakMap<object, Bindings<Binding>>()
  const extension = {
    name: `bitecs-tween/three ${name}`,
    snapshot: (world: object) => worlds.get(world)?.snapshot(),
  }
  return (world) => {
    let bindings = worlds.get(world)
    if (!bindings) {
      bindings = new Bindings(world, width, release)
      worlds.set(world, bindings)
      addTweenExtension(extension)
    }
    return bindings
  }
}
