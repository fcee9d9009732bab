import { hasComponent } from 'bitecs'
import { getMorphWeights, getTweenState, MorphWeights, playTweens, type TweenWorld, to } from 'bitecs-tween'
import { Mesh, type Object3D } from 'three'
import { byId, element } from '../shell/dom'
import { createSlider } from '../shell/slider'

const RANGE = { min: -0.5, max: 1.5, step: 0.01, value: 0 }

/** Makes a slider for each morph weight of a spawned model, and gives the function that keeps them up to date. */
export function showWeights(
  world: TweenWorld,
  nodes: ArrayLike<number>,
  objects: readonly Object3D[],
): () => void {
  // The primitives of one mesh have its targets in common.
  const meshes = new Map<Object3D, { targets: Record<string, number>; eids: number[] }>()
  for (const [place, object] of objects.entries()) {
    if (!(object instanceof Mesh && hasComponent(world, nodes[place], MorphWeights))) continue
    const owner = (object.userData.isPrimitive && object.parent) || object
    const { targets = object.morphTargetDictionary ?? {}, eids = [] } = meshes.get(owner) ?? {}
    meshes.set(owner, { targets, eids: [...eids, nodes[place]] })
  }
  const sliders = [...meshes].flatMap(([owner, { targets, eids }]) =>
    Object.entries(targets).map(([name, index]) => {
      const label = [meshes.size > 1 && owner.name, /^\d+$/.test(name) && 'target', name]
        .filter(Boolean)
        .join(' ')
      let handle = 0
      const { node, show } = createSlider(label, RANGE, (weight) => {
        // #region shown
        // A slider:
        const slide = to(MorphWeights, { [index]: weight }, { duration: 0.15, ease: 'quadOut' })
        ;[handle] = playTweens(world, eids, slide)
        // #endregion
      })
      // One that has just been moved shows the goal, not the way there.
      const isMoving = (): boolean => getTweenState(world, handle) !== 'ended' || node.matches(':active')
      return { node, update: () => isMoving() || show(getMorphWeights(world, eids[0])[index]) }
    }),
  )
  const none = element('p', 'hint', 'This model has no morph targets.')
  byId('weights').replaceChildren(...(sliders.length > 0 ? sliders.map(({ node }) => node) : [none]))
  return () => {
    for (const { update } of sliders) update()
  }
}
