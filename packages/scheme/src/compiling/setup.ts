import type { Action, Ease, Source, TweenWorld } from 'bitecs-tween'
import type { Single } from '../reading/tree'
import type { StrategyResult } from './compile-strategy'
import type { FieldBinding } from './fields'
import type { Piece } from './piece'
import type { Step } from './step'

/** What compiling needs to know of the game. Strategies and paths are keyed in lower case. */
export interface Setup {
  readonly fields: ReadonlyMap<string, FieldBinding>
  /** Stands in for any other field, where files are checked without the game. */
  readonly inventField?: (name: string) => FieldBinding
  readonly strategies: ReadonlyMap<string, (step: Step) => StrategyResult>
  readonly paths: ReadonlyMap<string, (step: Step, duration: number) => Action | Piece>
  readonly eases: ReadonlyMap<string, Ease>
  readonly values: ReadonlyMap<string, Source>
  readonly frameCount: ((image: string | undefined) => number) | undefined
  readonly spawn: ((world: TweenWorld, single: Single, data: unknown) => number) | undefined
  readonly onEvent: ((world: TweenWorld, eid: number, name: string, data: unknown) => void) | undefined
}

/** The entry of that name, or else one that differs in letter case alone. */
export function lookUp<Value>(entries: ReadonlyMap<string, Value>, name: string): Value | undefined {
  const exact = entries.get(name)
  if (exact !== undefined) return exact
  const lower = name.toLowerCase()
  for (const [key, value] of entries) if (key.toLowerCase() === lower) return value
  return undefined
}
