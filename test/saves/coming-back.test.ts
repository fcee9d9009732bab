import { addEntity, createWorld } from 'bitecs'
import { from, loadTweens, playTween, repeat, saveTweens, to, updateTweens } from 'bitecs-tween'
import { expect, test } from 'vitest'

function newGame() {
  const world = createWorld()
  return { world, eid: addEntity(world), Position: { x: new Float64Array(2) } }
}

test('a yoyo that was saved before its start is known to come back from its gap', () => {
  const [saved, loaded] = [newGame(), newGame()]
  const hop = repeat(to(saved.Position, { x: 8 }, { duration: 1 }), { yoyo: true, times: 2, gap: 1 })
  playTween(saved.world, saved.eid, hop, { delay: 1 })
  const bytes = saveTweens(saved.world, { names: { Position: saved.Position } })
  loadTweens(loaded.world, bytes, { names: { Position: loaded.Position } })

  const rests = [saved, loaded].map(({ world, eid, Position }) => {
    updateTweens(world, 2.5)
    playTween(world, eid, from(Position, { x: 20 }, { duration: 0.25 }))
    updateTweens(world, 0.3)
    return Position.x[eid]
  })
  expect(rests).toEqual([0, 0])
})
