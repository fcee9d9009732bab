import {
  addComponent,
  addEntity,
  addPrefab,
  createEntityIndex,
  createWorld,
  deleteWorld,
  entityExists,
  getEntityComponents,
  getId,
  hasComponent,
  IsA,
  observe,
  onAdd,
  onRemove,
  query,
  removeComponent,
  removeEntity,
  resetWorld,
  withVersioning,
} from 'bitecs'
import {
  call,
  cancelTween,
  configureTweens,
  getTweenBackend,
  getTweenComponents,
  isTweening,
  playTween,
  repeat,
  sequence,
  wait,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

onBothBackends('removing entities', (newGame) => {
  test('a recycled id inherits nothing', () => {
    const { world, eid, play, queue, toX, tick, x, log } = newGame()
    const onCancel = (_world, given, _data, reason) => log.push([given, reason])
    play(
      sequence(
        call(() => log.push('call')),
        toX(100),
      ),
      { onCancel },
    )
    queue(wait(1), { onCancel })
    queue(toX(5), { onCancel })
    removeEntity(world, eid)
    expect([addEntity(world), isTweening(world, eid)]).toEqual([eid, false])
    tick(0.5, 9)
    expect([x(), log]).toEqual([0, Array(3).fill([0, 'removed'])])
  })

  test('a tween on a recycled id is not harmed by the removal before it', () => {
    const { world, eid, play, toX, tick, x, log, logged } = newGame()
    play(toX(100), logged('old'))
    removeEntity(world, eid)
    addEntity(world)
    play(toX(10), logged('new'))
    tick(1)
    expect([x(), log]).toEqual([10, ['old:removed', 'new']])
  })

  test('an undelivered onComplete becomes onCancel', () => {
    const { world, eid, play, tick, log, logged } = newGame()
    play(wait(1), { onComplete: removeEntity })
    play(wait(1), logged('b'))
    tick(1)
    expect([entityExists(world, eid), log]).toEqual([false, ['b:removed']])
  })

  test('so does one that waits for the next completion system', () => {
    const { world, eid, play, tick, log, logged } = newGame()
    play(wait(1), { onComplete: () => play(wait(0), logged('b')) })
    tick(1)
    removeEntity(world, eid)
    tick(0)
    expect(log).toEqual(['b:removed'])
  })

  test('so does one whose target is removed, and its calls are dropped', () => {
    const { world, play, toX, tick, log, logged } = newGame()
    const target = addEntity(world)
    play(wait(0.5), { onComplete: () => removeEntity(world, target) })
    play(
      sequence(
        toX(1),
        call(() => log.push('call')),
      ),
      logged('aimed', { target }),
    )
    tick(1)
    expect(log).toEqual(['aimed:removed'])
  })

  test('removing a target cancels, and the owner is told and goes on', () => {
    const { world, eid, queue, toX, tick, x, log } = newGame()
    const target = addEntity(world)
    queue(toX(100), { target, onCancel: (_world, given, _data, reason) => log.push(given, reason) })
    queue(toX(10))
    removeEntity(world, target)
    addEntity(world)
    tick(0.5)
    expect([x(target), x(), log]).toEqual([0, 5, [eid, 'removed']])
  })

  test('a loop over a query that plays and removes visits every entity', () => {
    const { world, toX } = newGame()
    const Tag = {}
    const eids = Array.from({ length: 20 }, () => addEntity(world, Tag))
    const visited = []
    for (const eid of query(world, [Tag])) {
      playTween(world, eid, toX(1))
      removeEntity(world, eid)
      isTweening(world, eid)
      visited.push(eid)
    }
    expect(visited).toEqual(eids)
  })

  test.each(['idle', 'tweening'])('a tween played on an %s entity as it is removed ends with it', (state) => {
    const { world, eid, play, toX, tick, x, log, logged } = newGame()
    const Tag = {}
    isTweening(world, eid)
    if (state === 'tweening') play(wait(9))
    addComponent(world, eid, Tag)
    observe(world, onRemove(Tag), () => play(toX(100), logged('dying')))
    removeEntity(world, eid)
    addEntity(world)
    tick(0.5)
    expect([x(), log]).toEqual([0, ['dying:removed']])
  })

  test('a prefab is watched too, and its instances inherit no tween', () => {
    const { world, toX, tick, x, log, logged } = newGame()
    const prefab = addPrefab(world)
    playTween(world, prefab, toX(100, 4), logged('a'))
    getTweenComponents(world)
    const instance = addEntity(world, IsA(prefab))
    tick(1)
    expect(hasComponent(world, instance, getTweenComponents(world).TweenAction)).toBe(false)
    removeEntity(world, prefab)
    tick(1)
    expect([x(prefab), x(instance), log]).toEqual([25, 0, ['a:removed']])
  })

  test('a versioned id is in a typed array without its version, and a stale one is dead', () => {
    const { world, eid, toX, tick, x, log } = newGame(createWorld(createEntityIndex(withVersioning(8))))
    playTween(world, eid, toX(100))
    removeEntity(world, eid)
    const reborn = addEntity(world)
    playTween(world, reborn, toX(Float32Array.of(0, 10)), { onComplete: (_world, given) => log.push(given) })
    expect([isTweening(world, eid), isTweening(world, reborn)]).toEqual([false, true])
    expect(() => playTween(world, eid, toX(1))).toThrow(/no such entity/)
    tick(1)
    expect([x(getId(createEntityIndex(withVersioning(8)), reborn)), log]).toEqual([10, [reborn]])
  })
})

onBothBackends('the TweenAction component', (newGame) => {
  test('is on an entity from its first tween until a completion system finds it idle', () => {
    const { world, eid, play, tick, log } = newGame()
    const { TweenAction } = getTweenComponents(world)
    observe(world, onAdd(TweenAction), (added) => log.push(`add ${TweenAction.running[added]}`))
    observe(world, onRemove(TweenAction), () => log.push('remove'))
    play(wait(1), { onComplete: () => play(wait(1)) })
    tick(1)
    expect([...query(world, [TweenAction])]).toEqual([eid])
    tick(1)
    expect([query(world, [TweenAction]).length, log]).toEqual([0, ['add 1', 'remove']])
  })

  test('describes the front of the queue, or else the newest tween', () => {
    const { world, eid, play, queue, tick } = newGame()
    tick(10)
    const beside = play(repeat(wait(1)))
    const first = queue(wait(2), { delay: 1 })
    const second = queue(wait(() => 3))
    const row = () =>
      ['handle', 'start', 'duration', 'running', 'waiting'].map(
        (name) => getTweenComponents(world).TweenAction[name][eid],
      )
    expect(row()).toEqual([first, 11, 2, 2, 1])
    tick(4)
    expect(row()).toEqual([second, 13, 3, 2, 0])
    tick(4)
    expect(row()).toEqual([beside, 10, Infinity, 1, 0])
    cancelTween(world, beside)
    expect(row()).toEqual([0, 0, 0, 0, 0])
  })

  test('is there for tweens from before it was first asked for, and after a reset', () => {
    const { world, eid, play, tick } = newGame()
    const other = addEntity(world)
    play(wait(1))
    cancelTween(world, playTween(world, other, wait(1)))
    const { TweenAction } = getTweenComponents(world)
    expect([...query(world, [TweenAction])]).toEqual([eid, other])
    tick(0)
    expect([...query(world, [TweenAction])]).toEqual([eid])
    resetWorld(world)
    const handle = playTween(world, addEntity(world), wait(1))
    expect([[...query(world, [TweenAction])], TweenAction.handle[eid]]).toEqual([[eid], handle])
  })

  test('grows with the entities, or is reserved by capacity', () => {
    const { world } = newGame()
    const { TweenAction } = getTweenComponents(world)
    configureTweens(world, { capacity: 500 })
    const reserved = TweenAction.handle
    for (let eid = addEntity(world); eid < 3000; eid = addEntity(world)) {
      const handle = playTween(world, eid, wait(1))
      expect((eid <= 500 ? reserved : TweenAction.handle)[eid]).toBe(handle)
    }
  })

  test('cancels when it is removed', () => {
    const { world, eid, play, queue, toX, tick, x, log, logged } = newGame()
    play(toX(100), logged('a'))
    queue(wait(1), logged('b'))
    tick(0.5)
    removeComponent(world, eid, getTweenComponents(world).TweenAction)
    expect(isTweening(world, eid)).toBe(false)
    play(wait(0.1), logged('c'))
    tick(1)
    expect([x(), log]).toEqual([50, ['a:cancelled', 'b:cancelled', 'c']])
  })

  test('an entity removed after its component is still known to be gone', () => {
    const { world, eid, play, tick, log } = newGame()
    play(wait(1), { onCancel: (_world, given) => log.push(given) })
    tick(0)
    removeComponent(world, eid, getTweenComponents(world).TweenAction)
    removeEntity(world, eid)
    addEntity(world)
    tick(0)
    expect(log).toEqual([0])
  })

  test('nothing is left on an owner or a target afterwards', () => {
    const { world, eid, play, toX, tick } = newGame()
    const target = addEntity(world)
    getTweenComponents(world)
    play(toX(1), { target })
    tick(1)
    expect([eid, target].flatMap((each) => getEntityComponents(world, each))).toEqual([])
  })
})

onBothBackends('worlds', (newGame, backend) => {
  test('two are independent, even with one action and one component', () => {
    const [a, b] = [newGame(), newGame()]
    a.play(a.toX(100), a.logged('a'))
    b.play(b.toX(10))
    b.play(a.toX(1), { delay: 5 })
    a.tick(0.5)
    expect([a.x(), b.x()]).toEqual([50, 0])
    removeEntity(b.world, b.eid)
    b.tick(6)
    a.tick(0.5)
    expect([a.x(), a.log]).toEqual([100, ['a']])
  })

  test('a reset discards tweens without callbacks, and keeps the settings', () => {
    const { world, play, toX, toY, tick, x, y, log, logged } = newGame()
    const old = play(toX(100), logged('old'))
    resetWorld(world)
    const eid = addEntity(world)
    play(toY(10), logged('new'))
    expect(cancelTween(world, old)).toBe(false)
    tick(0.5)
    removeEntity(world, eid)
    tick(0.5)
    expect([x(), y(), log, getTweenBackend(world)]).toEqual([0, 5, ['new:removed'], backend])
  })

  test.each([resetWorld, deleteWorld])('a callback that ends the world is the last', (end) => {
    const { world, play, tick, log, logged } = newGame()
    play(wait(1), { onComplete: () => end(world) })
    play(wait(1), logged('b'))
    tick(1)
    expect(log).toEqual([])
  })
})
