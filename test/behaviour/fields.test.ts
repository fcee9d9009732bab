import { addEntity, removeEntity } from 'bitecs'
import { by, playTween, to } from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

const second = { duration: 1 }

onBothBackends('fields', (newGame) => {
  test.each([
    [Int8Array, -128, 127],
    [Int16Array, -32768, 32767],
    [Int32Array, -(2 ** 31), 2 ** 31 - 1],
    [Uint8Array, 0, 255],
    [Uint8ClampedArray, 0, 255],
    [Uint16Array, 0, 65535],
    [Uint32Array, 0, 2 ** 32 - 1],
    [BigInt64Array, -(2 ** 63), 2 ** 63 - 1024],
    [BigUint64Array, 0, 2 ** 64 - 2048],
  ])('%o rounds to nearest and saturates', (Type, lowest, highest) => {
    const { eid, play, tick } = newGame()
    const Thing = { near: new Type(4), low: new Type(4), high: new Type(4) }
    const values = () => Object.values(Thing).map((column) => Number(column[eid]))
    play(to(Thing, { near: 10.4, low: -1e25, high: 1e25 }, second))
    tick(0.26)
    expect(values()).toEqual([3, lowest, highest])
    tick(1)
    expect(values()).toEqual([10, lowest, highest])
  })

  test.each([
    [Float32Array, 1e39],
    [Float32Array, 3.4e38],
    [Float64Array, 1.79e308],
  ])('%o never gets Infinity on the way to %d', (Type, huge) => {
    const { eid, play, tick } = newGame()
    const Thing = { x: new Type(4), y: new Type(4) }
    play(to(Thing, { x: { from: -huge, to: huge }, y: 1 }, { duration: 1, ease: 'backInOut' }))
    for (let i = 0; i < 11; i++) {
      expect(Number.isFinite(Thing.x[eid])).toBe(true)
      tick(0.1)
    }
    expect([Thing.x[eid] > 3.39e38, Thing.y[eid]]).toEqual([true, 1])
  })

  test('one step moves nested columns of every type', () => {
    const { eid, play, tick } = newGame()
    const floats = () => Object.fromEntries([...'abcde'].map((key) => [key, new Float32Array(4)]))
    const Body = { pose: { floats: floats(), plain: [], wide: new Float64Array(4) }, hp: new Uint16Array(4) }
    play(
      to(Body, { pose: { floats: { a: 2, b: 4, c: 6, d: 8, e: 10 }, plain: 12, wide: 14 }, hp: 16 }, second),
    )
    tick(0.5)
    const columns = [...Object.values(Body.pose.floats), Body.pose.plain, Body.pose.wide, Body.hp]
    expect(columns.map((column) => column[eid])).toEqual([1, 2, 3, 4, 5, 6, 7, 8])
  })

  test('a Float64 column keeps its precision in a step that also moves a Float32 one', () => {
    const { eid, play, tick } = newGame()
    const Body = { narrow: new Float32Array(4), wide: new Float64Array(4).fill(1e9) }
    play(to(Body, { narrow: 1, wide: 1e9 + 1 }, second))
    tick(0.5)
    expect([Body.narrow[eid], Body.wide[eid]]).toEqual([0.5, 1e9 + 0.5])
  })

  test('however many entities move a pair of Float32 columns, no other is written', () => {
    const { world, tick } = newGame()
    const Point = { x: new Float32Array(16), y: new Float32Array(16) }
    const eids = []
    for (let count = 1; count <= 9; count++) {
      eids.push(addEntity(world))
      playTween(world, eids.at(-1), to(Point, { x: 1, y: 1 }, second))
      Point.x.fill(-1)
      tick(0.01)
      expect([...Point.x.keys()].filter((eid) => Point.x[eid] !== -1)).toEqual(eids)
    }
  })

  test.each([[[]], [new Float32Array(4)]])('a bare array is a component', (Health) => {
    const { eid, queue, tick } = newGame()
    queue(to(Health, 50, second))
    queue(to(Health, { by: 10, ease: 'quadIn' }, second))
    tick(1.5)
    expect(Health[eid]).toBe(52.5)
  })

  test('an array of objects, whose items may be nested, added late or replaced', () => {
    const { eid, play, tick } = newGame()
    const Sprites = []
    const action = by(Sprites, { alpha: -1, scale: { x: { to: 3 } } }, second)
    Sprites[eid] = { alpha: 1, scale: { x: 1 } }
    play(action)
    tick(0.25)
    Sprites[eid] = { alpha: 9, scale: { x: 9 } }
    tick(0.25)
    expect(Sprites[eid]).toEqual({ alpha: 0.5, scale: { x: 2 } })
  })

  test('an accessor reaches anything, as a field or by itself', () => {
    const { world, eid, play, tick, log } = newGame()
    const volume = { get: () => 1, set: (...args) => log.push(args) }
    play(to({ volume }, { volume: 0 }, second))
    tick(0.5)
    playTween(world, 0, to(volume, 3, second))
    tick(1)
    expect(log).toEqual([
      [world, eid, 0.5],
      [world, eid, 0],
      [world, 0, 3],
    ])
  })

  test('a setter may remove entities, whose fields are then left alone', () => {
    const { world, eid, tick, log } = newGame()
    const other = addEntity(world)
    const action = to(
      { get: () => 0, set: (_world, given) => log.push(given) && removeEntity(world, other) },
      1,
      second,
    )
    for (const each of [eid, other]) playTween(world, each, action)
    tick(0.25, 2)
    expect(log).toEqual([eid, eid])
  })

  test.each([Float32Array, Float64Array, Int16Array])(
    'a column replaced by a longer %o is followed',
    (Type) => {
      const { world, eid, play, tick } = newGame()
      const Body = { pose: { x: new Float32Array(2) } }
      const action = to(Body, { pose: { x: 100 } }, second)
      play(action)
      tick(0.25)
      Body.pose = { x: new Type(8) }
      const late = addEntity(world)
      playTween(world, late, action)
      tick(0.25)
      expect([Body.pose.x[eid], Body.pose.x[late]]).toEqual([50, 25])
      tick(1)
      expect([Body.pose.x[eid], Body.pose.x[late]]).toEqual([100, 100])
    },
  )

  test('two paths are one field while they lead to one array, and no longer', () => {
    const { Position, play, toX, toY, tick, x, y, log, logged } = newGame()
    play(to(Position, { x: 0, y: 0 }, { duration: 0 }))
    Object.assign(Position, { x: Position.y, y: Position.x })
    play(toX(10))
    play(toY(20))
    tick(1)
    expect([x(), y()]).toEqual([10, 20])
    Position.x = new Float64Array(8)
    play(to(Position.x, 100, second), logged('bare'))
    play(toX(1, 0.25))
    tick(1)
    expect([x(), log]).toEqual([1, ['bare:replaced']])
  })

  test('so are two paths to an array of objects', () => {
    const { eid, play, tick } = newGame()
    const Sprites = { items: [{ x: 0 }, { x: 0 }] }
    play(to(Sprites, { items: { x: 100 } }, second))
    play(to(Sprites.items, { x: 1 }, { duration: 0.25 }))
    tick(1)
    expect(Sprites.items[eid].x).toBe(1)
  })

  test('a column that is frozen ends its tween alone', () => {
    const { play, toX, tick, x, log, logged } = newGame()
    const Frozen = [0, 0]
    play(to(Frozen, 1, second), logged('a'))
    play(toX(10))
    Object.freeze(Frozen)
    expect(() => tick(0.5)).toThrow(/read only/)
    expect([x(), log]).toEqual([5, ['a:error']])
  })

  test('a column replaced by one that is too short is a fault, not a silent loss', () => {
    const { Position, play, toX, tick, log, logged } = newGame()
    play(toX(1), logged('a'))
    Position.x = new Float64Array(1)
    expect(() => tick(0.5)).toThrow(/past the end/)
    expect(log).toEqual(['a:error'])
  })
})
