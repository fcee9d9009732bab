// A step whose sources are numbers, columns and params may be crossed out of order. One with a function may not.
import { addEntity, createWorld, removeEntity, resetWorld } from 'bitecs'
import {
  by,
  cancelTween,
  completionSystem,
  finishTween,
  getTweenComponents,
  getTweenState,
  getTweenTime,
  interpolationSystem,
  parallel,
  param,
  pauseTween,
  playTween,
  promotionSystem,
  queueTween,
  repeat,
  replaceTweenAction,
  restartTween,
  restoreTweens,
  resumeTween,
  seekTween,
  sequence,
  setTweenSpeed,
  snapshotTweens,
  to,
  updateTweens,
  wait,
} from 'bitecs-tween'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

const ENTITIES = 3
const FIELDS = ['x', 'y', 'z']
const COLUMNS = {
  float32: () => new Float32Array(8),
  float64: () => new Float64Array(8),
  int16: () => new Int16Array(8),
  uint8: () => new Uint8Array(8),
  plain: () => new Array(8).fill(0),
}
const WRAPPERS = {
  alone: (first) => first,
  sequence: (first, second) => sequence(first, second),
  late: (first, second) => sequence(first, wait(0.25), second),
  parallel: (first, second) => parallel(first, second),
  yoyo: (first, second) => repeat(sequence(first, second), { times: 2, yoyo: true }),
  accumulate: (first) => repeat(first, { times: 2, accumulate: true }),
}

const nameIn = (object) => fc.constantFrom(...Object.keys(object))
const named = (name, members = {}) => fc.record({ name: fc.constant(name), ...members })
const entity = fc.nat(ENTITIES - 1)
const step = fc.record({
  verb: fc.constantFrom(to, by),
  fields: fc.constantFrom(['x'], ['y'], ['x', 'y'], ['x', 'y'], ['y', 'x', 'z']),
  source: fc.constantFrom('number', 'param', 'column'),
  goal: fc.integer({ min: -20, max: 300 }),
  duration: fc.constantFrom(0, 0.25, 0.5, 1, 1),
  ease: fc.constantFrom('linear', 'backOut'),
})
const action = fc.record({
  wrapper: fc.oneof(fc.constant('alone'), nameIn(WRAPPERS)),
  steps: fc.tuple(step, step),
})
const control = fc.constantFrom(
  [cancelTween],
  [finishTween],
  [pauseTween],
  [resumeTween],
  [restartTween],
  [restartTween],
  [seekTween, 0.125],
  [seekTween, 0.75],
  [setTweenSpeed, -1],
  [setTweenSpeed, 2],
)
const operation = fc.oneof(
  { weight: 8, arbitrary: named('add', { verb: fc.constantFrom(playTween, queueTween), entity, action }) },
  { weight: 8, arbitrary: named('tick', { dt: fc.constantFrom(0, 0.125, 0.25, 0.375, 1.25) }) },
  { weight: 6, arbitrary: named('control', { control, age: fc.nat(3) }) },
  named('addBetweenSystems', { verb: fc.constant(playTween), entity, action }),
  named('replace', { action, age: fc.nat(3) }),
  named('recycle', { entity }),
  named('swapColumn', { type: nameIn(COLUMNS) }),
  named('rollBack'),
)

/** Does the operations in a world of their own, and gives all that the game could see after each. */
function play(types, operations, isLong) {
  const world = createWorld()
  const eids = Array.from({ length: ENTITIES }, () => addEntity(world))
  const Thing = Object.fromEntries(FIELDS.map((field, i) => [field, COLUMNS[types[i]]()]))
  const { TweenAction } = getTweenComponents(world)
  const params = { goal: 17 }
  const goals = Float32Array.of(0, 5, 50, 500)
  const handles = []
  const seen = []

  function makeStep({ verb, fields, source, goal, duration, ease }) {
    const plain = { number: goal, param: param('goal'), column: goals }[source]
    const asked = (_world, eid) => ({ number: goal, param: params.goal, column: goals[eid] })[source]
    const values = Object.fromEntries(fields.map((field) => [field, isLong ? asked : plain]))
    return verb(Thing, values, { duration, ease })
  }
  const makeAction = ({ wrapper, steps }) => WRAPPERS[wrapper](...steps.map(makeStep))
  const handleAt = (age) => handles.at(-1 - age)

  const perform = {
    add({ verb, entity, action }) {
      const id = handles.length
      const onComplete = () => seen.push(`${id} completed`)
      const onCancel = (_world, _eid, _data, reason) => seen.push(`${id} ${reason}`)
      handles.push(verb(world, eids[entity], makeAction(action), { params, onComplete, onCancel }))
    },
    addBetweenSystems(added) {
      promotionSystem(world, 0.25)
      perform.add(added)
      completionSystem(interpolationSystem(world))
    },
    tick: ({ dt }) => updateTweens(world, dt),
    control: ({ control: [verb, argument], age }) => handleAt(age) && verb(world, handleAt(age), argument),
    replace: ({ action, age }) =>
      handleAt(age) && replaceTweenAction(world, handleAt(age), makeAction(action), { params }),
    recycle({ entity }) {
      removeEntity(world, eids[entity])
      addEntity(world)
    },
    swapColumn({ type }) {
      Thing.x = COLUMNS[type]()
    },
    rollBack() {
      const snapshot = snapshotTweens(world)
      updateTweens(world, 0.625)
      restoreTweens(world, snapshot)
    },
  }

  for (const each of [...operations, { name: 'tick', dt: 100 }]) {
    perform[each.name](each)
    seen.push({
      values: FIELDS.map((field) => [...Thing[field]]),
      tweens: handles.map((handle) => [getTweenState(world, handle), getTweenTime(world, handle)]),
      component: eids.map((eid) => [
        TweenAction.handle[eid],
        TweenAction.start[eid],
        TweenAction.duration[eid],
      ]),
    })
  }
  return seen
}

test('columns, params and functions give the same frames and callbacks', () => {
  const types = fc.oneof(
    nameIn(COLUMNS).map((type) => FIELDS.map(() => type)),
    fc.tuple(...FIELDS.map(() => nameIn(COLUMNS))),
  )
  const operations = fc.array(operation, { minLength: 10, maxLength: 40, size: 'max' })
  fc.assert(
    fc.property(types, operations, (chosen, list) => {
      expect(play(chosen, list, false)).toEqual(play(chosen, list, true))
    }),
    { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 500) },
  )
})

onBothBackends('a step on columns', (makeGame) => {
  test('keeps what it has read of one field when a restart gives it back another', () => {
    const game = makeGame()
    game.Position.y[game.eid] = 100
    const onward = by(game.Position, { x: param('step'), y: param('step') }, { duration: 1 })
    const walk = game.play(sequence(game.toX(10), onward), { params: { step: 8 } })
    game.play(game.toX(0, 0))
    game.tick(1.5)
    expect([game.x(), game.y()]).toEqual([0, 104])
    restartTween(game.world, walk)
    game.tick(2)
    expect([game.x(), game.y()]).toEqual([18, 108])
  })

  test('writes nothing once a source has reset the world', () => {
    const game = makeGame()
    const reset = () => {
      resetWorld(game.world)
      return 1
    }
    game.play(game.toX(8))
    game.play(game.toY(reset), { delay: 0.5 })
    game.tick(2)
    expect([game.x(), game.y()]).toEqual([0, 0])
  })
})
