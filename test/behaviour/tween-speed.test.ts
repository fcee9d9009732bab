import * as B from 'bitecs'
import { createSnapshotDeserializer, createSnapshotSerializer } from 'bitecs/serialization'
import * as T from 'bitecs-tween'
import { expect, test } from 'vitest'
import { clipSuite } from '../clips/stage'
import { onBothBackends } from '../support/game'
import { setSpeed } from '../support/speed'

onBothBackends('TweenSpeed', (newGame) => {
  test("multiplies the speed of an entity's tweens from the next tick, and of no other's", () => {
    const { world, eid, play, toX, toY, tick, x, y } = newGame()
    const other = B.addEntity(world)
    play(toX(8, 8), { speed: 2 })
    T.playTween(world, other, toX(8, 8))
    tick(1)
    setSpeed(world, eid, 0.25)
    play(toY(8, 8))
    tick(2)
    expect([x(), y(), x(other)]).toEqual([3, 0.5, 3])
    B.removeComponent(world, eid, T.getTweenComponents(world).TweenSpeed)
    tick(1)
    expect([x(), y()]).toEqual([5, 1.5])
  })

  test('stretches delays, in the queue too', () => {
    const { world, eid, queue, toX, tick, x } = newGame()
    queue(toX(1), { delay: 2 })
    queue(toX(2), { delay: 1 })
    tick(1)
    setSpeed(world, eid, 0.5)
    expect([2, 1, 1, 2, 1].map((dt) => tick(dt) ?? x())).toEqual([0, 0.5, 1, 1, 1.5])
  })

  test('at 0 freezes them, and those that are played meanwhile take nothing', () => {
    const { world, eid, play, toX, tick, x, log, logged } = newGame()
    play(toX(4, 4), logged('first'))
    tick(1)
    setSpeed(world, eid, 0)
    tick(5)
    play(toX(0, 1), logged('second'))
    tick(5)
    expect([x(), log]).toEqual([1, []])
    setSpeed(world, eid, 1)
    tick(0.5)
    expect([x(), log]).toEqual([0.5, ['first:replaced']])
  })

  test("may decay to the least of numbers, and so may a tween's own speed", () => {
    const { world, eid, Position, play, toX, toY, tick, x } = newGame()
    const handle = play(toX(100))
    play(toY(100), { delay: 0.75 })
    tick(0.25)
    for (let speed = 1e-20; speed > 0; speed /= 10) {
      setSpeed(world, eid, speed)
      T.setTweenSpeed(world, handle, speed)
      tick(1 / 60)
    }
    expect(x()).toBeCloseTo(25, 4)
    setSpeed(world, eid, 1)
    T.setTweenSpeed(world, handle, 1)
    tick(0.6)
    expect([x(), Position.y[eid]]).toEqual([expect.closeTo(85, 4), expect.closeTo(10, 4)])
  })

  test.each([
    [{ value: '0.5' }, "must be a number from 0 to 1e12, but is '0.5'"],
    [{ speed: 0.5 }, 'must be an object such as { value: 0.5 }, but is { speed }'],
    [0.5, 'must be an object such as { value: 0.5 }, but is 0.5'],
  ])('setting it to %j is reported, and changes nothing', (data, message) => {
    const { world, eid, play, toX, tick, x } = newGame()
    play(toX(8, 8))
    setSpeed(world, eid, 2)
    B.setComponent(world, eid, T.getTweenComponents(world).TweenSpeed, data)
    expect(() => tick(1)).toThrow(message)
    expect(x()).toBe(2)
  })

  test('with versioned ids, is reached by getId or by set', () => {
    const index = B.createEntityIndex(B.withVersioning(8))
    const world = B.createWorld(index)
    const { TweenSpeed, TweenEnded } = T.getTweenComponents(world)
    B.removeEntity(world, B.addEntity(world))
    const eid = B.addEntity(world)
    const [x, at] = [new Float64Array(2), B.getId(index, eid)]
    B.setComponent(world, eid, TweenSpeed, { value: 0.25 })
    const handle = T.playTween(world, eid, T.to(x, 100, { duration: 1 }))
    T.updateTweens(world, 1)
    expect(x[at]).toBe(25)
    TweenSpeed.value[at] = 0.75
    T.updateTweens(world, 1)
    expect([[...B.query(world, [TweenEnded])], TweenEnded.handle[at]]).toEqual([[eid], handle])
  })

  test('is 1 until it is written, and again for the next entity with the id', () => {
    const { world, eid, play, toX, tick, x } = newGame()
    const { TweenSpeed } = T.getTweenComponents(world)
    B.addComponent(world, eid, TweenSpeed)
    play(toX(4, 4))
    tick(1)
    TweenSpeed.value[eid] = 0
    tick(1)
    B.removeEntity(world, eid)
    expect(B.addEntity(world)).toBe(eid)
    play(toX(5, 4))
    tick(1)
    expect([x(), TweenSpeed.value[eid]]).toEqual([2, 1])
  })

  test.each([-1, Number.NaN, Infinity])('%d is reported once, and changes nothing', (bad) => {
    const { world, eid, play, toX, tick, x } = newGame()
    play(toX(8, 8))
    setSpeed(world, eid, 2)
    tick(1)
    setSpeed(world, eid, bad)
    expect(() => tick(1)).toThrow(`TweenSpeed.value of entity ${eid} must be a number from 0 to 1e12`)
    tick(1)
    expect(x()).toBe(6)
  })

  test('comes from a prefab, and through set and a serializer', () => {
    const { world, toX, tick, x } = newGame()
    const { TweenSpeed } = T.getTweenComponents(world)
    const snail = B.addPrefab(world)
    B.addComponent(world, snail, B.set(TweenSpeed, { value: 0.25 }))
    const eid = B.addEntity(world)
    B.addComponent(world, eid, B.IsA(snail))
    T.playTween(world, eid, toX(4))
    tick(1)
    expect([x(eid), B.getComponent(world, eid, TweenSpeed), [...B.query(world, [TweenSpeed])]]).toEqual([
      1,
      { value: 0.25 },
      [eid],
    ])

    const copy = newGame()
    const theirs = T.getTweenComponents(copy.world).TweenSpeed
    const ids = createSnapshotDeserializer(copy.world, [theirs])(
      createSnapshotSerializer(world, [TweenSpeed])(),
    )
    T.playTween(copy.world, ids.get(eid), copy.toX(4))
    copy.tick(2)
    expect(copy.x(ids.get(eid))).toBe(2)
  })

  test('a restore brings back who had it, and its values', () => {
    const { world, eid, Position, play, toX, tick, x } = newGame()
    play(toX(16, 16))
    const early = T.snapshotTweens(world)
    const { TweenSpeed } = T.getTweenComponents(world)
    setSpeed(world, eid, 2)
    tick(1)
    const late = T.snapshotTweens(world)
    const after = (snapshot, value) => {
      Position.x[eid] = value
      T.restoreTweens(world, snapshot)
      return [tick(1) ?? x(), B.hasComponent(world, eid, TweenSpeed)]
    }
    expect([after(early, 0), after(late, 2), after(early, 0)]).toEqual([
      [1, false],
      [4, true],
      [1, false],
    ])
  })

  test('works after a reset of the world', () => {
    const { world, eid, play, toX, tick, x } = newGame()
    const { TweenSpeed } = T.getTweenComponents(world)
    setSpeed(world, eid, 0)
    tick(1)
    B.resetWorld(world)
    B.addComponent(world, B.addEntity(world), TweenSpeed)
    TweenSpeed.value[eid] = 0.5
    play(toX(4))
    tick(1)
    expect(x()).toBe(2)
  })
})

clipSuite('TweenSpeed and fades', (newGame) => {
  test('a cross-fade slows and freezes with its entity', () => {
    const { world, eid, play, pose, tick, x, log, logged } = newGame()
    play(pose(0), logged('old'))
    tick(3)
    play(pose(100, { crossFade: 1 }))
    const seen = [1, 0.5, 0, 2].map((speed) => {
      setSpeed(world, eid, speed)
      return tick(0.25) ?? x()
    })
    expect([seen, log]).toEqual([[25, 37.5, 37.5, 87.5], []])
    tick(0.07)
    expect([x(), log]).toEqual([100, ['old:replaced']])
  })

  test.each([
    ['entity', setSpeed],
    ['clock', (world, _, speed) => T.setClockSpeed(world, 'default', speed)],
  ])('one that is played at a speed of 0 while its %s is frozen begins at the thaw', (_, setSpeed) => {
    const { world, eid, play, pose, tick, x, log, logged } = newGame()
    play(pose(0), logged('old'))
    setSpeed(world, eid, 0)
    tick(1)
    play(pose(100, { crossFade: 1 }), { speed: 0, onStart: () => log.push('start') })
    expect([tick(1) ?? x(), log]).toEqual([0, []])
    setSpeed(world, eid, 1)
    expect([tick(0.25) ?? x(), tick(1) ?? x(), log]).toEqual([25, 100, ['start', 'old:replaced']])
  })

  test('fades that begin under it slow too, even of a paused tween', () => {
    const { world, eid, play, pose, tick, x } = newGame()
    const handle = play(pose(100))
    setSpeed(world, eid, 0.5)
    tick(2)
    T.pauseTween(world, handle)
    T.setClipWeight(world, handle, 0.5, 1)
    const halfWay = tick(1) ?? x()
    tick(1)
    T.fadeOutClip(world, handle, 1)
    tick(1.5)
    expect([halfWay, x(), T.isTweening(world, eid)]).toEqual([75, 12.5, true])
    tick(0.5)
    expect(T.isTweening(world, eid)).toBe(false)
  })
})
