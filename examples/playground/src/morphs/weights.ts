import { hasComponent } from 'bitecs'
import { getMorphWeights, MorphWeights, playTween, type TweenWorld, to } from 'bitecs-tween'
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
  const meshes = objects.flatMap((object, place) =>
    object instanceof Mesh && hasComponent(world, nodes[place], MorphWeights)
      ? [{ object, eid: nodes[place] }]
      : [],
  )
  const sliders = meshes.flatMap(({ object, eid }) =>
    Object.entries(object.morphTargetDictionary ?? {}).map(([name, index]) => {
      const label = [meshes.length > 1 && object.name, /^\d+$/.test(name) && 'target', name]
        .filter(Boolean)
        .join(' ')
      const { node, show } = createSlider(label, RANGE, (weight) => {
        // #region shown
        // A slider:
        playTween(world, eid, to(MorphWeights, { [index]: weight }, { duration: 0.15, ease: 'quadOut' }))
        // #endregion
      })
      // One that is being used shows the goal, not the way there.
      return { node, update: () => node.matches(':focus-within') || show(getMorphWeights(world, eid)[index]) }
    }),
  )
  const none = element('p', 'hint', 'This model has no morph targets.')
  byId('weights').replaceChildren(...(sliders.length > 0 ? sliders.map(({ node }) => node) : [none]))
  return () => {
    for (const { update } of sliders) update()
  }
}
