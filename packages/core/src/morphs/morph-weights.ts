import { unknown } from '../base/errors'
import type { Access } from '../fields/access'
import type { Accessor } from '../fields/accessor-field'
import { Channel } from '../fields/channel'
import { FLOAT32_MAX } from '../fields/column'
import { Field } from '../fields/field'
import { fieldMakers } from '../fields/field-path'
import type { Runtime } from '../runtime/runtime'
import type { Morph } from './morph'
import { type Morphs, morphsOf } from './morphs'

/**
 * The component of an entity that has a morph. Its fields are the weights, by target name or index.
 * Removing it removes the morph.
 *
 * @example
 * playTween(world, eid, to(MorphWeights, { smile: 1 }, { duration: 0.3 }))
 */
export const MorphWeights: { readonly [target: string | number]: Accessor } = /* @__PURE__ */ makeComponent()

function makeComponent(): Record<string, Accessor> {
  const component = {}
  fieldMakers.set(component, (key) => new WeightField(key))
  return component
}

/** Which weight a name means depends on the entity's mesh, and so does the channel. */
class WeightField extends Field {
  override readonly isIndirect = true
  private readonly indices = new WeakMap<object, number>()

  constructor(key: string) {
    super(`the morph weight '${key}'`, MorphWeights, key)
  }

  override channel(runtime: Runtime, { index }: Access): Channel {
    const morphs = morphsOf(runtime)
    const mesh = morphs.at(index)?.mesh
    if (mesh && !this.indices.has(mesh)) this.indices.set(mesh, mesh.indexOf(this.key))
    const target = (mesh && this.indices.get(mesh)) ?? -1
    if (target < 0) return runtime.channels.of(this)
    morphs.channels[target] ??= new WeightChannel(this, morphs, target)
    return morphs.channels[target]
  }

  get holder(): unknown {
    return MorphWeights
  }

  /** The channel for entities that lack this weight. */
  open(runtime: Runtime): Channel {
    return new MissingWeight(this, morphsOf(runtime), this.key)
  }
}

/** The weight at one index, of whichever mesh an entity has. */
class WeightChannel extends Channel {
  constructor(
    field: Field,
    private readonly morphs: Morphs,
    override readonly place: number,
  ) {
    super(field)
  }

  override runOf(access: Access): Morph {
    return this.morphs.require(access.eid)
  }

  read(access: Access): void {
    const { page, offset } = this.runOf(access)
    access.value = page[offset + this.place]
  }

  write(access: Access): void {
    const { page, offset } = this.runOf(access)
    page[offset + this.place] = Math.min(Math.max(access.value, -FLOAT32_MAX), FLOAT32_MAX)
  }
}

class MissingWeight extends Channel {
  constructor(
    field: Field,
    private readonly morphs: Morphs,
    private readonly key: string,
  ) {
    super(field)
  }

  override check(access: Access): void {
    const names = this.morphs.require(access.eid).mesh.targetNames
    const byIndex = /^-?\d/.test(this.key)
    throw unknown(
      'morph target',
      this.key,
      names.map((name, i) => (byIndex ? undefined : name) ?? String(i)),
    )
  }

  read(access: Access): void {
    this.check(access)
  }

  write(access: Access): void {
    this.check(access)
  }
}
