import {
  $internal,
  addComponent,
  hasComponent,
  type InternalWorld,
  observe,
  onRemove,
  removeEntity,
} from 'bitecs'
import { addTweenExtension, type TweenExtension } from 'bitecs-tween'

/** On every entity of a spawned model, so that its removal is heard. */
const Member = {}

/** The entities that a model was spawned with, the root first. */
type Family = readonly number[]

/** One world's spawned models. */
class Families {
  /** A node that went before its root is not here, as its id may be reused. */
  private readonly byMember = new Map<number, Family>()
  /** What the snapshots since the last change share. */
  private copy: ReadonlyMap<number, Family> | undefined = undefined

  constructor(private readonly world: object) {}

  /** The living entities of a root's model, or none if it is no root. */
  membersOf(root: number): number[] {
    const family = hasComponent(this.world, root, Member) ? this.byMember.get(root) : undefined
    return family?.[0] === root ? family.filter((eid) => this.byMember.get(eid) === family) : []
  }

  get entities(): number[] {
    return [...this.byMember.keys()]
  }

  add(eid: number, family: Family): void {
    // Each time, because resetWorld drops observers. bitECS keeps one copy of a callback.
    observe(this.world, onRemove(Member), this.onRemoved)
    this.byMember.set(eid, family)
    this.copy = undefined
    addComponent(this.world, eid, Member)
  }

  /** Models that are spawned later are the game's to remove, and stay tied until then. */
  snapshot(): () => void {
    this.copy ??= new Map(this.byMember)
    const { copy } = this
    const { entityComponents } = (this.world as InternalWorld)[$internal]
    return () => {
      for (const [eid, family] of this.copy === copy ? [] : copy)
        if (this.byMember.get(eid) !== family && entityComponents.has(eid)) this.add(eid, family)
    }
  }

  private readonly onRemoved = (eid: number): void => {
    const family = this.byMember.get(eid)
    this.byMember.delete(eid)
    this.copy = undefined
    for (const node of family?.[0] === eid ? family : [])
      if (this.byMember.get(node) === family) removeEntity(this.world, node)
  }
}

const worlds = new WeakMap<object, Families>()

/** Makes the nodes go when the root does. */
export function tieToRoot(world: object, family: Family): void {
  const families = worlds.get(world) ?? new Families(world)
  worlds.set(world, families)
  addFamilies()
  for (const eid of family) families.add(eid, family)
}

/** Takes the models' families into snapshots and saves. */
export function addFamilies(): void {
  addTweenExtension(FAMILIES)
}

const FAMILIES: TweenExtension = {
  name: 'bitecs-tween/gltf',

  snapshot: (world) => worlds.get(world)?.snapshot(),

  save(world, _handles, entities) {
    const families = worlds.get(world)
    const all = families && (entities ?? families.entities).map((root) => families.membersOf(root))
    const saved = all?.filter((members) => members.length > 1)
    return saved?.length ? saved : undefined
  },

  load(world, list, { entityOf }) {
    const families = list.flatMap((members) => {
      try {
        return [(members as number[]).map((eid) => entityOf(eid))]
      } catch {
        // This world lacks the model, or has spawned its own copy.
        return []
      }
    })
    return () => {
      for (const family of families) if (!family.includes(0)) tieToRoot(world, family)
    }
  },
}
