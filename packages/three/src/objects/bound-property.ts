import type { Accessor } from 'bitecs-tween'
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
  return Object.fromEntries(
    keys.map((key) => {
      const place = path.length > 0 ? Math.max(AXES.indexOf(key), COLORS.indexOf(key)) : -1
      const id = [...path, place < 0 ? key : place].join('.')
      const accessor = accessors.get(id) ?? new BoundProperty(path, place < 0 ? key : String(place))
      accessors.set(id, accessor)
      return [key, accessor]
    }),
  )
}

/** What holds the numbers at the end of a path. As in a track's name, a mesh's `map` is its material's. */
function findHolder(object: unknown, path: readonly string[]): Holder | undefined {
  let holder = object
  for (let i = 0; i < path.length; i++) {
    if (!isObject(holder)) return undefined
    const owner = path[i] === 'map' && !('map' in holder) ? holder.material : holder
    holder = isObject(owner) ? owner[path[i]] : undefined
  }
  return isObject(holder) ? holder : undefined
}

class BoundProperty implements Accessor {
  /** NaN if the key is a name. */
  private readonly place: number

  constructor(
    private readonly path: readonly string[],
    private readonly key: string,
  ) {
    this.place = Number(key)
  }

  get(world: object, eid: number): number {
    const holder = this.holder(world, eid)
    return Number(holder[this.keyIn(holder)])
  }

  set(world: object, eid: number, value: number): void {
    const holder = this.holder(world, eid)
    setProperty(holder, this.keyIn(holder), value)
  }

  private keyIn(holder: Holder): string {
    if (!(this.place < 4) || this.key in holder) return this.key
    return (holder.isColor ? COLORS : AXES)[this.place]
  }

  private holder(world: object, eid: number): Holder {
    const object = objectsOf(world).get(eid)?.object
    const holder = findHolder(object, this.path)
    if (holder && isTweenable(holder[this.keyIn(holder)])) return holder
    const name = [...this.path, this.key].join('.')
    if (object)
      throw new TypeError(`A clip moves ${name}, but the ${object.type} '${object.name}' has no such number.`)
    throw new RangeError(
      `A clip moves ${name} of entity ${eid}, which has no Object3D. Give it one with bindObject.`,
    )
  }
}
