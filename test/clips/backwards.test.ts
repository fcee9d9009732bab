import {
  clip,
  finishTween,
  getTweenProgress,
  getTweenState,
  parallel,
  playTween,
  repeat,
  restartTween,
  restoreTweens,
  role,
  seekTween,
  sequence,
  setTweenSpeed,
  snapshotTweens,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { clipSuite } from './stage'

clipSuite('endless clips going backwards', (newGame) => {
  const named = (log) =>
    Object.entries({ a: 0, b: 0.25, c: 1 }).map(([name, time]) => ({ time, call: () => log.push(name) }))

  test.each([
    ['loop', [80, 55, 65, 15]],
    ['pingPong', [20, 45, 35, 15]],
    ['hold', [0, 0, 10, 60]],
  ])('%s passes its start and comes back, in long ticks and short ones', (mode, expected) => {
    for (const parts of [1, 50]) {
      const { world, play, ramp, tick, x } = newGame()
      const handle = play(ramp(0, 100, { mode }))
      const after = (seconds) => tick(seconds / parts, parts) ?? x()
      after(0.3)
      setTweenSpeed(world, handle, -1)
      const seen = [after(0.5), after(4.25)]
      expect([getTweenState(world, handle), getTweenProgress(world, handle)]).toEqual(['playing', 0])
      setTweenSpeed(world, handle, 1)
      expect([...seen, after(0.1), after(0.5)]).toEqual(expected)
    }
  })

  test('a hold turns round at once, however long it has stood', () => {
    const { world, play, ramp, tick, x } = newGame()
    const handle = play(ramp(0, 100, { mode: 'hold' }))
    tick(5, 2)
    setTweenSpeed(world, handle, -1)
    tick(0.25)
    expect(x()).toBe(75)
  })

  test.each([
    ['loop', 75, 'cbacba'],
    ['pingPong', 25, 'cbabc'],
    ['hold', 0, 'cba'],
  ])('%s starts at its end with a negative speed, and restarts there', (mode, later, calls) => {
    const { world, play, ramp, tick, x, log } = newGame()
    const handle = play(ramp(0, 100, { mode, events: named(log) }), { speed: -1, delay: 1 })
    tick(1.25)
    expect(x()).toBe(75)
    tick(0.5, 2)
    expect(x()).toBe(later)
    tick(0.8)
    expect(log.join('')).toBe(mode === 'loop' ? `${calls}c` : calls)
    restartTween(world, handle)
    tick(0.25)
    expect(x()).toBe(75)
  })

  test.each([
    ['loop', 'ab bacbac cabcab'],
    ['pingPong', 'ab babc cbab'],
    ['hold', 'ab ba bc'],
  ])('%s makes the events that it crosses, either way', (mode, expected) => {
    for (const parts of [1, 37]) {
      const { world, play, ramp, tick, log } = newGame()
      const handle = play(ramp(0, 100, { mode, events: named(log) }))
      tick(0.5)
      for (const speed of [-1, 1]) {
        log.push(' ')
        setTweenSpeed(world, handle, speed)
        tick(2 / parts, parts)
      }
      expect(log.join('')).toBe(expected)
    }
  })

  test.each([
    ['loop', -1, 0, 'ba'],
    ['loop', 1, 100, 'c'],
    ['pingPong', -1, 100, ''],
    ['pingPong', 1, 0, 'b'],
  ])('finishing %s before its start at speed %d ends its present pass', (mode, speed, value, calls) => {
    const { world, play, ramp, tick, x, log, logged } = newGame()
    const handle = play(ramp(0, 100, { mode, events: named(log) }), logged('!', { speed: -1, keep: true }))
    tick(1.5)
    setTweenSpeed(world, handle, speed)
    log.length = 0
    finishTween(world, handle)
    tick(1)
    expect([x(), log.join(''), getTweenState(world, handle)]).toEqual([value, `${calls}!`, 'ended'])
  })

  test('a fade-in goes on through a turn, and a clip that starts backwards has one', () => {
    const { world, play, pose, tick, x } = newGame()
    const handle = play(pose(100, { mode: 'loop', fadeIn: 4 }), { speed: -1 })
    const seen = [-1, 1, -1, -1].map((speed) => setTweenSpeed(world, handle, speed) && (tick(0.75, 2) ?? x()))
    expect(seen).toEqual([37.5, 75, 100, 100])
  })

  test('clips side by side wrap, in a role too, and go on blending', () => {
    const { world, eid, play, keys, ramp, pose, tick, x, y } = newGame()
    const both = parallel(
      ramp(0, 100, { mode: 'loop' }),
      clip(keys([0, 10], 'y'), { mode: 'loop', duration: 2 }),
    )
    const handle = playTween(world, 0, role('hero', both), { roles: { hero: eid } })
    setTweenSpeed(world, handle, -1)
    play(pose(0, { mode: 'once', duration: 0.5 }))
    tick(0.125, 2)
    expect([x(), y()]).toEqual([37.5, 8.75])
    tick(0.25, 2)
    expect([x(), y()]).toEqual([25, 6.25])
  })

  test('a seek and a restore work from before the start', () => {
    const { world, play, ramp, tick, x, log } = newGame()
    const handle = play(ramp(0, 100, { mode: 'loop', events: named(log) }), { speed: -1 })
    tick(1.25, 2)
    const snapshot = snapshotTweens(world)
    log.length = 0
    seekTween(world, handle, 1e9 + 0.5)
    tick(0.125)
    expect([x(), log]).toEqual([37.5, []])
    restoreTweens(world, snapshot)
    tick(0.375)
    expect([x(), log]).toEqual([12.5, ['b']])
  })

  test('a seek back to the start, and a finish among other actions, cross no further pass', () => {
    const { world, play, ramp, toY, tick, log } = newGame()
    const loop = ramp(0, 100, { mode: 'loop', events: named(log) })
    const [alone, second] = [play(loop), play(sequence(toY(1, 0), loop))]
    seekTween(world, alone, 0.5)
    seekTween(world, second, 5.5)
    tick(0)
    log.length = 0
    seekTween(world, alone, 0, { calls: true })
    setTweenSpeed(world, second, -1)
    finishTween(world, second)
    tick(0)
    expect(log.join('')).toBe('baba')
  })

  test('among other actions, it goes back to what came before it', () => {
    const { world, play, ramp, toX, tick, x, log, logged } = newGame()
    const action = sequence(toX(-10), ramp(0, 100, { mode: 'loop', events: named(log) }))
    const handle = play(action, logged('!'))
    tick(2.1)
    setTweenSpeed(world, handle, -1)
    tick(1.6)
    expect(x()).toBe(-5)
    tick(1)
    expect(log.join('')).toBe('abcaacba!')
    for (const endless of [action, repeat(ramp(0, 1))])
      expect(() => play(endless, { speed: -1 })).toThrow(/endless/)
  })
})
