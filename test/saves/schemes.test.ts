import { readFileSync } from 'node:fs'
import { addComponent, addEntity, getAllEntities, removeComponent } from 'bitecs'
import { addMorph, createMorphMesh, loadTweens, playTween, saveTweens, sequence, wait } from 'bitecs-tween'
import { getEffect, listDefinitions } from 'bitecs-tween/scheme'
import { describe, expect, test } from 'vitest'
import { effect, group, makeStage, serial } from '../scheme/stage'

const QUIET = { onComplete: undefined, onCancel: undefined }
const namesOf = ({ library, Position, Scale, Sprite, more }) => ({
  library,
  Position,
  Scale,
  Sprite,
  ...more,
})

/** Gives `into` the entities of `from` under other ids, and loads its tweens. */
function carry(from, into) {
  const entityMap = new Map(getAllEntities(from.world).map((eid) => [eid, addEntity(into.world)]))
  const columnsOf = (stage) => Object.values(namesOf(stage)).flatMap(Object.values).filter(ArrayBuffer.isView)
  for (const [eid, other] of entityMap)
    for (const [i, column] of columnsOf(into).entries()) column[other] = columnsOf(from)[i][eid]
  loadTweens(into.world, saveTweens(from.world, { names: namesOf(from) }), {
    names: namesOf(into),
    entityMap,
  })
  return entityMap
}

describe('every definition of format 1', () => {
  const FIELDS = 'x y z w scaleX scaleY alpha frame angle tint r g b'.split(' ')
  const xml = readFileSync(new URL('../scheme/format-1.xml', import.meta.url))
  const mesh = createMorphMesh({ targets: [{ name: 'smile' }] })
  function open() {
    const C = Object.fromEntries(FIELDS.map((name) => [name, new Float64Array(32).fill(+(name === 'w'))]))
    const fields = Object.fromEntries(FIELDS.map((name) => [name, [C, name]]))
    return {
      ...makeStage(xml, { fields, values: { goal: new Float64Array(32).fill(10) } }),
      more: { C, mesh },
    }
  }

  const cases = listDefinitions(open().library).flatMap((each) =>
    ['a load', 'a reload that deletes it, and a load'].map((after) => ({ ...each, after })),
  )

  test.each(cases)('goes on after $after: the $kind $id', ({ kind, id, after }) => {
    const [from, into] = [open(), open()]
    const friend = addEntity(from.world)
    addMorph(from.world, from.eid, mesh)
    const options = {
      ...QUIET,
      from: { x: 1, y: 2 },
      to: { x: 90, y: 0 },
      params: { far: 18, friend },
      roles: { friend },
    }
    ;(kind === 'effect' ? from.play : from.animate)(id, options)
    from.tick(0.15)
    if (after !== 'a load') for (const stage of [from, into]) stage.load(effect('other', 'wait duration="1"'))
    const entityMap = carry(from, into)
    const seen = (stage, eids) => [
      eids.flatMap((eid) => FIELDS.map((name) => stage.more.C[name][eid])),
      stage.log,
      stage.spawned.length,
    ]
    from.spawned.length = 0
    for (const dt of [0.1, 0.25, 0.4, 2]) {
      for (const stage of [from, into]) stage.tick(dt)
      const eids = [from.eid, friend]
      expect(
        seen(
          into,
          eids.map((eid) => entityMap.get(eid)),
        ),
      ).toEqual(seen(from, eids))
    }
  })
})

const KNOCK = serial('knock', 'tween field="x" to="8" duration="1"', 'event name="thud"')

test('an effect inside another action is saved by its id too', () => {
  const [from, into] = [makeStage(KNOCK), makeStage(KNOCK)]
  playTween(from.world, from.eid, sequence(wait(1), getEffect(from.library, 'knock')))
  const eid = carry(from, into).get(from.eid)
  into.tick(2)
  expect([into.get('x', eid), into.log]).toEqual([8, ['thud']])
})

test('a library without a name, or without the effect as it was, is refused', () => {
  const from = makeStage(KNOCK)
  from.play('knock', QUIET)
  expect(() => saveTweens(from.world, { names: {} })).toThrow('names lacks the Library')
  expect(() => carry(from, makeStage())).toThrow(
    "The save needs the effect 'knock', which its scheme library lacks.",
  )
  const changed = makeStage(serial('knock', 'event name="thud"', 'tween field="y" to="8" duration="1"'))
  expect(() => carry(from, changed)).toThrow(/The save was made when .*knock.* had other steps, fields/)
})

test('a hidden effect waits for its entity to show in the world that loads', () => {
  const Hidden = {}
  const xml = serial('pop', 'event name="shown"', 'tween field="x" to="8" duration="1"')
  const [from, into] = [0, 1].map(() => makeStage(xml, { hidden: Hidden }))
  addComponent(from.world, from.eid, Hidden)
  from.play('pop', QUIET)
  const eid = carry(from, into).get(from.eid)
  addComponent(into.world, eid, Hidden)
  into.tick(5)
  expect(into.log).toEqual([])
  removeComponent(into.world, eid, Hidden)
  into.tick(0.5)
  expect([into.get('x', eid), into.log]).toEqual([4, ['shown']])
})

test('a reload reaches an endless effect that was loaded', () => {
  const glow = (field) =>
    group('id="glow" times="forever"', `tween field="${field}" from="0" to="$peak" duration="1"`)
  const [from, into] = [makeStage(glow('x')), makeStage(glow('x'))]
  from.play('glow', { ...QUIET, params: { peak: 6 } })
  const eid = carry(from, into).get(from.eid)
  into.load(glow('y'))
  into.tick(0.5)
  expect(into.get('y', eid)).toBe(3)
})

test('an effect that a reload has changed since it started goes on as it was', () => {
  const slide = (x) => effect('slide', `tween field="x" to="${x}" duration="1"`, 'wait duration="2"')
  const [from, into] = [makeStage(slide(8)), makeStage()]
  from.play('slide', QUIET)
  from.load(slide(100))
  const eid = carry(from, into).get(from.eid)
  into.tick(0.5)
  expect(into.get('x', eid)).toBe(4)
})
