import { addEntity, query } from 'bitecs'
import {
  addClock,
  cancelTween,
  getDuration,
  getTweenState,
  getTweenTime,
  pauseClock,
  pauseTween,
  restartTween,
  resumeClock,
  resumeTween,
  seekTween,
  setClockSpeed,
  setTweenSpeed,
} from 'bitecs-tween'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'
import { FIELDS, lengthOf } from './model'
import { expectNear, makeComponent, RUNS, toAction, trees, UNIT } from './trees'

const Spawned = {}
const anyTree = trees('repeats', 'calls', 'instants', 'timelines', 'spawns').filter(
  (tree) => lengthOf(tree) < 100,
)

onBothBackends('random control of random trees', (newGame) => {
  function start(tree, options = {}) {
    const game = newGame()
    const { world, eid, log } = game
    const Thing = makeComponent()
    const roles = { a: addEntity(world), b: addEntity(world) }
    const create = () => {
      const made = addEntity(world, Spawned)
      for (const field of FIELDS) Thing[field][made] = 1
      return made
    }
    addClock(world, 'own')
    const action = toAction(tree, Thing, (id) => log.push(id), create)
    const handle = game.play(action, { roles, keep: true, clock: 'own', ...options })
    const valuesOf = (each) => FIELDS.map((field) => Thing[field][each])
    /** The fields of the three entities, and then the sum of those of the spawned ones. */
    const values = () => {
      const spawned = [...query(world, [Spawned])].map(valuesOf)
      const sums = FIELDS.map((_, f) => spawned.reduce((sum, each) => sum + each[f], 0))
      return [...[eid, roles.a, roles.b].flatMap(valuesOf), spawned.length, ...sums]
    }
    return { ...game, action, handle, values }
  }

  function expectSame(actual, expected, context) {
    for (const [i, value] of expected.entries()) expectNear(actual[i], value, `value ${i} ${context}`)
  }

  const operation = (name, value = fc.constant(0)) => fc.record({ name: fc.constant(name), value })
  const operations = fc.array(
    fc.oneof(
      { weight: 4, arbitrary: operation('tick', fc.nat(9)) },
      { weight: 2, arbitrary: operation('speed', fc.constantFrom(-3, -1, -1, 0, 1, 1, 2)) },
      ...['seek', 'seekWithCalls'].map((name) => operation(name, fc.nat(30))),
      operation('clockSpeed', fc.constantFrom(1, 2)),
      ...['pause', 'clockPause'].map((name) => operation(name, fc.boolean())),
      operation('restart'),
    ),
    { maxLength: 25, size: 'max' },
  )

  test('a tween shows what plain ticking shows at its time, however it got there', () => {
    const property = fc.property(anyTree, operations, (tree, list) => {
      const { world, handle, action, tick, values } = start(tree)
      const length = lengthOf(tree)
      const model = { time: 0, speed: 1, clockSpeed: 1, pause: false, clockPause: false }
      expectNear(getDuration(action), length * UNIT, 'duration')

      const moveTo = (time) => {
        model.time = Math.min(Math.max(time, 0), length)
      }
      const seek = (units, calls) => {
        seekTween(world, handle, (units + 0.37) * UNIT, { calls })
        moveTo(units + 0.37)
      }
      const perform = {
        tick(units) {
          tick((units + 0.0137) * UNIT)
          if (!model.pause && !model.clockPause)
            moveTo(model.time + (units + 0.0137) * model.speed * model.clockSpeed)
        },
        speed: (speed) => setTweenSpeed(world, handle, speed),
        clockSpeed: (speed) => setClockSpeed(world, 'own', speed),
        pause: (paused) => (paused ? pauseTween : resumeTween)(world, handle),
        clockPause: (paused) => (paused ? pauseClock : resumeClock)(world, 'own'),
        seek: (units) => seek(units, false),
        seekWithCalls: (units) => seek(units, true),
        restart() {
          restartTween(world, handle)
          model.pause = false
          moveTo(model.speed < 0 ? length : 0)
        },
      }

      for (const { name, value } of list) {
        perform[name](value)
        if (name in model) model[name] = value
        // Spawned entities are removed by a completion system.
        tick(0)
        expectNear(getTweenTime(world, handle), model.time * UNIT, `time after ${name}`)
        const restsAtEnd =
          model.time === length && getTweenState(world, handle) === 'resting' && model.speed > 0
        // At a cue, a value depends on the side it is reached from.
        if (Math.abs(model.time - Math.round(model.time)) < 1e-4 && !restsAtEnd) continue
        if (length === 0) continue
        const plain = start(tree)
        plain.tick(model.time * UNIT)
        expectSame(values(), plain.values(), `after ${name} at ${model.time}`)
      }
      cancelTween(world, handle)
      tick(0)
      expect([getTweenState(world, handle), query(world, [Spawned]).length]).toEqual(['ended', 0])
    })
    fc.assert(property, RUNS)
  })

  test('any cut of time, and a seek with calls, give the same values and calls', () => {
    const property = fc.property(anyTree, fc.nat(60), fc.constantFrom(0.5, 1, 3), (tree, halves, speed) => {
      const [coarse, fine, sought] = [1, 2, 3].map(() => start(tree, { speed }))
      coarse.tick((halves * UNIT) / 2 / speed)
      fine.tick(0)
      fine.tick(UNIT / 2 / speed, halves)
      seekTween(sought.world, sought.handle, (halves * UNIT) / 2, { calls: true })
      sought.tick(0)
      for (const other of [coarse, sought]) {
        expectSame(other.values(), fine.values(), other === coarse ? 'in one tick' : 'by seeking')
        expect(other.log).toEqual(fine.log)
      }
    })
    fc.assert(property, RUNS)
  })

  test('a negative speed plays the same values, and the same calls, in reverse', () => {
    const property = fc.property(anyTree, (tree) => {
      const [forward, backward] = [1, -1].map((speed) => {
        const { tick, values, log } = start(tree, { speed })
        const frames = Array.from(
          { length: lengthOf(tree) },
          (_, i) => tick(i === 0 ? UNIT / 2 : UNIT) ?? values(),
        )
        tick(UNIT)
        return { frames, calls: log.toSorted() }
      })
      for (const [i, frame] of backward.frames.toReversed().entries())
        expectSame(frame, forward.frames[i], `at ${i}`)
      expect(backward.calls).toEqual(forward.calls)
    })
    fc.assert(property, RUNS)
  })
})
