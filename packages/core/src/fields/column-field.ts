import { invalid } from '../base/errors'
import type { Access } from './access'
import { Channel, Kind } from './channel'
import type { Channels } from './channels'
import { type Column, FLOAT32_MAX, floatsOf, follow, isColumn, pastTheEnd } from './column'
import { noteColumn } from './column-source'
import { Field, type FieldContext } from './field'

/** A field in an array of numbers. It is known by its path, so that a replaced array is followed. */
export class ColumnField extends Field {
  /** 0, 1 or 2 if its whole path is x, y or z. */
  private readonly axis: number

  constructor(
    name: string,
    readonly root: object,
    readonly path: readonly string[],
    /** An earlier path to the same array. */
    readonly alias: ColumnField | undefined,
  ) {
    super(name, alias)
    this.axis = ['x', 'y', 'z'].indexOf(path.join())
  }

  get holder(): unknown {
    const { axis } = this
    const root = this.root as Record<string, unknown>
    // Each start and end looks. A name in the code is found ten times as fast as one in a variable.
    return axis < 0 ? follow(root, this.path) : axis === 0 ? root.x : axis === 1 ? root.y : root.z
  }

  open(context: FieldContext): Channel {
    return new ColumnChannel(this, context.channels)
  }
}

type Integers = Int8Array | Int16Array | Int32Array

/** Stands in for a column that the game has taken away. Every entity is past its end. */
const GONE = /* @__PURE__ */ new Float64Array(0)

const NO_INTEGERS: Integers = /* @__PURE__ */ new Int32Array(0)

function columnOf({ holder }: ColumnField): Column {
  return isColumn(holder) ? holder : GONE
}

export class ColumnChannel extends Channel {
  declare readonly field: ColumnField
  column: Column = GONE
  /** As `floats`, for a Float64Array. A cast would not do: a minifier merges the branches that then look alike. */
  doubles: Float64Array = GONE
  lowest = -Infinity
  highest = Infinity
  private longest = 0
  private hasVersions = false
  private signedView: Integers = NO_INTEGERS

  constructor(
    field: ColumnField,
    private readonly channels: Channels,
  ) {
    super(field)
    this.adopt(columnOf(field))
  }

  override refresh(): void {
    if (this.field.holder !== this.column) this.adopt(columnOf(this.field))
  }

  override check(access: Access): void {
    if (!this.isInFloats(access)) this.locate(access)
  }

  private isInFloats({ eid, index }: Access): boolean {
    const { floats } = this
    return this.field.holder === floats && eid === index && index < floats.length
  }

  /** The entity's place in the column as it is now. */
  private locate(access: Access): number {
    this.refresh()
    const place = access.placeIn(this.column)
    if (place !== access.index) this.needsGuard = this.hasVersions = true
    // The length of an array that may be of any type takes long to find.
    if (this.kind === Kind.Array || place < this.doubles.length || place < this.signedView.length)
      return place
    if (place < (this.kind === Kind.Integer ? this.integers() : this.column).length) return place
    throw pastTheEnd(`the column of ${this.field.name}`, access.eid, this.column.length)
  }

  read(access: Access): void {
    if (this.isInFloats(access)) access.value = this.floats[access.index]
    else this.readAny(access)
  }

  write(access: Access): void {
    const { value } = access
    if (this.isInFloats(access) && Math.abs(value) <= FLOAT32_MAX) this.floats[access.index] = value
    else this.writeAny(access)
  }

  // Each float type has an access of its own: one that has met many types of array boxes its number.
  private readAny(access: Access): void {
    const index = this.locate(access)
    const { column, kind } = this
    if (kind === Kind.Float64) access.value = this.doubles[index]
    else if (kind === Kind.Float32) access.value = this.floats[index]
    else if (kind !== Kind.Array) access.value = Number(column[index])
    else {
      const held = column[index] ?? 0
      if (isColumn(held))
        throw invalid(`${this.field.name} of entity ${access.eid}`, 'a number (give a vector by place)', held)
      access.value = typeof held === 'number' ? held : Number.NaN
    }
  }

  private writeAny(access: Access): void {
    const index = this.locate(access)
    const { column, kind } = this
    const value = Math.min(Math.max(access.value, this.lowest), this.highest)
    if (kind === Kind.Float32) this.floats[index] = value
    else if (kind === Kind.Float64) this.doubles[index] = value
    else if (kind === Kind.Array) (column as number[])[index] = value
    else if (kind === Kind.Integer) this.signedView[index] = Math.round(value)
    else if (typeof column[index] === 'bigint') (column as BigInt64Array)[index] = BigInt(Math.round(value))
    else (column as number[])[index] = value
  }

  /** An integer column as a signed one of the same width, so that one loop meets three types and not seven. */
  integers(): Integers {
    const column = this.column as Integers
    if (this.signedView.length !== column.length) {
      const { buffer, byteOffset, length, BYTES_PER_ELEMENT: width } = column
      const View = width === 1 ? Int8Array : width === 2 ? Int16Array : Int32Array
      this.signedView = length > 0 ? new View(buffer as ArrayBuffer, byteOffset, length) : new View(0)
    }
    return this.signedView
  }

  private adopt(column: Column): void {
    const type = Array.isArray(column) ? '' : (column as Float32Array)[Symbol.toStringTag]
    const bits = (column as Float32Array).BYTES_PER_ELEMENT * 8
    const isWhole = /nt/.test(type)
    const span = 2 ** (/Uint/.test(type) ? bits : bits - 1)
    this.column = column
    const isBig = isWhole && bits === 64
    if (isWhole) this.kind = isBig ? Kind.Guarded : Kind.Integer
    else
      this.kind = bits === 32 ? Kind.Float32 : bits === 64 ? Kind.Float64 : type ? Kind.Guarded : Kind.Array
    this.floats = floatsOf(column)
    this.doubles = this.kind === Kind.Float64 ? (column as Float64Array) : GONE
    // The highest 64-bit integers are not numbers.
    this.highest = isWhole
      ? span - (isBig ? span / 2 ** 53 : 1)
      : bits === 32
        ? FLOAT32_MAX
        : bits === 16
          ? 65504
          : Infinity
    this.lowest = /Uint/.test(type) ? 0 : isWhole ? -span : -this.highest
    this.longest = type ? Math.max(this.longest, column.length) : 0
    this.needsGuard = this.hasVersions || column.length < this.longest
    this.signedView = NO_INTEGERS
    noteColumn(column, this.field)
    this.channels.share(this, column)
  }
}
