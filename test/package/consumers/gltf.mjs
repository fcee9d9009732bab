import { Document } from '@gltf-transform/core'
import { createWorld } from 'bitecs'
import { clip, playTween, updateTweens } from 'bitecs-tween'
import { readModel, spawnModel } from 'bitecs-tween/gltf'

const document = new Document()
const accessor = (type, numbers) =>
  document.createAccessor().setType(type).setArray(new Float32Array(numbers))
const sampler = document
  .createAnimationSampler()
  .setInput(accessor('SCALAR', [0, 1]))
  .setOutput(accessor('VEC3', [0, 0, 0, 8, 0, 0]))
const channel = document
  .createAnimationChannel()
  .setTargetNode(document.createNode())
  .setTargetPath('translation')
  .setSampler(sampler)
document.createAnimation().addSampler(sampler).addChannel(channel)

const component = (fields) => Object.fromEntries([...fields].map((field) => [field, new Float32Array(4)]))
const components = { Position: component('xyz'), Rotation: component('xyzw'), Scale: component('xyz') }
const world = createWorld()
const model = readModel(document)
const { root, nodes } = spawnModel(world, model, components)
playTween(world, root, clip(model.clips[0]))
updateTweens(world, 0.25)
console.log(components.Position.x[nodes[0]])
