import { $internal, type InternalWorld } from 'bitecs'

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}

/** The error for a bad argument: `name` must be `wanted`, and is `value`. */
export function invalid(name: string, wanted: string, value: unknown): Error {
  const shown = isObject(value) ? `a ${value.constructor?.name ?? 'plain object'}` : String(value)
  return new TypeError(`${name} must be ${wanted}, but is ${shown}.`)
}

export function checkWorld(world: unknown): void {
  if (!isObject(world) || !($internal in world))
    throw invalid('world', 'a bitECS world, of version 0.4', world)
}

export function checkEntity(world: object, eid: number): void {
  checkWorld(world)
  // `entityExists` would take in the entities of other worlds that share the entity index.
  if (!(world as InternalWorld)[$internal].entityComponents.has(eid))
    throw new RangeError(`eid is ${eid}, but this world has no such entity.`)
}

/** Throws unless `options` is an object whose keys are all `known`. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (!isObject(options)) throw invalid('options', `an object such as { ${known[0]} }`, options)
  const stray = Object.keys(options).find((key) => !known.includes(key))
  if (stray) throw new TypeError(`Unknown option '${stray}'. The choices are ${known.join(', ')}.`)
}
