// What a load has read and checked, and what its stages hand on to each other while they put that in place.

import { rootOf } from '../engine/families'
import type { Runtime } from '../runtime/runtime'
import type { Clock } from '../state/clock'
import type { TweenOptions } from '../state/options'
import type { RoleMap } from '../state/tween-table'
import type { More } from './format'
import type { Layout, Part } from './parts'

export interface LoadedTween {
  /** In the world that saved. */
  readonly handle: number
  readonly owner: number
  /** For a child, its entity, or 0 if this world lacks that. */
  readonly target: number
  readonly state: number
  readonly isQueued: boolean
  readonly isChild: boolean
  /** For one that has ended, how long ago that was. */
  readonly start: number
  readonly layout: Layout
  /** The place of its first part's among the load's `phases`. */
  readonly firstPhase: number
  readonly onComplete: TweenOptions['onComplete']
  readonly onCancel: TweenOptions['onCancel']
  readonly onEnd: TweenOptions['onEnd']
  readonly data: unknown
  readonly more: More | undefined
  /** For a live child. */
  readonly parent: LoadedTween | undefined
  readonly spawn: Part | undefined
  roles: RoleMap | undefined
  block: number
  /** 0 until it is in place, and for a child that is left out. */
  slot: number
  children: Map<Part, LoadedTween> | undefined
}

export interface LoadedClock {
  readonly clock: Clock
  /** What to add to a time of the save's for that on this clock, without the epoch and with it. */
  readonly shift: number
  readonly wholeShift: number
  /** The part of `advance` that it has taken. */
  readonly lead: number
}

export interface Arrival {
  readonly runtime: Runtime
  readonly tweens: readonly LoadedTween[]
  /** Of each part of each tween, or 0. */
  readonly phases: readonly number[]
  readonly clocks: ReadonlyMap<string, LoadedClock>
  /** As `shift`, for the sum of every `dt`. */
  readonly wallShift: number
  /** For each offset that has been loaded, its place among those on its field. */
  readonly places: Map<object, number>
  /** What has to wait until all the tweens have their fields. */
  readonly last: (() => void)[]
}

/** The clock that a tween, or the one that has spawned it, goes by when it is not paused. */
export function clockOf(arrival: Arrival, { more, parent }: LoadedTween): LoadedClock {
  return parent
    ? clockOf(arrival, parent)
    : (arrival.clocks.get(more?.pace?.clock ?? 'default') as LoadedClock)
}

/** What to add to a tween's times. Those of one that stands still count from the present. */
export function shiftOf(arrival: Arrival, tween: LoadedTween): number {
  const { clocks } = arrival.runtime
  return clocks.of(rootOf(arrival.runtime, tween.slot)) === clocks.stopped ? 0 : clockOf(arrival, tween).shift
}

/** Puts things back in their saved order, if they have all been loaded. False if others are among them. */
export function reorder<Item extends object>({ places }: Arrival, items: Item[]): boolean {
  if (!items.every((item) => places.has(item))) return false
  items.sort((a, b) => (places.get(a) as number) - (places.get(b) as number))
  return true
}
