import { invalid } from '../base/errors'
import type { TweenWorld } from '../base/tween-world'
import { carries, inQueries, onInherit, setComponent } from '../ecs/bitecs'
import { runtimeOf } from '../engine/runtime-of'
import type { Runtime } from '../runtime/runtime'
import { Mesh, type MorphedVertices, type MorphMesh } from './mesh'
import { Morph } from './morph'
import { MorphWeights } from './morph-weights'
import { morphsOf } from './morphs'

/**
 * Gives an entity weights for a mesh, all 0, and the component `MorphWeights`. It replaces any morph it had.
 *
 * @example
 * addMorph(world, eid, face)
 */
export function addMorph(world: TweenWorld, eid: number, mesh: MorphMesh): void {
  const runtime = runtimeOf(world)
  const { ecs, entities } = runtime
  entities.checkAlive('eid', eid)
  if (eid === 0) throw invalid('eid', 'an entity', eid)
  if (!(mesh instanceof Mesh)) throw invalid('mesh', 'a mesh from createMorphMesh', mesh)
  const morphs = morphsOf(runtime)
  const morph = makeMorph(runtime, eid, mesh)
  if (morphs.at(eid & ecs.indexMask)) runtime.perform(() => morphs.add(morph))
  else morphs.add(morph)
  if (ecs.isDying(eid)) morphs.entityRemoved(eid)
  else setComponent(world, eid, MorphWeights, true)
}

/** One that the entity does not have yet. */
export function makeMorph(runtime: Runtime, eid: number, mesh: Mesh): Morph {
  const morphs = morphsOf(runtime)
  if (!morphs.isInherited) inheritMorphs(runtime)
  return new Morph(eid, mesh, morphs.pages.reserve(mesh.targetNames.length), runtime.settings.simd)
}

/** An instance of a prefab gets a morph of its own, with the prefab's mesh and weights. */
function inheritMorphs(runtime: Runtime): void {
  const { world, ecs } = runtime
  const morphs = morphsOf(runtime)
  morphs.isInherited = true
  onInherit(world, MorphWeights, (eid, prefab) => {
    const morph = morphs.at(prefab & ecs.indexMask)
    if (!morph) return
    if (morphs.refused === eid) {
      morphs.refuse(eid)
      return
    }
    try {
      addMorph(world, eid, morph.mesh)
      getMorphWeights(world, eid).set(morph.weights)
    } catch (error) {
      // Thrown through bitECS, it would leave a half-made entity whose id the game never gets.
      runtime.errors.push(error)
      morphs.refuse(eid)
    }
  })
}

/** For an entity that has the component without a morph, as a deserializer leaves it. */
const BARE = {
  weights: /* @__PURE__ */ new Float32Array(0),
  vertices: { position: /* @__PURE__ */ new Float32Array(0) },
}

function morphOf(world: TweenWorld, eid: number): Pick<Morph, 'weights' | 'vertices'> {
  const runtime = runtimeOf(world)
  runtime.entities.checkId('eid', eid)
  const morphs = morphsOf(runtime)
  if (morphs.at(eid & runtime.ecs.indexMask) || !carries(world, eid, MorphWeights)) return morphs.require(eid)
  // The observers of a removal may still read it.
  const isLeaving = !inQueries(world, eid, MorphWeights) || runtime.ecs.isDying(eid)
  return (isLeaving && morphs.departed.get(eid)) || BARE
}

/**
 * An entity's weights, by target index. It is the same array for the morph's life, and may be written to.
 * It is empty if the entity has `MorphWeights` but no morph yet.
 *
 * @example
 * getMorphWeights(world, eid)[0] = 0.5
 */
export function getMorphWeights(world: TweenWorld, eid: number): Float32Array {
  return morphOf(world, eid).weights
}

/**
 * An entity's vertices as of the last morph system. They are the same arrays for the morph's life.
 *
 * @example
 * gl.bufferSubData(gl.ARRAY_BUFFER, 0, getMorphedVertices(world, eid).position)
 */
export function getMorphedVertices(world: TweenWorld, eid: number): MorphedVertices {
  return morphOf(world, eid).vertices
}

/**
 * The entities whose morphs the last morph system found new or changed. The next one reuses the array.
 *
 * @example
 * for (const eid of getChangedMorphs(world)) upload(eid, getMorphedVertices(world, eid))
 */
export function getChangedMorphs(world: TweenWorld): readonly number[] {
  return morphsOf(runtimeOf(world)).listChanged()
}
