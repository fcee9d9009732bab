// Goals that are read again each time a value is needed.
import { type Checked, Input, isLive, type Source } from '../actions/source'
import { Track } from '../actions/track'
import { invalid } from '../errors'
import { Access, type Channel } from '../fields/channel'
import { pastTheEnd } from '../fields/column'
import { ColumnSource } from '../fields/column-source'
import type { Play } from '../tweens/play-context'
import type { Playhead } from '../tweens/playhead'
import type { Runtime } from '../world/runtime'
import { chasersOf } from './chasers'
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
  private readonly entity: Checked | undefined

  /** @param entity Undefined for the tween's own target. */
  constructor(
    entity: Source | undefined,
    private readonly tracks: readonly Track[],
  ) {
    this.entity = entity === undefined ? undefined : ENTITY.check(entity)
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
      const column = to instanceof ColumnSource && to.current(runtime)
      if (ArrayBuffer.isView(column) && (eid & runtime.ecs.indexMask) >= column.length)
        throw pastTheEnd(`the column that gives the goal of ${field.name}`, eid, column.length)
    }
  }

  read(head: Playhead, own: number): void {
    const { entity } = this
    if (entity === undefined) head.words[own + Own.Entity] = head.eid
    else ENTITY.read(entity, head, own + Own.Entity)
    if (entity === undefined) head.words[own + Own.Serial] = head.runtime.tweens.serial(head.slot)
    else if (isLive(entity)) watch(head.runtime, own)
    chasersOf(head.runtime).watched.add(head.words[own + Own.Entity] & head.runtime.ecs.indexMask)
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
  // Scratch for `Chasers`: the field that its row moves in this tick, and another row of the same entity.
  channel: Channel | undefined = undefined
  index = 0
  neighbour: Sighting | undefined = undefined
  mark = 0

  constructor(
    { head, at, own, tracks }: Reading,
    place: number,
    private readonly source: Checked | undefined,
  ) {
    this.runtime = head.runtime
    this.goal = at + tracks[place].goal
    this.own = own
    this.tween = head.tween
    this.name = tracks[place].field.name
  }

  get isFunction(): boolean {
    return typeof this.source === 'function'
  }

  /** The entity that the goal is read for. */
  get entity(): number {
    return this.runtime.arena.words[this.own + Own.Entity] | 0
  }

  /** The channel of a goal that is a column, if tweens have moved that. */
  get goalChannel(): Channel | undefined {
    const { source, runtime } = this
    return source instanceof ColumnSource
      ? runtime.channels.users.get(source.current(runtime))?.get('')?.deref()
      : undefined
  }

  update(): void {
    const { source, runtime, goal, entity } = this
    const { arena, watcher } = runtime
    if (watcher.wasRemovedAfter(entity, arena.words[this.own + Own.Serial])) return
    if (source instanceof ColumnSource) {
      const column = source.current(runtime)
      seen.point(runtime, entity)
      const place = seen.placeIn(column)
      // Each float type is read apart: a number that could be anything would be boxed.
      if (column instanceof Float32Array && place < column.length) seen.value = column[place]
      else if (column instanceof Float64Array && place < column.length) seen.value = column[place]
      else see(column[place])
    } else if (typeof source === 'function')
      see(source(runtime.world, entity, runtime.tweens.data.get(this.tween)))
    else return
    if (!Number.isFinite(seen.value))
      throw invalid(`the goal of ${this.name}, read for entity ${entity},`, 'a finite number', seen.value)
    arena.words[goal] = seen.value
  }
}

const seen = /* @__PURE__ */ new Access()

function see(given: unknown): void {
  seen.value = typeof given === 'number' || typeof given === 'bigint' ? Number(given) : Number.NaN
}
