// Steers 1,000 characters from standing through walking to running by one column, and prints how fast they go.
// Run it with: npm run example examples/crowd/main.ts [a .gltf or .glb whose first three clips stand, walk and run]
import { NodeIO } from '@gltf-transform/core'
import { addEntity, createWorld } from 'bitecs'
import { addSkeleton, blendSpace, createCrowd, playTween, skinningSystem, updateTweens } from 'bitecs-tween'
import { readModel, readSkeleton } from 'bitecs-tween/gltf'
import { makeWalker } from './walker'

const COUNT = 1000
const column = (): Float32Array => new Float32Array(COUNT + 1)
const Position = { x: column(), y: column(), z: column() }
const Rotation = { x: column(), y: column(), z: column(), w: column() }
const Steering = { speed: column() }

const path = process.argv[2]
const document = path ? await new NodeIO().read(path) : makeWalker()
const skeleton = readSkeleton(document)
const [stand, walk, run] = readModel(document).clips
if (!run) throw new Error(`${path} has fewer than three animations.`)

// The bone that carries the travel is mostly the only one whose position has keys.
const carrier = document
  .getRoot()
  .listAnimations()[2]
  .listChannels()
  .find((channel) => channel.getTargetPath() === 'translation')
const move = blendSpace(
  Steering.speed,
  [
    { at: 0, keys: stand },
    { at: 1.4, keys: walk },
    { at: 4, keys: run },
  ],
  { rootMotion: carrier?.getTargetNode()?.getName() },
)

const world = createWorld()
const characters = Array.from({ length: COUNT }, (_, i) => {
  const eid = addEntity(world)
  const heading = (i / COUNT) * 2 * Math.PI
  Rotation.y[eid] = Math.sin(heading / 2)
  Rotation.w[eid] = Math.cos(heading / 2)
  addSkeleton(world, eid, skeleton, { Position, Rotation })
  playTween(world, eid, move)
  return eid
})
const crowd = createCrowd(skeleton, COUNT)

const meanDistance = (): number =>
  characters.reduce((sum, eid) => sum + Math.hypot(Position.x[eid], Position.z[eid]), 0) / COUNT

for (const speed of [0, 0.7, 1.4, 2.7, 4]) {
  Steering.speed.fill(speed)
  const [from, start] = [meanDistance(), performance.now()]
  for (let frame = 0; frame < 120; frame++) {
    updateTweens(world, 1 / 60)
    skinningSystem(world, characters, crowd) // A renderer would now upload crowd.skinMatrices.
  }
  const [pace, ms] = [(meanDistance() - from) / 2, (performance.now() - start) / 120]
  console.log(
    `At ${speed.toFixed(1)}, ${crowd.count} characters travel ${pace.toFixed(2)} a second, in ${ms.toFixed(1)} ms a frame.`,
  )
}
