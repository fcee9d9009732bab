import { addEntity, removeEntity } from 'bitecs'
import {
  addMorph,
  by,
  cancelTween,
  cancelTweens,
  createMorphMesh,
  finishTween,
  from,
  getMorphWeights,
  MorphWeights,
  parallel,
  pauseTween,
  playTween,
  punch,
  repeat,
  role,
  seekTween,
  sequence,
  shake,
  timeline,
  wait,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

onBothBackends('additive steps', (makeGame) => {
  function newGame() {
    const game = makeGame()
    return {
      ...game,
      add: (x, duration = 1) => by(game.Position, { x }, { duration, additive: true }),
      wobble: (options = {}) => shake(game.Position, { x: 5, y: 5 }, { duration: 1, ...options }),
      /** The values of x after each of some ticks. */
      trace: (dt, count) => Array.from({ length: count }, () => game.tick(dt) ?? game.x()),
    }
  }

  test('they stack on each other, and their offsets stay', () => {
    const { Position, play, add, trace, log, logged } = newGame()
    const same = add(8)
    play(parallel(same, same), logged('a'))
    play(add(100, 2), logged('b'))
    play(from(Position, { x: 4 }, { duration: 1, additive: true }))
    expect([trace(0.5, 5), log]).toEqual([
      [35, 66, 91, 116, 116],
      ['a', 'b'],
    ])
  })

  test('on a tween, before its end and after', () => {
    const { play, add, toX, trace } = newGame()
    play(toX(100, 2))
    play(add(10))
    expect(trace(0.5, 5)).toEqual([30, 60, 85, 110, 110])
    play(add(10, 2))
    play(toX(0))
    expect(trace(0.5, 4)).toEqual([57.5, 5, 7.5, 10])
  })

  test('a step that starts later begins from the offset that has stayed, and ends on its goal', () => {
    const { play, add, toX, trace } = newGame()
    play(toX(100, 4))
    play(add(10))
    play(toX(0), { delay: 2 })
    expect(trace(0.5, 7)).toEqual([17.5, 35, 47.5, 60, 30, 0, 0])
  })

  test('so does one that is played when the tween under the offset is cancelled', () => {
    const { world, play, add, toX, tick, trace } = newGame()
    const under = play(toX(100, 4), { onCancel: () => play(toX(0)) })
    play(add(10))
    play(wait(2), { onComplete: () => cancelTween(world, under) })
    tick(1, 2)
    expect(trace(0.5, 3)).toEqual([30, 0, 0])
  })

  test('an offset stays on top of all the passes and steps of the tween that it ended under', () => {
    const { play, add, toX, trace } = newGame()
    play(repeat(sequence(toX(8), toX(0)), { times: 2, gap: 0.5 }))
    play(add(100, 0.5))
    expect(trace(0.75, 7)).toEqual([106, 104, 100, 104, 106, 100, 100])
  })

  test('a running one is chosen by its component, and goes with its morph', () => {
    const { world, eid, Position, play, wobble, tick, x, log, logged } = newGame()
    const mesh = createMorphMesh({ targets: [{}] })
    addMorph(world, eid, mesh)
    play(wobble())
    play(punch(MorphWeights, { 0: 1 }, { duration: 1 }), logged('a'))
    tick(0.11)
    expect(cancelTweens(world, eid, Position)).toBe(true)
    addMorph(world, eid, mesh)
    tick(0.1, 2)
    expect([x(), getMorphWeights(world, eid)[0], log]).toEqual([0, 0, ['a:removed']])
  })

  test('on a field that the game moves', () => {
    const { Position, eid, play, add, wobble, tick, x } = newGame()
    play(add(10))
    play(wobble())
    for (let i = 0; i < 100; i++) {
      Position.x[eid] += 3
      tick(1 / 60)
    }
    expect(x()).toBeCloseTo(310, 9)
  })

  test('a cancelled one stops where it is, and a paused one holds its offset', () => {
    const { world, play, add, toX, tick, x } = newGame()
    const [first, second] = [play(add(100)), play(add(8))]
    tick(0.25)
    cancelTween(world, first)
    pauseTween(world, second)
    play(toX(0))
    tick(0.5)
    expect(x()).toBe(14.5)
  })

  test('repeats replay, turn round or accumulate', () => {
    for (const [options, expected] of [
      [{}, [6, 4, 2, 0]],
      [{ yoyo: true }, [6, 4, 2, 8]],
      [{ accumulate: true }, [6, 12, 18, 24]],
    ]) {
      const { play, add, trace } = newGame()
      play(repeat(add(8), options))
      expect(trace(0.75, 4)).toEqual(expected)
    }
  })

  test('mixed with ordinary steps in one tween, seeking and repeating give what playing gives', () => {
    const start = () => {
      const game = newGame()
      const { add, toX } = game
      const action = repeat(sequence(add(10), toX(100), add(4), wait(1), parallel(toX(0, 2), add(2))), {
        times: 2,
      })
      return { ...game, handle: game.play(action, { keep: true }) }
    }
    const pass = [5, 10, 55, 100, 102, 104, 104, 104, 79, 54, 28]
    const expected = [...pass, 0, ...pass, 2]
    expect(start().trace(0.5, 24)).toEqual(expected)
    const { world, handle, x } = start()
    for (const i of [23, 0, 9, 4, 14, 2, 18, 6, 21, 1])
      expect(seekTween(world, handle, (i + 1) / 2) && x()).toBe(expected[i])
  })

  test.each([Float32Array, Float64Array, Uint8Array, Array])(
    'shakes and punches leave no trace in a %o',
    (Type) => {
      const { world, eid, play, tick } = newGame()
      const column = new Type(8).fill(Type === Uint8Array ? 3 : 0.1)
      const before = column[eid]
      const ends = [() => tick(2), () => cancelTweens(world, eid), (handles) => finishTween(world, handles)]
      for (const end of ends) {
        const handles = [play(shake(column, 20, { duration: 1 }))]
        tick(0.1, 3)
        handles.push(play(shake(column, 30, { duration: 1 })), play(punch(column, 50, { duration: 1 })))
        tick(0.013, 9)
        expect(column[eid]).not.toBe(before)
        end(handles)
        expect(column[eid]).toBe(before)
      }
    },
  )

  test('a tween that starts during a shake neither sees it nor stops it', () => {
    const alone = newGame()
    const both = newGame()
    for (const game of [alone, both]) {
      game.play(game.wobble({ seed: 4 }))
      game.tick(0.125)
    }
    both.play(by(both.Position, { x: 64 }, { duration: 0.5 }))
    const offsets = alone.trace(0.125, 8)
    for (const [i, x] of both.trace(0.125, 8).entries())
      expect(x).toBeCloseTo(Math.min(i + 1, 4) * 16 + offsets[i], 9)
    expect(both.x()).toBe(64)
  })

  test('a seed decides a shake, which keeps within its amount and differs between fields', () => {
    const run = (seed) => {
      const { play, wobble, trace, y } = newGame()
      play(wobble({ seed }))
      const xs = trace(0.01, 50)
      expect(Math.max(...xs.map(Math.abs))).toBeLessThanOrEqual(5)
      expect(Math.min(Math.max(...xs), -Math.min(...xs))).toBeGreaterThan(1)
      expect(y()).not.toBe(xs.at(-1))
      return xs
    }
    expect(run(1)).toEqual(run(1))
    expect(run(1)).not.toEqual(run(2))
    expect(run(0.25)).not.toEqual(run(0.5))
  })

  test('a punch reaches its amount, and the same one stacks on itself in a timeline', () => {
    const { Position, play, trace } = newGame()
    const hit = punch(Position, { x: 10 }, { duration: 1 })
    play(timeline(hit, { action: hit, at: 0 }))
    expect(Math.max(...trace(0.001, 1000))).toBeCloseTo(20, 2)
  })

  test('a composite stacks on itself, as its steps do', () => {
    for (const wrap of [
      (step) => sequence(wait(0), step),
      (step) => repeat(step, { times: 1 }),
      (step) => role('it', timeline(parallel(step, wait(1)))),
    ]) {
      const { eid, play, add, trace } = newGame()
      const push = wrap(add(8))
      play(parallel(push, timeline({ action: push, at: 0.5 }, { action: push, at: 0.5 })), {
        roles: { it: eid },
      })
      expect(trace(0.5, 3)).toEqual([4, 16, 24])
    }
  })

  test('a removed owner withdraws its shake, and a removed target is not written', () => {
    const { world, eid, Position, wobble, tick, x } = newGame()
    const other = addEntity(world)
    playTween(world, other, wobble(), { target: eid })
    tick(0.11)
    removeEntity(world, other)
    tick(0.1)
    expect(x()).toBe(0)
    playTween(world, 0, role('it', wobble()), { roles: { it: eid } })
    tick(0.11)
    removeEntity(world, eid)
    Position.x[addEntity(world)] = 7
    tick(0.1)
    expect(x()).toBe(7)
  })

  test('two thousand stack on one field', () => {
    const { play, add, trace } = newGame()
    const action = add(1)
    for (let i = 0; i < 2000; i++) play(action)
    expect(trace(0.5, 2)).toEqual([1000, 2000])
  })
})
