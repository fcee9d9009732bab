// Long runs and large counts, which take too long for every commit: `npm run soak`, or `npm run soak -- NAME`.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { addEntity, createWorld } from 'bitecs'
import {
  addRig,
  cancelTween,
  clip,
  configureTweens,
  createClip,
  isTweening,
  playTween,
  queueTween,
  shake,
  to,
  updateTweens,
} from 'bitecs-tween'
import fc from 'fast-check'
import { makeTrial, operation } from '../model/trial'

const MEGABYTE = 2 ** 20
const second = { duration: 1 }

async function memoryInUse() {
  // What only a WeakRef holds lasts until the end of the turn.
  await new Promise((resolve) => setTimeout(resolve))
  for (let i = 0; i < 3; i++) globalThis.gc()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

/** Does some work in ten rounds, and fails if the last nine leave memory behind. */
async function withFlatMemory(round) {
  round(0)
  const before = await memoryInUse()
  for (let i = 1; i < 10; i++) {
    round(i)
    await memoryInUse()
  }
  const growth = ((await memoryInUse()) - before) / MEGABYTE
  assert.ok(growth < 4, `Memory grew by ${growth.toFixed(1)} MB.`)
  return `memory grew by ${growth.toFixed(2)} MB`
}

/** Fails if ten times the count takes over forty times as long. A quadratic cost would take a hundred. */
function inLinearTime(count, work) {
  const [, small, large] = [count / 10, count / 10, count].map((each) => {
    const start = performance.now()
    work(each)
    return performance.now() - start
  })
  assert.ok(large < small * 40, `${small.toFixed(0)} ms for a tenth, but ${large.toFixed(0)} ms for all.`)
  return `${small.toFixed(0)} ms for a tenth, ${large.toFixed(0)} ms for all`
}

/** Gives whole numbers below a bound, the same ones in every run. */
function makeRandom() {
  let state = 1
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647
    return state % bound
  }
}

function shuffled(items) {
  const below = makeRandom()
  const mixed = [...items]
  for (let i = mixed.length - 1; i > 0; i--) {
    const other = below(i + 1)
    ;[mixed[i], mixed[other]] = [mixed[other], mixed[i]]
  }
  return mixed
}

function makeWorld(x) {
  const world = createWorld()
  playTween(world, addEntity(world), to(x, 8, second))
  return world
}

const SOAKS = {
  'ten million operations against the model'() {
    const run = makeTrial(createWorld())
    const pool = fc.sample(operation, { numRuns: 50_000, seed: 1 })
    const below = makeRandom()
    const draw = () => pool[below(pool.length)]
    return withFlatMemory(() => {
      for (let i = 0; i < 20_000; i++) run(Array.from({ length: 50 }, draw))
    })
  },

  '2,000 worlds at once'() {
    const columns = Array.from({ length: 2000 }, () => new Float32Array(2))
    const worlds = columns.map(makeWorld)
    for (const [i, world] of worlds.entries()) updateTweens(world, (i % 8) / 8)
    for (const [i, x] of columns.entries()) assert.equal(x[1], i % 8)
    for (const world of worlds) updateTweens(world, 1)
    assert.ok(columns.every((x) => x[1] === 8))
  },

  '50,000 worlds in turn'() {
    const x = new Float32Array(2)
    return withFlatMemory(() => {
      for (let i = 0; i < 5000; i++) updateTweens(makeWorld(x), 0.5)
    })
  },

  '100,000 queued on one entity, cancelled in random order'() {
    return inLinearTime(100_000, (count) => {
      const world = createWorld()
      const eid = addEntity(world)
      const action = to(new Float32Array(2), 1, second)
      let cancelled = 0
      const options = { onCancel: () => cancelled++ }
      const handles = Array.from({ length: count }, () => queueTween(world, eid, action, options))
      for (const handle of shuffled(handles)) cancelTween(world, handle)
      updateTweens(world, 0)
      assert.deepEqual([cancelled, isTweening(world, eid)], [count, false])
    })
  },

  '10,000 at once on one entity'() {
    return inLinearTime(10_000, (count) => {
      const world = createWorld()
      const eid = addEntity(world)
      const columns = Array.from({ length: count }, () => new Float32Array(2))
      for (const [i, column] of columns.entries())
        playTween(world, eid, to(column, i, { duration: 1 + i / count }))
      for (let i = 0; i < 20; i++) updateTweens(world, 0.1)
      assert.ok(columns.every((column, i) => column[eid] === i))
    })
  },

  '10,000 shakes at once on one field'() {
    return inLinearTime(10_000, (count) => {
      const world = createWorld()
      const eid = addEntity(world)
      const x = new Float32Array(2)
      const action = shake(x, 1, second)
      for (let i = 0; i < count; i++) playTween(world, eid, action)
      for (let i = 0; i < 20; i++) updateTweens(world, 0.06)
      assert.equal(x[eid], 0)
    })
  },

  '10,000 rigs with components of their own'() {
    const action = clip(
      createClip({ channels: [{ component: 'own', fields: 'x', times: [0, 1], values: [0, 8] }] }),
    )
    return inLinearTime(10_000, (count) => {
      const world = createWorld()
      const rigs = Array.from({ length: count }, () => ({ eid: addEntity(world), own: { x: [] } }))
      for (const { eid, own } of rigs) {
        addRig(world, eid, { nodes: [], components: { own } })
        playTween(world, eid, action)
      }
      for (let i = 0; i < 2; i++) updateTweens(world, 0.25)
      assert.ok(rigs.every(({ eid, own }) => own.x[eid] === 4))
    })
  },

  'a million one-off actions with fresh eases'() {
    const world = createWorld()
    const eids = Array.from({ length: 1000 }, () => addEntity(world))
    const x = new Float32Array(1001)
    return withFlatMemory(() => {
      for (let i = 0; i < 100; i++) {
        for (const eid of eids) playTween(world, eid, to(x, i, { duration: 0.5, ease: (t) => t * t }))
        updateTweens(world, 0.3)
        updateTweens(world, 0.3)
        assert.equal(x[1], i)
      }
    })
  },

  'a world that is full refuses a tween and goes on'() {
    const world = createWorld()
    const eid = addEntity(world)
    const x = new Float32Array(2)
    const action = to(x, 8, second)
    configureTweens(world, { capacity: 2 ** 24 - 1 })
    for (let i = 1; i < 2 ** 24; i++) queueTween(world, eid, action)
    assert.throws(() => queueTween(world, eid, action), /at most 16777215 tweens/)
    updateTweens(world, 0.5)
    assert.equal(x[eid], 4)
    updateTweens(world, 0.5)
    assert.ok(queueTween(world, eid, action) > 0, 'The tween that has ended made no room.')
  },

  'memory runs out at each allocation of twenty games'() {
    const seeds = Array.from({ length: 20 }, (_, i) => String(i + 7))
    for (const shortage of ['once', 'call', 'long']) {
      const args = ['test/memory/shortage.mjs', shortage, ...seeds]
      const { trials, faults } = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }))
      assert.deepEqual([trials > 0, faults], [true, []])
    }
  },
}

const chosen = Object.entries(SOAKS).filter(([name]) => name.includes(process.argv[2] ?? ''))
assert.ok(chosen.length > 0, `No soak has '${process.argv[2]}' in its name.`)
for (const [name, soak] of chosen) {
  console.log(`${name}…`)
  console.log(`  passed${await Promise.resolve(soak()).then((figures) => (figures ? `: ${figures}` : ''))}`)
}
