import { addEntity, createWorld } from 'bitecs'
import { playTween, to } from 'bitecs-tween'
import { createInspector } from 'bitecs-tween/inspector'

const Position = { x: new Float32Array(4) }
const world = createWorld()
const eid = addEntity(world)
const inspector = createInspector(world, { components: { Position } })
playTween(world, eid, to(Position, { x: 8 }, { duration: 1 }))
inspector.update(0.25)
const { backend, tweens } = inspector.read(eid)
console.log(backend, tweens[0].fields[0].name, Position.x[eid])
