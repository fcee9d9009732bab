import { addMorph, createMorphMesh, getMorphedVertices, getMorphWeights } from 'bitecs-tween'

export const face = (method = 'relative') =>
  createMorphMesh({
    base: { position: [1, 2, 3], normal: [0, 0, 1] },
    targets: [
      { name: 'smile', position: [10, 0, 0], normal: [1, 0, 0] },
      { name: 'blink', position: [0, 20, 0] },
    ],
    method,
  })

/** A new game whose entity has a morph, with its weights and vertices. */
export function makeMorphed(newGame, mesh = face()) {
  const game = newGame()
  addMorph(game.world, game.eid, mesh)
  return {
    ...game,
    weights: getMorphWeights(game.world, game.eid),
    ...getMorphedVertices(game.world, game.eid),
  }
}
