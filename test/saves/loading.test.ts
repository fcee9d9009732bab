import {
  addComponent,
  addEntity,
  createWorld,
  entityExists,
  getAllEntities,
  query,
  removeEntity,
} from 'bitecs'
import { createSnapshotDeserializer, createSnapshotSerializer } from 'bitecs/serialization'
import * as T from 'bitecs-tween'
import { describe, expect, test } from 'vitest'
import { runModule } from '../support/processes'
import { makeGame } from './stage'

/** A game that saves, and one with other ids that loads. */
const makePair = () => [makeGame(), makeGame(5)]

test('a save from one process plays on in another, beside the serializers of bitECS', () => {
  const game = (body) => `
    import { addComponent, addEntity, createWorld } from 'bitecs'
    import { createSnapshotDeserializer, createSnapshotSerializer } from 'bitecs/serialization'
    import * as T from 'bitecs-tween'
    const Position = { x: new Float32Array(99), y: new Float32Array(99) }
    const [world, log] = [createWorld(), []]
    const names = { Position, arrive: (_, eid, data) => log.push([data, Position.x[eid]]) }
    const playOn = (eid) => Array.from({ length: 9 }, () => T.updateTweens(world, 0.3) && [Position.x[eid], Position.y[eid]])
    ${body}`
  const saved = runModule(
    game(`
    const eid = addEntity(world)
    addComponent(world, eid, Position)
    T.queueTween(world, eid, T.spring(Position, { x: 50 }, { duration: 1 }), { onComplete: names.arrive, data: { leg: 1 } })
    T.queueTween(world, eid, T.by(Position, { x: 5, y: 9 }, { duration: 1, ease: 'backOut' }), { onComplete: names.arrive, data: 2 })
    T.playTween(world, eid, T.shake(Position, { x: 3 }, { duration: 1.5 }))
    T.updateTweens(world, 0.2)
    const entities = [...new Uint8Array(createSnapshotSerializer(world, [Position], new ArrayBuffer(999))())]
    console.log(JSON.stringify({ eid, entities, bytes: [...T.saveTweens(world, { names })], way: playOn(eid), log }))`),
  )
  const loaded = runModule(
    game(`
    for (let i = 0; i < 7; i++) addEntity(world)
    const entityMap = createSnapshotDeserializer(world, [Position])(new Uint8Array([${saved.entities}]).buffer)
    T.loadTweens(world, new Uint8Array([${saved.bytes}]), { names, entityMap })
    const eid = entityMap.get(${saved.eid})
    console.log(JSON.stringify({ eid, way: playOn(eid), log }))`),
  )
  expect(saved.log.map(([data]) => data)).toEqual([{ leg: 1 }, 2])
  expect(loaded).toEqual({ eid: 8, way: saved.way, log: saved.log })
})

test('the handles that it returns control the loaded tweens', () => {
  const [from, into] = makePair()
  const handle = from.play(from.a, from.toX(10), { keep: true })
  from.tick(0.25)
  const loaded = into.load(from).get(handle)
  T.setTweenSpeed(into.world, loaded, 2)
  into.tick(0.25)
  expect([into.x(), T.getTweenState(into.world, loaded)]).toEqual([7.5, 'playing'])
})

test.each([
  ['an ArrayBuffer', (bytes) => bytes.buffer],
  [
    'a part of a larger Buffer',
    (bytes) => Buffer.concat([Buffer.alloc(3), bytes, Buffer.alloc(2)]).subarray(3, -2),
  ],
])('the bytes may be %s', (_, wrap) => {
  const [from, into] = makePair()
  from.play(from.a, from.toX(10))
  into.load(from, wrap(from.save()))
  into.tick(0.5)
  expect(into.x()).toBe(5)
})

test('a plain x, y tween takes under 64 bytes, whether its action is shared or fresh', () => {
  const world = createWorld()
  const Position = {
    x: new Float64Array(2001).map((_, i) => i / 7),
    y: new Float64Array(2001).map((_, i) => i / 9),
  }
  const names = { Position, onComplete() {} }
  T.updateTweens(world, 0.1)
  for (let i = 1; i <= 2000; i++) {
    const action = T.to(Position, { x: i / 3, y: Math.sqrt(i) }, { duration: 1 + i / 11, ease: 'quadOut' })
    T.playTween(world, addEntity(world), action, { onComplete: names.onComplete })
  }
  expect(T.saveTweens(world, { names }).length / 2000).toBeLessThan(64)
})

describe('what a load replaces', () => {
  test('a whole save: the tweens of every mapped entity and of the owner 0, without callbacks', async () => {
    const [from, into] = makePair()
    const own = addEntity(into.world)
    from.play(from.a, from.toX(10))
    const replaced = [into.a, into.b, 0].map((eid) => into.play(eid, into.toX(-10)))
    const promised = T.whenEnded(into.world, replaced)
    T.playTweens(into.world, [into.b], T.wait(1), { onAllEnded: () => into.log.push('all') })
    T.cancelTween(into.world, into.play(into.b, T.wait(1)))
    into.play(own, into.toX(4, 2))
    into.load(from)
    into.tick(1)
    expect([into.a, into.b, 0, own].map(into.x)).toEqual([10, 0, 0, 2])
    expect([into.log, T.getEndedTweens(into.world).count]).toEqual([['a completed'], 1])
    expect(await promised).toEqual(['cancelled', 'cancelled', 'cancelled'])
  })

  test('without a map: not those of entities beyond the last that the saving world had', () => {
    const game = makeGame()
    const bytes = game.save()
    const later = addEntity(game.world)
    for (const eid of [game.a, later]) game.play(eid, game.toX(10))
    T.loadTweens(game.world, bytes, { names: game.names })
    game.tick(1)
    expect([game.x(), game.x(later)]).toEqual([0, 10])
  })

  test('a save of some entities: theirs alone, even where it has none', () => {
    const [from, into] = makePair()
    from.play(from.b, from.toX(99))
    for (const eid of [into.a, into.b, 0]) into.play(eid, into.toX(10))
    into.load(from, from.save({ entities: [from.a] }))
    into.tick(1)
    expect([into.a, into.b, 0].map(into.x)).toEqual([0, 10, 10])
  })

  test('a loaded step takes its field from a tween of another owner', () => {
    const [from, into] = makePair()
    from.play(from.a, from.toX(10))
    into.play(into.b, into.toX(-10), { target: into.a })
    into.load(from, from.save({ entities: [from.a] }))
    into.tick(1)
    expect([into.x(), into.log]).toEqual([10, ['b replaced', 'a completed']])
  })

  test('a shake that it replaces is not taken off the column that the game has loaded', () => {
    const game = makeGame()
    game.Position.x[game.a] = 7
    const bytes = game.save()
    game.Position.x[game.a] = 100
    game.play(game.a, T.shake(game.Position, { x: 5 }, { duration: 1 }))
    game.tick(0.11)
    game.Position.x[game.a] = 7
    game.load(game, bytes)
    game.tick(0.1)
    expect(game.x()).toBe(7)
  })

  test('after the game has removed all and deserialized, no callback of the old game follows', () => {
    const game = makeGame()
    const { world, Position, names } = game
    addComponent(world, game.a, Position)
    game.play(game.a, game.toX(10), { onComplete: undefined })
    game.tick(0.25)
    const [entities, bytes] = [
      createSnapshotSerializer(world, [Position], new ArrayBuffer(999))(),
      game.save(),
    ]
    game.tick(0.5)
    for (const eid of getAllEntities(world)) removeEntity(world, eid)
    const entityMap = createSnapshotDeserializer(world, [Position])(entities)
    T.loadTweens(world, bytes, { names, entityMap })
    game.tick(0.25)
    expect([game.x(entityMap.get(game.a)), game.log, T.getClockTime(world)]).toEqual([5, [], 0.5])
  })
})

describe('a client that is sent no columns', () => {
  test('shows an offset on its base, and takes it off when the next save has none', () => {
    const [from, into] = makePair()
    const send = () => into.load(from, from.save({ entities: [from.a] }))
    from.Position.x[from.a] = 40
    const shake = from.play(from.a, T.shake(from.Position, { x: 5 }, { duration: 1 }))
    from.tick(0.11)
    send()
    for (const game of [from, into]) game.tick(0.11)
    expect(into.x()).toBe(from.x())
    expect(into.x()).not.toBe(40)
    T.cancelTween(from.world, shake)
    send()
    expect(into.x()).toBe(40)
  })

  test('spawns its own entity for one that it does not know', () => {
    const [from, into] = makePair()
    const born = []
    for (const game of [from, into]) game.names.create = (world) => born[born.push(addEntity(world)) - 1]
    from.play(
      from.a,
      T.spawn(from.names.create, T.sequence(T.to(from.Position, { y: 3 }, { duration: 0 }), from.toX(8))),
    )
    from.tick(0.25)
    into.load(from)
    into.tick(0.25)
    expect([born.length, into.x(born[1]), into.Position.y[born[1]]]).toEqual([2, 4, 3])
    into.tick(0.5)
    expect([entityExists(into.world, born[1]), into.log]).toEqual([false, ['a completed']])
  })

  test('can be sent a tween from its own onStart', () => {
    const [from, into] = makePair()
    from.names.onStart = (_world, eid) => into.load(from, from.save({ entities: [eid] }))
    into.names.onStart = () => into.log.push('again')
    from.play(from.a, from.toX(10), { delay: 0.25, onStart: from.names.onStart })
    from.tick(0.5)
    into.tick(0.25)
    expect([into.x(), into.log]).toEqual([5, []])
  })
})

describe('advance', () => {
  test('moves tweens on at the speeds of their clocks, but not paused ones', () => {
    const [from, into] = makePair()
    T.addClock(from.world, 'slow', { speed: 0.5 })
    from.play(from.a, from.toX(10), { clock: 'slow' })
    T.pauseTween(from.world, from.play(from.b, from.toX(10)))
    into.tick(100)
    into.load(from, from.save({ entities: [from.a, from.b] }), { advance: 0.5 })
    into.tick(0)
    expect([into.x(), into.x(into.b), T.getClockTime(into.world)]).toEqual([2.5, 0, 100])
  })

  test('makes the callbacks that it passes, in order of time', () => {
    const [from, into] = makePair()
    T.addClock(from.world, 'other')
    from.play(from.a, from.toX(1, 0.75))
    from.play(from.b, from.toX(1, 0.25), { clock: 'other' })
    into.load(from, from.save(), { advance: 1 })
    expect(into.log).toEqual([])
    into.tick(0.01)
    expect(into.log).toEqual(['b completed', 'a completed'])
  })
})

describe('clocks', () => {
  function saveWithClocks(options = {}) {
    const from = makeGame()
    T.addClock(from.world, 'steps', { manual: true, speed: 2 })
    from.play(from.a, from.toX(10, 8), { clock: 'steps' })
    T.stepClock(from.world, 'steps', 1)
    from.tick(3)
    T.pauseClock(from.world, 'default')
    return [from, from.save(options)]
  }

  test('a whole save brings back their times and settings', () => {
    const [[from, bytes], into] = [saveWithClocks(), makeGame(5)]
    into.tick(50)
    into.load(from, bytes)
    expect(T.describeClocks(into.world)).toEqual(T.describeClocks(from.world))
  })

  test('but no times while another tween plays', () => {
    const [[from, bytes], into] = [saveWithClocks(), makeGame(5)]
    const own = addEntity(into.world)
    into.play(own, into.toX(100, 100))
    into.tick(50)
    into.load(from, bytes)
    expect(T.describeClocks(into.world)[0]).toMatchObject({ time: 50, isPaused: true })
    T.resumeClock(into.world, 'default')
    into.tick(1)
    expect(into.x(own)).toBe(51)
  })

  test('a save of some entities adds those that are missing, and leaves the rest', () => {
    const [[from, bytes], into] = [saveWithClocks({ entities: [1] }), makeGame(5)]
    into.tick(50)
    into.load(from, bytes)
    T.stepClock(into.world, 'steps', 1)
    expect([into.x(), T.describeClocks(into.world)[0]]).toEqual([
      5,
      expect.objectContaining({ time: 50, isPaused: false }),
    ])
  })
})

test("the plugin's components describe loaded tweens, and TweenSpeed comes with them", () => {
  const [from, into] = makePair()
  const { TweenSpeed } = T.getTweenComponents(from.world)
  addComponent(from.world, from.a, TweenSpeed)
  TweenSpeed.value[from.a] = 0.5
  const handle = from.play(from.a, from.toX(10))
  from.tick(0.5)
  const ours = T.getTweenComponents(into.world)
  expect(ours.TweenAction.progress[into.a]).toBe(0)
  const handles = into.load(from)
  expect([...query(into.world, [ours.TweenAction, ours.TweenSpeed])]).toEqual([into.a])
  expect(['handle', 'progress', 'speed'].map((key) => ours.TweenAction[key][into.a])).toEqual([
    handles.get(handle),
    0.25,
    0.5,
  ])
})

test('a restore undoes a load, and a snapshot keeps what was loaded', () => {
  const [from, into] = makePair()
  from.play(from.a, from.toX(10))
  into.play(into.a, into.toX(-10))
  const before = T.snapshotTweens(into.world)
  into.load(from)
  const after = T.snapshotTweens(into.world)
  const ends = [before, after].map((snapshot) => {
    T.restoreTweens(into.world, snapshot)
    into.tick(1)
    return into.x()
  })
  expect([ends, into.log]).toEqual([
    [-10, 10],
    ['a completed', 'a completed'],
  ])
})

test('a callback may load, and a source may not', () => {
  const [from, into] = makePair()
  from.play(from.a, from.toX(10))
  into.play(
    into.a,
    T.sequence(
      T.call(() => into.load(from)),
      T.call(() => into.log.push('late')),
    ),
  )
  into.tick(0.25)
  into.tick(0.5)
  expect([into.x(), into.log]).toEqual([5, []])
  into.play(
    into.b,
    into.toX(() => into.save().length),
  )
  expect(() => into.tick(0)).toThrow('cannot be saved or loaded inside a source')
})

test('an action at the limit of nesting, and one of many steps, are saved whole', () => {
  const [from, into] = makePair()
  let deep = from.toX(10)
  for (let depth = 1; depth < 1000; depth++)
    deep = depth % 2 ? T.sequence(deep) : T.repeat(deep, { times: 1 })
  from.names.create = into.names.create = (world) => addEntity(world)
  let spawns = T.wait(1)
  for (let depth = 1; depth < 1000; depth++) spawns = T.spawn(from.names.create, spawns)
  from.play(0, spawns)
  let long = T.by(from.Position, { x: 1 }, { duration: 1 })
  for (let i = 0; i < 16; i++) long = T.sequence(long, long)
  from.play(from.a, deep)
  from.play(from.b, long)
  from.tick(0.25)
  into.load(from)
  into.tick(0.25)
  expect([into.x(), into.x(into.b)]).toEqual([5, 0.5])
})

test('a push that is sent again counts once, though a shake of the client lies on it', () => {
  const [from, into] = makePair()
  const send = () => into.load(from, from.save({ entities: [from.a] }))
  from.play(from.a, T.by(from.Position, { x: 100 }, { duration: 1, additive: true }))
  send()
  into.play(into.b, T.shake(into.Position, { x: 1 }, { duration: 1 }), { target: into.a })
  for (const game of [from, into]) game.tick(0.5)
  send()
  into.tick(2)
  expect(into.x()).toBeCloseTo(100, 9)
})

test.each(['whole', 'partial'])('a %s save takes away a TweenSpeed that it does not have', (kind) => {
  const [from, into] = makePair()
  const { TweenSpeed } = T.getTweenComponents(into.world)
  addComponent(into.world, into.a, TweenSpeed)
  TweenSpeed.value[into.a] = 0
  into.tick(1)
  from.play(from.a, from.toX(8))
  into.load(from, from.save(kind === 'whole' ? {} : { entities: [from.a] }))
  into.tick(0.5)
  expect([into.x(), [...query(into.world, [TweenSpeed])]]).toEqual([4, []])
})

test('the object of a step that is over need not be there', () => {
  const { world, a, names, toX, play, tick, save, x } = makeGame()
  names.Sprite = [{ alpha: 1 }, { alpha: 1 }]
  play(a, T.sequence(T.to(names.Sprite, { alpha: 0 }, { duration: 1 }), toX(8)))
  tick(1.25)
  names.Sprite[a] = undefined
  T.loadTweens(world, save(), { names })
  tick(0.25)
  expect(x()).toBe(4)
})

test('onAllEnded goes only with a save that has the whole group', () => {
  const [from, into] = makePair()
  for (const game of [from, into]) game.names.onAllEnded = () => game.log.push('all')
  T.playTweens(from.world, [from.a, from.b], from.toX(8), { onAllEnded: from.names.onAllEnded })
  const logAfter = (...saves) => {
    for (const entities of saves) into.load(from, from.save({ entities }))
    into.tick(1)
    return into.log.splice(0)
  }
  expect(logAfter([from.a], [from.b])).toEqual([])
  expect(logAfter([from.a, from.b])).toEqual(['all'])
})

test('a spawn that waits, and whose entity was removed just before the save, still ends', () => {
  const [game, other] = makePair()
  const things = { bear: (world) => addEntity(world), never: () => false }
  for (const { names } of [game, other]) Object.assign(names, things)
  game.play(game.a, T.spawn(things.bear, T.waitUntil(things.never)))
  removeEntity(game.world, getAllEntities(game.world).at(-1))
  other.load(game)
  for (const each of [game, other]) each.tick(0.1)
  expect([game.log, other.log]).toEqual([['a completed'], ['a completed']])
})
