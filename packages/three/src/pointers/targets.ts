// From a pointer to the objects that GLTFLoader has made.
import type { Material, Mesh, Object3D, Texture, Vector2 } from 'three'
import { listMaterialProperties, lookUp, MAPS, OF_CAMERAS, OF_LIGHTS, type Property } from './properties'

export interface NodeDefinition {
  mesh?: number
  camera?: number
  children?: number[]
  extensions?: { KHR_lights_punctual?: { light: number } }
}

/** A loaded file. */
export interface Scenery {
  readonly definitions: readonly NodeDefinition[]
  /** By node. */
  readonly nodes: readonly Object3D[]
  indexOf(material: Material): number | undefined
}

export interface Target extends Property {
  readonly object: Object3D
}

/** Undefined if three.js has no such property. Empty if nothing in the file uses it. */
export function findTargets(scenery: Scenery, pointer: string): Target[] | undefined {
  const [, list, number, key] =
    /^\/(?:extensions\/KHR_lights_punctual\/)?(\w+)\/(\d+)\/(.+)$/.exec(pointer) ?? []
  const index = Number(number)
  const on = (objects: readonly Object3D[], properties: readonly Property[]): Target[] | undefined =>
    properties.length > 0
      ? objects.flatMap((object) => properties.map((each) => ({ object, ...each })))
      : undefined
  const attached = (
    kind: string,
    isUser: (definition: NodeDefinition, node: number) => boolean,
  ): Object3D[] =>
    scenery.definitions
      .flatMap((definition, node) => (isUser(definition, node) ? partsOf(scenery, node) : []))
      .filter((object) => kind in object)

  const weights = /^weights(?:\/(\d+))?$/.exec(key)
  if (weights && (list === 'nodes' || list === 'meshes')) {
    const meshes = attached('isMesh', ({ mesh }, node) => (list === 'nodes' ? node : mesh) === index)
    return on(meshes, [{ path: `morphTargetInfluences${weights[1] ? `[${weights[1]}]` : ''}` }])
  }
  if (list === 'nodes' && key === 'extensions/KHR_node_visibility/visible')
    return on(scenery.nodes.slice(index, index + 1), [{ path: 'visible' }])
  if (list === 'cameras')
    return on(
      attached('isCamera', ({ camera }) => camera === index),
      lookUp(OF_CAMERAS, key),
    )
  if (list === 'lights') {
    const lights = attached('isLight', ({ extensions }) => extensions?.KHR_lights_punctual?.light === index)
    return on(lights, lookUp(OF_LIGHTS, key))
  }
  if (list !== 'materials') return undefined
  const targets: Target[] = []
  for (const object of usersOf(attached('material', () => true) as Mesh[])) {
    const material = object.material as Material
    if (scenery.indexOf(material) !== index) continue
    const properties = propertiesOf(material, key)
    if (properties.length === 0) return undefined
    for (const { path, ...rest } of properties)
      targets.push({ object, path: path.startsWith('map.') ? path : `material.${path}`, ...rest })
  }
  return targets
}

/** The loader makes a copy of a material for each kind of geometry. One mesh of each will do, in each scene. */
function usersOf(meshes: readonly Mesh[]): Mesh[] {
  const seen = new Map<Object3D, Set<Mesh['material']>>()
  return meshes.filter((mesh) => {
    let scene: Object3D = mesh
    while (scene.parent) scene = scene.parent
    const materials = seen.get(scene) ?? new Set()
    if (materials.has(mesh.material)) return false
    seen.set(scene, materials.add(mesh.material))
    return true
  })
}

/** A node's object, and what the loader has put below it for its mesh, camera or light. */
function partsOf({ definitions, nodes }: Scenery, node: number): Object3D[] {
  const others = new Set(definitions[node].children?.map((child) => nodes[child]))
  const parts = [nodes[node]]
  for (const part of parts) parts.push(...part.children.filter((child) => !others.has(child)))
  return parts
}

function propertiesOf(material: Material, key: string): readonly Property[] {
  const members = material as unknown as Record<string, unknown>
  const [, normals] = /(\w*[nN]ormal)Texture\/scale$/.exec(key) ?? []
  if (normals) {
    // For a mesh without tangents, the loader has flipped y.
    const { x = 1, y = 1 } = (members[`${normals}Scale`] ?? {}) as Partial<Vector2>
    return [
      { path: `${normals}Scale[x]` },
      { path: `${normals}Scale[y]`, factor: Math.sign(x * y) || (Object.is(y, -0) ? -1 : 1) },
    ]
  }
  const [, texture, part] =
    /(\w+)Texture\/extensions\/KHR_texture_transform\/(offset|rotation|scale)$/.exec(key) ?? []
  if (!texture) return lookUp(listMaterialProperties(), key)
  const maps = (Object.hasOwn(MAPS, texture) ? MAPS[texture] : [`${texture}Map`]).filter(
    (map) => members[map],
  )
  return maps.map((map) => {
    // Other materials may have the same texture, and are to stand still.
    members[map] = (members[map] as Texture).clone()
    const member = part === 'scale' ? 'repeat' : part
    return { path: map === 'map' ? `map.${member}` : `${map}[${member}]` }
  })
}
