import { type ClipChannel, MorphWeights } from 'bitecs-tween'
import { type KeyframeTrack, PropertyBinding } from 'three'
import { TRANSFORMS } from '../components'
import { boundProperty } from '../objects/bound-property'

type Target = Pick<ClipChannel, 'target' | 'component' | 'fields'>

/**
 * What a track's name says that it moves.
 * @param size How many numbers it moves.
 * @param places Each object's index in the rig, by uuid.
 */
export function readTarget(track: KeyframeTrack, size: number, places: ReadonlyMap<string, number>): Target {
  const name = PropertyBinding.parseTrackName(track.name)
  const { nodeName, objectName, objectIndex, propertyName, propertyIndex }: Partial<typeof name> = name
  const isNamedBone = objectName === 'bones' && !/^\d+$/.test(objectIndex ?? '')
  const node = nodeName && nodeName !== '.' ? (places.get(nodeName) ?? nodeName) : undefined
  const target = isNamedBone ? objectIndex : node
  const all = Array.from({ length: size }, (_, i) => i)

  if (objectName === undefined || isNamedBone) {
    if (propertyName === 'morphTargetInfluences')
      return { target, component: MorphWeights, fields: propertyIndex ?? all }
    const transform = TRANSFORMS.find(({ property }) => property === propertyName)
    if (transform) return { target, component: transform.name, fields: propertyIndex ?? transform.fields }
  }

  const owner = isNamedBone ? [] : [objectName === 'bones' ? 'skeleton' : undefined, objectName, objectIndex]
  const path = [...owner, propertyName, propertyIndex].filter((key) => key !== undefined)
  if (path.some((key) => key in Object.prototype || key === 'prototype')) {
    throw new TypeError(`The track '${track.name}' names a part of a prototype, not a property of an object.`)
  }
  const fields = size > 1 ? all.map(String) : path.splice(-1)
  return { target, component: boundProperty(path, fields), fields }
}
