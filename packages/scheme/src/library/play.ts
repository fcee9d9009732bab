import { type Action, playTween, queueTween, type TweenOptions, type TweenWorld } from 'bitecs-tween'
import type { Compiled } from '../compiling/unit'
import { invalid, isObject, show } from '../problems/wording'
import type { DefinitionKind } from '../reading/tree'
import { build, find, NOTHING } from './find'
import { type Library, type SchemeLibrary, toLibrary } from './library'
import { playWhileShown } from './play-while-shown'

/**
 * The options of `playTween`, and two points.
 *
 * @example
 * const options: SchemePlayOptions = { from: { x: 10, y: 300 }, to: { x: 600, y: 20 }, speed: 2 }
 */
export interface SchemePlayOptions<Data = unknown, World = TweenWorld> extends TweenOptions<Data, World> {
  /** Where the effect's entity, or each of the animation's, starts. Files know it as `$fromX` and `$fromY`. */
  from?: { readonly x: number; readonly y: number }
  /** Where a `line` or a `parabola` ends. Files know it as `$toX` and `$toY`. */
  to?: { readonly x: number; readonly y: number }
}

/**
 * Starts an effect on an entity now, as `playTween` does. Returns the tween's handle.
 *
 * @example
 * playEffect(world, eid, library, 'close', { onComplete: removeEntity })
 */
export function playEffect<Data = undefined, World extends TweenWorld = TweenWorld>(
  world: World,
  eid: number,
  library: SchemeLibrary,
  id: string | number,
  options?: SchemePlayOptions<Data, NoInfer<World>>,
): number {
  return play(playTween, world, eid, toLibrary(library), 'effect', id, options)
}

/**
 * Starts an effect once the entity's earlier queued tweens have ended, as `queueTween` does.
 *
 * @example
 * for (const id of ['appear', 'bounce', 'vanish']) queueEffect(world, eid, library, id)
 */
export function queueEffect<Data = undefined, World extends TweenWorld = TweenWorld>(
  world: World,
  eid: number,
  library: SchemeLibrary,
  id: string | number,
  options?: SchemePlayOptions<Data, NoInfer<World>>,
): number {
  return play(queueTween, world, eid, toLibrary(library), 'effect', id, options)
}

/**
 * Starts an animation, which makes its own entities and removes them however it ends. Returns the tween's handle.
 *
 * @example
 * playAnimation(world, library, 500, { from: { x: 10, y: 300 }, to: { x: 600, y: 20 } })
 */
export function playAnimation<Data = undefined, World extends TweenWorld = TweenWorld>(
  world: World,
  library: SchemeLibrary,
  id: string | number,
  options?: SchemePlayOptions<Data, NoInfer<World>>,
): number {
  return play(playTween, world, 0, toLibrary(library), 'animation', id, options)
}

function play(
  begin: typeof playTween,
  world: TweenWorld,
  eid: number,
  library: Library,
  kind: DefinitionKind,
  id: string | number,
  given: SchemePlayOptions = {},
): number {
  const options = toTweenOptions(given)
  const compiled = find(library, kind, id)
  if (!compiled) return begin(world, eid, NOTHING, options)

  const hasStart = given.from !== undefined
  const action = actionOf(library, compiled, hasStart, options)
  const handle =
    library.settings.isHidden && kind === 'effect'
      ? playWhileShown(begin, world, eid, action, options, library)
      : begin(world, eid, action, options)
  if (compiled.length === Infinity) {
    const copies = { params: { ...options.params }, roles: { ...options.roles } }
    library.endless.add(world, handle, { compiled, hasStart, options: copies })
  }
  return handle
}

/** Throws if the play lacks a point that the definition needs. */
export function actionOf(
  library: Library,
  compiled: Compiled,
  hasStart: boolean,
  { params }: TweenOptions,
): Action {
  const { kind, id } = compiled.definition
  if (compiled.facts.needsEnd && !(isObject(params) && 'toX' in params))
    throw new TypeError(`The ${kind} ${show(id)} moves to an end point. Pass { to: { x, y } }.`)
  if (!hasStart || library.settings.start) return build(library, compiled, hasStart)
  throw new TypeError("The option from needs x and y among the library's fields.")
}

function toTweenOptions(given: SchemePlayOptions): TweenOptions {
  if (!isObject(given as unknown)) throw invalid('options', 'an object such as { onComplete }', given)
  if (!('from' in given || 'to' in given)) return given
  const { from, to, ...options } = given
  if (options.params !== undefined && !isObject(options.params)) return options
  const params: Record<string, unknown> = { ...options.params }
  if (from !== undefined) [params.fromX, params.fromY] = coordinatesOf('from', from)
  if (to !== undefined) [params.toX, params.toY] = coordinatesOf('to', to)
  options.params = params
  return options
}

function coordinatesOf(name: string, point: NonNullable<SchemePlayOptions['to']>): number[] {
  if (!isObject(point)) throw invalid(name, 'a point such as { x: 0, y: 0 }', point)
  for (const axis of ['x', 'y'] as const)
    if (!Number.isFinite(point[axis])) throw invalid(`${name}.${axis}`, 'a finite number', point[axis])
  return [point.x, point.y]
}
