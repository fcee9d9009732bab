import {
  by,
  call,
  eased,
  from,
  getEase,
  parallel,
  path,
  repeat,
  seekTween,
  sequence,
  setTweenSpeed,
  spring,
  timeline,
  to,
  wait,
  waitUntil,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

/** Each lasts two seconds. */
const ACTIONS = {
  sequence: (P) =>
    sequence(
      to(P, { x: 10 }, { duration: 0.5, ease: 'backOut' }),
      wait(0.25),
      by(P, { x: -4, y: 3 }, { duration: 1.25 }),
    ),
  contest: (P) =>
    timeline(to(P, { x: 10, y: 5 }, { duration: 2 }), {
      action: to(P, { x: -3 }, { duration: 0.7 }),
      at: 0.6,
    }),
  yoyo: (P) =>
    repeat(parallel(spring(P, { x: 3 }, { duration: 0.5 }), from(P, { y: 2 }, { duration: 0.3 })), {
      times: 4,
      yoyo: true,
    }),
  nested: (P) =>
    sequence(
      wait(0.5),
      eased(
        repeat(
          path(
            P,
            [
              { x: 0, y: 0 },
              { x: 1, y: 4 },
              { x: 5, y: 0 },
            ],
            { duration: 0.5 },
          ),
          { times: 3, accumulate: true },
        ),
        'sineOut',
      ),
    ),
}

onBothBackends('an eased action', (makeGame) => {
  test.each(
    Object.keys(ACTIONS).flatMap((name) => ['quadIn', 'cubicInOut', 'ease-out'].map((ease) => [name, ease])),
  )('shows what the %s would at the time that %s gives, played, sought or reversed', (name, ease) => {
    const [plain, game] = [makeGame(), makeGame()]
    const reference = plain.play(ACTIONS[name](plain.Position), { speed: 0, keep: true })
    const handle = game.play(sequence(wait(1), eased(ACTIONS[name](game.Position), ease)), { keep: true })
    const expectAt = (time) => {
      seekTween(plain.world, reference, 2 * getEase(ease)((time - 1) / 2))
      expect([time, game.x(), game.y()]).toEqual([
        time,
        expect.closeTo(plain.x(), 3),
        expect.closeTo(plain.y(), 3),
      ])
    }
    game.tick(1)
    for (let i = 1; i <= 13; i++) {
      game.tick(0.17)
      expectAt(1 + i * 0.17)
    }
    for (const time of [1.3, 2.6, 1.9]) {
      seekTween(game.world, handle, time)
      expectAt(time)
      game.tick(0.21)
      expectAt(time + 0.21)
    }
    seekTween(game.world, handle, 2.95)
    setTweenSpeed(game.world, handle, -1)
    for (let i = 1; i <= 11; i++) {
      game.tick(0.17)
      expectAt(2.95 - i * 0.17)
    }
  })

  test('moves its calls and its labels', () => {
    const { world, play, tick, toX, x, log } = makeGame()
    const handle = play(
      eased(
        timeline(
          toX(10),
          'corner',
          call(() => log.push('call')),
          wait(3),
        ),
        'quadIn',
      ),
    )
    tick(1.99)
    expect(log).toEqual([])
    tick(0.02)
    expect(log).toEqual(['call'])
    seekTween(world, handle, 0)
    seekTween(world, handle, 'corner')
    expect(x()).toBeCloseTo(10)
  })

  test('that cannot follow the ease is refused with the cause', () => {
    expect(() => eased(wait(1), 'backOut')).toThrow(/cannot fall or jump/)
    expect(() => eased(repeat(wait(1)), 'quadIn')).toThrow(/endless/)
    expect(() =>
      eased(
        waitUntil(() => true),
        'quadIn',
      ),
    ).toThrow(/keep their own time/)
  })
})
