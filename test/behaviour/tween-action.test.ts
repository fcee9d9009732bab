import * as T from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'
import { setSpeed } from '../support/speed'

onBothBackends('the live columns of TweenAction', (newGame) => {
  test('agree with the calls after every tick, whatever is done to the tween', () => {
    const { world, eid, play, toX, tick } = newGame()
    const { TweenAction } = T.getTweenComponents(world)
    T.addClock(world, 'slow', { speed: 0.5 })
    const handle = play(T.sequence(toX(10, 4), toX(0, 4)), { delay: 0.5, clock: 'slow', speed: 2 })
    const { time, progress, speed } = TweenAction
    const changes = [
      [() => T.setTweenSpeed(world, handle, 3), 3],
      [() => T.pauseTween(world, handle), 3],
      [() => T.resumeTween(world, handle), 3],
      [() => setSpeed(world, eid, 0.5), 1.5],
      [() => T.seekTween(world, handle, 6), 1.5],
      [() => T.setTweenSpeed(world, handle, -1), -0.5],
      [() => T.pauseClock(world, 'slow'), -0.5],
      [() => T.resumeClock(world, 'slow'), -0.5],
    ]
    const times = changes.map(([change, expected]) => {
      change()
      tick(0.3, 2)
      expect([time[eid], progress[eid], speed[eid]]).toEqual([
        T.getTweenTime(world, handle),
        T.getTweenProgress(world, handle),
        expected,
      ])
      return time[eid]
    })
    expect(times).toEqual([0, 0, 0.3, 0.75, 6.45, 6.3, 6.3, 6.15].map((each) => expect.closeTo(each, 9)))
  })

  test('follow the queue, are ready for callbacks, and are 0 without a tween', () => {
    const { world, eid, queue, toX, tick } = newGame()
    const { TweenAction } = T.getTweenComponents(world)
    const seen = []
    queue(toX(1), { onComplete: () => seen.push(TweenAction.progress[eid]) })
    queue(toX(2, 2))
    for (const dt of [0.5, 1, 2]) seen.push(tick(dt) ?? TweenAction.progress[eid])
    expect(seen).toEqual([0.5, 0.25, 0.25, 0])
    expect([TweenAction.time[eid], TweenAction.speed[eid]]).toEqual([0, 0])
  })

  test('go on across hours, and come back with a restore', () => {
    const { world, eid, play, toX, tick } = newGame()
    const { TweenAction } = T.getTweenComponents(world)
    play(toX(1, 10_000))
    tick(1000)
    const [before, snapshot] = [TweenAction.progress[eid], T.snapshotTweens(world)]
    tick(1000, 6)
    expect(TweenAction.time[eid]).toBe(7000)
    T.restoreTweens(world, snapshot)
    expect([before, TweenAction.progress[eid], tick(1000) ?? TweenAction.progress[eid]]).toEqual([
      0.1, 0.1, 0.2,
    ])
  })
})
