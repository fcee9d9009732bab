import { addComponent, hasComponent, observe, onRemove } from 'bitecs'

type Visitor<Binding> = (world: object, eid: number, binding: Binding) => void

/**
 * What the entities of one world are bound to. A removed entity lets go, so a recycled id inherits nothing.
 * Its callbacks are made once, so that a tick makes none.
 */
export class Bindings<Binding> {
  /** The component through which removals are heard. resetWorld tells nobody, but does take it away. */
  private readonly tag = {}
  private readonly byEntity = new Map<number, Binding>()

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
  }

  delete(eid: number): void {
    this.byEntity.delete(eid)
  }

  updateAll(): void {
    this.byEntity.forEach(this.update)
  }

  private readonly update = (binding: Binding, eid: number): void => {
    if (hasComponent(this.world, eid, this.tag)) this.hooks.update?.(this.world, eid, binding)
    else this.byEntity.delete(eid)
  }

  private readonly onRemoved = (eid: number): void => {
    const binding = this.byEntity.get(eid)
    this.byEntity.delete(eid)
    if (binding) this.hooks.release?.(this.world, eid, binding)
  }
}

/** A kind of binding. `update` is its system's work for one entity, and `release` follows a removal. */
export function defineBindings<Binding>(hooks: {
  update?: Visitor<Binding>
  release?: Visitor<Binding>
}): (world: object) => Bindings<Binding> {
  const worlds = new WeakMap<object, Bindings<Binding>>()
  return (world) => {
    let bindings = worlds.get(world)
    if (!bindings) {
      bindings = new Bindings(world, hooks)
      worlds.set(world, bindings)
    }
    return bindings
  }
}
