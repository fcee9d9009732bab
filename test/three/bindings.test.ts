// What the names of tracks lead to.

import { readClip } from 'bitecs-tween/three'
import * as THREE from 'three'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { mix } from '../gltf/oracle'
import { makeTransforms, near } from '../gltf/stage'
import { BACKENDS } from '../support/game'
import { groupOf, makeFace } from './scene'
import { makeScene, start } from './stage'

const { AnimationClip, NumberKeyframeTrack: Numbers, VectorKeyframeTrack: Vectors } = THREE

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
