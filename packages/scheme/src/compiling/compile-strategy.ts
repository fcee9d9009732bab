import type { Action } from 'bitecs-tween'
import { isObject, messageOf, show } from '../problems/wording'
import type { StrategyNode } from '../reading/tree'
import type { OpenStrategy, Strategy } from '../strategies/strategy'
import { BROKEN, measure, type OpenPiece, type Piece } from './piece'
import { Step } from './step'
import type { Unit } from './unit'

/** What a `frame` compiles to. */
export interface Tick {
  readonly tick: number
}

export function compileStrategy(
  node: StrategyNode,
  tick: number,
  unit: Unit,
): Piece | OpenPiece | Tick | undefined {
  if (!unit.admits(node.place)) return undefined
  const result = runStrategy(node, tick, unit)
  if (result === undefined) return undefined
  if ('tick' in result) return checkTick(node, result, unit)
  // The action of `use` comes measured, so that using a large effect costs no more than using a small one.
  if ('isBounded' in result) return result

  const toPiece = (make: () => Action): Piece | undefined =>
    unit.guard(node.place, () => {
      const action = make()
      const length = measure(action)
      return { action, length, isBounded: length !== 0 || node.attributes.param !== undefined }
    })
  if (!('lasting' in result)) return toPiece(() => result)
  const open: OpenStrategy = result
  return {
    loops: open.loop !== undefined,
    lasting: (seconds) => toPiece(() => open.lasting(seconds)),
    once: () => toPiece(() => open.once()),
    alone: () => toPiece(() => open.loop?.() ?? open.once()),
  }
}

function runStrategy(node: StrategyNode, tick: number, unit: Unit): ReturnType<Strategy> | Piece | undefined {
  const { setup, problems } = unit.linker
  const strategy = setup.strategies.get(node.name.toLowerCase())
  if (!strategy) {
    if (node.name === '') problems.add(node.place, '<strategy> needs an id, such as move or tween.')
    else problems.addUnknown(node.place, 'strategy', node.name, setup.strategies)
    return undefined
  }
  const step = new Step(node, tick, unit)
  const before = problems.count
  try {
    const result = strategy(step)
    step.finish()
    if (result === BROKEN) return undefined
    if (!isObject(result))
      throw new TypeError(`The strategy ${show(node.name)} must give an action, but gives ${show(result)}.`)
    return problems.count === before ? result : undefined
  } catch (error) {
    // After a bad value it went on with a stand-in, and what it makes of that is no news.
    if (problems.count === before) problems.add(node.place, messageOf(error))
    return undefined
  }
}

function checkTick(node: StrategyNode, { tick }: Tick, unit: Unit): Tick | undefined {
  const { problems } = unit.linker
  if (!isFrame(node)) problems.add(node.place, 'Only the strategy named frame can give a tick.')
  else if (node.playback)
    problems.add(node.place, 'frame takes no time, so it cannot be delayed or repeated.')
  else if (tick > 0 && tick < Infinity) return { tick }
  else problems.add(node.place, `A tick must be a number of seconds above 0, but is ${show(tick)}.`)
  return undefined
}

export function isFrame(node: StrategyNode): boolean {
  return node.name.toLowerCase() === 'frame'
}
