import { addEntity, createWorld, deleteWorld, resetWorld } from 'bitecs'
import {
  cancelTween,
  getTweenState,
  playTween,
  repeat,
  restoreTweens,
  snapshotTweens,
  to,
  updateTweens,
  wait,
} from 'bitecs-tween'
import { getEffect, loadSchemes, playEffect } from 'bitecs-tween/scheme'
import { expect, test } from 'vitest'
import { effect, group, makeStage, problemsOf, single } from './stage'

const slide = (far, id = 'a') => effect(id, `tween field="x" by="${far}" duration="1"`)
const endless = (far, id = 'a') =>
  group(`id="${id}" times="forever"`, `tween field="x" by="${far}" duration="1"`)

test("a file's definitions replace its former ones, and no other file's", () => {
  const { load, ids, library } = makeStage(slide(1, 'a') + slide(1, 'b'))
  load(slide(1, 'c'), 'other.xml')
  const other = getEffect(library, 'c')
  load(slide(1, 'b') + slide(1, 'd'))
  expect(ids().sort()).toEqual(['b', 'c', 'd'])
  expect(getEffect(library, 'c')).toBe(other)
  load('')
  expect(ids()).toEqual(['c'])
})

test('an effect that ends by itself finishes as it began', () => {
  const { load, play, tick, get } = makeStage(slide(10))
  play('a')
  tick(0.5)
  load(slide(100))
  tick(0.5)
  expect(get('x')).toBe(10)
  play('a')
  tick(1)
  expect(get('x')).toBe(110)
})

test('an endless one switches each time, with its handle, callbacks and params, and does not drift', () => {
  const { world, load, play, tick, get, log } = makeStage(endless(10))
  const params = { far: 1000 }
  const handle = play('a', { params })
  params.far = 0
  for (const [far, expected] of [
    [100, 25],
    ['$far', 250],
    [4, 1],
  ]) {
    tick(3.5)
    load(endless(far))
    tick(0.25)
    expect(get('x')).toBeCloseTo(expected, 3)
  }
  cancelTween(world, handle)
  tick(0)
  expect(log).toEqual(['cancelled'])
})

test('an endless one goes on undisturbed while its definition says the same', () => {
  const { load, play, tick, get } = makeStage(endless(8))
  play('a')
  tick(0.25)
  load(`<!-- new -->\n${slide(1, 'b')}${endless(8).replace('id="a"', 'id="a" desc="idle"')}`)
  tick(0.25)
  expect(get('x')).toBe(4)
})

test('an endless one follows an effect that it uses, in another file', () => {
  const { load, play, tick, get } = makeStage(slide(8, 'inner'))
  load(
    effect('middle', 'use effect="inner"') + group('id="a" times="forever"', 'use effect="middle"'),
    'outer.xml',
  )
  play('a')
  load(slide(80, 'inner'))
  tick(0.5)
  expect(get('x')).toBe(40)
})

test('an endless one completes once it is deleted or given an end', () => {
  const { load, play, tick, log, warnings, get } = makeStage(endless(8))
  play('a')
  load(slide(8))
  tick(0.5)
  load(slide(80))
  tick(0.5)
  expect([get('x'), log]).toEqual([8, ['complete']])
  load(endless(8))
  play('a')
  load('')
  tick(0.016)
  expect([log.length, warnings]).toEqual([2, ["The scheme library has no effect 'a'."]])
})

test('an endless one that lacks a new param keeps its definition, with a warning', () => {
  const { load, play, tick, get, warnings } = makeStage(endless(8))
  play('a')
  load(endless('$far'))
  tick(0.5)
  expect([get('x'), warnings]).toEqual([4, [expect.stringMatching(/keeps its old definition.*'far'/)]])
  load(endless(16))
  tick(0.5)
  expect(get('x')).toBe(8)
})

test('an endless animation swaps its entities', () => {
  const glow = (image) => `<animation id="1">${single(`image="${image}"`, 'jmp_frame')}</animation>`
  const { load, animate, tick, get, spawned, extras } = makeStage(glow('short'))
  animate(1, { from: { x: 5, y: 6 } })
  tick(1)
  load(glow('long'))
  tick(0.5)
  const { eid, single: made } = spawned.at(-1)
  expect([extras(), made.image, get('frame', eid), get('x', eid)]).toEqual([[eid], 'long', 15, 5])
})

test('a reload reaches every world and every play, and no tween that came after them', () => {
  const { world, library, load, play, tick, get, eid, Position } = makeStage(endless(8))
  const [reset, deleted] = [createWorld(), createWorld()]
  for (const each of [reset, deleted]) playEffect(each, addEntity(each), library, 'a')
  resetWorld(reset)
  deleteWorld(deleted)
  const Other = { x: [] }
  playTween(reset, addEntity(reset), repeat(to(Other, { x: 2 }, { duration: 1 })))
  const entities = Array.from({ length: 300 }, () => addEntity(world))
  const handles = entities.map((target) => play('a', { target }))
  cancelTween(world, play('a'))
  load(endless(80))
  tick(0.5)
  updateTweens(reset, 0.5)
  expect(new Set(entities.map((each) => Position.x[each]))).toEqual(new Set([40]))
  expect([get('x', eid), Other.x[1], getTweenState(world, handles[0])]).toEqual([0, 1, 'playing'])
})

test('a reload spares a tween that has the handle of a play which was rolled back', () => {
  const { world, eid, load, play, tick, get, Position } = makeStage(endless(8))
  const snapshot = snapshotTweens(world)
  const handle = play('a')
  restoreTweens(world, snapshot)
  expect(playTween(world, eid, to(Position, { y: 4 }, { duration: 1 }))).toBe(handle)
  tick(0.5)
  load(endless(80))
  tick(0.5)
  expect([get('x'), get('y')]).toEqual([0, 4])
})

test('a callback may reload', () => {
  const { load, play, tick, get } = makeStage(endless(8) + effect('b', 'wait duration="0.5"'))
  play('a')
  play('b', { onComplete: () => load(endless(80)) })
  tick(0.5, 2)
  expect(get('x')).toBe(40)
})

test('several files load as one change, or not at all', () => {
  const { library, play, tick, get, ids } = makeStage(endless(8))
  const loadAll = (sources) =>
    loadSchemes(
      library,
      Object.entries(sources).map(([file, source]) => ({ file, source })),
    )
  play('a')
  expect(() => loadAll({ 'ui.xml': endless(80), 'b.xml': effect('b', 'mvoe'), 'c.xml': '<' })).toThrow(
    /^b\.xml:1:29: .*\nc\.xml:1:1: .*$/,
  )
  tick(0.5)
  expect([get('x'), ids()]).toEqual([4, ['a']])
  loadAll({ 'ui.xml': effect('b', 'use effect="a"'), 'moved.xml': endless(80) })
  tick(0.5)
  expect([get('x'), ids()]).toEqual([40, ['b', 'a']])
})

test('a reload is refused if it breaks another file', () => {
  const { load, ids } = makeStage(slide(1))
  load(effect('b', 'use effect="a"'), 'b.xml')
  expect(() => load('')).toThrow("b.xml:1:38: Unknown effect 'a'.")
  expect(() => load(slide(1), 'c.xml')).toThrow(
    "c.xml:1:12: Duplicate id: the effect 'a' is also at ui.xml:1:1.",
  )
  expect(problemsOf(() => load(effect('a', 'use effect="b"')))).toEqual([
    expect.stringContaining("circle: 'b' → 'a' → 'b'"),
  ])
  expect(problemsOf(() => load('<strategys'))).toHaveLength(1)
  expect(ids()).toEqual(['a', 'b'])
})

test('an id that was defined and is deleted again has a new warning', () => {
  const { load, play, warnings } = makeStage()
  play('a')
  load(slide(1))
  load('')
  play('a')
  expect(warnings).toEqual(new Array(2).fill("The scheme library has no effect 'a'."))
})

test('an endless one starts afresh when only the length of its frame sequence has changed', () => {
  let frames = 4
  const xml = effect('a', 'frame 1000', 'jmp_frame')
  const { load, play, tick, get } = makeStage(xml, { frameCount: () => frames })
  play('a')
  frames = 8
  load(xml)
  tick(6)
  expect(get('frame')).toBe(6)
})

test.each([true, false])('a deleted endless one completes while hidden (from the start: %s)', (wasHidden) => {
  let isHidden = wasHidden
  const { load, play, tick, log } = makeStage(endless(8), { hidden: () => isHidden })
  play('a')
  isHidden = true
  tick(0.5)
  load('')
  tick(0.5)
  expect(log).toEqual(['complete'])
})

test('a load compiles its own file and what uses it, and keeps the order of files', () => {
  const compiled = []
  const note = (step) => {
    compiled.push(step.text('name'))
    return wait(0)
  }
  const { load, ids, duration } = makeStage('', { strategies: { note } })
  const save = (id, ...steps) => load(effect(id, `note name="${id}"`, ...steps), `${id}.xml`)
  save('a', 'wait duration="1"')
  save('b', 'use effect="a"')
  save('c', 'use effect="b"')
  save('d')
  expect(compiled.splice(0)).toEqual(['a', 'b', 'c', 'd'])
  save('a', 'wait duration="2"')
  expect([compiled.splice(0).sort(), duration('c'), ids()]).toEqual([
    ['a', 'b', 'c'],
    2,
    ['b', 'c', 'd', 'a'],
  ])
  expect(() => save('a', 'use effect="c"')).toThrow('in a circle')
  save('b', 'use effect="d"')
  compiled.length = 0
  save('a')
  expect(compiled).toEqual(['a'])
  save('d', 'wait duration="3"')
  expect(duration('c')).toBe(3)
})
