// A game that imports the package, with a part that requires it. With two copies, nothing would move.
import { addEntity, createWorld } from 'bitecs'
import { updateTweens } from 'bitecs-tween'
import { slide } from './required-part.cjs'

const Position = { x: new Float32Array(4) }
const world = createWorld()
const eid = addEntity(world)
slide(world, eid, Position)
updateTweens(world, 0.25)
console.log(Position.x[eid])
