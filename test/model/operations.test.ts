import { addEntity, hasComponent, removeEntity } from 'bitecs'
import {
  cancelTween,
  cancelTweens,
  finishTween,
  finishTweens,
  getTweenComponents,
  isTweening,
  playTween,
  queueTween,
} from 'bitecs-tween'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'
import { FIELDS, Model } from './model'
import { expectNear, makeComponent, RUNS, toAction, trees, UNIT } from './trees'

const entity = fc.nat(2)
const operation = (name, members) => fc.record({ name: fc.constant(name), ...members })
const add = operation('add', {
  tree: trees('calls', 'instants'),
  owner: entity,
  aim: fc.constantFrom(0, 0, 0, 1),
  delay: fc.constantFrom(0, 0, 0, 1, 3),
  queued: fc.boolean(),
})
const operations = fc.array(
  fc.oneof(
    { weight: 6, arbitrary: add },
    { weight: 6, arbitrary: operation('tick', { dt: fc.constantFrom(0, 1, 1, 2, 3, 7, 20) }) },
    ...['cancel', 'finish'].map((name) => operation(name, { pick: fc.nat() })),
    operation('all', { owner: entity, how: fc.constantFrom('cancel', 'finish', 'recycle') }),
  ),
  { maxLength: 60, size: 'max' },
)

onBothBackends('random operations', (newGame) => {
  test('give the values, callbacks and states of the model', () => {
    fc.assert(
      fc.property(operations, (list) => run(newGame(), list)),
      RUNS,
    )
  })
})

function run({ world, eid, tick }, list) {
  const model = new Model()
  const Thing = makeComponent()
  const { TweenAction } = getTweenComponents(world)
  const eids = [eid, addEntity(world), addEntity(world)]
  const handles = []
  const log = []
  for (const index of eids.keys()) model.addEntity(index)

  const perform = {
    add({ tree, owner, aim, delay, queued }) {
      const id = handles.length
      const target = (owner + aim) % eids.length
      const action = toAction(tree, Thing, (call) => log.push(`${id} calls ${call}`))
      handles[id] = (queued ? queueTween : playTween)(world, eids[owner], action, {
        target: eids[target],
        delay: delay * UNIT,
        onComplete: () => log.push(`${id} completed`),
        onCancel: (_world, given, _data, reason) =>
          log.push(`${id} ${reason}${given === 0 ? ' ownerless' : ''}`),
      })
      model.add(tree, { owner, target, delay, queued })
    },
    tick({ dt }) {
      tick(dt * UNIT)
      expect(log.splice(0)).toEqual(model.tick(dt))
      for (const each of eids) expect(hasComponent(world, each, TweenAction)).toBe(isTweening(world, each))
    },
    cancel({ pick }) {
      const tween = model.tweens[pick % handles.length]
      if (!tween) return
      expect(cancelTween(world, handles[tween.id])).toBe(!tween.outcome)
      model.end(tween, 'cancelled', model.now)
    },
    finish({ pick }) {
      const tween = model.tweens[pick % handles.length]
      if (!tween) return
      expect(finishTween(world, handles[tween.id])).toBe(!tween.outcome)
      model.finish(tween)
    },
    all({ owner, how }) {
      if (how === 'cancel') expect(cancelTweens(world, eids[owner])).toBe(model.cancelAll(owner))
      else if (how === 'finish') expect(finishTweens(world, eids[owner])).toBe(model.finishAll(owner))
      else {
        removeEntity(world, eids[owner])
        expect(addEntity(world)).toBe(eids[owner])
        model.remove(owner)
        model.addEntity(owner)
      }
    },
  }

  for (const step of [...list, { name: 'tick', dt: 5000 }]) {
    perform[step.name](step)
    model.entities.forEach((modelled, index) => {
      const owned = model.live((tween) => tween.owner === modelled).length
      const waiting = Math.max(model.queueOf(modelled).length - 1, 0)
      expect(isTweening(world, eids[index])).toBe(owned > 0)
      expect([TweenAction.running[eids[index]], TweenAction.waiting[eids[index]]]).toEqual([
        owned - waiting,
        waiting,
      ])
      for (const field of FIELDS)
        expectNear(Thing[field][eids[index]], modelled.values[field], `${field} of ${index}`)
    })
  }
  expect(model.live(() => true)).toEqual([])
}
