import { RoleField } from '../actions/role'
import { checkOptions, invalid, isObject } from '../base/errors'
import type { TweenWorld } from '../base/tween-world'
import { cancel } from '../engine/end'
import { watchEntity } from '../engine/removals'
import { entityInRole } from '../engine/roles'
import { runtimeOf } from '../engine/runtime-of'
import { RigField } from '../rigs/rig-field'
import { type Rig, Rigs } from '../rigs/rigs'
import type { Runtime } from '../runtime/runtime'
import { useFeature } from '../state/features'
import { Outcome } from '../state/status'
import { UntakenField } from './untaken-field'

/**
 * What the names in a clip's channels mean on one entity.
 *
 * @example
 * const rig: RigDefinition = { nodes: [head, arm], names: ['head', 'arm'] }
 */
export interface RigDefinition {
  /** The entities that a channel's `target` means, by index. 0 leaves a place empty. */
  nodes: ArrayLike<number>
  /** Their names, in the same order. Of equal names the first counts. */
  names?: readonly (string | undefined)[]
  /** The index of each one's parent, or −1 for one at the top, so that a mask reaches all below a bone. */
  parents?: ArrayLike<number>
  /** The components that a channel's `component` means, by name. */
  components?: Readonly<Record<string, object>>
}

/**
 * Says what the channels mean of clips that are played on `root`. It replaces any rig that the entity had,
 * and cancels the tweens that were using that.
 *
 * @example
 * addRig(world, robot, { nodes: [head, arm], names: ['head', 'arm'], components: { translation: Position } })
 */
export function addRig(world: TweenWorld, root: number, definition: RigDefinition): void {
  const runtime = runtimeOf(world)
  putRig(runtime, makeRig(runtime, root, definition))
}

/** Throws if the definition is bad. The rig is not the entity's yet. */
export function makeRig(runtime: Runtime, root: number, definition: RigDefinition): Rig {
  const { entities, tweens } = runtime
  entities.checkAlive('root', root)
  checkOptions(definition, ['nodes', 'names', 'parents', 'components'])
  const { names = [], components = {} } = definition
  if (!isObject(definition.nodes)) throw invalid('nodes', 'an array of entities', definition.nodes)
  const nodes = Array.from(definition.nodes)
  for (const [i, node] of nodes.entries()) entities.checkAlive(`nodes[${i}]`, node)
  if (!isObject(components) || !Object.values(components).every(isObject))
    throw invalid('components', 'an object of components', components)
  const rigs = useFeature(runtime, Rigs)
  const hierarchy = rigs.hierarchyOf(names, definition.parents ?? [], nodes.length)
  return {
    root,
    hierarchy,
    nodes,
    pose: undefined,
    components: rigs.copyOf(components),
    serial: ++tweens.made,
  }
}

export function putRig(runtime: Runtime, rig: Rig): void {
  const { tweens, entityTweens, ecs } = runtime
  const { root, nodes } = rig
  const rigs = useFeature(runtime, Rigs)
  const users = rigs.of(root) ? tweens.inOrderMade(entityTweens.involving(root & ecs.indexMask)) : []
  for (const slot of users) {
    if (usesRig(runtime, slot, root)) runtime.perform(() => cancel(runtime, slot, Outcome.Removed))
  }
  rigs.byIndex.set(root & ecs.indexMask, rig)
  for (const eid of [root, ...nodes]) watchEntity(runtime, eid)
}

function usesRig(runtime: Runtime, slot: number, root: number): boolean {
  return runtime.tweens.actionOf(slot).fields.some((field) => {
    const hasRole = field instanceof RoleField
    const entity = hasRole ? entityInRole(runtime, slot, field.role) : runtime.tweens.targetOf(slot)
    const inner = hasRole ? field.inner : field
    return entity === root && (inner instanceof UntakenField ? inner.under : inner) instanceof RigField
  })
}

/**
 * The entity of a rig's node, by name or index. 0 if there is no such node, or it has been removed.
 *
 * @example
 * const hand = getRigNode(world, knight, 'hand.R')
 */
export function getRigNode(world: TweenWorld, root: number, node: string | number): number {
  const { features, entities } = runtimeOf(world)
  const rigs = features.get(Rigs)
  entities.checkId('root', root)
  if (typeof node !== 'string' && typeof node !== 'number') throw invalid('node', 'a name or an index', node)
  return rigs?.node(rigs.of(root), node) ?? 0
}
