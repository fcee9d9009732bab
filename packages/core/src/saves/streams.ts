// A save on its way out of a world, and into one.
import { invalid } from '../base/errors'
import type { Renaming } from '../base/extensions'
import type { Runtime } from '../runtime/runtime'
import { Reader, Writer } from './bytes'
import type { Contents } from './envelope'
import { damaged } from './faults'
import { type Layout, Layouts, type Part } from './parts'
import { ThingReader } from './thing-reader'
import { ThingWriter } from './thing-writer'

interface Spawned {
  readonly parent: number
  readonly spawn: Part
  /** Whether its next cue is an end. Undefined if it has none left. */
  isEnding?: boolean
}

export class Saving extends Writer {
  readonly layouts = new Layouts()
  readonly things: ThingWriter
  /** The names of those that something in it goes by. */
  readonly clocks = new Set(['default'])
  /** By slot: the children that the tweens so far have. */
  readonly children = new Map<number, Spawned>()
  private places: Map<number, number> | undefined = undefined

  /**
   * @param slots The tweens to save, in the order they were made.
   * @param due The undelivered entries of the outbox that may be theirs.
   */
  constructor(
    readonly runtime: Runtime,
    names: object,
    readonly slots: readonly number[],
    readonly due: readonly number[],
  ) {
    super()
    this.things = new ThingWriter(runtime, names, this.layouts)
  }

  /** A tween's place in the save. Undefined if it is left out. */
  placeOf(slot: number): number | undefined {
    this.places ??= new Map(this.slots.map((each, place) => [each, place]))
    return this.places.get(slot)
  }

  layoutOf(slot: number): Layout {
    return this.layouts.of(this.runtime.tweens.actionOf(slot))
  }
}

export class Loading extends Reader {
  readonly layouts = new Layouts()
  readonly things: ThingReader
  readonly renaming: Renaming
  /** The names of those that something in it goes by. */
  readonly clocks = new Set(['default'])
  /** From the handles of the save to those of this world. */
  readonly handles = new Map<number, number>()
  /** Of the tween that is being read. */
  layout: Layout | undefined = undefined
  /** That tween's numbers, at its start. */
  numbers = new Float64Array(64)
  readonly phases: number[] = []
  /** How many have been read. */
  tweenCount = 0

  constructor(
    readonly runtime: Runtime,
    { text, numbers }: Contents,
    names: object,
    readonly entityMap: ReadonlyMap<number, number> | undefined,
  ) {
    super(numbers)
    this.renaming = renamingOf(runtime, entityMap, this.handles)
    this.things = new ThingReader(text, text.length + numbers.length, names, this.layouts, this.renaming)
  }

  /** 0 if this world lacks the entity. */
  tryEntityOf(saved: number): number {
    const { entities, ecs } = this.runtime
    const eid = this.entityMap ? this.entityMap.get(saved) : saved
    if (eid === undefined || saved === 0 || !(entities.isWatched(eid) || ecs.exists(eid))) return 0
    return this.renaming.entityOf(saved)
  }
}

/** An extension may keep it for long, so it holds on to nothing else of the save. */
function renamingOf(
  { entities }: Runtime,
  entityMap: ReadonlyMap<number, number> | undefined,
  handles: ReadonlyMap<number, number>,
): Renaming {
  return {
    entityOf(saved: number): number {
      if ((saved | 0) !== saved) throw damaged(`it has ${saved} for an entity`)
      const eid = entityMap && saved !== 0 ? entityMap.get(saved) : saved
      if (eid === undefined)
        throw new RangeError(`The save has entity ${saved}, which is missing from entityMap.`)
      if (eid === 0 && saved !== 0) throw invalid(`entityMap.get(${saved})`, 'an entity', eid)
      entities.checkAlive('An entity of the save', eid)
      return eid
    },
    handleOf: (saved: number): number => handles.get(saved) ?? 0,
  }
}
