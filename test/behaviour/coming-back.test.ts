import { addEntity } from 'bitecs'
import {
  addClock,
  by,
  clip,
  color,
  createClip,
  from,
  getTweenState,
  param,
  path,
  pauseClock,
  playTween,
  playTweens,
  repeat,
  restartTween,
  restoreTweens,
  resumeClock,
  role,
  seekTween,
  sequence,
  setTweenSpeed,
  snapshotTweens,
  spring,
  to,
  turn,
  wait,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

const short = { duration: 0.2 }
const yoyo = (action, more = {}) => repeat(action, { times: 2, yoyo: true, ...more })

const ramp = (component, ...values) =>
  createClip({ channels: [{ component, fields: 'x', times: [0, 1], values }] })

/** Each goes from 1 and comes back. */
const FLASHES = {
  'a yoyo': (x) => yoyo(to(x, 2, short)),
  'a yoyo by': (x) => yoyo(by(x, 1, short)),
  'four passes': (x) => yoyo(to(x, 2, short), { times: 4 }),
  'a yoyo with a gap': (x) => yoyo(to(x, 2, short), { gap: 0.3 }),
  'a yoyo of a sequence': (x) => yoyo(sequence(to(x, 2, short), wait(0.1), to(x, 3, short))),
  'a yoyo of a spring': (x) => yoyo(spring(x, 2, short)),
  'a yoyo of a turn': (x) => yoyo(turn(x, 2, short)),
  'a yoyo of a path': (x) => yoyo(path({ x }, [{ x: 0 }, { x: 1 }], { ...short, relative: true })),
  'a yoyo in a role': (x) => role('it', yoyo(to(x, 2, short))),
  'a from': (x) => from(x, 2, short),
  'there and back': (x) => sequence(to(x, 2, short), to(x, 1, short)),
  'there and back by a function': (x) =>
    sequence(
      to(x, 2, short),
      to(x, () => 1, short),
    ),
}

onBothBackends('what goes and comes back', (makeGame) => {
  function newGame() {
    const game = makeGame()
    game.Position.x[game.eid] = 1
    return game
  }

  test.each(Object.keys(FLASHES))('%s ends where it began, whichever of them takes over and when', (name) => {
    for (const [other, make] of Object.entries(FLASHES)) {
      for (const time of [0.1, 0.25, 0.35]) {
        const { eid, Position, play, tick, x } = newGame()
        for (const action of [FLASHES[name](Position.x), make(Position.x), make(Position.x)]) {
          play(action, { roles: { it: eid } })
          tick(time)
        }
        tick(1 / 60, 120)
        expect([other, time, x()]).toEqual([other, time, 1])
      }
    }
  })

  test('it sets out from where the field is, and nothing jumps', () => {
    const { Position, play, tick, x } = newGame()
    const flash = FLASHES['a yoyo'](Position.x)
    play(flash)
    tick(0.1)
    play(flash)
    const frames = [0, 1, 1, 1, 1].map((dt) => tick(dt / 10) ?? x())
    expect(frames).toEqual([1.5, 1.75, 2, 1.5, 1].map((value) => expect.closeTo(value, 9)))
  })

  test.each([Float32Array, Uint8Array, Array])('in a %o', (Type) => {
    const { eid, play, tick } = newGame()
    const column = new Type(8).fill(10)
    for (let hit = 0; hit < 5; hit++) tick(0.07, play(yoyo(to(column, 200, short))) && 1)
    tick(1)
    expect(column[eid]).toBe(10)
  })

  test('a colour that is hit twice does not stay red', () => {
    const { eid, play, tick } = newGame()
    const Tint = Object.fromEntries([...'rgb'].map((key) => [key, new Float32Array(8).fill(1)]))
    const packed = new Uint32Array(8).fill(0xffffff)
    for (const target of [Tint, packed]) {
      const flash = yoyo(color(target, '#f00', { ...short, space: 'oklab' }))
      const there = sequence(color(target, '#f00', short), color(target, '#fff', short))
      const given = sequence(color(target, 0xff0000, short), color(target, param('c'), short))
      for (const first of [flash, there, given]) {
        play(first, { params: { c: 0xffffff } })
        tick(0.1)
        play(flash)
        tick(1)
        expect([Tint.r[eid], Tint.g[eid], Tint.b[eid], packed[eid]]).toEqual([1, 1, 1, 0xffffff])
      }
    }
  })

  test('a yoyo returns to the end of a one-way tween, and a from to the goal of its present step', () => {
    for (const [name, expected] of [
      ['a yoyo', 30],
      ['a from', 10],
    ]) {
      const { Position, play, toX, tick, x } = newGame()
      play(sequence(toX(10), toX(20), by(Position, { x: 10 }, short)))
      tick(0.5)
      play(FLASHES[name](Position.x))
      tick(1)
      expect(x()).toBe(expected)
    }
  })

  test('later passes and restarts begin where it came back to, and a restore brings the rest back', () => {
    const { world, eid, Position, play, tick, x } = newGame()
    const flash = FLASHES['a yoyo'](Position.x)
    play(flash)
    tick(0.1)
    const again = play(repeat(sequence(flash, wait(1)), { times: 2 }), { keep: true })
    const snapshot = snapshotTweens(world)
    for (let run = 0; run < 2; run++) {
      expect([0.1, 1.4, 5].map((dt) => tick(dt) ?? x())).toEqual(
        [1.75, 1.5, 1].map((value) => expect.closeTo(value, 9)),
      )
      restartTween(world, again)
      expect(x()).toBe(1)
      Position.x[eid] = 1.5
      restoreTweens(world, snapshot)
    }
  })

  test('a hover that is turned round on its way, again and again, never jumps', () => {
    const { world, Position, play, toX, tick, x } = newGame()
    play(from(Position, { x: 0 }, { duration: 1 }))
    tick(0.1)
    const hover = play(toX(1.1), { keep: true })
    for (const [seconds, speed] of [
      [0.3, -1],
      [0.1, 1],
      [0.4, -1],
    ]) {
      tick(seconds)
      const before = x()
      setTweenSpeed(world, hover, speed)
      tick(0.001)
      expect(x()).toBeCloseTo(before, 2)
    }
    tick(1)
    expect(x()).toBe(1)
  })

  test('so does what takes over from a yoyo of a clip', () => {
    for (const name of ['a yoyo', 'a from']) {
      const { Position, play, tick, x } = newGame()
      play(yoyo(clip(ramp(Position, 1, 100))))
      tick(0.1)
      play(FLASHES[name](Position.x))
      tick(1)
      expect(x()).toBe(1)
    }
  })

  test('a hover that cuts into a pop-in leaves the button whole', () => {
    const { world, Position, play, toX, tick, x } = newGame()
    play(from(Position, { x: 0 }, { duration: 1 }))
    const hover = play(toX(1.1, 0.15), { keep: true, speed: 0 })
    tick(0.5)
    expect([1, -1, 1, -1].map((speed) => setTweenSpeed(world, hover, speed) && (tick(1) ?? x()))).toEqual([
      1.1, 1, 1.1, 1,
    ])
  })
})

onBothBackends('a tween that has never moved', (newGame) => {
  test.each([
    ['left alone', () => {}],
    ['reversed in every frame', (world, hover) => setTweenSpeed(world, hover, -1)],
  ])('takes and reads nothing, %s', (_, idle) => {
    const { world, eid, Position, play, toX, tick, x, log, logged } = newGame()
    Position.x[eid] = 1
    play(from(Position, { x: 0 }, { duration: 1 }), logged('pop'))
    const hover = play(
      toX(() => log.push('read') && 1.1, 0.15),
      { keep: true, speed: 0 },
    )
    const frames = [1, 2, 3, 4].map(() => (idle(world, hover) && 0) || (tick(0.25) ?? x()))
    expect([frames, log]).toEqual([[0.25, 0.5, 0.75, 1], ['pop']])
    expect([1, -1].map((speed) => setTweenSpeed(world, hover, speed) && (tick(1) ?? x()))).toEqual([1.1, 1])
  })

  test('counts as playing, and shows its start once it is sought, held or given a speed', () => {
    const { world, Position, x } = newGame()
    const enter = from(Position, { x: 5 }, { duration: 1 })
    const [sought, sped, held] = [1, 2, 3].map(() => addEntity(world))
    const handles = [sought, sped].map((eid) => playTween(world, eid, enter, { speed: 0 }))
    expect([x(sought), getTweenState(world, handles[0])]).toEqual([0, 'playing'])
    seekTween(world, handles[0], 0)
    setTweenSpeed(world, handles[1], 1)
    playTweens(world, [held], enter, { speed: 0, hold: true })
    expect([sought, sped, held].map((eid) => x(eid))).toEqual([5, 5, 5])
  })

  test('starts as soon as it can move, and so loses to a tween that is played after that', () => {
    const { world, play, toX, tick, x } = newGame()
    pauseClock(world, 'default')
    play(toX(9, 2))
    tick(1)
    resumeClock(world, 'default')
    play(toX(1))
    tick(1, 3)
    const first = x()
    const older = play(toX(9, 2), { speed: 0 })
    play(wait(1), { onComplete: () => setTweenSpeed(world, older, 1) && play(toX(2)) })
    tick(1, 4)
    expect([first, x()]).toEqual([1, 2])
  })

  test('an endless clip that is reversed plays backwards, and a cross-fade needs no speed', () => {
    const { world, Position, play, tick, x, log, logged } = newGame()
    setTweenSpeed(world, play(clip(ramp(Position, 0, 100), { mode: 'loop' }), logged('a', { speed: 0 })), -1)
    tick(0.75)
    expect(x()).toBeCloseTo(25, 6)
    play(clip(ramp(Position, 7, 8), { crossFade: 0.2 }), { speed: 0 })
    tick(0.25, 2)
    expect([x(), log]).toEqual([7, ['a:replaced']])
  })

  test('so it is on a paused clock, and for one that is reversed in its delay', () => {
    const { world, play, toX, tick, x, log, logged } = newGame()
    addClock(world, 'ui')
    pauseClock(world, 'ui')
    play(toX(8), logged('first'))
    play(toX(0), { clock: 'ui' })
    setTweenSpeed(world, play(toX(100), logged('back', { delay: 1 })), -1)
    tick(1)
    resumeClock(world, 'ui')
    tick(0.5)
    expect([x(), log]).toEqual([4, ['back', 'first']])
  })
})
