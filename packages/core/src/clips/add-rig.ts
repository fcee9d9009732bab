import { RoleField } from '../actions/role'
import { checkOptions, invalid, isObject } from '../errors'
import { cancel } from '../tweens/end'
import { Outcome } from '../tweens/status'
import { type Runtime, runtimeOf } from '../world/runtime'
import type { TweenWorld } from '../world/tween-world'
import { RigField } from './rig-field'
import { Rigs } from './rigs'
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
  const { watcher, tweens, homes, ecs } = runtime
  watcher.checkAlive('root', root)
  checkOptions(definition, ['nodes', 'names', 'components'])
  const { names = [], components = {} } = definition
  if (!isObject(definition.nodes)) throw invalid('nodes', 'an array of entities', definition.nodes)
  const nodes = Array.from(definition.nodes)
  for (const [i, node] of nodes.entries()) watcher.checkAlive(`nodes[${i}]`, node)
  if (!Array.isArray(names) || names.length > nodes.length)
    throw invalid('names', 'an array no longer than nodes', names)
  if (!isObject(components) || !Object.values(components).every(isObject))
    throw invalid('components', 'an object of components', components)
  const places = new Map<string, number>()
  for (const [i, name] of names.entries()) {
    if (name !== undefined && typeof name !== 'string') throw invalid(`names[${i}]`, 'a string', name)
    if (name !== undefined && !places.has(name)) places.set(name, i)
  }

  runtime.rigs ??= new Rigs(runtime)
  const { rigs } = runtime
  const users = rigs.of(root) ? tweens.inOrderMade(homes.involving(root & ecs.indexMask)) : []
  for (const slot of users) {
    if (usesRig(runtime, slot, root)) runtime.perform(() => cancel(runtime, slot, Outcome.Removed))
  }
  rigs.byIndex.set(root & ecs.indexMask, {
    root,
    nodes,
    places,
    components: { ...components },
    serial: ++tweens.made,
  })
  for (const eid of [root, ...nodes]) watcher.enlist(eid)
}

function usesRig(runtime: Runtime, slot: number, root: number): boolean {
  return runtime.tweens.actionOf(slot).fields.some((field) => {
    const isCast = field instanceof RoleField
    const entity = isCast ? runtime.casts?.member(slot, field.role) : runtime.tweens.targetOf(slot)
    const inner = isCast ? field.inner : field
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
  const { rigs, watcher } = runtimeOf(world)
  watcher.checkId('root', root)
  if (typeof node !== 'string' && typeof node !== 'number') throw invalid('node', 'a name or an index', node)
  return rigs?.node(rigs.of(root), node) ?? 0
}
