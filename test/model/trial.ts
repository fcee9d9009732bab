// The engine and the model side by side, under the same random operations.
import assert from 'node:assert/strict'
import { addEntity, hasComponent, removeEntity } from 'bitecs'
import {
  cancelTween,
  cancelTweens,
  configureTweens,
  finishTween,
  finishTweens,
  getTweenComponents,
  isTweening,
  playTween,
  queueTween,
  setTweenSpeed,
  updateTweens,
} from 'bitecs-tween'
import fc from 'fast-check'
import { FIELDS, Model } from './model'
import { expectNear, makeComponent, toAction, trees, UNIT } from './trees'

const entity = fc.nat(2)
const named = (name, members) => fc.record({ name: fc.constant(name), ...members })
const add = named('add', {
  tree: trees('calls', 'instants', 'yoyos'),
  owner: entity,
  aim: fc.constantFrom(0, 0, 0, 1),
  delay: fc.constantFrom(0, 0, 0, 1, 3),
  queued: fc.boolean(),
  stands: fc.constantFrom(false, false, false, false, true),
  throws: fc.constantFrom(false, false, false, true),
})

export const operation = fc.oneof(
  { weight: 6, arbitrary: add },
  { weight: 6, arbitrary: named('tick', { dt: fc.constantFrom(0, 1, 1, 2, 3, 7, 20) }) },
  ...['cancel', 'finish', 'release'].map((name) => named(name, { pick: fc.nat() })),
  named('all', { owner: entity, how: fc.constantFrom('cancel', 'finish', 'recycle') }),
)

/** Gives a function that does a list of operations, checks after each, and then lets every tween end. */
export function makeTrial(world) {
  const model = new Model()
  const Thing = makeComponent()
  const { TweenAction } = getTweenComponents(world)
  const eids = [addEntity(world), addEntity(world), addEntity(world)]
  const log = []
  for (const index of eids.keys()) model.addEntity(index)
  // A callback that throws is logged only if its error is reported.
  configureTweens(world, {
    onError(error) {
      log[error.place] = error.line ?? assert.fail(error)
    },
  })

  const perform = {
    add({ tree, owner, aim, delay, queued, throws, ...rest }) {
      const stands = rest.stands && !queued
      const id = model.made
      const target = (owner + aim) % eids.length
      const note = (line) => {
        const place = log.push(throws ? 'unreported' : line) - 1
        if (throws) throw { place, line }
      }
      const action = toAction(tree, Thing, (call) => note(`${id} calls ${call}`))
      const handle = (queued ? queueTween : playTween)(world, eids[owner], action, {
        target: eids[target],
        delay: delay * UNIT,
        ...(stands && { speed: 0 }),
        onComplete: () => note(`${id} completed`),
        onCancel: (_world, given, _data, reason) => note(`${id} ${reason}${given === 0 ? ' ownerless' : ''}`),
      })
      model.add(tree, { owner, target, delay, queued, stands })
      model.tweens.at(-1).handle = handle
    },
    tick({ dt }) {
      updateTweens(world, dt * UNIT)
      assert.deepEqual(log.splice(0), model.tick(dt))
      for (const each of eids) assert.equal(hasComponent(world, each, TweenAction), isTweening(world, each))
    },
    cancel({ pick }) {
      const tween = model.tweens[pick % model.tweens.length]
      if (!tween) return
      assert.equal(cancelTween(world, tween.handle), !tween.outcome)
      model.end(tween, 'cancelled', model.now)
    },
    finish({ pick }) {
      const tween = model.tweens[pick % model.tweens.length]
      if (!tween) return
      assert.equal(finishTween(world, tween.handle), !tween.outcome)
      model.finish(tween)
    },
    release({ pick }) {
      const standing = model.live(({ stands }) => stands)
      const tween = standing[pick % standing.length]
      if (!tween) return
      setTweenSpeed(world, tween.handle, 1)
      model.start(tween)
    },
    all({ owner, how }) {
      if (how === 'cancel') assert.equal(cancelTweens(world, eids[owner]), model.cancelAll(owner))
      else if (how === 'finish') assert.equal(finishTweens(world, eids[owner]), model.finishAll(owner))
      else {
        removeEntity(world, eids[owner])
        assert.equal(addEntity(world), eids[owner])
        model.remove(owner)
        model.addEntity(owner)
      }
    },
  }

  function compare(modelled, index) {
    const eid = eids[index]
    const owned = model.live((tween) => tween.owner === modelled).length
    const waiting = Math.max(model.queueOf(modelled).length - 1, 0)
    assert.equal(isTweening(world, eid), owned > 0)
    assert.equal(TweenAction.running[eid], owned - waiting)
    assert.equal(TweenAction.waiting[eid], waiting)
    for (const field of FIELDS) expectNear(Thing[field][eid], modelled.values[field], `${field} of ${index}`)
  }

  return (list) => {
    const releases = list.filter(({ stands }) => stands).map(() => ({ name: 'release', pick: 0 }))
    for (const step of [...list, ...releases, { name: 'tick', dt: 5000 }]) {
      perform[step.name](step)
      model.entities.forEach(compare)
    }
    assert.deepEqual(
      model.live(() => true),
      [],
    )
    // A few stay, so that the next list tries their stale handles.
    model.tweens = model.tweens.slice(-2)
  }
}
