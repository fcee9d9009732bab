import {
  addEntity,
  addPrefab,
  hasComponent,
  IsA,
  observe,
  onRemove,
  removeComponent,
  removeEntity,
} from 'bitecs'
import {
  addMorph,
  createMorphMesh,
  getChangedMorphs,
  getMorphedVertices,
  getMorphWeights,
  MorphWeights,
  playTween,
  to,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'
import { face, makeMorphed } from '../support/morphs'

const second = { duration: 1 }

onBothBackends('morphs', (newGame) => {
  const morphed = (mesh = face()) => makeMorphed(newGame, mesh)

  test('a new morph shows its base', () => {
    const { world, eid, weights, position } = morphed()
    expect([hasComponent(world, eid, MorphWeights), [...weights], [...position]]).toEqual([
      true,
      [0, 0],
      [1, 2, 3],
    ])
  })

  test('entities share a mesh, and only those that changed are blended and listed', () => {
    const mesh = face()
    const { world, eid, play, tick, position } = morphed(mesh)
    const other = addEntity(world)
    addMorph(world, other, mesh)
    const changes = () => tick(1) ?? [...getChangedMorphs(world)]
    expect(changes()).toEqual([eid, other])
    play(to(MorphWeights, { smile: 1 }, second))
    expect([changes(), position[0], getMorphedVertices(world, other).position[0]]).toEqual([[eid], 11, 1])
    position[0] = 99
    expect([changes(), position[0]]).toEqual([[], 99])
  })

  test('weights that a callback sets are blended in the same tick, even if another throws', () => {
    const { play, toX, tick, weights, position } = morphed()
    play(toX(1), { onComplete: () => weights.fill(1).missing() })
    expect(() => tick(1)).toThrow()
    expect(position[0]).toBe(11)
  })

  test('a name and its index are one field, and one action suits meshes that order their targets differently', () => {
    const { world, play, tick, weights, log, logged } = morphed()
    const other = addEntity(world)
    addMorph(world, other, createMorphMesh({ targets: [{ name: 'blink' }, { name: 'smile' }] }))
    const smile = to(MorphWeights, { smile: 1 }, second)
    play(to(MorphWeights, { 0: 5 }, second), logged('by index'))
    play(smile)
    playTween(world, other, smile)
    tick(0.5)
    expect([[...weights], [...getMorphWeights(world, other)], log]).toEqual([
      [0.5, 0],
      [0, 0.5],
      ['by index:replaced'],
    ])
    expect(getMorphedVertices(world, other).position).toHaveLength(0)
  })

  test('removing the component or replacing the morph cancels the tweens of its weights alone', () => {
    const { world, eid, play, toX, tick, log, logged } = morphed()
    play(toX(1), logged('x'))
    play(to(MorphWeights, { smile: 1 }, second), logged('first'))
    addMorph(world, eid, face())
    play(to(MorphWeights, { smile: 1 }, second), logged('second', { delay: 0.5 }))
    removeComponent(world, eid, MorphWeights)
    tick(1)
    expect(log).toEqual(['first:removed', 'second:removed', 'x'])
    expect(() => getMorphWeights(world, eid)).toThrow(/has no morph/)
  })

  test("removing a morph spares its entity's tweens of another's weights", () => {
    const { world, eid, play, tick, log, logged } = morphed()
    const target = addEntity(world)
    addMorph(world, target, face())
    play(to(MorphWeights, { smile: 1 }, second), logged('aimed', { target }))
    removeComponent(world, eid, MorphWeights)
    tick(1)
    expect([getMorphWeights(world, target)[0], log]).toEqual([1, ['aimed']])
  })

  test.each([addEntity, addPrefab])('a recycled id has no morph', (add) => {
    const { world, tick } = newGame()
    const eid = add(world)
    addMorph(world, eid, face())
    playTween(world, eid, to(MorphWeights, { smile: 1 }, second))
    removeEntity(world, eid)
    addEntity(world)
    expect(() => getMorphWeights(world, eid)).toThrow(/has no morph/)
    tick(0.5)
    expect(getChangedMorphs(world)).toEqual([])
  })

  test('the observers of its removal can still read a morph, and it is no longer listed as changed', () => {
    const { world, eid, tick, position, log } = morphed()
    observe(world, onRemove(MorphWeights), (each) =>
      log.push(getMorphedVertices(world, each).position === position),
    )
    tick(0)
    removeEntity(world, eid)
    expect([log, getChangedMorphs(world)]).toEqual([[true], []])
  })

  test("a prefab's instance gets weights of its own", () => {
    const { world } = newGame()
    const prefab = addPrefab(world)
    addMorph(world, prefab, face())
    getMorphWeights(world, prefab)[1] = 0.5
    const instance = addEntity(world, IsA(prefab))
    getMorphWeights(world, prefab)[1] = 1
    expect([...getMorphWeights(world, instance)]).toEqual([0, 0.5])
  })

  test('an unknown target is refused at once, with the nearest name', () => {
    const { world, queue } = morphed()
    expect(() => queue(to(MorphWeights, { smiel: 1 }, second))).toThrow(
      /morph target 'smiel'. Did you mean 'smile'/,
    )
    expect(() => queue(to(MorphWeights, { 2: 1 }, second))).toThrow(/morph target '2'.*0, 1/)
    expect(() => playTween(world, addEntity(world), to(MorphWeights, { 0: 1 }, second))).toThrow(/addMorph/)
  })
})
