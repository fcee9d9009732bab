// The smallest use: queue two moves, and call updateTweens once a frame.
// Run it with: npm run example examples/game-loop.ts
import { addEntity, createWorld, entityExists, removeEntity } from 'bitecs'
import { by, queueTween, to, updateTweens } from 'bitecs-tween'

const Position = { x: new Float32Array(100), y: new Float32Array(100) }
const world = createWorld()
const coin = addEntity(world, Position)

queueTween(world, coin, to(Position, { x: 100, y: 40 }, { duration: 0.5, ease: 'backOut' }))
queueTween(world, coin, by(Position, { y: -20 }, { duration: 0.2 }), { onComplete: removeEntity })

for (let frame = 1; entityExists(world, coin); frame++) {
  updateTweens(world, 1 / 60)
  if (frame % 6 === 0)
    console.log(`frame ${frame}: ${Position.x[coin].toFixed(1)}, ${Position.y[coin].toFixed(1)}`)
}
console.log('The coin is gone.')
