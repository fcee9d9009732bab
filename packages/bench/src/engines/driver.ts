import { SCATTERED_FIELDS, type Scene } from '../scene'

/** An engine with a scene's entities made, and nothing moving yet. */
export interface Driver {
  /** Starts every entity's tween. */
  start(): void
  /** Starts one entity's tween. The growth scene calls it in place of `start`. */
  play?(entity: number): void
  /** One frame of DT seconds. */
  tick(): void
  /** The sum of an entity's fields, to compare between engines. */
  valueOf(entity: number): number
  /** Plays on to the end, where the engines go by different curves and can be compared only there. */
  finish?(): void
  /** Ends the tweens of an engine that keeps them in a global. */
  stop?(): void
  /** Drops its tweens with no callbacks, where `stop` would complete them and so start the next legs. */
  discard?(): void
  /** For drawing: the objects that an object engine moves. */
  readonly targets?: readonly Target[]
  /** For drawing and inspecting: the world, and the columns that its tweens move. */
  readonly ecs?: { world: object; Position: Record<'x' | 'y', Float32Array | number[]> }
}

export type Engine = (scene: Scene) => Driver

export type Target = Record<string, number>

/** The entities as an object engine has them. */
export function makeTargets({ name, count }: Scene): Target[] {
  const wide = JSON.stringify(Object.fromEntries(SCATTERED_FIELDS.map((field) => [field, 0])))
  return Array.from({ length: count + 1 }, () => (name === 'scattered' ? JSON.parse(wide) : { x: 0, y: 0 }))
}

/** The goal of an entity's present leg, as a new object that the caller may add to. */
export function goalOf(scene: Scene, i: number): Record<string, unknown> {
  if (scene.name === 'scattered') return { [SCATTERED_FIELDS[scene.field[i]]]: scene.x[i] }
  return { x: scene.x[i], y: scene.y[i] }
}

export function sumOf(scene: Scene, target: Target, i: number): number {
  return scene.name === 'scattered' ? target[SCATTERED_FIELDS[scene.field[i]]] : target.x + target.y
}
