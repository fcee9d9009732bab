// Types alone: which params and roles an action needs, as far as they can tell, and whether a call gives them.
import type { Param } from '../fields/source'
import type { Action, Needing } from './action-node'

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

type Named<Key, Kind extends string> = Key extends `${Kind} ${infer Name}` ? Known<Name> : never

export type ParamsOf<Needs> = Named<keyof Needs, 'param'>
export type RolesOf<Needs> = Named<keyof Needs, 'role'>

/** Some actions, with the needs of each inferred. */
export type Actions<List extends readonly unknown[]> = { [I in keyof List]: Needing<List[I]> }

/** The action that is made of actions with these needs. */
export type Composed<List extends readonly unknown[]> = number extends List['length']
  ? Action
  : Action<
      { [I in keyof List]: ParamsOf<List[I]> }[number] & string,
      { [I in keyof List]: RolesOf<List[I]> }[number] & string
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
