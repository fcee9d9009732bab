// Goals that are read again each time a value is needed.

import { invalid } from '../base/errors'
import { watchEntity } from '../engine/removals'
import { Access } from '../fields/access'
import type { Channel } from '../fields/channel'
import { pastTheEnd } from '../fields/column'
import { ColumnSource } from '../fields/column-source'
import { type Checked, Input, isLive, type Source } from '../fields/source'
import { prepareSource, readSource } from '../nodes/read-source'
import { Track } from '../nodes/track'
import type { Play } from '../runtime/play-context'
import type { Playhead } from '../runtime/playhead'
import type { Runtime } from '../runtime/runtime'
import { useFeature } from '../state/features'
import { LiveGoals } from './live-goals'
import type { Reading } from './shaper'

export enum Own {
  Entity = 0,
  /** Tells that entity from a later one with its id. */
  Serial = 1,
}

export const GOAL_ENTITY_WORDS = 2

const ENTITY = /* @__PURE__ */ new Input('entity')

/** Tracks that leave their live goals to a `LiveGoal`. Until it has one, the goal is the start. */
export function withoutLiveGoals(tracks: readonly Track[]): Track[] {
  return tracks.map((track) => {
    const { found, field, easing, to } = track
    return isLive(to) ? new Track(found, field, easing, undefined, 0, true) : track
  })
}

/** Whose goals a step reads. */
export class GoalEntity {
  readonly entity: Checked | undefined

  /** @param entity Undefined for the tween's own target. */
  constructor(
    entity: Source | undefined,
    private readonly tracks: readonly Track[],
  ) {
    this.entity = entity === undefined ? undefined : ENTITY.check(entity)
  }

  prepare(play: Play, own: number): void {
    const { runtime } = play
    const { entity } = this
    if (entity !== undefined) prepareSource(ENTITY, entity, play, own + Own.Entity)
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
    else readSource(ENTITY, entity, head, own + Own.Entity)
    if (entity === undefined) head.words[own + Own.Serial] = head.runtime.tweens.serial(head.slot)
    else if (isLive(entity)) watch(head.runtime, own)
    useFeature(head.runtime, LiveGoals)
    head.runtime.entityTweens.goals.add(head.words[own + Own.Entity] & head.runtime.ecs.indexMask)
  }
}

/** Has a step keep its goals as last seen once the entity in its words is removed. Throws unless that is alive. */
export function watch(runtime: Runtime, own: number): void {
  const { arena, entities, tweens } = runtime
  const eid = arena.words[own + Own.Entity]
  entities.checkAlive('entity', eid)
  watchEntity(runtime, eid)
  arena.words[own + Own.Serial] = ++tweens.made
}

/** Keeps one track's goal word up to date, until the entity that it is read from is removed. */
export class LiveGoal {
  readonly runtime: Runtime
  /** The address of the goal. */
  readonly goal: number
  private readonly own: number
  private readonly tween: number
  private readonly name: string
  /** Scratch for `LiveGoals`: the claim of another live row of the same entity. */
  neighbour = 0
  mark = 0

  constructor(
    { head, at, own, tracks }: Reading,
    place: number,
    readonly source: Checked | undefined,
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
    const { arena, entities } = runtime
    if (entities.wasRemovedAfter(entity, arena.words[this.own + Own.Serial])) return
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
