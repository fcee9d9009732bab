import { type ClipChannel, MorphWeights } from 'bitecs-tween'
import { type KeyframeTrack, type Mesh, type Object3D, PropertyBinding } from 'three'
import { TRANSFORMS } from '../components'
import { boundProperty, hasProperty, isInherited } from '../objects/bound-property'
import { hideUuids, isUuid } from '../objects/uuid'
import { type Address, finder } from './finder'

type Target = Pick<ClipChannel, 'target' | 'component' | 'fields'>

/**
 * What a track's name says that it moves.
 * @param size How many numbers it moves.
 * @param places Each object's index in the rig, by uuid.
 */
export function readTarget(track: KeyframeTrack, size: number, places: ReadonlyMap<string, number>): Target {
  const name = PropertyBinding.parseTrackName(track.name)
  const { nodeName, objectName, objectIndex, propertyName, propertyIndex }: Partial<typeof name> = name
  const node = nodeName && nodeName !== '.' ? (places.get(nodeName) ?? nodeName) : undefined
  const address: Address = { node, bone: objectName === 'bones' ? objectIndex : undefined }
  const owner = address.bone === undefined ? [objectName, objectIndex] : []
  const path = [...owner, propertyName, propertyIndex].filter((key) => key !== undefined)
  if ([...path, address.bone ?? ''].some(isInherited)) {
    throw new TypeError(
      `The track '${hideUuids(track.name)}' names a part of a prototype, not a property of an object.`,
    )
  }
  const all = Array.from({ length: size }, (_, i) => i)

  if (owner[0] === undefined) {
    // What a rig's names can say is left to it, so that such clips play on any rig.
    const target = address.bone === undefined && !isUuid(node) ? node : finder(address)
    const transform = TRANSFORMS.find(({ property }) => property === propertyName)
    if (transform) return { target, component: transform.name, fields: propertyIndex ?? transform.fields }
    if (propertyName === 'morphTargetInfluences') {
      const isNumber = /^\d+$/.test(propertyIndex ?? '')
      return {
        target: isNumber ? finder(address, 'morph', morphIndex) : target,
        component: MorphWeights,
        fields: propertyIndex ?? all,
      }
    }
  }

  const fields = size > 1 ? all.map(String) : path.splice(-1)
  const target = finder(address, 'property', (object, key) => {
    if (hasProperty(object, path, key)) return { key }
    const label = [...path, ...(size > 1 ? [] : [key])].join('.')
    return object
      ? `The ${object.type} '${object.name}' has no ${label} to move.`
      : `It moves ${label} of an entity that has no Object3D. Give it one with bindObject.`
  })
  return { target, component: boundProperty(path, fields), fields }
}

/** A number is first the name of a morph target, and only then an index. */
function morphIndex(object: Object3D | undefined, key: string): { key: string } {
  return { key: String((object as Mesh | undefined)?.morphTargetDictionary?.[key] ?? key) }
}
