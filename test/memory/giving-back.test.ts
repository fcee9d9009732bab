import { expect, test } from 'vitest'
import { runModule } from '../support/processes'

const PRELUDE = `import { addEntity, createWorld } from 'bitecs'
  import * as tween from 'bitecs-tween'
  const { call, playTween, repeat, role, sequence, to, updateTweens, wait } = tween
  const megabytes = () => {
    gc()
    gc()
    const { heapUsed, arrayBuffers } = process.memoryUsage()
    return (heapUsed + arrayBuffers) / 1e6
  }`

/** What V8 does in the background would move a reading by up to 0.4 MB. */
const FLAGS = ['--expose-gc', '--no-concurrent-array-buffer-sweeping', '--no-concurrent-recompilation']

const measure = (source) => runModule(`${PRELUDE}\n${source}`, ...FLAGS)

test('a tick with too many calls stops at the limit, says so once, and gives its memory back', () => {
  const { errors, calls, kept, later } = measure(
    `const world = createWorld()
    const errors = []
    let calls = 0
    tween.configureTweens(world, { onError: (error) => errors.push(error.message) })
    const ticking = repeat(sequence(wait(0.5), call(() => calls++)))
    for (let i = 0; i < 1000; i++) playTween(world, addEntity(world), ticking)
    const before = megabytes()
    updateTweens(world, 7200)
    const result = { errors, calls, kept: megabytes() - before }
    tween.cancelAllTweens(world)
    playTween(world, 0, ticking)
    updateTweens(world, 50)
    console.log(JSON.stringify({ ...result, later: calls - result.calls }))`,
  )
  expect([errors, later]).toEqual([[expect.stringMatching(/1000000 calls in one tick.*cap dt/)], 100])
  expect(calls).toBeLessThanOrEqual(1_016_000)
  expect(kept).toBeLessThan(2)
})

test.each([
  ['roles', "playTween(world, 0, role('role ' + i, move), { roles: { ['role ' + i]: eid } })"],
  ['morph targets', "to(tween.MorphWeights, { ['target ' + i]: 1 }, { duration: 1 })"],
])('the names of %s go with their actions', (_, use) => {
  const kept = measure(
    `const move = to({ x: new Float32Array(8) }, { x: 1 }, { duration: 1 })
    function game(count) {
      const world = createWorld()
      const eid = addEntity(world)
      for (let i = 0; i < count; i++) ${use}
    }
    game(100)
    const before = megabytes()
    game(60_000)
    await new Promise((resolve) => setTimeout(resolve))
    console.log(megabytes() - before)`,
  )
  expect(kept).toBeLessThan(1.5)
})

const BURST = `const world = createWorld()
  const Position = { x: new Float32Array(200_010), y: new Float32Array(200_010) }
  const eids = Array.from({ length: 200_000 }, () => addEntity(world))
  const move = to(Position, { x: 1, y: 2 }, { duration: 0.5 })
  const run = (seconds) => {
    for (let i = 0; i < seconds * 60; i++) updateTweens(world, 1 / 60)
  }
  const again = { onComplete: (_, eid) => playTween(world, eid, move, again) }`

test.each([
  ['eased steps', 'move'],
  [
    'composites with offsets',
    'sequence(move, tween.shake(Position, { x: 1 }, { duration: 0.2 }), call(() => {}))',
  ],
])('a burst of %s gives its memory back, though a few tweens play on', (_, action) => {
  const { peak, kept, snapshot } = measure(
    `${BURST}
    const action = ${action}
    playTween(world, eids[0], repeat(move))
    // Each entity that a tween has used keeps a few bytes.
    playTween(world, eids.at(-1), move)
    run(1)
    const before = megabytes()
    for (const eid of eids.slice(1)) playTween(world, eid, action, eid % 50_000 ? { onComplete() {} } : undefined)
    playTween(world, addEntity(world), move, again)
    const peak = megabytes() - before
    run(5)
    const kept = megabytes() - before
    const saved = tween.snapshotTweens(world)
    console.log(JSON.stringify({ peak, kept, snapshot: megabytes() - before - kept }))
    tween.restoreTweens(world, saved)`,
  )
  expect(peak).toBeGreaterThan(20)
  expect(kept).toBeLessThan(3)
  expect(snapshot).toBeLessThan(6)
})

test('a burst of shakes gives its memory back, though one plays on in the same column', () => {
  const kept = measure(
    `${BURST}
    playTween(world, eids[0], tween.shake(Position, { x: 1, y: 1 }, { duration: 1e4 }))
    playTween(world, eids.at(-1), move)
    run(1)
    const before = megabytes()
    const hit = tween.shake(Position, { x: 1, y: 1 }, { duration: 0.1 })
    for (const eid of eids) playTween(world, eid, hit)
    run(5)
    console.log(megabytes() - before)`,
  )
  expect(kept).toBeLessThan(4)
})

test('a clock costs what plays on it', () => {
  const kept = measure(
    `${BURST}
    for (const eid of eids) playTween(world, eid, wait(100))
    run(0.1)
    const before = megabytes()
    for (let i = 0; i < 1000; i++) {
      tween.addClock(world, 'clock ' + i)
      playTween(world, eids[i], repeat(move), { clock: 'clock ' + i })
    }
    run(1)
    console.log(megabytes() - before)`,
  )
  // A timer for every tween on every clock would be 1,600.
  expect(kept).toBeLessThan(30)
})

test.each(['default', 'ui'])(
  'tweens that come and go while the clock %s is paused leave nothing behind',
  (clock) => {
    const { kept, x } = measure(
      `const world = createWorld()
    const eid = addEntity(world)
    const Position = { x: new Float32Array(8) }
    const options = { clock: '${clock}' }
    tween.addClock(world, 'ui')
    tween.pauseClock(world, options.clock)
    playTween(world, eid, to(Position, { x: 8 }, { duration: 2 }), options)
    const pause = wait(1)
    const before = megabytes()
    for (let i = 0; i < 300_000; i++) {
      tween.cancelTween(world, playTween(world, eid, pause, options))
      if (i % 10 === 0) updateTweens(world, 1 / 60)
    }
    const kept = megabytes() - before
    tween.resumeClock(world, options.clock)
    updateTweens(world, 1)
    console.log(JSON.stringify({ kept, x: Position.x[eid] }))`,
    )
    expect(kept).toBeLessThan(2)
    expect(x).toBe(4)
  },
)
