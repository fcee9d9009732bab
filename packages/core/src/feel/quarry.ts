// Goals that are read again each time a value is needed.
import { Input, isLive, type Source } from '../actions/source'
import { Track } from '../actions/track'
import { invalid } from '../errors'
import { type Column, isColumn, pastTheEnd } from '../fields/column'
import { rowOf } from '../rows/rows'
import type { Play } from '../tweens/play-context'
import type { Playhead } from '../tweens/playhead'
import type { Runtime } from '../world/runtime'
import type { Reading } from './shaped-step'

enum Own {
  Entity = 0,
  /** Tells that entity from a later one with its id. */
  Serial = 1,
}

export const QUARRY_WORDS = 2

const ENTITY = /* @__PURE__ */ new Input('entity')

/** Whose goals a step reads. */
export class Quarry {
  /** @param entity Undefined for the tween's own target. */
  constructor(
    private readonly entity: Source | undefined,
    private readonly tracks: readonly Track[],
  ) {
    if (entity !== undefined) ENTITY.check(entity)
  }

  /** Tracks that leave their live goals to a `Sighting`. Until it has one, the goal is the start. */
  static blind(tracks: readonly Track[]): Track[] {
    return tracks.map((track) => {
      const { found, field, easing, to } = track
      return isLive(to) ? new Track(found, field, easing, undefined, 0, true) : track
    })
  }

  prepare(play: Play, own: number): void {
    const { runtime } = play
    const { entity } = this
    if (entity !== undefined) ENTITY.prepare(entity, play, own + Own.Entity)
    if (!(entity === undefined ? play.hasTarget : play.hasWorld && !isLive(entity))) return
    if (entity !== undefined) watch(runtime, own)
    const eid = entity === undefined ? play.eid : runtime.arena.words[own + Own.Entity]
    for (const { to, field } of this.tracks) {
      if (ArrayBuffer.isView(to) && (eid & runtime.ecs.indexMask) >= to.length)
        throw pastTheEnd(`the column that gives the goal of ${field.name}`, eid, to.length)
    }
  }

  read(head: Playhead, own: number): void {
    const { entity } = this
    if (entity === undefined) head.words[own + Own.Entity] = head.eid
    else ENTITY.read(entity, head, own + Own.Entity)
    if (entity === undefined) head.words[own + Own.Serial] = head.runtime.tweens.serial(head.slot)
    else if (isLive(entity)) watch(head.runtime, own)
  }
}

function watch({ arena, watcher, tweens }: Runtime, own: number): void {
  const eid = arena.words[own + Own.Entity]
  watcher.checkAlive('entity', eid)
  watcher.enlist(eid)
  arena.words[own + Own.Serial] = ++tweens.made
}

/** Keeps one track's goal word up to date, until the entity that it is read from is removed. */
export class Sighting {
  readonly runtime: Runtime
  /** The address of the goal. */
  readonly goal: number
  private readonly own: number
  private readonly tween: number
  private readonly name: string

  constructor(
    { head, at, own, tracks }: Reading,
    place: number,
    private readonly source: Source | undefined,
  ) {
    this.runtime = head.runtime
    this.goal = at + tracks[place].goal
    this.own = own
    this.tween = head.tween
    this.name = tracks[place].field.name
  }

  update(): void {
    const { source, runtime, goal } = this
    const { arena, watcher, ecs } = runtime
    const eid = arena.words[this.own + Own.Entity] | 0
    if (!isLive(source) || watcher.wasRemovedAfter(eid, arena.words[this.own + Own.Serial])) return
    // Each float type is read apart: a number that could be anything would be boxed.
    if (source instanceof Float32Array) seen[0] = source[eid & ecs.indexMask]
    else if (source instanceof Float64Array) seen[0] = source[eid & ecs.indexMask]
    else this.readAny(eid)
    if (!Number.isFinite(seen[0]))
      throw invalid(`the goal of ${this.name}, read for entity ${eid},`, 'a finite number', seen[0])
    arena.words[goal] = seen[0]
  }

  /** A step ends before the tick's values are written, so a column that a tween is moving is brought up to the instant. */
  updateForEnd(): void {
    const { runtime, source } = this
    const { arena, rows, mix, watcher, ecs } = runtime
    this.update()
    const eid = arena.words[this.own + Own.Entity]
    const channel = runtime.stale && isColumn(source) && runtime.channels.users.get(source)?.get('')?.deref()
    if (!channel || watcher.wasRemovedAfter(eid, arena.words[this.own + Own.Serial])) return
    const index = eid & ecs.indexMask
    const claim = channel.claims.get(index)
    const blend = channel.claims.sharing?.blends.get(index)
    if (blend) arena.words[this.goal] = blend.peek(undefined, channel)
    if (claim === 0 || rows.slotOf(claim) === runtime.head.slot) return
    mix.time = rows.pageOf(claim).batch.lane.clock.instant
    mix.sample(rows.pageOf(claim), rowOf(claim), channel.claims)
    arena.words[this.goal] = mix.value
  }

  private readAny(eid: number): void {
    const { source, runtime } = this
    const given =
      typeof source === 'function'
        ? source(runtime.world, eid, runtime.tweens.data.get(this.tween))
        : (source as Column)[eid & runtime.ecs.indexMask]
    seen[0] = typeof given === 'number' || typeof given === 'bigint' ? Number(given) : Number.NaN
  }
}

const seen = /* @__PURE__ */ new Float64Array(1)
