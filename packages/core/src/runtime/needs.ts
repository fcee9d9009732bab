// Types alone: which params and roles an action needs, as far as they can tell, and whether a call gives them.
import type { Param } from '../fields/source'
import type { Action } from './action-node'

/** It is `Wanted`, with all of its checks, and has `Given` inferred as the argument's own type. */
export type Noting<Wanted, Given> = Wanted & ([Given] extends [never] ? Given : unknown)

/** The names among some names that are literals. */
export type Known<Name> = Name extends string ? (string extends Name ? never : Name) : never

/** The names of the params that are certain to be in a source, or in nested values. */
export type ParamsIn<Given, Depth extends readonly unknown[] = []> = unknown extends Given
  ? never
  : [Given] extends [Param<infer Name>]
    ? Known<Name>
    : Depth['length'] extends 5
      ? never
      : [Given] extends [ArrayBufferView | CallableFunction | readonly unknown[]]
        ? never
        : [Given] extends [object]
          ? { [Key in keyof Given]-?: ParamsIn<Given[Key], [...Depth, 0]> }[keyof Given]
          : never

type SourceOption = 'duration' | 'speed' | 'gap' | 'entity' | 'lift' | 'velocity' | 'weight'

export type ParamsOfOptions<Options> = Known<ParamsIn<Pick<Options, keyof Options & SourceOption>>>

/** The action of a step with these values and options. */
export type StepAction<Given, Options> = Action<Known<ParamsIn<Given>> | ParamsOfOptions<Options>>

/** For one of several actions, it is only what they all need. */
type Needs<Some, Which extends 0 | 1> = (
  Some extends Action<infer Params, infer Roles>
    ? (names: Known<[Params, Roles][Which]>) => void
    : (names: never) => void
) extends (names: infer Common) => void
  ? Common & string
  : never

export type ParamsOf<Some> = Needs<Some, 0>
export type RolesOf<Some> = Needs<Some, 1>

type ActionIn<Entry> = Entry extends { readonly action: infer Inner } ? Inner : Entry

/** The action that is made of a list of actions, or of a timeline's entries. */
export type Composed<List extends readonly unknown[]> = number extends List['length']
  ? Action
  : Action<
      { [I in keyof List]: ParamsOf<ActionIn<List[I]>> }[number] & string,
      { [I in keyof List]: RolesOf<ActionIn<List[I]>> }[number] & string
    >

/** Stands for `params` or `roles` that were left out. */
export type None = { readonly 'none given': never }

type NumberKeys<Given> = Given extends unknown
  ? { [Key in keyof Given]-?: [Given[Key] & number] extends [never] ? never : Key }[keyof Given]
  : never

/** Nothing is missing from an object whose keys the types do not know. */
type Missing<Names, Given> = unknown extends Given
  ? never
  : string extends keyof Given
    ? never
    : object extends Given
      ? string extends Given
        ? Names
        : never
      : Exclude<Names, NumberKeys<Given>>

type Lacking<What extends string, Names> = [Names] extends [never] ? unknown : { [Key in What]: Names }

/** Any action, unless it needs a param or a role that is not given. The error then shows which. */
export type Playable<ParamNames extends string, RoleNames extends string, Params, Roles> = Action<
  ParamNames,
  RoleNames
> &
  NoInfer<
    Lacking<'needs the params', Missing<Known<ParamNames>, Params>> &
      Lacking<'needs the roles', Missing<Known<RoleNames>, Roles>>
  >

/** Options, with the types of their `params` and `roles` inferred. */
export type Giving<Options, Params, Roles> = Options & {
  params?: Noting<unknown, Params>
  roles?: Noting<unknown, Roles>
}
