import { $internal, addComponent, hasComponent, type InternalWorld, observe, onRemove } from 'bitecs'
import { addTweenExtension } from 'bitecs-tween'

type Visitor<Binding> = (world: object, eid: number, binding: Binding) => void

/**
 * What the entities of one world are bound to. A removed entity lets go, so a recycled id inherits nothing.
 * Its callbacks are made once, so that a tick makes none.
 */
export class Bindings<Binding> {
  /** The component through which removals are heard. resetWorld tells nobody, but does take it away. */
  private readonly tag = {}
  private readonly byEntity = new Map<number, Binding>()
  /** What the snapshots since the last change share. */
  private copy: ReadonlyMap<number, Binding> | undefined = undefined

  constructor(
    private readonly world: object,
    private readonly hooks: { update?: Visitor<Binding>; release?: Visitor<Binding> },
  ) {}

  get(eid: number): Binding | undefined {
    return hasComponent(this.world, eid, this.tag) ? this.byEntity.get(eid) : undefined
  }

  set(eid: number, binding: Binding): void {
    // Each time, because resetWorld drops observers. bitECS keeps one copy of a callback.
    observe(this.world, onRemove(this.tag), this.onRemoved)
    addComponent(this.world, eid, this.tag)
    this.byEntity.set(eid, binding)
    this.copy = undefined
  }

  delete(eid: number): void {
    this.byEntity.delete(eid)
    this.copy = undefined
  }

  /** An entity that is first bound later stays so: a renderer does not bind it again when the game replays. */
  snapshot(): () => void {
    this.copy ??= new Map(this.byEntity)
    const { copy } = this
    const { entityComponents } = (this.world as InternalWorld)[$internal]
    return () => {
      for (const [eid, binding] of this.copy === copy ? [] : copy)
        if (this.get(eid) !== binding && entityComponents.has(eid)) this.set(eid, binding)
    }
  }

  updateAll(): void {
    this.byEntity.forEach(this.update)
  }

  private readonly update = (binding: Binding, eid: number): void => {
    if (hasComponent(this.world, eid, this.tag)) this.hooks.update?.(this.world, eid, binding)
    else this.delete(eid)
  }

  private readonly onRemoved = (eid: number): void => {
    const binding = this.byEntity.get(eid)
    this.delete(eid)
    if (binding) this.hooks.release?.(this.world, eid, binding)
  }
}

/** A kind of binding. `update` is its system's work for one entity, and `release` follows a removal. */
export function defineBindings<Binding>(
  name: string,
  hooks: {
    update?: Visitor<Binding>
    release?: Visitor<Binding>
  },
): (world: object) => Bindings<Binding> {
  const worlds = new WeakMap<object, Bindings<Binding>>()
  const extension = {
    name: `bitecs-tween/three ${name}`,
    snapshot: (world: object) => worlds.get(world)?.snapshot(),
  }
  return (world) => {
    let bindings = worlds.get(world)
    if (!bindings) {
      bindings = new Bindings(world, hooks)
      worlds.set(world, bindings)
      addTweenExtension(extension)
    }
    return bindings
  }
}
