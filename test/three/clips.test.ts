import { createWorld } from 'bitecs'
import { clip, configureTweens, playTween, updateTweens } from 'bitecs-tween'
import { objectSystem, readClip, spawnObject } from 'bitecs-tween/three'
import * as THREE from 'three'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { gap, mix, ticksFor } from '../gltf/oracle'
import { makeTransforms, near } from '../gltf/stage'
import { BACKENDS } from '../support/game'
import { groupOf, makeFace } from './scene'

const { AnimationClip, NumberKeyframeTrack: Numbers, VectorKeyframeTrack: Vectors } = THREE

function makeScene() {
  const face = makeFace()
  face.material.map = new THREE.Texture()
  const bone = Object.assign(new THREE.Bone(), { name: 'jaw' })
  const body = Object.assign(new THREE.SkinnedMesh(), { name: 'body' }).add(bone)
  body.bind(new THREE.Skeleton([bone]))
  const lamp = Object.assign(new THREE.PointLight(), { name: 'lamp', uuid: 'the-uuid' })
  return groupOf(face, body, lamp)
}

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

function start(root, data, options = { mode: 'hold' }, components = makeTransforms(), backend = 'auto') {
  const world = createWorld()
  configureTweens(world, { backend })
  const spawned = spawnObject(world, root, components)
  const play = (more, settings) => playTween(world, spawned.root, clip(more, settings))
  play(data, options)
  return { play, tick: (dt) => objectSystem(updateTweens(world, dt)) }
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

const UUID = /[\da-f]{8}-[\da-f]{4}/i

function hearWarnings() {
  const spy = vi.spyOn(console, 'warn').mockImplementation(() => {})
  onTestFinished(() => spy.mockRestore())
  return () => spy.mock.calls.map(([message]) => message)
}

describe.each(BACKENDS)('as in AnimationMixer (%s)', (backend) => {
  /** Plays clips here and there, and compares what `read` gives of each scene. Returns its last state. */
  function compare(make, clips, read, weight = 1) {
    let state = []
    for (const components of [makeTransforms(), {}]) {
      const [ours, theirs] = [make(), make()]
      const { play, tick } = start(ours, readClip(clips[0]), { mode: 'hold' }, components, backend)
      const mixer = mix(theirs, clips[0])
      for (const more of clips.slice(1)) {
        play(readClip(more), { mode: 'loop', weight })
        mixer.clipAction(more).setEffectiveWeight(weight).play()
      }
      for (const dt of [0.1, 0.3, 0.3, 0.25]) {
        tick(dt)
        mixer.update(dt)
        state = read(ours).map(Number)
        expect(state).toEqual(near(read(theirs).map(Number), 4))
      }
    }
    return state
  }
  const clipOf = (...tracks) => new AnimationClip('test', 1, tracks)
  const rising = (name) => new Numbers(name, [0, 1], [0, 1])

  function makeTwins() {
    const twins = ['A', 'B'].map((name) => {
      const bones = ['Hips', '0'].map((bone) => Object.assign(new THREE.Bone(), { name: bone }))
      const mesh = Object.assign(new THREE.SkinnedMesh(), { name })
      // B's second bone is outside the model.
      mesh.add(...bones.slice(0, name === 'B' ? 1 : 2)).bind(new THREE.Skeleton(bones))
      return mesh
    })
    return groupOf(...twins)
  }
  const bonesOf = ({ children }) =>
    children.flatMap(({ skeleton }) => skeleton.bones.map((bone) => bone.position.x))

  test.each([
    ['B.bones[Hips]', 2],
    ['A.bones[Hips]', 0],
    ['A.bones[0]', 1],
    ['B.bones[1]', 3],
    ['Hips', 0],
  ])('%s is bone %d of two skeletons', (name, moved) => {
    const state = compare(makeTwins, [clipOf(rising(`${name}.position[x]`))], bonesOf)
    expect(state.findIndex((x) => x > 0)).toBe(moved)
  })

  test('a bone blends however its tracks name it', () => {
    const clips = [clipOf(rising('A.bones[1].position[x]')), clipOf(new Numbers('0.position[x]', [0], [4]))]
    const scene = makeTwins()
    const { play, tick } = start(scene, readClip(clips[0]), {}, makeTransforms(), backend)
    play(readClip(clips[1]))
    tick(0.5)
    expect(bonesOf(scene)).toEqual([0, 2.25, 0, 0])
  })

  test.each([
    ['1', 0],
    ['2', 1],
    ['3', 2],
    ['0', 0],
  ])('morphTargetInfluences[%s] of targets named 1, 2 and 3 is at %d', (key, moved) => {
    const make = () => {
      const face = makeFace()
      const [first] = face.geometry.morphAttributes.position
      face.geometry.morphAttributes = {
        position: [...'123'].map((name) => Object.assign(first.clone(), { name })),
      }
      face.updateMorphTargets()
      return groupOf(face)
    }
    const track = rising(`face.morphTargetInfluences[${key}]`)
    const state = compare(make, [clipOf(track)], (root) => root.children[0].morphTargetInfluences)
    expect(state.findIndex((weight) => weight > 0)).toBe(moved)
  })

  test('a matrix moves, and flags its object', () => {
    const ends = [new THREE.Matrix4(), new THREE.Matrix4().makeTranslation(2, 4, 6)].flatMap((m) =>
      m.toArray(),
    )
    const make = () => groupOf(Object.assign(makeFace(), { matrixAutoUpdate: false }))
    const read = ({ children: [face] }) => [...face.matrix.elements, face.matrixWorldNeedsUpdate]
    const state = compare(make, [clipOf(new Vectors('face.matrix', [0, 1], ends))], read)
    expect(state.slice(12)).toEqual(near([1.9, 3.8, 5.7, 1, 1]))
  })

  test('a material is flagged when it changes, and only then', () => {
    const track = new THREE.BooleanKeyframeTrack('face.material.transparent', [0, 0.5], [false, true])
    const read = ({ children: [{ material }] }) => [material.transparent, material.version]
    expect(compare(makeScene, [clipOf(track)], read)).toEqual([1, 1])
  })

  test('one of several materials, and a texture, move', () => {
    const make = () => {
      const scene = makeScene()
      scene.children[1].material = [0, 1].map(() => new THREE.MeshBasicMaterial())
      return scene
    }
    const read = ({ children: [face, { material }] }) => [
      ...material.flatMap(({ opacity, color, version }) => [opacity, color.r, version > 0]),
      face.material.map.rotation,
      face.material.version,
    ]
    const tracks = ['body.material[1].opacity', 'body.material[1].color[r]', 'face.map.rotation'].map(rising)
    expect(compare(make, [clipOf(...tracks)], read)).toEqual(near([1, 1, 0, 0.95, 0.95, 1, 0.95, 0]))
  })

  test.each([1, 0.6, 0.25])(
    'an additive clip adds its numbers and sets its booleans, at weight %d',
    (weight) => {
      const make = () => {
        const scene = makeScene()
        scene.children[0].position.x = 5
        return scene
      }
      const blink = new THREE.BooleanKeyframeTrack('face.visible', [0, 0.3, 0.6], [true, false, true])
      const hide = new THREE.BooleanKeyframeTrack('lamp.visible', [0], [false])
      const nudge = THREE.AnimationUtils.makeClipAdditive(
        clipOf(new Numbers('face.position[x]', [0, 1], [7, 9]), blink, hide),
      )
      const read = ({ children: [face, , lamp] }) => [face.position.x, face.visible, lamp.visible]
      const state = compare(make, [clipOf(rising('face.position[y]')), nudge], read, weight)
      expect(state).toEqual(near([5 + 1.9 * weight, 1, Number(weight < 0.5)]))
    },
  )

  test('an additive clip is withdrawn, booleans too', () => {
    const hide = new THREE.BooleanKeyframeTrack('.visible', [0], [false])
    const nudge = readClip(THREE.AnimationUtils.makeClipAdditive(clipOf(rising('.position[x]'), hide)))
    const scene = makeScene()
    const { tick } = start(scene, nudge, {}, {}, backend)
    expect([0.5, 1].map((dt) => tick(dt) && [scene.position.x, scene.visible])).toEqual([
      [0.5, false],
      [0, true],
    ])
  })

  test.each([
    ['nobody.position[x]', /nobody/],
    [`${THREE.MathUtils.generateUUID()}.position[x]`, /without a name/],
    ['nobody.material.opacity', /nobody/],
    ['lamp.material.opacity', /PointLight 'lamp' has no material.opacity/],
    ['body.bones[tail].position[x]', /tail/],
    ['face.morphTargetInfluences[frown]', /frown/],
    ['face.morphTargetInfluences[7]', /7/],
    ['lamp.morphTargetInfluences[0]', /morph/],
  ])('a track that finds nothing is left out with one warning: %#', (name, message) => {
    const warnings = hearWarnings()
    const data = readClip(clipOf(rising(name), rising('.position[y]')))
    for (const scene of [makeScene(), makeScene()]) {
      start(scene, data, { mode: 'loop' }, {}, backend).tick(2.5)
      expect(scene.position.y).toBe(0.5)
    }
    const heard = []
    start(makeScene(), data, { onMissing: (_, __, problems) => heard.push(...problems) }, {}, backend).tick(0)
    expect([warnings(), heard]).toEqual([[expect.stringMatching(message)], [expect.stringMatching(message)]])
    expect(() => start(makeScene(), readClip(clipOf(rising(name))))).toThrow(message)
    expect([...warnings(), ...heard].join()).not.toMatch(UUID)
  })
})

test('a track finds an object by its uuid, which no error shows', () => {
  const root = groupOf(new THREE.Object3D())
  const name = `${root.children[0].uuid}.position[x]`
  const read = (...tracks) => readClip(new AnimationClip('', 1, tracks))
  start(root, read(new Numbers(name, [0], [3]))).tick(0)
  expect(root.children[0].position.x).toBe(3)
  for (const fails of [
    () => start(root, read(new Numbers('nobody.position[x]', [0], [3]))),
    () => read(new Numbers(name, [1, 0], [3, 3])),
    () => read(new Numbers(name, [0], [3]), new Vectors(name.slice(0, -3), [0], [1, 2, 3])),
  ]) {
    expect(fails).toThrow(/tracks\[|nobody/)
    expect(fails).not.toThrow(UUID)
  }
})
