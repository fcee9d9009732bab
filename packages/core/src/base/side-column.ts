/** A column of references beside a table. It takes no memory until something is put in it. */
export class SideColumn<T> {
  readonly items: (T | undefined)[] = []

  get length(): number {
    return this.items.length
  }

  get(row: number): T | undefined {
    const { items } = this
    return row < items.length ? items[row] : undefined
  }

  set(row: number, item: T | undefined): void {
    if (row < this.items.length) this.items[row] = item
    else if (item !== undefined) this.append(row, item)
  }

  private append(row: number, item: T): void {
    const { items } = this
    // Writing far past the end would turn the array into a hash table.
    while (items.length < row) items.push(undefined)
    items.push(item)
  }

  /** Drops the empty rows at its end. */
  shrink(): void {
    const { items } = this
    let { length } = items
    while (length > 0 && items[length - 1] === undefined) length--
    items.length = length
  }
}
