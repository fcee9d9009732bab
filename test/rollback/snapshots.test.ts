import { addEntity, createWorld, hasComponent, removeEntity, resetWorld } from 'bitecs'
import {
  addClock,
  addMorph,
  cancelTween,
  createMorphMesh,
  getClockTime,
  getMorphedVertices,
  getTweenComponents,
  isTweening,
  MorphWeights,
  pauseClock,
  playTween,
  playTweens,
  replaceTweenAction,
  restoreTweens,
  setClockSpeed,
  snapshotTweens,
  to,
  whenEnded,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

onBothBackends('a restore', (newGame) => {
  test('brings a tween back, as often as asked, and rewinds handles', () => {
    const { world, play, toX, toY, tick, x, y, log, logged } = newGame()
    play(toX(100), logged('a'))
    tick(0.4)
    const snapshot = snapshotTweens(world)
    const handle = play(toY(9, 9), logged('discarded'))
    tick(1)
    for (let i = 0; i < 3; i++) {
      restoreTweens(world, snapshot)
      expect(cancelTween(world, handle)).toBe(false)
      tick(0.1)
      expect([x(), y()].map(Math.fround)).toEqual([50, 1])
      expect(play(toY(y()))).toBe(handle)
      tick(1)
    }
    expect(log).toEqual(['a', 'a', 'a', 'a'])
  })

  test('brings back undelivered callbacks, those of groups too', () => {
    const { world, eid, toX, tick, log, logged } = newGame()
    const handles = playTweens(
      world,
      [eid, addEntity(world)],
      toX(1),
      logged('a', { onAllEnded: (_, endings) => log.push(endings) }),
    )
    cancelTween(world, handles[0])
    const snapshot = snapshotTweens(world)
    tick(1)
    const first = log.splice(0)
    restoreTweens(world, snapshot)
    tick(1)
    expect([first, log]).toEqual(Array(2).fill(['a:cancelled', 'a', ['cancelled', 'completed']]))
  })

  test('settles the promises of the tweens that it discards, and leaves the others waiting', async () => {
    const { world, play, toX, toY, tick } = newGame()
    const kept = play(toX(1))
    const snapshot = snapshotTweens(world)
    const promises = [kept, play(toY(1))].map((handle) => whenEnded(world, handle))
    restoreTweens(world, snapshot)
    tick(1)
    expect(await Promise.all(promises)).toEqual(['completed', 'cancelled'])
  })

  test.each([
    ['another field', ({ toY }) => toY(1, 9)],
    ['other numbers', ({ toX }) => toX(-7, 5)],
    ['the same action', (_, first) => first],
  ])("does not give a promise the ending of another future's tween, with %s", async (_, actionOf) => {
    const game = newGame()
    const { world, play, toX, tick } = game
    const before = snapshotTweens(world)
    const first = toX(1)
    play(first)
    const other = snapshotTweens(world)
    restoreTweens(world, before)
    const promise = whenEnded(world, play(actionOf(game, first)))
    restoreTweens(world, other)
    tick(2)
    expect(await promise).toBe('cancelled')
  })

  test('keeps the promise of a tween through many restores, even if its action was replaced', async () => {
    const { world, play, toX, toY, tick } = newGame()
    restoreTweens(world, snapshotTweens(world))
    const handle = play(toX(1))
    const first = snapshotTweens(world)
    const promise = whenEnded(world, handle)
    restoreTweens(world, first)
    replaceTweenAction(world, handle, toY(1))
    const second = snapshotTweens(world)
    for (const snapshot of [first, second, first]) restoreTweens(world, snapshot)
    tick(2)
    expect(await promise).toBe('completed')
  })

  test('goes on with an entity that the game has brought back, and cancels for one that it has not', () => {
    const { world, eid, play, toX, tick, x, log, logged } = newGame()
    play(toX(100), logged('a'))
    const snapshot = snapshotTweens(world)
    removeEntity(world, eid)
    restoreTweens(world, snapshot)
    tick(0.5)
    expect([x(), log]).toEqual([0, ['a:removed']])
    expect(addEntity(world)).toBe(eid)
    restoreTweens(world, snapshot)
    tick(0.5)
    expect(x()).toBe(50)
  })

  test.each([true, false])('puts TweenAction where it was, if it was asked for beforehand: %s', (isEarly) => {
    const { world, eid, play, toX, tick } = newGame()
    const other = addEntity(world)
    if (isEarly) getTweenComponents(world).TweenAction.handle
    const handle = play(toX(1))
    const snapshot = snapshotTweens(world)
    const { TweenAction } = getTweenComponents(world)
    playTween(world, other, toX(1, 9))
    tick(2)
    const read = () =>
      [eid, other].map((each) => hasComponent(world, each, TweenAction) && TweenAction.running[each])
    expect(read()).toEqual([false, 1])
    restoreTweens(world, snapshot)
    expect([read(), TweenAction.handle[eid], isTweening(world, other)]).toEqual([[1, false], handle, false])
  })

  test('brings back morphs and clocks', () => {
    const { world, eid, play, tick } = newGame()
    const mesh = createMorphMesh({
      base: { position: [0, 0, 0] },
      targets: [{ position: [8, 0, 0] }],
      method: 'relative',
    })
    const other = addEntity(world)
    addMorph(world, eid, mesh)
    play(to(MorphWeights, { 0: 1 }, { duration: 1 }))
    tick(0.25)
    pauseClock(world, 'default')
    const snapshot = snapshotTweens(world)
    for (let i = 0; i < 2; i++) {
      addClock(world, 'later')
      addMorph(world, other, mesh)
      addMorph(world, eid, mesh)
      tick(5)
      restoreTweens(world, snapshot)
      tick(1)
      expect([
        getMorphedVertices(world, eid).position[0],
        hasComponent(world, other, MorphWeights),
        getClockTime(world),
      ]).toEqual([2, false, 0.25])
    }
  })

  test("undoes a clock's pause and change of speed", () => {
    const { world, play, toX, tick, x } = newGame()
    addClock(world, 'ui')
    play(toX(100), { clock: 'ui' })
    const snapshot = snapshotTweens(world)
    setClockSpeed(world, 'ui', 3)
    pauseClock(world, 'ui')
    restoreTweens(world, snapshot)
    tick(0.25)
    expect(x()).toBe(25)
  })

  test('brings back the onUpdate of a tween that had ended', () => {
    const { world, play, toX, tick, x, log } = newGame()
    play(toX(100), { onUpdate: () => log.push(x()) })
    const snapshot = snapshotTweens(world)
    tick(1)
    restoreTweens(world, snapshot)
    tick(0.25)
    expect(log).toEqual([100, 25])
  })

  test('leaves the handles that it discards harmless after a reset', () => {
    const { world, play, toX, tick } = newGame()
    const snapshot = snapshotTweens(world)
    const discarded = Array.from({ length: 5 }, () => {
      tick(1)
      return play(toX(1))
    })
    restoreTweens(world, snapshot)
    addEntity(resetWorld(world))
    play(toX(1))
    expect(cancelTween(world, discarded)).toBe(false)
  })

  test('reuses a snapshot, across growth of the storage', () => {
    const { world, play, toX, toY, tick, x } = newGame()
    const snapshot = snapshotTweens(world)
    play(toX(100))
    tick(0.25)
    expect(snapshotTweens(world, snapshot)).toBe(snapshot)
    for (let i = 0; i < 5000; i++) play(toY(i), { delay: 1 })
    tick(0.5)
    restoreTweens(world, snapshot)
    tick(0.25)
    expect(x()).toBe(50)
  })

  test('is refused inside a callback, for another world and after a reset', () => {
    const { world, play, toX, tick } = newGame()
    const snapshot = snapshotTweens(world)
    play(toX(1), { onComplete: () => restoreTweens(world, snapshot) })
    expect(() => tick(1)).toThrow(/inside its own callbacks/)
    expect(() => restoreTweens(createWorld(), snapshot)).toThrow(/another world/)
    expect(() => restoreTweens(world, {})).toThrow(/a result of snapshotTweens/)
    expect(() => restoreTweens(resetWorld(world), snapshot)).toThrow(/before a reset/)
  })
})
