import { Span } from '../nodes/span'
import type { ActionNode } from '../runtime/action-node'
import type { Runtime } from '../runtime/runtime'
import { Outcome, State } from '../state/status'
import { MOST_TWEENS } from '../state/tween-table'
import type { LoadedTween } from './arrival'
import { entity, finite, flag, readCount } from './codecs'
import { damaged, pick } from './faults'
import { FORMAT } from './format'
import { loadNumbers } from './load-numbers'
import { Kind, type Layout, Lead, type Part } from './parts'
import type { Loading } from './streams'

/** The action of a tween that has ended. */
const NOTHING = /* @__PURE__ */ new Span(0)
/** No action takes more words than this for each of its numbers. */
const WORDS_PER_NUMBER = 8

/** Reads and checks the tweens into `tweens`. Each gets its block, which `freeBlocks` gives back. */
export function readTweens(loading: Loading, tweens: LoadedTween[]): void {
  const { runtime } = loading
  const count = readCount(loading)
  if (runtime.tweens.taken + count > MOST_TWEENS)
    throw new RangeError(`A world holds at most ${MOST_TWEENS} tweens.`)
  /** The owners whose queues have a front. */
  const queues = new Set<number>()
  for (let handle = 0; tweens.length < count; loading.tweenCount++) {
    handle += finite.read(loading)
    const tween = readTween(loading, handle, tweens)
    checkState(tween, queues)
    tweens.push(tween)
    tween.block = runtime.arena.allocate(tween.layout.action.size, runtime.ecs)
    if (tween.state < Outcome.Completed) loadNumbers(loading, tween)
  }
  runtime.tweens.include(runtime.tweens.taken + count)
}

export function freeBlocks({ arena }: Runtime, tweens: readonly LoadedTween[]): void {
  for (const { block, slot, layout } of tweens)
    if (block !== 0 && slot === 0) arena.free(block, layout.action.size)
}

function readTween(loading: Loading, handle: number, earlier: readonly LoadedTween[]): LoadedTween {
  const owner = entity.read(loading)
  const state = FORMAT.TWEEN.state.read(loading)
  const isQueued = flag.read(loading)
  const start = finite.read(loading)
  const child = FORMAT.TWEEN.child.read(loading)
  const parent = child?.spawn && earlier[child.spawn.tween]
  const spawn = parent && child.spawn && spawnOf(parent, child.spawn.part)
  const action = FORMAT.TWEEN.action.read(loading) ?? spawn?.children[0].node
  if ((action === undefined) !== state >= Outcome.Completed || (child && action !== spawn?.children[0].node))
    throw damaged('a tween in it has not the action that it needs')
  if ((action?.size ?? 0) > loading.mostLeft * WORDS_PER_NUMBER) throw damaged('its numbers end too early')
  const layout = loading.layouts.of((action as ActionNode | undefined) ?? NOTHING)
  const firstPhase = loading.phases.length
  if (action) readNumbers(loading, layout)
  const onComplete = FORMAT.TWEEN.onComplete.read(loading)
  const onCancel = FORMAT.TWEEN.onCancel.read(loading)
  const onEnd = FORMAT.TWEEN.onEnd.read(loading)
  const data = FORMAT.TWEEN.data.read(loading)
  loading.layout = layout
  const more = FORMAT.MORE.read(loading)
  const tween: LoadedTween = {
    handle,
    owner,
    target: child?.eid ?? more?.target ?? owner,
    state,
    isQueued,
    isChild: child !== undefined,
    start,
    layout,
    firstPhase,
    onComplete,
    onCancel,
    onEnd,
    data,
    more,
    parent,
    spawn,
    roles: more?.roles.length ? new Map(more.roles.map(({ name, eid }) => [name, eid])) : undefined,
    block: 0,
    slot: 0,
    children: undefined,
  }
  if (parent && spawn) parent.children = (parent.children ?? new Map()).set(spawn, tween)
  return tween
}

function readNumbers(loading: Loading, { count, parts }: Layout): void {
  if (loading.numbers.length < count) loading.numbers = new Float64Array(count)
  const { numbers, phases } = loading
  loading.fill(numbers, count)
  for (let i = 0; i < parts.length; i++) phases.push(numbers[parts[i].first + Lead.Phase] | 0)
}

function spawnOf(parent: LoadedTween, index: number): Part {
  const part = pick(parent.layout.parts, index, 'a part of an action')
  if (
    part.kind !== Kind.Spawn ||
    part.isSpawned ||
    parent.children?.has(part) ||
    parent.state < State.Playing
  )
    throw damaged('a child in it belongs to no spawn')
  return part
}

/** Throws unless the engine could have left a tween so. */
function checkState(
  { state, isQueued, isChild, owner, start, more }: LoadedTween,
  queues: Set<number>,
): void {
  const isLive = state < Outcome.Completed
  const pace = more?.pace
  const isRight =
    (state === State.Waiting) === (isQueued && queues.has(owner)) &&
    (state !== State.Waiting || start >= 0) &&
    (isLive || !(isQueued || pace || more?.condition || more?.fades)) &&
    (!isChild ||
      (owner === 0 &&
        !isQueued &&
        !pace &&
        !more?.condition &&
        !more?.fades &&
        (!isLive || state === State.Playing))) &&
    (pace?.standing !== 'resting' || (state === State.Closing && pace.isKept && !isQueued)) &&
    (!pace?.isReversed || state >= State.Playing)
  if (!isRight) throw damaged('a tween in it is in no state that a tween can be in')
  if (isQueued) queues.add(owner)
}
