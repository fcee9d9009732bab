import type { Action } from 'bitecs-tween'
import { EXTRA_PARTS } from '../limits'
import { atAttribute, type Place } from '../problems/place'
import { isObject, show } from '../problems/wording'
import type { StrategyNode } from '../reading/tree'
import { BROKEN, type OpenPiece, type Piece, ready } from './piece'
import { Step } from './step'
import type { Unit } from './unit'

/** What a `frame` compiles to. */
export interface Tick {
  readonly tick: number
}

/** An `OpenStrategy`, or a built-in one, which gives pieces. */
export interface Open {
  lasting(seconds: number): Action | Piece
  once(): Action | Piece
  loop?(): Action | Piece
}

export type StrategyResult = Action | Piece | Open | Tick

export function compileStrategy(
  node: StrategyNode,
  tick: number,
  unit: Unit,
): Piece | OpenPiece | Tick | undefined {
  if (!unit.admits(node.place)) return undefined
  const result = runStrategy(node, tick, unit)
  if (result === undefined) return undefined
  if ('tick' in result) return checkTick(node, result, unit)
  return 'lasting' in result ? new OpenStep(result, node, unit) : toPiece(result, node, unit)
}

class OpenStep implements OpenPiece {
  readonly loops: boolean

  constructor(
    private readonly open: Open,
    private readonly node: StrategyNode,
    private readonly unit: Unit,
  ) {
    this.loops = open.loop !== undefined
  }

  lasting(seconds: number): Piece | undefined {
    return this.settle(() => this.open.lasting(seconds))
  }

  once(): Piece | undefined {
    return this.settle(() => this.open.once())
  }

  alone(): Piece | undefined {
    return this.settle(() => (this.open.loop ? this.open.loop() : this.open.once()))
  }

  private settle(make: () => Action | Piece): Piece | undefined {
    return this.unit.guard(this.node.place, () => toPiece(make(), this.node, this.unit))
  }
}

function toPiece(result: Action | Piece, { place, attributes }: StrategyNode, unit: Unit): Piece | undefined {
  const piece =
    isObject(result) && 'build' in result ? (result as Piece) : adopt(result as Action, place, unit)
  // A count of 0 ticks is a length all the same.
  return piece && !piece.isBounded && attributes.names.includes('param') ? asBounded(piece) : piece
}

function adopt(action: Action, place: Place, unit: Unit): Piece | undefined {
  return unit.affords(place, EXTRA_PARTS.builtStep) ? unit.guard(place, () => ready(action)) : undefined
}

function asBounded(piece: Piece): Piece {
  return { length: piece.length, isBounded: true, build: (start) => piece.build(start) }
}

function runStrategy(node: StrategyNode, tick: number, unit: Unit): StrategyResult | undefined {
  const { setup, problems } = unit.linker
  const strategy = setup.strategies.get(node.key)
  if (!strategy) {
    if (node.name === '') problems.add(node.place, '<strategy> needs an id, such as move or tween.')
    else problems.addUnknown(atAttribute(node.place, 'id'), 'strategy', node.name, setup.strategies)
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
    if (problems.count === before) problems.addThrown(node.place, error)
    return undefined
  }
}

function checkTick(node: StrategyNode, result: Tick, unit: Unit): Tick | undefined {
  const { problems } = unit.linker
  if (node.key !== 'frame') problems.add(node.place, 'Only the strategy named frame can give a tick.')
  else if (node.playback)
    problems.add(node.place, 'frame takes no time, so it cannot be delayed or repeated.')
  else if (result.tick > 0 && result.tick < Infinity) return result
  else problems.add(node.place, `A tick must be a number of seconds above 0, but is ${show(result.tick)}.`)
  return undefined
}
