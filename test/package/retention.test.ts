import { expect, test } from 'vitest'
import { runModule } from '../support/processes'

test('nothing of an ended tween is kept, and a shared action keeps no world', () => {
  const kept = runModule(
    `import { addEntity, createWorld } from 'bitecs'
    import { playTween, repeat, to, updateTweens } from 'bitecs-tween'
    const Position = { x: new Float32Array(8) }
    const shared = to(Position, { x: 1 }, { duration: 9 })
    const world = createWorld()
    const refs = (() => {
      const things = { ease: (t) => t, data: {}, onComplete() {}, accessor: { get: () => 0, set() {} }, dropped: createWorld() }
      const { ease, data, onComplete, accessor, dropped } = things
      const step = to({ x: Position.x, accessor }, { x: 1, accessor: 1 }, { duration: 1, ease })
      playTween(world, addEntity(world), repeat(step, { times: 2, accumulate: true }), { data, onComplete })
      playTween(dropped, addEntity(dropped), shared)
      updateTweens(dropped, 1)
      return Object.entries(things).map(([name, thing]) => [name, new WeakRef(thing)])
    })()
    for (let i = 0; i < 100; i++) updateTweens(world, 0.6)
    await new Promise((resolve) => setTimeout(resolve))
    gc()
    console.log(JSON.stringify(refs.filter(([, ref]) => ref.deref()).map(([name]) => name)))
    playTween(world, 1, shared)`,
    '--expose-gc',
  )
  expect(kept).toEqual([])
})

test('an object that is no longer tweened is not kept, however its tween has ended', () => {
  const kept = runModule(
    `import { addEntity, createWorld } from 'bitecs'
    import * as T from 'bitecs-tween'
    const world = createWorld()
    const second = { duration: 1 }
    const other = { x: 0, y: 0 }
    T.playTween(world, 0, T.to(other, { x: 1 }, { duration: 1e6 }))
    const uses = {
      completed: (it) => T.playTween(world, 0, T.to(it, { x: 1, scale: { x: 2 } }, second)),
      cancelled: (it) => T.cancelTween(world, T.playTween(world, 0, T.to(it, { x: 1 }, { duration: 1e6 }))),
      replaced: (it) => [1e6, 1].map((duration) => T.playTween(world, 0, T.from(it, { x: 1 }, { duration }))),
      sprung: (it) => T.playTween(world, 0, T.spring(it, { x: 1 }, second)),
      shaken: (it) => T.playTween(world, 0, T.shake(it, { x: 1 }, second)),
      coloured: (it) => T.playTween(world, 0, T.color(it, { tint: '#f00' }, second)),
      yoyo: (it) => T.playTween(world, 0, T.repeat(T.to(it, { x: 1 }, second), { times: 2, yoyo: true, gap: 0.1 })),
      beside: (it) => T.playTween(world, addEntity(world), T.to([it, other], { y: 1 }, second)),
      child: (it) => T.playTween(world, 0, T.to({ it, other }, { it: { x: 1 }, other: { x: { by: 0 } } }, second)),
    }
    const refs = Object.entries(uses).map(([name, use]) => {
      const object = { x: 0, tint: 0, scale: { x: 1 } }
      use(object)
      return [name, new WeakRef(object)]
    })
    for (let i = 0; i < 4; i++) T.updateTweens(world, 1)
    await new Promise((resolve) => setTimeout(resolve))
    gc()
    console.log(JSON.stringify(refs.filter(([, ref]) => ref.deref()).map(([name]) => name)))
    T.playTween(world, 0, T.to(other, { x: 2 }, second))`,
    '--expose-gc',
  )
  expect(kept).toEqual([])
})

test("a removed character's own columns are not kept while others walk on", () => {
  const kept = runModule(
    `import { addEntity, createWorld, removeEntity } from 'bitecs'
    import * as T from 'bitecs-tween'
    const world = createWorld()
    const skeleton = T.createSkeleton({ bones: [{ name: 'hips' }] })
    const keys = T.createClip({ channels: [{ target: 'hips', component: 'Position', fields: 'z', times: [0, 1], values: [0, 1] }] })
    function walk() {
      const [eid, Position] = [addEntity(world), { x: [], y: [], z: [] }]
      T.addSkeleton(world, eid, skeleton, { Position })
      T.playTween(world, eid, T.clip(keys, { mode: 'loop', rootMotion: 'hips' }))
      return [eid, new WeakRef(Position)]
    }
    const [[gone, ref]] = [walk(), walk()]
    T.updateTweens(world, 1)
    removeEntity(world, gone)
    T.updateTweens(world, 1)
    await new Promise((resolve) => setTimeout(resolve))
    gc()
    console.log(JSON.stringify(ref.deref() !== undefined))
    T.updateTweens(world, 1)`,
    '--expose-gc',
  )
  expect(kept).toBe(false)
})
