import { createWorld } from 'bitecs'
import { clip, playTween, updateTweens } from 'bitecs-tween'
import { objectSystem, readClip, spawnObject } from 'bitecs-tween/three'
import { AnimationClip, Object3D, VectorKeyframeTrack } from 'three'

const Position = { x: new Float32Array(4), y: new Float32Array(4), z: new Float32Array(4) }
const slide = new AnimationClip('slide', 1, [
  new VectorKeyframeTrack('.position', [0, 1], [0, 0, 0, 8, 0, 0]),
])
const object = new Object3D()
const world = createWorld()
const { root } = spawnObject(world, object, { Position })
playTween(world, root, clip(readClip(slide)))
updateTweens(world, 0.25)
objectSystem(world)
console.log(object.position.x)
