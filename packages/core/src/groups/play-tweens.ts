import { Call } from '../actions/call'
import { Sequence } from '../actions/sequence'
import { checkOptional, checkOptions, invalid, isObject } from '../base/errors'
import { OPTION_NAMES } from '../base/option-names'
import type { TweenWorld } from '../base/tween-world'
import { listOf } from '../control/select'
import { cancelTween } from '../control/stop'
import { type AwaitedEnding, waitersOf } from '../control/waiters'
import { addTween, prepareBlock } from '../engine/play'
import { runtimeOf } from '../engine/runtime-of'
import { param } from '../fields/source'
import { Span } from '../nodes/span'
import { type Action, toNode } from '../runtime/action-node'
import type { Giving, None, Playable } from '../runtime/needs'
import type { Playhead } from '../runtime/playhead'
import { checkTweenOptions, type TweenOptions } from '../state/options'
import type { Callback } from '../state/outbox'
import { type Stagger, staggerWaits } from './stagger'

/**
 * Options of `playTweens`. Those of `playTween` apply to each entity's tween.
 *
 * @example
 * const entrance: GroupOptions = { stagger: 0.05, hold: true }
 */
export interface GroupOptions<Data = unknown, World = TweenWorld>
  extends Omit<TweenOptions<Data, World>, 'target'> {
  /** How long each entity waits before it starts. */
  stagger?: Stagger
  /** Once, after the last of the tweens has ended, with how each did. */
  onAllEnded?(world: World, endings: AwaitedEnding[]): void
}

// Params that no game would name.
const BEFORE = '(stagger)'
const AFTER = '(rest of the stagger)'

/**
 * Plays an action on many entities, and returns their handles, which every control takes as a group.
 * The wait of a stagger is part of each tween, so that they all share one time. If any entity is refused, none plays.
 *
 * @example
 * const cards = playTweens(world, query(world, [Card]), flipOver, { stagger: { each: 0.05, from: 'center' } })
 */
export function playTweens<
  Data = undefined,
  World extends TweenWorld = TweenWorld,
  ParamNames extends string = never,
  RoleNames extends string = never,
  Params = None,
  Roles = None,
>(
  world: World,
  eids: ArrayLike<number> | Iterable<number>,
  action: Playable<ParamNames, RoleNames, Params, Roles>,
  options: Giving<GroupOptions<Data, NoInfer<World>>, Params, Roles> = {} as never,
): Float64Array {
  const runtime = runtimeOf(world)
  if (!isObject(eids)) throw invalid('eids', "a list of entities, such as a query's result", eids)
  const entities = listOf(eids)
  checkOptions(options, [...OPTION_NAMES.filter((name) => name !== 'target'), 'stagger', 'onAllEnded'])
  const { stagger, onAllEnded, ...shared } = options as GroupOptions
  const { hold } = shared
  checkOptional('onAllEnded', 'function', onAllEnded)
  checkTweenOptions(shared)
  runtime.clocks.named(shared.clock)

  const waits = stagger !== undefined || hold ? staggerWaits(stagger ?? 0, entities) : undefined
  const { node, optionsFor } = waits
    ? staggered(action, shared, waits, hold)
    : { node: toNode('action', action), optionsFor: () => shared }
  for (const [i, eid] of entities.entries()) {
    runtime.entities.checkAlive('eid', eid)
    runtime.arena.free(prepareBlock(runtime, eid, node, optionsFor(i)), node.size)
  }

  const handles = new Float64Array(entities.length)
  try {
    for (const [i, eid] of entities.entries()) {
      // A source or an observer of an earlier one may have removed it.
      if (eid !== 0 && !runtime.entities.isWatched(eid) && !runtime.ecs.exists(eid)) continue
      handles[i] = addTween(runtime, eid, node, optionsFor(i), 0)
    }
  } catch (error) {
    // Memory ran out, say. The caller gets no handles, so none of the tweens may play on.
    cancelTween(world, handles)
    throw error
  }
  if (onAllEnded) {
    const waiters = waitersOf(runtime)
    waiters.awaitAll(waiters.groups, [...handles], onAllEnded)
  }
  return handles
}

/** `onStart`, at the end of an entity's wait. It is made going forwards alone, and in a silent seek too. */
export class Turn extends Call {
  protected override isMade(head: Playhead): boolean {
    return head.direction > 0
  }
}

interface Plan {
  node: Sequence
  /** The same object each time. */
  optionsFor(index: number): TweenOptions
}

function staggered(action: Action, options: TweenOptions, waits: number[], hold: boolean | undefined): Plan {
  const { onStart, delay = 0, keep, speed = 1 } = options
  const start = onStart && speed >= 0 ? [new Turn(onStart as Callback)] : []
  const node = new Sequence([
    new Span(param(BEFORE)),
    ...start,
    toNode('action', action),
    new Span(param(AFTER)),
  ])
  const params: Record<string, number> = Object.create(options.params ?? null)
  // Values are held through the delay too.
  const lead = hold && speed > 0 ? delay * speed : 0
  const each = { ...options, params, onStart: speed >= 0 ? undefined : onStart, delay: lead > 0 ? 0 : delay }
  // Tweens that may play backwards all end together, so that the last in is the first out.
  const longest = keep || speed < 0 ? waits.reduce((a, b) => Math.max(a, b), 0) : 0
  return {
    node,
    optionsFor(index) {
      params[BEFORE] = lead + waits[index]
      params[AFTER] = Math.max(longest - waits[index], 0)
      return each
    },
  }
}
