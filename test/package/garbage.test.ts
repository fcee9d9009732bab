import { expect, test } from 'vitest'
import { runModule } from '../support/processes'

const ENTITIES = 3000

const PRELUDE = `
  import { GCProfiler, getHeapStatistics } from 'node:v8'
  import { addEntity, createWorld } from 'bitecs'
  import * as T from 'bitecs-tween'
  const floats = (value = 0) => new Float32Array(${ENTITIES + 1}).fill(value)
  const P = { x: floats(), y: floats(), z: floats(), w: floats(1) }
  function garbageOf(tick) {
    for (let i = 0; i < 150; i++) tick()
    const profiler = new GCProfiler()
    profiler.start()
    let sum = -getHeapStatistics().used_heap_size
    for (let i = 0; i < 30; i++) tick()
    sum += getHeapStatistics().used_heap_size
    for (const { beforeGC, afterGC } of profiler.stop().statistics) sum += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize
    return sum / 30
  }`

const PROGRAM = `${PRELUDE}
  const long = { duration: 500 }
  const keys = (x) => T.createClip({ channels: [{ component: P, fields: [...'xyzw'], quaternion: true, times: [0, 1], values: [0, 0, 0, 1, x, 1, 0, 1] }] })
  const skeleton = T.createSkeleton({ bones: [{ name: 'hips' }], skins: [{ joints: [0] }] })
  const Rotation = { x: floats(), y: floats(), z: floats(), w: floats(1) }
  const gait = (at) => ({ at, keys: T.createClip({ channels: [{ target: 'hips', component: 'Position', fields: 'z', times: [0, 1], values: [0, at] }] }) })
  const actions = {
    crowd: T.blendSpace(floats(1.5), [1, 2].map(gait), { rootMotion: 'hips' }),
    to: T.to(P, { x: 5.5 }, long),
    shake: T.parallel(T.shake(P, { x: 1.5 }, long), T.punch(P, { x: 1.5 }, long), T.to(P, { x: 3 }, long)),
    spring: T.spring(P, { x: 1.5 }, long),
    follow: T.follow(P, { x: floats(3.3) }),
    frames: T.repeat(T.frames(P, { x: [1, 2] }, { fps: 30 })),
    slerp: T.slerp(P, { x: 1, y: 0, z: 0, w: 1 }, long),
    color: T.color({ r: P.x, g: P.y, b: P.z }, '#f83', { ...long, space: 'oklab' }),
    arc: T.arc(P, { x: 4, y: 3 }, { ...long, lift: { y: 3 }, face: [P, 'z'] }),
    clip: T.clip(keys(1), { mode: 'loop' }),
    blend: T.parallel(T.clip(keys(1), { mode: 'loop' }), T.clip(keys(2), { mode: 'pingPong', fadeIn: 400 })),
  }
  const bytes = {}
  for (const [name, action] of Object.entries(actions)) {
    const world = createWorld()
    const entities = Array.from({ length: ${ENTITIES} }, () => addEntity(world))
    const crowd = name === 'crowd' && T.createCrowd(skeleton, ${ENTITIES})
    for (const eid of entities) {
      if (crowd) T.addSkeleton(world, eid, skeleton, { Position: P, Rotation })
      T.playTween(world, eid, action)
    }
    const tick = () => T.updateTweens(world, 1 / 60) && crowd && T.skinningSystem(world, entities, crowd)
    bytes[name] = garbageOf(tick) / ${ENTITIES}
  }
  console.log(JSON.stringify(bytes))`

// One boxed number for each entity would be 16 bytes. The optimiser runs in line, so that load cannot delay it.
test('a tick allocates nothing for each entity', () => {
  const bytes = runModule(PROGRAM, '--no-concurrent-recompilation')
  expect(Object.entries(bytes).filter(([, each]) => each > 8)).toEqual([])
})

test('nor does one in which each goes on to its next step, or turns round', () => {
  const program = `${PRELUDE}
    const world = createWorld()
    const step = (x) => T.to(P, { x }, { duration: 1 / 60 })
    const action = T.repeat(T.sequence(step(1.5), step(0.25)), { yoyo: true })
    for (let i = 0; i < ${ENTITIES}; i++) T.playTween(world, addEntity(world), action)
    console.log(garbageOf(() => T.updateTweens(world, 1 / 60)) / ${ENTITIES})`
  expect(runModule(program, '--no-concurrent-recompilation')).toBeLessThan(4)
})

test('nor does one with steps, offsets and clips on columns of every kind', () => {
  // So many that what the optimiser allocates counts for little.
  const count = 48_000
  const program = `${PRELUDE}
    const world = createWorld()
    const types = [Float32Array, Float64Array, Array, Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array]
    const actions = types.flatMap((Type) => {
      const C = { x: new Type(${count + 1}).fill(1), y: new Type(${count + 1}).fill(1) }
      const keys = T.createClip({ channels: [{ component: C, fields: 'x', times: [0, 1], values: [0, 9.5] }] })
      const long = { duration: 500 }
      return [T.clip(keys, { mode: 'loop' }), T.spring(C, { x: 9.5 }, long), T.shake(C, { y: 5.5 }, long)]
    })
    for (let i = 0; i < ${count}; i++) T.playTween(world, addEntity(world), actions[i % actions.length])
    console.log(garbageOf(() => T.updateTweens(world, 1 / 60)) / ${count})`
  // One boxed number for one of the 24 would be 0.67 bytes.
  expect(runModule(program, '--no-concurrent-recompilation')).toBeLessThan(0.66)
})

test('a shake that starts uses the storage of one that has ended', () => {
  const program = `${PRELUDE}
    const world = createWorld()
    const entities = Array.from({ length: ${ENTITIES} }, () => addEntity(world))
    const hit = T.shake(P, { x: 3, y: 3 }, { duration: 0.2 })
    let hits = 0
    const tick = () => {
      for (let i = 0; i < 100; i++) T.playTween(world, entities[hits++ % ${ENTITIES}], hit)
      T.updateTweens(world, 1 / 60)
    }
    console.log(garbageOf(tick) / 100)`
  // Its two cells and two layers would take over 1,000 bytes.
  expect(runModule(program, '--no-concurrent-recompilation')).toBeLessThan(300)
})
