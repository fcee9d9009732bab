import { type Accessor, addTweenExtension, type TweenExtension } from 'bitecs-tween'
import type { Object3D } from 'three'
import { isObject } from '../checks'
import { objectsOf } from './object-system'
import { type Holder, isTweenable, setProperty } from './property'

/** By path, so that all clips of one property move one field, and blend. */
const accessors = new Map<string, Accessor>()

const AXES = ['x', 'y', 'z', 'w']
const COLORS = ['r', 'g', 'b']

/**
 * A component for numbers of whichever Object3D an entity is bound to.
 * @param path Leads from the object to what holds the numbers.
 * @param keys Their names, or their places in an array, a vector or a colour.
 */
export function boundProperty(path: readonly string[], keys: readonly string[]): Record<string, Accessor> {
  const component = Object.fromEntries(
    keys.map((key) => {
      const place = path.length > 0 ? Math.max(AXES.indexOf(key), COLORS.indexOf(key)) : -1
      const id = [...path, place < 0 ? key : place].join('.')
      const accessor = accessors.get(id) ?? new BoundProperty(path, place < 0 ? key : String(place))
      accessors.set(id, accessor)
      return [key, accessor]
    }),
  )
  addTweenExtension(BY_PATH)
  recipes.set(component, [path, keys])
  return component
}

/** Whether a key would lead from an object to its prototype. */
export function isInherited(key: string): boolean {
  return key in Object.prototype || key === 'prototype'
}

const recipes = /* @__PURE__ */ new WeakMap<object, readonly unknown[]>()

/** The game never sees such a component, though it is in rigs, and so cannot name it. */
const BY_PATH: TweenExtension = {
  name: 'bitecs-tween/three properties',
  describe: (thing) => recipes.get(thing),
  make([path, keys]) {
    const isPath = (list: unknown): list is string[] =>
      Array.isArray(list) && list.every((key) => typeof key === 'string' && !isInherited(key))
    if (!isPath(path) || !isPath(keys))
      throw new TypeError('The save is damaged: a property in it has no path.')
    return boundProperty(path, keys)
  },
}

/** Whether `boundProperty` would find a number or a boolean in an object. */
export function hasProperty(object: unknown, path: readonly string[], key: string): boolean {
  const holder = findHolder(object, path)
  return holder !== undefined && isTweenable(holder[keyIn(holder, key)])
}

/** What holds the numbers at the end of a path. As in a track's name, a mesh's `map` is its material's. */
function findHolder(object: unknown, path: readonly string[], length = path.length): Holder | undefined {
  let holder = object
  for (let i = 0; i < length; i++) {
    if (!isObject(holder)) return undefined
    const owner = path[i] === 'map' && !('map' in holder) ? holder.material : holder
    holder = isObject(owner) ? owner[path[i]] : undefined
  }
  if (!isObject(holder)) return undefined
  return holder.isMatrix4 || holder.isMatrix3 ? (holder.elements as Holder) : holder
}

/** The name that a place has in a vector or a colour. */
function keyIn(holder: Holder, key: string): string {
  return key in holder ? key : ((holder.isColor ? COLORS : AXES)[Number(key)] ?? key)
}

class BoundProperty implements Accessor {
  constructor(
    private readonly path: readonly string[],
    private readonly key: string,
  ) {}

  get(world: object, eid: number): number {
    const holder = this.holderIn(objectsOf(world).get(eid)?.object, eid)
    return Number(holder[keyIn(holder, this.key)])
  }

  set(world: object, eid: number, value: number): void {
    const object = objectsOf(world).get(eid)?.object
    const holder = this.holderIn(object, eid)
    const key = keyIn(holder, this.key)
    const former = holder[key]
    setProperty(holder, key, value)
    if (holder[key] === former || holder.isTexture) return
    // As AnimationMixer does, this flags the material or the object whose property it is.
    const isOwner = holder.isMaterial || holder.isObject3D
    const owner = isOwner ? holder : findHolder(object, this.path, this.path.length - 1)
    if (owner?.isMaterial && typeof former !== 'boolean') owner.needsUpdate = true
    else if (owner?.isObject3D) owner.matrixWorldNeedsUpdate = true
  }

  private holderIn(object: Object3D | undefined, eid: number): Holder {
    const holder = findHolder(object, this.path)
    if (holder && isTweenable(holder[keyIn(holder, this.key)])) return holder
    const name = [...this.path, this.key].join('.')
    if (object)
      throw new TypeError(`A clip moves ${name}, but the ${object.type} '${object.name}' has no such number.`)
    throw new RangeError(
      `A clip moves ${name} of entity ${eid}, which has no Object3D. Give it one with bindObject.`,
    )
  }
}
