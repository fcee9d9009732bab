import { checkOptions, invalid, isSeconds, SECONDS } from '../base/errors'
import type { Ease } from '../eases/ease'
import { getEase } from '../eases/get-ease'

/**
 * Starts spread out by their distance from one place in a row or a grid.
 *
 * @example
 * const ripple: StaggerOptions = { each: 0.05, from: 'center', columns: 8 }
 */
export interface StaggerOptions {
  /** Seconds between neighbours. */
  each?: number
  /** Or seconds from the first start to the last. */
  total?: number
  /** Where it begins: `start` by default. A number is an index. */
  from?: 'start' | 'center' | 'end' | number
  /** The entities fill a grid this wide, row by row. */
  columns?: number
  /** In a grid, measures the distance along one axis alone. */
  axis?: 'x' | 'y'
  /** How the starts are spread over the whole time. */
  ease?: Ease
}

/**
 * Seconds between neighbours, a spread, or a function that gives each entity's wait.
 *
 * @example
 * const inPairs: Stagger = (index) => Math.floor(index / 2) * 0.1
 */
export type Stagger = number | StaggerOptions | ((index: number, eid: number, count: number) => number)

/** How long each entity waits. */
export function staggerWaits(stagger: Stagger, eids: readonly number[]): number[] {
  if (typeof stagger === 'number' && !isSeconds(stagger)) throw invalid('stagger', SECONDS, stagger)
  if (typeof stagger !== 'function')
    return spread(typeof stagger === 'number' ? { each: stagger } : stagger, eids.length)
  return eids.map((eid, index) => {
    const seconds = stagger(index, eid, eids.length)
    if (!isSeconds(seconds)) throw invalid(`the result of stagger for index ${index}`, SECONDS, seconds)
    return seconds
  })
}

function spread(options: StaggerOptions, count: number): number[] {
  checkOptions(options, ['each', 'total', 'from', 'columns', 'axis', 'ease'])
  const { each, total, ease } = options
  const seconds = each ?? total
  if (each !== undefined && total !== undefined)
    throw new TypeError('Give stagger each or total, but not both.')
  if (!isSeconds(seconds)) throw invalid("stagger's each or total", SECONDS, seconds)

  const distances = distancesFrom(options, count)
  const nearest = distances.reduce((a, b) => Math.min(a, b), Infinity)
  const range = distances.reduce((a, b) => Math.max(a, b), nearest) - nearest
  const whole = each === undefined ? seconds : each * range
  const shape = getEase(ease ?? 'linear')
  return distances.map((distance) =>
    range > 0 ? Math.max(shape((distance - nearest) / range), 0) * whole : 0,
  )
}

function distancesFrom({ from = 'start', columns, axis }: StaggerOptions, count: number): number[] {
  if (columns !== undefined && !(Number.isInteger(columns) && columns > 0)) {
    throw invalid("stagger's columns", 'a whole number above 0', columns)
  }
  if (axis !== undefined && axis !== 'x' && axis !== 'y') throw invalid("stagger's axis", "'x' or 'y'", axis)
  const origin = from === 'start' || from === 'center' ? 0 : from === 'end' ? Math.max(count - 1, 0) : from
  if (!Number.isInteger(origin) || origin < 0 || (origin >= count && count > 0)) {
    throw invalid("stagger's from", `'start', 'center', 'end' or an index below ${count}`, from)
  }

  const width = Math.min(columns ?? count, count)
  const originX = from === 'center' ? (width - 1) / 2 : origin % width
  const originY = from === 'center' ? (Math.ceil(count / width) - 1) / 2 : Math.floor(origin / width)
  return Array.from({ length: count }, (_, index) => {
    const x = axis === 'y' ? 0 : (index % width) - originX
    const y = axis === 'x' ? 0 : Math.floor(index / width) - originY
    return Math.sqrt(x * x + y * y)
  })
}
