import type { Accessor } from 'bitecs-tween'
import { ColorManagement } from 'three'
import { invalid, isObject } from '../checks'
import { type Holder, isTweenable, setProperty } from './property'

type Field<Value> = Value extends number | boolean
  ? Accessor
  : Value extends readonly (infer Item)[]
    ? { readonly [index: number]: Field<NonNullable<Item>> }
    : Fields<Value>

/**
 * The numbers and booleans of an object, and of the objects in it, as a component.
 *
 * @example
 * const glow: Fields<MeshStandardMaterial> = fieldsOf(new MeshStandardMaterial())
 */
export type Fields<Target> = {
  readonly [Key in keyof Target as NonNullable<Target[Key]> extends string | CallableFunction
    ? never
    : Key]-?: Field<NonNullable<Target[Key]>>
}

const components = new WeakMap<object, object>()

/**
 * Makes a component of one Object3D, material, camera, light or other object, whichever entity it is played on.
 * A property is one field however it is reached, so its tweens take over from each other, whoever owns them.
 *
 * @example
 * playTween(world, 0, to(fieldsOf(mesh), { position: { y: 2 }, material: { opacity: 0 } }, { duration: 1 }))
 */
export function fieldsOf<Target extends object>(target: Target): Fields<Target> {
  if (!isObject(target)) throw invalid('target', 'an object, such as an Object3D or a material', target)
  const component = components.get(target) ?? makeComponent(target)
  components.set(target, component)
  return component as Fields<Target>
}

/** A proxy, because a scene graph has no end to walk to, and many of its numbers are getters. */
function makeComponent(holder: Holder): object {
  const accessors = new Map<string, Accessor>()
  const isField = (key: string | symbol): key is string =>
    typeof key === 'string' && !isHidden(key) && (isTweenable(holder[key]) || isObject(holder[key]))
  const fieldAt = (key: string): object => {
    const value = holder[key]
    if (isObject(value)) return fieldsOf(value)
    const accessor = accessors.get(key) ?? {
      shared: [holder, key],
      get: () => Number(holder[key]),
      set: (_world, _eid, number) => setProperty(holder, key, number),
    }
    accessors.set(key, accessor)
    return accessor
  }
  return new Proxy(
    {},
    {
      get: (_, key) => (isField(key) ? fieldAt(key) : undefined),
      has: (_, key) => isField(key),
      ownKeys: () => (ArrayBuffer.isView(holder) ? [...accessors.keys()] : keysOf(holder).filter(isField)),
      getOwnPropertyDescriptor: (_, key) =>
        isField(key) ? { value: fieldAt(key), enumerable: true, configurable: true } : undefined,
    },
  )
}

/** `color` takes what has `isColor` to hold linear light, which it does only under colour management. */
function isHidden(key: string): boolean {
  return key === '__proto__' || (key === 'isColor' && !ColorManagement.enabled)
}

/** Its parts, of which its parent is none. three.js keeps the value of a getter `x` in `_x`. */
function keysOf(holder: Holder): string[] {
  return [...new Set(Object.keys(holder).map((key) => key.replace(/^_/, '')))].filter(
    (key) => key !== 'parent',
  )
}
