import { addComponent, observe, onRemove, removeEntity } from 'bitecs'

/** On every entity of a spawned model, so that its removal is heard. */
const Member = {}

/** One world's spawned models. */
class Families {
  /** The living entities of each one's model, the root first. */
  readonly byMember = new Map<number, { root: number; members: Set<number> }>()

  constructor(private readonly world: object) {}

  readonly onRemoved = (eid: number): void => {
    const family = this.byMember.get(eid)
    if (!family) return
    this.byMember.delete(eid)
    family.members.delete(eid)
    if (eid === family.root) for (const node of family.members) removeEntity(this.world, node)
  }
}

const worlds = new WeakMap<object, Families>()

/** Makes the nodes go when the root does. A node that went earlier is forgotten, as its id may be reused. */
export function tieToRoot(world: object, root: number, nodes: readonly number[]): void {
  const families = worlds.get(world) ?? new Families(world)
  worlds.set(world, families)
  // Each time, because resetWorld drops observers. bitECS keeps one copy of a callback.
  observe(world, onRemove(Member), families.onRemoved)
  const family = { root, members: new Set([root, ...nodes]) }
  for (const eid of family.members) {
    families.byMember.set(eid, family)
    addComponent(world, eid, Member)
  }
}
