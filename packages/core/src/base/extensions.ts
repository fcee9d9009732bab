import { invalid } from './errors'
import type { TweenWorld } from './tween-world'

/** How the ids in a save become those of the world that loads it. */
export interface Renaming {
  /** Throws if the world lacks the entity. */
  entityOf(saved: number): number
  /** 0 until the tweens are in place, and for one that the save does not have. */
  handleOf(saved: number): number
}

/**
 * Takes what a plugin keeps beside the tweens into snapshots and saves. Its lists hold JSON, and objects and functions
 * that are in `names`. They may come from a network, so it must check them.
 *
 * @example
 * const sounds: TweenExtension = {
 *   name: 'sounds',
 *   describe: (thing) => ('sound' in thing ? [thing.sound] : undefined),
 *   make: ([sound]) => Object.assign(() => console.log(sound), { sound }),
 * }
 */
export interface TweenExtension {
  /** Tells its part of a save from that of others. */
  readonly name: string
  /** Gives a function that puts its part of a world back as it is now. */
  snapshot?(world: TweenWorld): (() => void) | undefined
  /** For an action, a function or an object that it has made: a list from which `make` makes it again. */
  describe?(thing: object): readonly unknown[] | undefined
  make?(list: readonly unknown[], renaming: Renaming): object
  /** What it knows of the saved tweens, and of `entities`, which are undefined if all are saved. */
  save?(
    world: TweenWorld,
    handles: readonly number[],
    entities: readonly number[] | undefined,
  ): readonly unknown[] | undefined
  /** Checks such a list, and changes nothing. What it gives is called once the tweens are in place. */
  load?(world: TweenWorld, list: readonly unknown[], renaming: Renaming): () => void
}

export const extensions = /* @__PURE__ */ new Map<string, TweenExtension>()

/**
 * Adds an extension for every world, in place of any with the same name. The other entry points add their own.
 *
 * @example
 * addTweenExtension({ name: 'score', snapshot: () => () => console.log('rolled back') })
 */
export function addTweenExtension(extension: TweenExtension): void {
  if (typeof extension?.name !== 'string') throw invalid("an extension's name", 'a string', extension?.name)
  extensions.set(extension.name, extension)
}
