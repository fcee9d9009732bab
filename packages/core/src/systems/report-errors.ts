import type { Runtime } from '../runtime/runtime'

/** Hands the errors gathered so far to `onError`. Without one, or if it throws, they are thrown. */
export function reportErrors({ errors, settings }: Runtime): void {
  if (errors.length === 0) return
  const { onError } = settings
  const unhandled: unknown[] = []
  for (const error of errors.splice(0)) {
    try {
      if (onError) onError(error)
      else unhandled.push(error)
    } catch (thrown) {
      unhandled.push(thrown)
    }
  }
  if (unhandled.length === 0) return
  const [first] = unhandled
  if (unhandled.length === 1) throw first
  const cause = first instanceof Error ? first.message : String(first)
  throw new AggregateError(unhandled, `${unhandled.length} errors, first: ${cause}`)
}
