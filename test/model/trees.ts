// Random actions, as plain trees that both the model and the engine can be given. Times are in units.
import assert from 'node:assert/strict'
import { call, parallel, repeat, role, sequence, spawn, timeline, to, wait } from 'bitecs-tween'
import fc from 'fast-check'
import { EASES, FIELDS, lengthOf } from './model'

/** Fixed, so that a run is repeatable. Set FUZZ_SEED and FUZZ_RUNS to look further. */
export const RUNS = {
  seed: Number(process.env.FUZZ_SEED ?? 7),
  numRuns: Number(process.env.FUZZ_RUNS ?? 600),
}

/** Seconds. No binary fraction, so that times which should tie differ by rounding. */
export const UNIT = 0.1

const value = fc.integer({ min: -100, max: 100 })
const motion = fc.oneof(
  ...[['to'], ['by'], ['from'], ['from', 'to'], ['from', 'by']].map((keys) =>
    fc.record(Object.fromEntries(keys.map((key) => [key, value]))),
  ),
)

/** @param more Any of `repeats`, `endless`, `calls`, `instants` (steps of no duration), `yoyos` (of one step), `timelines` (with roles) and `spawns`. */
export function trees(...more) {
  const kind = (name, members) => fc.record({ kind: fc.constant(name), ...members })
  const step = kind('step', {
    values: fc.dictionary(fc.constantFrom(...FIELDS), motion, { minKeys: 1, noNullPrototype: true }),
    duration: fc.integer({ min: more.includes('instants') ? 0 : 1, max: 6 }),
    ease: fc.constantFrom(...Object.keys(EASES)),
  })
  const leaves = [step, step, kind('wait', { duration: fc.nat(4) })]
  if (more.includes('calls')) leaves.push(kind('call', { id: fc.nat(99) }))
  if (more.includes('yoyos'))
    leaves.push(
      kind('yoyo', { body: step.filter(({ duration }) => duration > 0), gap: fc.constantFrom(0, 0, 2) }),
    )

  const grow = (depth) => {
    if (depth === 0) return fc.oneof(...leaves)
    const child = grow(depth - 1)
    const children = fc.array(child, { maxLength: 3 })
    const branches = [step, kind('sequence', { children }), kind('parallel', { children })]
    if (more.includes('repeats')) branches.push(repeats(child, more.includes('endless')))
    if (more.includes('timelines')) {
      const entries = fc.array(fc.record({ at: fc.nat(6), body: child }), { maxLength: 3 })
      branches.push(
        kind('timeline', { entries }),
        kind('role', { name: fc.constantFrom('a', 'b'), body: child }),
      )
    }
    if (more.includes('spawns')) branches.push(kind('spawn', { body: child.filter(hasNoRoles) }))
    return fc.oneof(...leaves.slice(2), ...branches)
  }
  return grow(3)
}

const hasNoRoles = (tree) => !JSON.stringify(tree).includes('role')

export function repeats(body, endless) {
  const times = fc.constantFrom(1, 2, 3, 4, ...(endless ? [9, Infinity] : []))
  const style = fc.constantFrom('plain', 'yoyo', 'accumulate')
  return fc
    .record({ kind: fc.constant('repeat'), body, times, gap: fc.nat(2), style })
    .filter((node) => node.times < Infinity || lengthOf(node.body) + node.gap > 0)
}

export function toAction(node, component, onCall, create = undefined) {
  const convert = (child) => toAction(child, component, onCall, create)
  if (node.kind === 'step')
    return to(component, node.values, { duration: node.duration * UNIT, ease: node.ease })
  if (node.kind === 'wait') return wait(node.duration * UNIT)
  if (node.kind === 'call') return call(() => onCall(node.id))
  if (node.kind === 'sequence') return sequence(...node.children.map(convert))
  if (node.kind === 'parallel') return parallel(...node.children.map(convert))
  if (node.kind === 'yoyo') return repeat(convert(node.body), { times: 2, yoyo: true, gap: node.gap * UNIT })
  if (node.kind === 'role') return role(node.name, convert(node.body))
  if (node.kind === 'spawn') return spawn(create, convert(node.body))
  if (node.kind === 'timeline')
    return timeline(...node.entries.map(({ at, body }) => ({ action: convert(body), at: at * UNIT })))
  const { times, gap, style } = node
  return repeat(convert(node.body), {
    times,
    gap: gap * UNIT,
    yoyo: style === 'yoyo',
    accumulate: style === 'accumulate',
  })
}

export function makeComponent() {
  return Object.fromEntries(FIELDS.map((field) => [field, new Float64Array(4096)]))
}

export function expectNear(actual, expected, context) {
  if (!(Math.abs(actual - expected) < 1e-5)) assert.fail(`${context}: ${actual} should be ${expected}`)
}
