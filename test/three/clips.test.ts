import { readClip } from 'bitecs-tween/three'
import * as THREE from 'three'
import { expect, test } from 'vitest'
import { gap, mix, ticksFor } from '../gltf/oracle'
import { makeTransforms, near } from '../gltf/stage'
import { groupOf } from './scene'
import { makeScene, start } from './stage'

const { AnimationClip, NumberKeyframeTrack: Numbers, VectorKeyframeTrack: Vectors } = THREE

/** Every number that the tracks below move. */
function stateOf(root) {
  const [face, body, lamp] = root.children
  const { material } = face
  const parts = [root, face, body.children[0], lamp].flatMap((each) => [
    each.position,
    each.quaternion,
    each.scale,
  ])
  return [
    ...[...parts, material.color, material.map.offset].flatMap((part) => part.toArray()),
    ...face.morphTargetInfluences,
    material.opacity,
    lamp.intensity,
    Number(face.visible),
  ]
}

const TIMES = [0.2, 0.5, 1.5, 2]
const ONES = [0.1, 0.9, -0.4, 0.6]
const THREES = [0, 1, 2, 3, -1, 0.5, 2, 2, 2, -3, 0, 1]

function bezier(start = 0) {
  const track = new Numbers('.position[y]', [start, 1, 2], [0, 50, 50], THREE.InterpolateBezier)
  track.settings = { inTangents: [0, 0, 0.9, -20, 1.5, 70], outTangents: [0.6, 5, 1.1, 80, 2, 50] }
  return track
}

test.each([
  ['the root', new Vectors('.position', TIMES, THREES)],
  ['a name, in steps', new Vectors('face.scale', TIMES, THREES, THREE.InterpolateDiscrete)],
  ['a uuid', new Vectors('the-uuid.position', TIMES, THREES)],
  ['one axis', new Numbers('face.position[y]', TIMES, ONES)],
  ['an Euler angle', new Numbers('face.rotation[y]', TIMES, ONES)],
  [
    'a quaternion',
    new THREE.QuaternionKeyframeTrack('face.quaternion', [0, 1], [0, 0, 0, 1, 0.6, 0, 0, -0.8]),
  ],
  ['a bone by name', new Vectors('body.bones[jaw].position', TIMES, THREES)],
  ['a bone by index', new Vectors('body.bones[0].position', TIMES, THREES)],
  ['all weights', new Numbers('face.morphTargetInfluences', [0, 1], ONES)],
  ['a weight by name', new Numbers('face.morphTargetInfluences[blink]', TIMES, ONES)],
  ['a weight by index', new Numbers('face.morphTargetInfluences[1]', TIMES, ONES)],
  ['opacity', new Numbers('face.material.opacity', TIMES, ONES)],
  ['a colour', new THREE.ColorKeyframeTrack('face.material.color', TIMES, THREES)],
  ['one of its channels', new Numbers('face.material.color[g]', TIMES, ONES)],
  ['a texture', new Vectors('face.map.offset', [0, 1], ONES)],
  ['a light', new Numbers('lamp.intensity', TIMES, ONES)],
  ['a boolean', new THREE.BooleanKeyframeTrack('face.visible', TIMES, [true, false, true, false])],
  ['a smooth curve', new Vectors('face.position', TIMES, THREES, THREE.InterpolateSmooth)],
  ['a smooth curve of two keys', new Numbers('lamp.intensity', [0, 1], [0, 5], THREE.InterpolateSmooth)],
  ['a Bézier curve', bezier()],
  ['lines from before 0', new Vectors('face.position', TIMES, THREES).shift(-0.8)],
  ['lines with a key at 0', new Vectors('face.position', TIMES, THREES).shift(-0.5)],
  ['steps from before 0', new Vectors('face.scale', TIMES, THREES, THREE.InterpolateDiscrete).shift(-0.8)],
  ['a curve from before 0', new Vectors('face.position', TIMES, THREES, THREE.InterpolateSmooth).shift(-0.8)],
  ['a Bézier curve from before 0', bezier(-0.4)],
  [
    'a quaternion from before 0',
    new THREE.QuaternionKeyframeTrack('face.quaternion', [-0.3, 1], [0, 0, 0, 1, 0.6, 0, 0, -0.8]),
  ],
  ['keys that are all before 0', new Vectors('face.position', TIMES, THREES).shift(-3)],
])('a track plays as in AnimationMixer: %s', (_, track) => {
  for (const components of [makeTransforms(), {}]) {
    const animation = new AnimationClip('test', -1, [track])
    const [ours, theirs] = [makeScene(), makeScene()]
    const { tick } = start(ours, readClip(animation), { mode: 'hold' }, components)
    const mixer = mix(theirs, animation)
    const gaps = ticksFor(animation.duration).map(
      (dt) => tick(dt) && mixer.update(dt) && gap(stateOf(ours), stateOf(theirs)),
    )
    // A key is due a microsecond early, in which the Bézier curve climbs by up to 7e-4.
    expect(Math.max(...gaps)).toBeLessThan(1e-3)
    expect(stateOf(ours)).not.toEqual(stateOf(makeScene()))
  }
})

test.each([{}, { loop: true }])(
  'a smooth track that loops wraps around as in AnimationMixer: %j',
  (options) => {
    const animation = new AnimationClip('', -1, [
      new Vectors('.position', TIMES, THREES, THREE.InterpolateSmooth),
    ])
    const [ours, theirs] = [makeScene(), makeScene()]
    const { tick } = start(ours, readClip(animation, options), { mode: 'loop' })
    const mixer = mix(theirs, animation, 'loop')
    const gaps = [2.01, ...ticksFor(2)].map(
      (dt) => tick(dt) && mixer.update(dt) && gap(stateOf(ours), stateOf(theirs)),
    )
    expect(Math.max(...gaps)).toBeLessThan(1e-4)
  },
)

test('a clip keeps its name, and a duration that is not that of its keys', () => {
  const tracks = [new Numbers('.position[x]', [0, 2], [0, 2])]
  const clips = [1, 3].map((duration) => readClip(new AnimationClip('walk', duration, tracks)))
  expect(clips.map(({ name, duration }) => [name, duration])).toEqual([
    ['walk', 1],
    ['walk', 3],
  ])
})

test('clips of one property blend, however their tracks name it', () => {
  const scene = makeScene()
  const still = (track) => readClip(new AnimationClip('', 1, [track]))
  const { play, tick } = start(
    scene,
    still(new THREE.ColorKeyframeTrack('face.material.color', [0], [0, 0, 0])),
    { weight: 3 },
  )
  play(still(new Numbers('face.material.color[g]', [0], [1])), { weight: 1 })
  tick(0.5)
  expect(scene.children[0].material.color.toArray()).toEqual(near([0, 0.25, 0]))
})

test('a clip that three.js has made additive adds up as in AnimationMixer', () => {
  const turn = (...values) => new THREE.QuaternionKeyframeTrack('face.quaternion', [0, 2], values)
  const walk = new AnimationClip('', -1, [
    new Vectors('face.position', TIMES, THREES),
    turn(0, 0, 0, 1, 0.6, 0, 0, 0.8),
  ])
  const limp = new AnimationClip('', -1, [
    new Vectors('face.position', [0, 2], [1, 1, 1, 0, 3, 0]),
    turn(0, 0.8, 0, 0.6, 0, 0, 0.6, 0.8),
  ])
  THREE.AnimationUtils.makeClipAdditive(limp)
  const [ours, theirs] = [makeScene(), makeScene()]
  const { play, tick } = start(ours, readClip(walk), { mode: 'loop' })
  play(readClip(limp), { mode: 'loop' })
  const mixer = mix(theirs, walk, 'loop')
  mixer.clipAction(limp).play()
  const gaps = ticksFor(2).map((dt) => tick(dt) && mixer.update(dt) && gap(stateOf(ours), stateOf(theirs)))
  expect(Math.max(...gaps)).toBeLessThan(1e-4)
})

test('given its root, a clip of an object without a name plays on a clone', () => {
  const root = groupOf(new THREE.Object3D(), new THREE.Object3D())
  const animation = new AnimationClip('', -1, [
    new Numbers(`${root.children[1].uuid}.position[x]`, [0, 1], [0, 8]),
  ])
  const copy = root.clone()
  expect(() => start(copy, readClip(animation))).toThrow(/without a name.*give readClip the original as root/)
  start(copy, readClip(animation, { root })).tick(0.5)
  expect(copy.children.map(({ position }) => position.x)).toEqual([0, 4])
})

test('a track of strings is an error, or is reported and left out', () => {
  const animation = new AnimationClip('talk', -1, [
    new THREE.StringKeyframeTrack('.name', [0], ['a']),
    new Numbers('.position[x]', [0], [3]),
  ])
  expect(() => readClip(animation)).toThrow(/tracks\[0\] \('.name'\) of the clip 'talk' holds strings/)
  const [scene, heard] = [makeScene(), []]
  start(scene, readClip(animation, { onUnsupported: (message) => heard.push(message) })).tick(0)
  expect([heard.length, scene.position.x]).toEqual([1, 3])
})

test('of two tracks with one name, the second is reported', () => {
  const animation = new AnimationClip(
    '',
    -1,
    [1, 2].map((x) => new Numbers('.position[x]', [0], [x])),
  )
  expect(() => readClip(animation)).toThrow(/tracks\[1\].* has the name of an earlier track/)
})

test.each([
  ['nobody.position[x]', /nobody/],
  ['face.morphTargetInfluences[frown]', /frown/],
  ['lamp.material.opacity', /material.opacity/],
])('the track %s finds no target, and is named', (name, message) => {
  const data = readClip(new AnimationClip('', 1, [new Numbers(name, [0], [1])]))
  expect(() => start(makeScene(), data).tick(0)).toThrow(message)
})

test.each([
  [new Numbers('.position[x]', [1, 0], [0, 0]), /tracks\[0\] \('.position\[x\]'\).*times\[1\]/],
  [new Numbers('.position[x]', [0, Number.NaN], [0, 0], THREE.InterpolateBezier), /tracks\[0\].*NaN/],
  [new Numbers('.position[x]', [-1, 2, -3], [0, 0, 0]), /tracks\[0\].*times/],
  [new Vectors('.position', [0, 1], [0, 0, 0]), /3 values, which do not fit its 2 keys/],
  [new Vectors('.position', [0, 1], [0, 0, 0, 0]), /tracks\[0\].*values/],
  [new Numbers('face.__proto__[visible]', [0], [0]), /prototype/],
])('a bad track is refused: %#', (track, message) => {
  expect(() => readClip(new AnimationClip('', 1, [track]))).toThrow(message)
})

test('bad arguments are refused', () => {
  expect(() => readClip(undefined)).toThrow(/must be a THREE.AnimationClip, but is undefined/)
  expect(() => readClip(new AnimationClip('', 1, []), { roots: 1 })).toThrow(/Unknown option 'roots'/)
})
