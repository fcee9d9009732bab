// Makes a described action again, through the public calls, which check all that they are given.
import { by } from '../actions/by'
import { call } from '../actions/call'
import { eased } from '../actions/eased'
import { parallel } from '../actions/parallel'
import { repeat } from '../actions/repeat'
import { role } from '../actions/role'
import { sequence } from '../actions/sequence'
import { spawn } from '../actions/spawn'
import { timeline } from '../actions/timeline'
import { to } from '../actions/to'
import { wait } from '../actions/wait'
import { waitUntil } from '../actions/wait-until'
import { invalid } from '../base/errors'
import { blendSpace } from '../clips/blend-space'
import { clip } from '../clips/clip'
import { arc } from '../feel/arc'
import { color } from '../feel/color'
import { follow } from '../feel/follow'
import { frames } from '../feel/frames'
import { home } from '../feel/home'
import { path } from '../feel/path'
import { punch } from '../feel/punch'
import { shake } from '../feel/shake'
import { slerp } from '../feel/slerp'
import { snap } from '../feel/snap'
import { spring } from '../feel/spring'
import { turn } from '../feel/turn'
import { Field } from '../fields/field'
import { fieldMakers } from '../fields/field-path'
import { Turn } from '../groups/play-tweens'
import type { Action } from '../runtime/action-node'
import { checkKeys } from './make-field'

/** Nothing is known of what a save holds, so it may be passed as anything. */
type Options = Readonly<Record<string, never>>

type Maker = (options: Options) => Action
type StepMaker = (component: never, values: never, options: never) => Action

function listOf(name: string, value: unknown): never[] {
  if (!Array.isArray(value)) throw invalid(name, 'a list', value)
  return value as never[]
}

/** A component whose keys are places among some fields, or x, y, z and w for the first four. */
function componentOf(fields: readonly unknown[]): never {
  const component = {}
  fieldMakers.set(component, (key) => {
    const field = fields[/^[xyzw]$/.test(key) ? 'xyzw'.indexOf(key) : Number(key)]
    if (!(field instanceof Field)) throw invalid('field', 'a field', field)
    return field
  })
  return component as never
}

function step(make: StepMaker): Maker {
  return ({ values, face, ...options }) => {
    const given: Options[] = listOf('values', values)
    const motions = { ...given.map(({ field: _, ...motion }) => motion) }
    const facing = face && componentOf(listOf('face', face))
    const all = face
      ? { ...options, face: listOf('face', face).length === 1 ? [facing, '0'] : facing }
      : options
    return make(componentOf(given.map(({ field }) => field)), motions as never, all as never)
  }
}

function withMask({ mask, ...options }: Options): object {
  return { ...options, mask: mask && Object.fromEntries(listOf('mask', mask)) }
}

function listMakers(): Readonly<Record<string, Maker>> {
  return {
    to: step(to),
    by: step((component, values, options: Options) =>
      by(component, values, { duration: options.duration, speed: options.speed, additive: true } as never),
    ),
    spring: step((component, goals, { velocity, ...options }: Options) =>
      spring(component, goals, {
        ...options,
        velocity: velocity && { ...listOf('velocity', velocity) },
      } as never),
    ),
    snap: step(snap),
    turn: step(turn),
    slerp: step(slerp),
    punch: step(punch),
    shake: step(shake),
    home: step(home),
    follow: step(follow),
    arc: step((component, goals, { lift, ...options }: Options) =>
      arc(component, goals, { ...options, lift: { ...listOf('lift', lift) } } as never),
    ),
    path: step((component, axes: Options, { points, ...options }: Options) => {
      const count = Object.keys(axes).length
      const given = listOf('points', points).map((point) => ({ ...listOf('a point', point).slice(0, count) }))
      return path(component, given as never, options as never)
    }),
    frames: step((component, _, { frames: list, duration, durations }: Options) =>
      frames(component, { 0: listOf('frames', list) } as never, durations ? { durations } : { duration }),
    ),
    color: ({ component, keys, goal, ...options }) =>
      color(
        component,
        checkKeys(keys).reduceRight((inner, key) => ({ [key]: inner }) as never, goal),
        options as never,
      ),
    clip: ({ keys, ...options }) => clip(keys, withMask(options)),
    blendSpace: ({ point, clips, ...options }) => blendSpace(point, clips, withMask(options)),
    wait: ({ duration }) => wait(duration),
    waitUntil: ({ condition }) => waitUntil(condition),
    eased: ({ action, ease }) => eased(action, ease),
    call: ({ fn }) => call(fn),
    onStart({ fn }) {
      if (typeof fn !== 'function') throw invalid('onStart', 'a function', fn)
      return new Turn(fn)
    },
    sequence: ({ actions }) => sequence(...listOf('actions', actions)),
    timeline: ({ entries }) => timeline(...listOf('entries', entries)),
    parallel: ({ actions }) => parallel(...listOf('actions', actions)),
    repeat: ({ action, ...options }) => repeat(action, options),
    role: ({ name, action }) => role(name, action),
    spawn: ({ create, action }) => spawn(create, action),
  }
}

const MAKERS = /* @__PURE__ */ listMakers()

export function isAction(kind: string): boolean {
  return Object.hasOwn(MAKERS, kind)
}

export function makeAction(kind: string, options: object): Action {
  return MAKERS[kind](options as Options)
}
