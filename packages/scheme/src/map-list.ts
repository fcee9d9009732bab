/**
 * As `items.map(convert)`. V8's own gives another kind of array once it is optimised, which throws away the
 * compiled code of all that reads the result, in the middle of a large load.
 */
export function mapList<Item, Result>(items: readonly Item[], convert: (item: Item) => Result): Result[] {
  const results = new Array<Result>(items.length)
  for (let i = 0; i < items.length; i++) results[i] = convert(items[i])
  return results
}
