import {
  addEntity,
  createEntityIndex,
  createWorld,
  getId,
  hasComponent,
  Not,
  observe,
  onAdd,
  removeEntity,
  withVersioning,
} from 'bitecs'
import { createSnapshotDeserializer, createSnapshotSerializer } from 'bitecs/serialization'
import {
  addClock,
  addMorph,
  clip,
  createClip,
  createMorphMesh,
  getEndedTweens,
  getMorphWeights,
  getTweenComponents,
  home,
  MorphWeights,
  playTween,
  shake,
  stepClock,
  to,
  updateTweens,
  wait,
} from 'bitecs-tween'
import { bindObject, objectSystem, spawnObject } from 'bitecs-tween/three'
import { Object3D } from 'three'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'
import { runModule } from '../support/processes'
import { makeFace } from '../three/scene'

const second = { duration: 1 }

onBothBackends('an id with a version', (makeGame) => {
  /** Its entity has been recycled so many times. From 128 on, the id is negative. */
  function newGame(times, bits = 8) {
    const index = createEntityIndex(withVersioning(bits))
    const game = makeGame(createWorld(index))
    removeEntity(game.world, game.eid)
    index.dense[0] = 1 | (times << index.versionShift)
    const eid = addEntity(game.world)
    return { ...game, eid, id: getId(index, eid), play: (action) => playTween(game.world, eid, action) }
  }

  test.each([1, 200])('indexes plain arrays whole, as fields and as sources (version %d)', (times) => {
    const { world, eid, id, play, tick } = newGame(times)
    const Thing = { x: [], y: [], z: [], w: [] }
    const [goals, items] = [[], []]
    const fresh = addEntity(world)
    playTween(world, fresh, to(Thing, { x: 8 }, second))
    Object.assign(Thing.x, { [eid]: 50 })
    Object.assign(goals, { [eid]: 100 })
    Object.assign(items, { [eid]: { a: 50 } })
    play(to(Thing, { x: goals }, second))
    play(to(items, { a: 100 }, second))
    play(home(Thing, { y: goals }, second))
    play(
      clip(createClip({ channels: [{ component: Thing, fields: 'z', times: [0, 1], values: [50, 100] }] })),
    )
    play(shake(Thing, { w: 5 }, { ...second, seed: 1 }))
    tick(0.125, 4)
    expect([Thing.x[eid], items[eid].a, Thing.y[eid], Thing.z[eid], Thing.x[fresh]]).toEqual([
      75, 75, 50, 75, 4,
    ])
    expect([Thing.w[eid] !== 0, items[id], ...Object.values(Thing).map((column) => column[id])]).toEqual([
      true,
      ...Array(5).fill(undefined),
    ])
  })

  test('indexes a typed array whole if that has room for it, and otherwise without the version', () => {
    const { eid, id, play, tick } = newGame(1, 16)
    const Thing = { x: new Float32Array(200_000), y: new Float32Array(8) }
    play(to(Thing, { x: 100, y: 100 }, second))
    tick(0.5)
    expect([Thing.x[eid], Thing.x[id], Thing.y[id]]).toEqual([50, 0, 50])
  })

  test('is found in the same place by the three.js entry point', () => {
    const { world, eid, tick } = newGame(1)
    const Position = { x: [], y: [], z: [] }
    const [bound, spawned] = [new Object3D(), new Object3D().translateX(3)]
    bindObject(world, eid, bound, { Position })
    playTween(world, eid, to(Position, { x: 4 }, second))
    removeEntity(world, addEntity(world))
    const { root } = spawnObject(world, spawned, { Position })
    tick(1)
    objectSystem(world)
    expect([bound.position.x, root > 2 ** 24, Position.x[root]]).toEqual([4, true, 3])
  })
})

test("worlds that share an entity index refuse each other's entities", () => {
  const index = createEntityIndex()
  const [here, there] = [createWorld(index), createWorld(index)]
  const [own, foreign] = [addEntity(here), addEntity(there)]
  for (const use of [
    () => playTween(here, foreign, wait(1)),
    () => playTween(here, own, wait(1), { target: foreign }),
    () => addMorph(here, foreign, createMorphMesh({ targets: [{}] })),
    () => bindObject(here, foreign, new Object3D()),
  ])
    expect(use).toThrow(/is 2, but this world has no such entity/)
  const played = []
  observe(here, onAdd(Not({})), (eid) => played.push(playTween(here, eid, wait(1))))
  played.length = 0
  addEntity(here)
  expect(played).toEqual([expect.any(Number)])
})

onBothBackends('getEndedTweens', (makeGame) => {
  function newGame() {
    const game = makeGame()
    addClock(game.world, 'simulation', { manual: true })
    const endIn = (seconds, clock = 'simulation') => game.play(wait(seconds), { clock })
    const steps = (count) => Array.from({ length: count }, () => stepClock(game.world, 'simulation', 0.1))
    const read = ({ handle, count } = getEndedTweens(game.world)) => [...handle.subarray(0, count)]
    return { ...game, endIn, steps, read }
  }

  test('lists all the endings of a frame once, before or after the fixed steps', () => {
    for (const isStepFirst of [true, false]) {
      const { world, tick, endIn, steps, read } = newGame()
      const held = getEndedTweens(world)
      for (let frame = 0; frame < 3; frame++) {
        const stepped = Array.from({ length: 10 }, (_, i) => endIn(0.03 * (i + 1)))
        const framed = endIn(0.1, 'default')
        if (isStepFirst) steps(3)
        tick(0.3)
        if (!isStepFirst) steps(3)
        const expected = isStepFirst ? [...stepped, framed] : [framed, ...stepped]
        expect([read(held), read(held)]).toEqual([expected, expected])
      }
      tick(0)
      expect(read()).toEqual([])
    }
  })

  test('lists each once for a game that reads after every step, and drops a frame that was not read', () => {
    const { tick, endIn, steps, read } = newGame()
    const handles = [0.1, 0.2, 0.3, 0.4].map((seconds) => endIn(seconds))
    expect([steps(1) && read(), steps(1) && read()]).toEqual([[handles[0]], [handles[1]]])
    for (let frame = 0; frame < 2; frame++) tick(0, steps(1).length)
    expect(read()).toEqual([handles[3]])
  })

  test('does not grow for ever in a game that only steps, and never reads it', () => {
    const { endIn, steps, read } = newGame()
    for (let step = 0; step < 200; step++) {
      for (let i = 0; i < 1000; i++) endIn(0.05)
      steps(1)
    }
    expect(read().length).toBeLessThanOrEqual(66_536)
  })
})

test("TweenAction and MorphWeights go through bitECS's serializers as bare tags", () => {
  const [sender, receiver] = [createWorld(), createWorld()]
  const listOf = (world) => [getTweenComponents(world).TweenAction, MorphWeights]
  const eid = addEntity(sender)
  playTween(receiver, addEntity(receiver), wait(9))
  addMorph(sender, eid, createMorphMesh({ targets: [{}, {}] }))
  playTween(sender, eid, wait(9))
  const bytes = createSnapshotSerializer(sender, listOf(sender), new ArrayBuffer(1024))()
  const copy = createSnapshotDeserializer(receiver, listOf(receiver))(bytes).get(eid)
  const [TweenAction] = listOf(receiver)
  expect([TweenAction.running[copy], TweenAction.handle[copy]]).toEqual([0, 0])
  bindObject(receiver, copy, new Object3D())
  objectSystem(updateTweens(receiver, 1))
  expect([hasComponent(receiver, copy, TweenAction), getMorphWeights(receiver, copy).length]).toEqual([
    false,
    0,
  ])

  const face = makeFace()
  bindObject(receiver, copy, face)
  playTween(receiver, copy, to(MorphWeights, { smile: 1 }, second))
  objectSystem(updateTweens(receiver, 0.5))
  expect([face.morphTargetInfluences, TweenAction.running[copy]]).toEqual([[0.5, 0], 1])
})

test('a world of another bitECS is refused with the versions', () => {
  // What bitECS 0.3 keeps on a world.
  const older = { [Symbol('size')]: 100_000, [Symbol('entityMasks')]: [] }
  expect(() => playTween(older, 0, wait(1))).toThrow(/from bitECS 0\.3, but bitecs-tween needs bitECS 0\.4/)
  expect(() => updateTweens({}, 1)).toThrow(/bitECS 0\.4/)
})

test('a second copy of the package is refused a world until that is reset', () => {
  const seen = runModule(
    `import { createWorld, resetWorld } from 'bitecs'
    import * as first from 'bitecs-tween'
    const second = await import(import.meta.resolve('bitecs-tween') + '?copy')
    const world = createWorld()
    const handle = first.playTween(world, 0, first.wait(1))
    const attempt = () => { try { return second.cancelTween(world, handle) } catch (error) { return error.message } }
    console.log(JSON.stringify([attempt(), first.getTweenState(world, handle), resetWorld(world) && attempt()]))`,
  )
  expect(seen).toEqual([expect.stringMatching(/Two copies of bitecs-tween/), 'playing', false])
})
