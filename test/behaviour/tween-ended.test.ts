import * as B from 'bitecs'
import * as T from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

onBothBackends('TweenEnded', (newGame) => {
  test('is on an entity for one frame, and tells of its last ending', () => {
    const { world, eid, play, toX, toY, tick } = newGame()
    const { TweenEnded } = T.getTweenComponents(world)
    const events = []
    B.observe(world, B.onAdd(TweenEnded), (each) => events.push(['add', TweenEnded.handle[each]]))
    B.observe(world, B.onRemove(TweenEnded), () => events.push(['remove']))
    const found = () => [...B.query(world, [TweenEnded])].map((each) => T.ENDINGS[TweenEnded.ending[each]])
    play(toX(1, 0.7))
    const [second, third] = [play(toY(1, 0.9)), play(T.wait(9))]
    const frames = [0.5, 0.5].map((dt) => tick(dt) ?? found())
    T.cancelTween(world, third)
    frames.push(tick(0.5) ?? found(), tick(0.5) ?? found())
    expect(frames).toEqual([[], ['completed'], ['cancelled'], []])
    expect(events).toEqual([['add', second], ['remove']])
    expect([...B.query(world, [B.Not(TweenEnded)])]).toEqual([eid])
  })

  test("lasts through the steps of a frame's clock", () => {
    const { world, eid, play, toX, tick } = newGame()
    const { TweenEnded } = T.getTweenComponents(world)
    T.addClock(world, 'fixed', { manual: true })
    play(toX(1, 0.15), { clock: 'fixed' })
    const frames = [1, 2].map(() => {
      for (let step = 0; step < 4; step++) T.stepClock(world, 'fixed', 0.1)
      return tick(0.4) ?? B.hasComponent(world, eid, TweenEnded)
    })
    expect(frames).toEqual([true, false])
  })

  test('does not pass to an entity that takes over the id, or stay on the copy of a prefab', () => {
    const { world, play, toX, tick } = newGame()
    const { TweenEnded } = T.getTweenComponents(world)
    play(toX(1), { onComplete: (_, eid) => B.removeEntity(world, eid) ?? B.addEntity(world) })
    const prefab = B.addPrefab(world)
    B.addComponent(world, prefab, TweenEnded)
    B.addComponent(world, B.addEntity(world), B.IsA(prefab))
    tick(1)
    expect([...B.query(world, [TweenEnded])]).toEqual([])
  })

  test('catches up when it is first asked for, and comes back with a restore', () => {
    const { world, eid, play, toX, tick } = newGame()
    const handle = play(toX(1))
    tick(1)
    const early = T.snapshotTweens(world)
    const { TweenEnded } = T.getTweenComponents(world)
    for (const snapshot of [T.snapshotTweens(world), early]) {
      expect([B.hasComponent(world, eid, TweenEnded), TweenEnded.handle[eid]]).toEqual([true, handle])
      tick(1)
      expect(B.hasComponent(world, eid, TweenEnded)).toBe(false)
      T.restoreTweens(world, snapshot)
    }
    expect([...B.query(world, [TweenEnded])]).toEqual([eid])
  })

  test('is not kept in a world that takes only another component', () => {
    const { world, eid, play, toX, tick } = newGame()
    const { TweenAction } = T.getTweenComponents(world)
    play(toX(1))
    play(T.wait(2))
    tick(1)
    expect(B.getEntityComponents(world, eid)).toEqual([TweenAction])
  })
})
