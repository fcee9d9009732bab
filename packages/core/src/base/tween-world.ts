/**
 * The world that sources and accessors are given. Extend it with your game's own members, or give their parameter your type.
 *
 * @example
 * declare module 'bitecs-tween' {
 *   interface TweenWorld { score: number }
 * }
 */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be augmented
export interface TweenWorld {}

// Declared as methods, so that a function may give `world` and `data` narrower types.
interface Signatures<Result, World> {
  method(world: World, eid: number, data: unknown): Result
}

/**
 * A function of the game's that a tween calls. `data` is the option of that name.
 *
 * @example
 * const aboveGoal: TweenFunction<number> = (world, eid) => Goal.y[eid] - 10
 */
export type TweenFunction<Result, World = TweenWorld> = Signatures<Result, World>['method']
