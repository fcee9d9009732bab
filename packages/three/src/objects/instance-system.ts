import { hasComponent } from 'bitecs'
import { getMorphWeights, MorphWeights, type TweenWorld } from 'bitecs-tween'
import { DataTexture, FloatType, type InstancedMesh, RedFormat } from 'three'
import { checkWorld, invalid } from '../checks'
import { checkComponents, checkRoom, indexOf, parentOf, type TransformComponents } from '../components'
import { countTargets } from '../morphs/targets'
import { writeMatrix } from './instance-matrix'

const DEEPEST = 10_000

/**
 * Makes instance i of a mesh show `entities[i]`, with its transform and morph weights, and draws no more than
 * those. With a `Parent` component, an instance also takes the transforms of its entity's ancestors.
 *
 * @example
 * import { InstancedMesh } from 'three'
 *
 * const flock = new InstancedMesh(mesh.geometry, mesh.material, 1000)
 * instanceSystem(world, query(world, [Position]), flock, { Position, Rotation, Scale })
 */
export function instanceSystem<World extends TweenWorld>(
  world: World,
  entities: ArrayLike<number>,
  mesh: InstancedMesh,
  components: TransformComponents,
): World {
  checkWorld(world)
  if (typeof entities?.length !== 'number')
    throw invalid('entities', 'an array, such as a query gives', entities)
  if (!mesh?.isInstancedMesh) throw invalid('mesh', 'an InstancedMesh', mesh)
  const { instanceMatrix } = mesh
  if (entities.length > instanceMatrix.count) {
    throw new RangeError(
      `There are ${entities.length} entities, but the InstancedMesh was made for ${instanceMatrix.count}. Make a larger one.`,
    )
  }
  const room = checkComponents(components)
  const targetCount = countTargets(mesh.geometry)
  for (let i = 0; i < entities.length; i++) {
    checkAncestry(world, entities[i], components, room)
    if (targetCount > 0) checkWeights(world, entities[i], targetCount)
  }

  for (let i = 0; i < entities.length; i++)
    writeMatrix(world, entities[i], components, instanceMatrix.array, i * 16)
  instanceMatrix.needsUpdate = true
  mesh.count = entities.length
  if (targetCount > 0) writeWeights(world, entities, mesh, targetCount)
  // three.js works these out once, and would go on culling and picking by the old places.
  if (mesh.boundingBox) mesh.computeBoundingBox()
  if (mesh.boundingSphere) mesh.computeBoundingSphere()
  return world
}

function checkAncestry(world: object, eid: number, components: TransformComponents, room: number): void {
  if (!Number.isInteger(eid)) throw invalid('each of entities', 'an entity id', eid)
  for (let next = eid, depth = 0; next !== 0; depth++) {
    if (depth > DEEPEST) throw new RangeError(`The ancestors of entity ${eid} in Parent.eid form a cycle.`)
    checkRoom(indexOf(world, next), room)
    next = parentOf(world, next, components)
  }
}

function weightsOf(world: object, eid: number): Float32Array | undefined {
  return hasComponent(world, eid, MorphWeights) ? getMorphWeights(world, eid) : undefined
}

function checkWeights(world: object, eid: number, targetCount: number): void {
  const count = weightsOf(world, eid)?.length || targetCount
  if (count === targetCount) return
  throw new RangeError(`Entity ${eid} has ${count} morph weights, but the mesh has ${targetCount} targets.`)
}

/** The morph texture has a row for each instance: the weight of the base, and then those of the targets. */
function writeWeights(
  world: object,
  entities: ArrayLike<number>,
  mesh: InstancedMesh,
  targetCount: number,
): void {
  const width = targetCount + 1
  const height = mesh.instanceMatrix.count
  if (mesh.morphTexture?.image.width !== width || mesh.morphTexture.image.height < height) {
    mesh.morphTexture?.dispose()
    mesh.morphTexture = new DataTexture(new Float32Array(width * height), width, height, RedFormat, FloatType)
  }
  const rows = mesh.morphTexture.image.data as Float32Array
  for (let i = 0; i < entities.length; i++) {
    const weights = weightsOf(world, entities[i])
    let sum = 0
    for (let target = 0; target < targetCount; target++) {
      const weight = weights && Number.isFinite(weights[target]) ? weights[target] : 0
      rows[i * width + 1 + target] = weight
      sum += weight
    }
    rows[i * width] = mesh.geometry.morphTargetsRelative ? 1 : 1 - sum
  }
  mesh.morphTexture.needsUpdate = true
}
