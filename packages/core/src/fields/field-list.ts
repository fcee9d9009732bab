import type { Field } from './field'

/** Up to this many fields are quicker to go through than to look up. */
const FEW = 8

/** Distinct fields, each with a place. */
export class FieldList {
  private byBase: Map<object, Map<string, number>> | undefined = undefined

  constructor(readonly fields: readonly Field[]) {}

  /** −1 if it is not among them. */
  placeOf(field: Field): number {
    const { fields } = this
    if (fields.length <= FEW) {
      for (let place = 0; place < fields.length; place++) if (fields[place].is(field)) return place
      return -1
    }
    if (!this.byBase) {
      this.byBase = new Map()
      for (const [place, each] of fields.entries()) this.index(each, place)
    }
    return this.byBase.get(field.base)?.get(field.key) ?? -1
  }

  index({ base, key }: Field, place: number): void {
    this.byBase?.set(base, (this.byBase.get(base) ?? new Map<string, number>()).set(key, place))
  }
}

/** Keeps the first of those that are the same. */
export function distinctFields(some: readonly Field[]): FieldList {
  const fields: Field[] = []
  const list = new FieldList(fields)
  for (const field of some) if (list.placeOf(field) < 0) list.index(field, fields.push(field) - 1)
  return list
}
