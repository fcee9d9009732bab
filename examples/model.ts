// Plays the first clip of a glTF file, and prints what it does to the first node.
// Run it with: npm run example examples/model.ts [path to a .gltf or .glb]
import { Document, NodeIO } from '@gltf-transform/core'
import { createWorld, entityExists, getAllEntities, hasComponent, removeEntity } from 'bitecs'
import { clip, getMorphWeights, MorphWeights, playTween, updateTweens } from 'bitecs-tween'
import { readModel, spawnModel } from 'bitecs-tween/gltf'

/** Stands in for an artist's file: a triangle that rises, and stretches on the way. */
function makeDocument(): Document {
  const document = new Document()
  const numbers = (type: 'SCALAR' | 'VEC3', values: number[]) =>
    document.createAccessor().setType(type).setArray(new Float32Array(values))
  const stretch = document
    .createPrimitiveTarget('stretch')
    .setAttribute('POSITION', numbers('VEC3', [0, 0, 0, 0, 0, 0, 0, 1, 0]))
  const triangle = document
    .createPrimitive()
    .setAttribute('POSITION', numbers('VEC3', [0, 0, 0, 1, 0, 0, 0, 1, 0]))
    .addTarget(stretch)
  const node = document.createNode('sail').setMesh(document.createMesh().addPrimitive(triangle))
  const animation = document.createAnimation('hoist')
  for (const [path, output] of [
    ['translation', numbers('VEC3', [0, 0, 0, 0, 3, 0, 0, 4, 0])],
    ['weights', numbers('SCALAR', [0, 1, 0])],
  ] as const) {
    const sampler = document
      .createAnimationSampler()
      .setInput(numbers('SCALAR', [0, 1, 2]))
      .setOutput(output)
    animation
      .addSampler(sampler)
      .addChannel(
        document.createAnimationChannel().setSampler(sampler).setTargetNode(node).setTargetPath(path),
      )
  }
  return document
}

const column = (): Float32Array => new Float32Array(10_000)
const Position = { x: column(), y: column(), z: column() }
const Rotation = { x: column(), y: column(), z: column(), w: column() }
const Scale = { x: column(), y: column(), z: column() }

const path = process.argv[2]
const model = readModel(path ? await new NodeIO().read(path) : makeDocument())
if (model.clips.length === 0) throw new Error(`${path} has no animations.`)

const world = createWorld()
const { root, nodes } = spawnModel(world, model, { Position, Rotation, Scale })
playTween(world, root, clip(model.clips[0]), { onComplete: removeEntity })

const show = (values: Iterable<number>): string => [...values].map((value) => value.toFixed(2)).join(' ')
const [first] = nodes
for (let time = 0; entityExists(world, root); time += 0.25) {
  const [position, rotation] = [Position, Rotation].map((component) =>
    show(Object.values(component).map((field) => field[first])),
  )
  const weights = hasComponent(world, first, MorphWeights) ? show(getMorphWeights(world, first)) : 'none'
  console.log(`${time.toFixed(2)} s: position ${position}, rotation ${rotation}, weights ${weights}`)
  updateTweens(world, 0.25)
}
console.log(`The clip is over, and ${getAllEntities(world).length} entities are left.`)
