import type { Keeper } from '../base/keeper'
import type { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import type { Field } from '../fields/field'
import type { Ending } from './endings'

/**
 * What the engine tells the features that a world uses. Those that take a slot are called while storage is being
 * changed, and must not throw.
 */
export interface Hooks {
  /** Before the clocks advance. */
  beforeTick(): void
  /** The three stages of interpolation that follow the rows: clips, the offsets on top, and what chases either. */
  afterRows(): void
  afterBlends(): void
  afterOffsets(): void
  /** Before the completion system's first callback, and after each. */
  betweenCallbacks(): void
  afterCallbacks(): void
  blendMorphs(): void

  /** A new one has its options, and has yet to start. */
  tweenTaken(slot: number): void
  /** It would start, but its time stands still. */
  tweenWaits(slot: number): void
  /** It is new or has woken. The game's observers may run. */
  tweenAdded(slot: number): void
  /** Its start, its speed or its length has changed, or it has left its owner's lists. */
  tweenChanged(slot: number): void
  /** Its speed or clock has changed. If `writes`, what it moves is to be shown as of the present instant. */
  tweenRetimed(slot: number, writes: boolean): void
  /** Its owner's speed has changed. */
  tweenRescaled(slot: number): void
  /** It lets go of its fields, to end or to be placed anew. `writes` is as above. */
  tweenReleased(slot: number, writes: boolean): void
  /** Another has taken some of its fields. */
  fieldsLost(slot: number): void
  /** It has no more use for what it has spawned. */
  endChildren(slot: number): void
  /** It has ended, or is giving up its action. */
  tweenEnded(slot: number): void
  /** Its ending is being delivered. */
  tweenAnnounced(slot: number, ending: Ending): void
  /** A step that may come back is reading a field that has no writer. `mix.goal` is where that would have been left. */
  foreseeIdle(head: Access, channel: Channel): void
  /** A step in a yoyo has read a field, and will leave it at `mix.goal`. */
  errandBegun(head: Access, field: Field, channel: Channel): void
  /** Something is about to use a number of an object, directly or through an array. */
  objectReached(channel: Channel, access: Access): void
  /** An array of objects has another for an entity, whose field is in use. It may throw. */
  objectSwapped(channel: Channel, eid: number): void
  /** An entity has one more or one less of its running tweens, or of its waiting ones. */
  countChanged(index: number, isRunning: boolean, change: number): void

  /** Tables by entity make room for so many. It may throw, and nothing has changed yet. */
  reserveEntities(rows: number): void
  /** The same for a tween that an entity is about to get. */
  reserveTween(slot: number, owner: number): void
  /** Inside bitECS's `removeEntity`, where it must only take note. */
  entityRemoved(eid: number): void
  worldReset(): void
  /** After a burst: tables give back what they no longer need. */
  trim(): void
}

/** A part of a world's runtime that is made on first use, so that a game without it neither runs nor ships it. */
export interface Feature extends Partial<Hooks> {
  /** The game holds on to it. Any other is dropped by the restore of a snapshot from before its first use. */
  readonly outlastsRestore?: boolean

  /** Lists a feature's state for a snapshot. */
  keep?(keeper: Keeper): void
  /** It may throw, and must change nothing. */
  beforeRestore?(): void
  /** @param kept The features that the snapshot has. */
  afterRestore?(kept: readonly Feature[]): void
}

type Listener = (a?: unknown, b?: unknown, c?: unknown) => void

function ignore(): void {}

export const NO_HOOKS: Hooks = {
  beforeTick: ignore,
  afterRows: ignore,
  afterBlends: ignore,
  afterOffsets: ignore,
  betweenCallbacks: ignore,
  afterCallbacks: ignore,
  blendMorphs: ignore,
  tweenTaken: ignore,
  tweenWaits: ignore,
  tweenAdded: ignore,
  tweenChanged: ignore,
  tweenRetimed: ignore,
  tweenRescaled: ignore,
  tweenReleased: ignore,
  fieldsLost: ignore,
  endChildren: ignore,
  tweenEnded: ignore,
  tweenAnnounced: ignore,
  foreseeIdle: ignore,
  errandBegun: ignore,
  objectReached: ignore,
  objectSwapped: ignore,
  countChanged: ignore,
  reserveEntities: ignore,
  reserveTween: ignore,
  entityRemoved: ignore,
  worldReset: ignore,
  trim: ignore,
}

function inTurn(first: Listener, second: Listener): Listener {
  if (first === ignore) return second
  return (a, b, c) => {
    first(a, b, c)
    second(a, b, c)
  }
}

/** One world's features, by their classes. */
export interface Features extends Map<object, Feature> {
  get<Kind extends Feature>(kind: new (host: never) => Kind): Kind | undefined
  get(kind: object): Feature | undefined
}

interface Featured {
  readonly features: Features
  /** Each calls the features that have a method of its name. */
  readonly hooks: Hooks
}

/** Makes it if this is its first use. */
export function useFeature<Host extends Featured, Kind extends Feature>(
  host: Host,
  kind: new (host: Host) => Kind,
): Kind {
  const { features } = host
  const known = features.get(kind)
  if (known) return known
  const feature = new kind(host)
  features.set(kind, feature)
  connect(host)
  return feature
}

/** Makes a world's hooks call the features that it has now. */
export function connect({ features, hooks }: Featured): void {
  const all = [...features.values()]
  for (const name of Object.keys(NO_HOOKS) as (keyof Hooks)[]) {
    const listeners = all.flatMap((feature) => (feature[name] as Listener | undefined)?.bind(feature) ?? [])
    hooks[name] = listeners.reduce(inTurn, ignore)
  }
}
