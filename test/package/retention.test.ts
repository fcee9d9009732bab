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
