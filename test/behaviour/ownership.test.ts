import { addEntity } from 'bitecs'
import { by, call, from, isTweening, parallel, playTween, repeat, sequence, to, wait } from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

onBothBackends('one writer to a field', (newGame) => {
  test('a new step takes over from the value at that instant, even in mid-tick', () => {
    const { play, toX, tick, x, log, logged } = newGame()
    play(toX(100), logged('old'))
    play(toX(0), logged('new', { delay: 0.5 }))
    tick(1)
    expect([x(), log]).toEqual([25, ['old:replaced']])
  })

  test('a repeated flash never sticks', () => {
    const { Position, play, tick, x } = newGame()
    const flash = from(Position, { x: 1 }, { duration: 1 })
    for (let hit = 0; hit < 3; hit++) {
      play(flash)
      expect(x()).toBe(1)
      tick(0.5)
    }
    tick(0.5)
    expect(x()).toBe(0)
  })

  test('the other tween loses the field for good, and goes on with its others', () => {
    const { Position, play, toX, tick, x, y, log, logged } = newGame()
    play(sequence(to(Position, { x: 100, y: 100 }, { duration: 1 }), toX(500)), logged('both'))
    tick(0.5)
    play(toX(7, 0.1))
    tick(0.25)
    expect([x(), y()]).toEqual([7, 75])
    tick(2)
    expect([x(), y(), log]).toEqual([7, 100, ['both']])
  })

  test('a field that is taken twice is lost only once', () => {
    const { eid, play, tick, log, logged } = newGame()
    const Point = { x: [0, 0], y: [0, 0], z: [0, 0] }
    play(to(Point, { x: 8, y: 8, z: 8 }, { duration: 1 }), logged('all'))
    play(to(Point, { x: 1 }, { duration: 1 }))
    play(to(Point, { x: 2, y: 2 }, { duration: 1 }))
    tick(1)
    expect([Point.z[eid], log]).toEqual([8, ['all']])
  })

  test('within one tween, a field is only taken over', () => {
    const { play, toX, tick, x, log, logged } = newGame()
    play(sequence(parallel(toX(100, 2), sequence(wait(0.5), toX(5, 0.5))), toX(15)), logged('a'))
    tick(1.5)
    expect(x()).toBe(5)
    tick(1.5)
    expect([x(), log]).toEqual([15, ['a']])
  })

  test('a replaced tween makes no more calls', () => {
    const { play, toX, tick, log, logged } = newGame()
    play(
      sequence(
        toX(1),
        call(() => log.push('call')),
      ),
      logged('out'),
    )
    play(toX(2))
    tick(2)
    expect(log).toEqual(['out:replaced'])
  })

  test('a finite queued tween that is replaced waits out its time', () => {
    const { play, queue, toX, toY, tick, y, log, logged } = newGame()
    queue(toX(1), logged('first'))
    queue(toY(100))
    play(toX(2, 0))
    tick(0.9)
    expect([y(), log]).toEqual([0, []])
    tick(0.6)
    expect([y(), log]).toEqual([expect.closeTo(50), ['first:replaced']])
  })

  test('an endless queued tween that is replaced frees its queue at once', () => {
    const { play, queue, toX, toY, tick, y, log, logged } = newGame()
    queue(repeat(toX(1)), logged('idle'))
    queue(toY(100))
    play(toX(2))
    tick(0.5)
    expect([y(), log]).toEqual([50, ['idle:replaced']])
  })

  test('tweens of different fields run side by side', () => {
    const { play, toX, toY, tick, x, y } = newGame()
    play(repeat(toX(100)))
    play(toY(10))
    tick(0.5)
    expect([x(), y()]).toEqual([50, 5])
  })

  test('a field is the same field whoever owns the tween', () => {
    const { world, eid, play, toX, tick, log, logged } = newGame()
    const other = addEntity(world)
    playTween(world, other, toX(100), logged('aimed', { target: eid }))
    play(toX(1))
    expect(isTweening(world, other)).toBe(false)
    tick(0)
    expect(log).toEqual(['aimed:replaced'])
  })

  test('a column is the same field by whichever path it is reached', () => {
    const { Position, play, toX, tick, log, logged } = newGame()
    play(toX(100), logged('member'))
    play(to(Position.x, 1, { duration: 1 }), logged('bare'))
    play(to({ Position }, { Position: { x: 2 } }, { duration: 1 }))
    tick(0)
    expect(log).toEqual(['member:replaced', 'bare:replaced'])
  })

  test('a takeover believes the game if that has moved the field', () => {
    const { eid, Position, play, toX, tick, x } = newGame()
    play(toX(100))
    tick(0.5)
    Position.x[eid] = 1000
    play(by(Position, { x: 10 }, { duration: 1 }))
    tick(1)
    expect(x()).toBe(1010)
  })

  test('an integer field that is retargeted every tick still arrives', () => {
    const { eid, play, tick } = newGame()
    const Level = new Uint8Array(4)
    for (let frame = 0; frame < 600; frame++) {
      play(to(Level, 10, { duration: 1 }))
      tick(1 / 60)
    }
    expect(Level[eid]).toBe(10)
  })
})
