// Morphs and rigs. Those of an entity that the loading world lacks are left out.
import { makeRig, putRig } from '../clips/add-rig'
import { makePosedRig } from '../crowds/add-skeleton'
import { setComponent } from '../ecs/bitecs'
import { makeMorph } from '../morphs/add-morph'
import type { Morph } from '../morphs/morph'
import { MorphWeights } from '../morphs/morph-weights'
import { Morphs, morphsOf } from '../morphs/morphs'
import type { Pose } from '../rigs/pose'
import { type Rig, Rigs } from '../rigs/rigs'
import { Transform } from '../rigs/transforms'
import type { Runtime } from '../runtime/runtime'
import { useFeature } from '../state/features'
import { readCount } from './codecs'
import { damaged } from './faults'
import { FORMAT, type Saved } from './format'
import type { Loading, Saving } from './streams'

export interface SavedModels {
  readonly morphs: Saved<'MORPH'>[]
  readonly rigs: Saved<'RIG'>[]
}

/** With `entities`, those that they and their tweens use. */
export function saveModels({ runtime, slots }: Saving, entities: readonly number[] | undefined): SavedModels {
  const { features, ecs } = runtime
  const [morphs, rigs] = [features.get(Morphs), features.get(Rigs)]
  const used = entities && (morphs || rigs) && usedBy(runtime, slots, entities)
  const saved: SavedModels = { morphs: [], rigs: [] }
  for (const root of used ?? rigs?.byIndex.items.flatMap((rig) => rig?.root ?? []) ?? []) {
    const rig = rigs?.of(root)
    if (!rigs || !rig) continue
    saved.rigs.push(saveRig(rigs, rig))
    for (const node of rig.nodes.keys()) used?.add(rigs.node(rig, node))
  }
  for (const morph of used
    ? Array.from(used, (eid) => morphs?.at(eid & ecs.indexMask))
    : (morphs?.byIndex.items ?? []))
    if (morph) saved.morphs.push({ eid: morph.eid, mesh: morph.mesh, weights: [...morph.weights] })
  return saved
}

function usedBy({ tweens }: Runtime, slots: readonly number[], entities: readonly number[]): Set<number> {
  const used = new Set(entities)
  for (const slot of slots.filter((each) => tweens.isLive(each))) {
    used.add(tweens.targetOf(slot))
    for (const eid of tweens.roles.get(slot)?.values() ?? []) used.add(eid)
  }
  return used
}

function saveRig(rigs: Rigs, rig: Rig): Saved<'RIG'> {
  const { root, nodes, hierarchy, pose, components } = rig
  return {
    root,
    nodes: nodes.map((_, place) => rigs.node(rig, place) || undefined),
    names: nodes.map((_, place) => hierarchy.names[place] ?? null),
    parents: pose ? [] : hierarchy.parents,
    components: Object.entries(components).map(([name, component]) => ({ name, component })),
    pose: pose && { skeleton: pose.skeleton, numbers: [...pose.page] },
  }
}

/** The morphs and rigs of a save. One that the entity has already stays, and so do the tweens that use it. */
export class LoadedModels {
  private readonly morphs = new Map<
    number,
    { morph: Morph; weights: readonly number[]; former: Morph | undefined }
  >()
  private readonly rigs = new Map<number, { rig: Rig; former: Rig | undefined }>()
  private readonly poses = new Map<Pose, readonly number[]>()
  private readonly runtime: Runtime

  constructor(loading: Loading) {
    this.runtime = loading.runtime
    for (let left = readCount(loading); left > 0; left--) this.addMorph(FORMAT.MORPH.read(loading))
    for (let left = readCount(loading); left > 0; left--) this.addRig(FORMAT.RIG.read(loading))
  }

  /** Runs `check` as if they were in place. */
  suppose<Result>(check: () => Result): Result {
    const { runtime } = this
    const show = (isLoaded: boolean): void => {
      for (const [index, { morph, former }] of this.morphs)
        morphsOf(runtime).byIndex.set(index, isLoaded ? morph : former)
      for (const [index, { rig, former }] of this.rigs)
        useFeature(runtime, Rigs).byIndex.set(index, isLoaded ? rig : former)
    }
    show(true)
    try {
      return check()
    } finally {
      show(false)
    }
  }

  putInPlace(): void {
    for (const { morph, weights, former } of this.morphs.values()) {
      if (morph !== former) morphsOf(this.runtime).add(morph)
      morph.weights.set(weights)
    }
    for (const { rig } of this.rigs.values()) putRig(this.runtime, rig)
    for (const [{ page }, numbers] of this.poses) page.set(numbers)
  }

  /** Each adds a component, so the game's observers may run. */
  *additions(): Iterable<() => void> {
    for (const { morph } of this.morphs.values())
      yield () => setComponent(this.runtime.world, morph.eid, MorphWeights, true)
  }

  private addMorph({ eid, mesh, weights }: Saved<'MORPH'>): void {
    const { runtime } = this
    const index = eid & runtime.ecs.indexMask
    if (eid === 0) return
    if (this.morphs.has(index)) throw damaged('an entity in it has two morphs')
    if (weights.length !== mesh.targetNames.length) {
      throw new RangeError(
        `The save has ${weights.length} morph weights for entity ${eid}, but its mesh has ${mesh.targetNames.length} targets.`,
      )
    }
    const former = morphsOf(runtime).at(index)
    this.morphs.set(index, {
      morph: former?.mesh === mesh ? former : makeMorph(runtime, eid, mesh),
      weights,
      former,
    })
  }

  private addRig({ root, nodes, names, parents, components, pose }: Saved<'RIG'>): void {
    const { runtime } = this
    const rigs = useFeature(runtime, Rigs)
    const former = rigs.of(root)
    // A client may have spawned its own copy of the model, and know only the root by the server's id.
    if (root === 0 || (former && nodes.includes(0))) return
    if (nodes.includes(0))
      throw new RangeError(
        `The save has a rig for entity ${root}, but this world or entityMap lacks its node ${nodes.indexOf(0)}.`,
      )
    if (names.length !== nodes.length) throw damaged('a rig in it has not a name for each node')
    if (pose && pose.numbers.length !== pose.skeleton.restPose.length) {
      throw new RangeError(
        `The save has a pose of ${pose.numbers.length / Transform.Length} bones for entity ${root}, but its skeleton has ${pose.skeleton.hierarchy.count}.`,
      )
    }
    const named = Object.fromEntries(components.map(({ name, component }) => [name, component]))
    const rig = pose
      ? makePosedRig(runtime, root, pose.skeleton, named)
      : makeRig(runtime, root, {
          nodes: nodes.map((node) => node ?? 0),
          parents,
          names: names.map((name) => name ?? undefined),
          components: named,
        })
    const index = root & runtime.ecs.indexMask
    const shapeOf = (each: Rig): object => ({ ...saveRig(rigs, each), pose: undefined })
    const stays =
      former && former.pose?.skeleton === pose?.skeleton && isSame(shapeOf(former), shapeOf(rig), 4)
    if (!stays) this.rigs.set(index, { rig, former: rigs.byIndex.get(index) })
    if (pose) this.poses.set((stays ? former : rig).pose as Pose, pose.numbers)
  }
}

/** Deep enough to tell two components with the same members for one. */
function isSame(a: unknown, b: unknown, depth: number): boolean {
  if (a === b) return true
  if (depth === 0 || !a || !b || typeof a !== 'object' || typeof b !== 'object' || ArrayBuffer.isView(a))
    return false
  const [ours, theirs] = [Object.entries(a), Object.entries(b)]
  return (
    ours.length === theirs.length &&
    ours.every(([key, member], i) => key === theirs[i][0] && isSame(member, theirs[i][1], depth - 1))
  )
}
