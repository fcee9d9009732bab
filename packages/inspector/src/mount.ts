import type { TweenWorld } from 'bitecs-tween'
import { checkOptions, invalid } from './checks'
import { type Inspector, type InspectorOptions, inspect } from './inspector'
import { createPanel } from './panel/panel'

/**
 * Options of `mountInspector`.
 *
 * @example
 * const options: MountInspectorOptions = { components: { Position }, eid }
 */
export interface MountInspectorOptions extends InspectorOptions {
  /** The element to put the panel in. Without one, it floats in a corner of the page. */
  parent?: Element
  /** The entity to show first. By default, one that has tweens. */
  eid?: number
}

/**
 * An inspector with a panel.
 *
 * @example
 * const inspector: MountedInspector = mountInspector(world)
 * inspector.select(eid)
 * inspector.unmount()
 */
export interface MountedInspector extends Inspector {
  /** Shows an entity's tweens, for example when the player clicks on it. */
  select(eid: number): void
  /** Removes the panel. From then on `update` is plain `updateTweens`, and nothing is timed. */
  unmount(): void
}

const REFRESH_MS = 150

/**
 * Puts a live panel on the page: counts, time per system, the back end, the clocks and one entity's tweens.
 *
 * @example
 * const inspector = mountInspector(world, { components: { Position, Sprite } })
 * inspector.update(dt) // each frame, in place of updateTweens, if you want the systems timed
 */
export function mountInspector(world: TweenWorld, options: MountInspectorOptions = {}): MountedInspector {
  checkOptions(options, ['components', 'parent', 'eid'])
  if (typeof document === 'undefined')
    throw new Error('mountInspector needs a page. In Node or a worker, use createInspector.')
  const { parent, eid } = options
  if (parent !== undefined && parent?.nodeType !== Node.ELEMENT_NODE)
    throw invalid('parent', 'an element', parent)

  let isMounted = true
  const inspector = inspect(world, options, () => isMounted)
  const panel = createPanel(world, inspector, parent === undefined)
  if (eid === undefined) panel.refresh()
  else panel.select(eid)
  const home = parent ?? document.body ?? document.documentElement
  home.append(panel.host)
  const timer = setInterval(panel.refresh, REFRESH_MS)

  return {
    ...inspector,
    select: panel.select,
    unmount() {
      isMounted = false
      clearInterval(timer)
      panel.host.remove()
    },
  }
}
