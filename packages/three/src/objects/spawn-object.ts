import { addComponent, addEntity, removeEntity } from 'bitecs'
import { addRig, type TweenWorld } from 'bitecs-tween'
import type { Object3D, SkinnedMesh } from 'three'
import { type Bindings, defineBindings } from '../bindings'
import { checkWorld, invalid } from '../checks'
import {
  checkComponents,
  checkRoom,
  indexOf,
  Part,
  placeIn,
  readTransform,
  TRANSFORMS,
  type TransformComponents,
} from '../components'
import { bind } from './bind-object'
import { boundProperty } from './bound-property'
import { objectsOf } from './object-system'
import { isUuid } from './uuid'

/**
 * The entities of an Object3D and its descendants.
 *
 * @example
 * const { nodes, objects }: SpawnedObject = spawnObject(world, scene)
 * const meshEntity = nodes[objects.indexOf(mesh)]
 */
export interface SpawnedObject {
  /** The entity of the object itself: play clips on it, move it, or remove it. */
  readonly root: number
  /** The entity of each of `objects`, the root first. */
  readonly nodes: readonly number[]
  /** In the order of `traverse`, and then any bones that lie outside the object. */
  readonly objects: readonly Object3D[]
}

/** One of its entities that goes before the root is no longer bound to it, as its id may be reused. */
interface Family {
  /** The root first. */
  readonly nodes: readonly number[]
  readonly uuids: readonly string[]
  /** Made when a track first needs it. */
  byUuid?: ReadonlyMap<string, number>
}

const familiesOf: (world: object) => Bindings<Family> = /* @__PURE__ */ defineBindings<Family>('families', {
  release(world, eid, family) {
    for (const node of family.nodes[0] === eid ? family.nodes : [])
      if (familiesOf(world).get(node) === family) removeEntity(world, node)
  },
})

const transform = /* @__PURE__ */ new Float64Array(Part.Length)

/** The entity that was spawned for an object together with `root`, or 0. */
export function spawnedFor(world: object, root: number, uuid: string): number {
  const families = familiesOf(world)
  const family = families.get(root)
  if (!family) return 0
  family.byUuid ??= new Map(family.uuids.map((each, i) => [each, family.nodes[i]]))
  const eid = family.byUuid.get(uuid) ?? 0
  return eid !== 0 && families.get(eid) === family ? eid : 0
}

/** What a clip can refer to. As for AnimationMixer, that includes the bones of skinned meshes, wherever they are. */
export function listObjects(root: Object3D): Object3D[] {
  const objects = new Set<Object3D>()
  root.traverse((object) => objects.add(object))
  root.traverse((object) => {
    for (const bone of (object as Partial<SkinnedMesh>).skeleton?.bones ?? []) objects.add(bone)
  })
  return [...objects]
}

/**
 * Makes a bound entity for an Object3D, its descendants and their bones, on whose root clips can be played.
 * The components start from the objects' transforms. Where one is left out, clips write straight to the objects.
 * Removing the root removes the other entities. If it throws, it leaves none behind.
 *
 * @example
 * const { root } = spawnObject(world, gltf.scene, { Position, Rotation, Scale })
 * playTween(world, root, clip(readClip(gltf.animations[0]), { mode: 'loop' }))
 */
export function spawnObject(
  world: TweenWorld,
  object: Object3D,
  components: TransformComponents = {},
): SpawnedObject {
  checkWorld(world)
  if (!object?.isObject3D) throw invalid('object', 'an Object3D, such as gltf.scene', object)
  checkComponents(components)
  const objects = listObjects(object)
  const entities = new Map<Object3D | null, number>()
  try {
    for (const each of objects) entities.set(each, addEntity(world))
    const nodes = [...entities.values()]
    const family = { nodes: [...nodes], uuids: objects.map(({ uuid }) => uuid) }
    for (const [i, each] of objects.entries()) {
      place(world, nodes[i], each, entities.get(each.parent) ?? 0, components)
      const row = bind(world, nodes[i], each, components)
      // Its transform came from the object, so the first copy is to undo nothing that is done to that meanwhile.
      readTransform(world, nodes[i], components, transform)
      objectsOf(world).numbers.set(transform, row * Part.Length)
      familiesOf(world).set(nodes[i], family)
    }
    const places = new Map<Object3D | null, number>(objects.map((each, place) => [each, place]))
    addRig(world, nodes[0], {
      // Twice, because a uuid of the game's own making looks to readClip like a name.
      nodes: [...nodes, ...nodes],
      names: [
        ...objects.map((each) => nameIn(object, each)),
        ...objects.map(({ uuid }) => (isUuid(uuid) ? undefined : uuid)),
      ],
      parents: objects.map(({ parent }) => places.get(parent) ?? -1),
      components: Object.fromEntries(
        TRANSFORMS.map(({ name, property, fields }) => [
          name,
          components[name] ?? boundProperty([property], fields),
        ]),
      ),
    })
    return { root: nodes[0], nodes, objects }
  } catch (error) {
    for (const eid of [...entities.values()].reverse()) removeEntity(world, eid)
    throw error
  }
}

/** As in AnimationMixer, the bones of the root's own skeleton have their names before any other descendant. */
export function nameIn(root: Object3D, object: Object3D): string | undefined {
  const bone = (root as Partial<SkinnedMesh>).skeleton?.getBoneByName(object.name)
  return object.name && (!bone || bone === object || object === root) ? object.name : undefined
}

function place(
  world: object,
  eid: number,
  object: Object3D,
  parent: number,
  components: TransformComponents,
): void {
  const index = indexOf(world, eid)
  for (const { name, property, fields } of TRANSFORMS) {
    const numbers = object[property] as unknown as Record<string, number>
    if (components[name]) addComponent(world, eid, components[name])
    for (const field of components[name] ? fields : [])
      setField(components[name], field, eid, index, numbers[field])
  }
  if (!components.Parent) return
  addComponent(world, eid, components.Parent)
  setField(components.Parent, 'eid', eid, index, parent)
}

/** After the component is added, because an observer may make room for the entity, or give it defaults. */
function setField(component: unknown, field: string, eid: number, index: number, value: number): void {
  const column = (component as Record<string, number[]>)[field]
  if (!Array.isArray(column as unknown)) checkRoom(index, column.length)
  column[placeIn(column, eid, index)] = value
}
