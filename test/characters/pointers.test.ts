import { NodeIO } from '@gltf-transform/core'
import { createWorld } from 'bitecs'
import { clip, playTween, updateTweens } from 'bitecs-tween'
import { KHRAnimationPointer, readModel } from 'bitecs-tween/gltf'
import { animationPointer, objectSystem, readClip, spawnObject } from 'bitecs-tween/three'
import { Texture } from 'three'
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js'
import { describe, expect, test, vi } from 'vitest'
import { makeFile, TRIANGLE } from '../gltf/documents'
import { makeTransforms, near, stage } from '../gltf/stage'

const TYPES = ['', 'SCALAR', 'VEC2', 'VEC3', 'VEC4']

/** A file with two meshes, two cameras and a spot light. Each channel is [pointer, width, values of two keys, interpolation?]. */
async function fileWith(...channels) {
  const file = makeFile()
  const { document } = file
  const material = document.createMaterial()
  for (const name of ['door', 'gate']) {
    const mesh = file.mesh({ POSITION: TRIANGLE, targets: [{ POSITION: TRIANGLE }, { POSITION: TRIANGLE }] })
    mesh.listPrimitives()[0].setMaterial(material)
    if (name === 'gate') mesh.listPrimitives()[0].setAttribute('NORMAL', file.accessor('VEC3', TRIANGLE))
    file.node(name).setMesh(mesh)
  }
  file.node('eye').setCamera(document.createCamera())
  file.node().setCamera(document.createCamera().setType('orthographic'))
  file.node('lamp')
  const keys = channels.map(([, width, values, interpolation]) => [
    null,
    'pointer',
    [0, 1],
    file.accessor(TYPES[width], values),
    interpolation,
  ])
  file.animation('open', ...keys)
  const { json, resources } = await new NodeIO().writeJSON(document)
  for (const [i, [pointer]] of channels.entries())
    json.animations[0].channels[i].target = {
      path: 'pointer',
      extensions: { KHR_animation_pointer: { pointer } },
    }
  json.extensionsUsed = ['KHR_animation_pointer', 'KHR_lights_punctual']
  json.extensions = { KHR_lights_punctual: { lights: [{ type: 'spot', spot: { outerConeAngle: 0.5 } }] } }
  json.nodes[4].extensions = { KHR_lights_punctual: { light: 0 } }
  return { json, resources }
}

const OF_NODES = [
  ['/nodes/0/translation', 3, [0, 0, 0, 2, 4, 6]],
  ['/nodes/0/weights', 1, [0, 0, 1, 0.5]],
  ['/nodes/1/weights/1', 1, [0, 0.6]],
]

describe('through glTF-Transform', () => {
  const io = new NodeIO().registerExtensions([KHRAnimationPointer]).setLogger(makeFile().document.getLogger())

  test("nodes' transforms and weights play, also once the file is written again, and the rest is named", async () => {
    const first = await io.readJSON(
      await fileWith(...OF_NODES, ['/materials/0/alphaCutoff', 1, [0, 1]], ['/nodes/1/weights/5', 1, [0, 1]]),
    )
    for (const document of [first, await io.readBinary(await io.writeBinary(first))]) {
      const { play, tick, position, weights, model } = stage(document)
      play()
      tick(0.5)
      expect([...position(0), ...weights(0), ...weights(1)]).toEqual(near([1, 2, 3, 0.5, 0.25, 0, 0.3]))
      expect(model.unsupported).toEqual([
        expect.stringMatching(/channel 3 .*materials.0.alphaCutoff/),
        expect.stringMatching(/no morph target 5/),
      ])
    }
  })

  test('a reader without the extension is told to register it', async () => {
    const document = await new NodeIO()
      .setLogger(makeFile().document.getLogger())
      .readJSON(await fileWith(OF_NODES[0]))
    expect(readModel(document).unsupported).toEqual([expect.stringMatching(/Register KHRAnimationPointer/)])
  })
})

describe('through GLTFLoader', () => {
  /** Plays half of the file's clip. `prepare` is a further plugin. */
  async function halfWay(channels, prepare = {}, change = () => {}) {
    const { json, resources } = await fileWith(...channels)
    change(json)
    const [bytes] = Object.values(resources)
    const buffers = {
      name: 'buffers',
      loadBufferView: async (i) =>
        bytes.slice(json.bufferViews[i].byteOffset).slice(0, json.bufferViews[i].byteLength).buffer,
    }
    const loader = new GLTFLoader().register(() => ({ ...buffers, ...prepare })).register(animationPointer)
    const { scene, animations } = await loader.parseAsync(JSON.stringify(json), '')
    const world = createWorld()
    playTween(world, spawnObject(world, scene, makeTransforms()).root, clip(readClip(animations[0])))
    objectSystem(updateTweens(world, 0.5))
    return scene.children
  }

  test('nodes move', async () => {
    const [door, gate] = await halfWay([
      ...OF_NODES,
      ['/nodes/1/extensions/KHR_node_visibility/visible', 1, [0, 1], 'STEP'],
    ])
    expect([...door.position, ...door.morphTargetInfluences, ...gate.morphTargetInfluences]).toEqual(
      near([1, 2, 3, 0.5, 0.25, 0, 0.3]),
    )
    expect(gate.visible).toBe(false)
  })

  test('a material moves in each scene that has it', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    const [twin] = await halfWay(
      [['/materials/0/pbrMetallicRoughness/roughnessFactor', 1, [0, 1]]],
      {},
      (json) => {
        json.scenes = [{ nodes: [json.nodes.push({ name: 'twin', mesh: 0 }) - 1] }, { nodes: [0] }]
      },
    )
    warn.mockRestore()
    expect(twin.material.roughness).toBeCloseTo(0.5)
  })

  test('each copy of a material moves', async () => {
    const [door, gate] = await halfWay([
      ['/materials/0/pbrMetallicRoughness/baseColorFactor', 4, [0, 0, 0, 1, 1, 0.5, 0.2, 0]],
      ['/materials/0/pbrMetallicRoughness/roughnessFactor', 1, [0, 0, 1, 0, 1, 0], 'CUBICSPLINE'],
      ['/materials/0/normalTexture/scale', 1, [0, 4]],
    ])
    expect(door.material).not.toBe(gate.material)
    for (const { material } of [door, gate])
      expect([...material.color, material.opacity, material.roughness, ...material.normalScale]).toEqual(
        near([0.5, 0.25, 0.1, 0.5, 0.625, 2, -2]),
      )
  })

  test("a texture's transform moves in that material alone", async () => {
    const texture = new Texture()
    const afterRoot = ({ scene }) => {
      for (const { material } of scene.children.slice(0, 2))
        Object.assign(material, { map: texture, aoMap: texture })
    }
    const [{ material }] = await halfWay(
      [
        [
          '/materials/0/pbrMetallicRoughness/baseColorTexture/extensions/KHR_texture_transform/offset',
          2,
          [0, 0, 2, 4],
        ],
        ['/materials/0/occlusionTexture/extensions/KHR_texture_transform/scale', 2, [0, 0, 6, 8]],
      ],
      { afterRoot },
    )
    expect([...material.map.offset, ...material.aoMap.repeat, ...texture.offset]).toEqual([1, 2, 3, 4, 0, 0])
  })

  test('cameras and lights move', async () => {
    const light = '/extensions/KHR_lights_punctual/lights/0'
    const [, , eye, flat, lamp] = await halfWay([
      ['/cameras/0/perspective/yfov', 1, [0.5, Math.PI - 0.5]],
      ['/cameras/1/orthographic/xmag', 1, [1, 3]],
      [`${light}/color`, 3, [0, 0, 0, 1, 1, 0]],
      [`${light}/intensity`, 1, [0, 8]],
      [`${light}/spot/innerConeAngle`, 1, [0.1, 0.3]],
      [`${light}/spot/outerConeAngle`, 1, [0.4, 1.2]],
    ])
    expect([eye.fov, eye.projectionMatrix.elements[5], flat.left, flat.right]).toEqual(
      near([90, 1, -2, 2], 4),
    )
    expect([...lamp.color, lamp.intensity, lamp.angle, lamp.penumbra]).toEqual(
      near([0.5, 0.5, 0, 4, 0.8, 0.75]),
    )
  })

  test('a pointer to anything else is a warning that names it', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    await halfWay([OF_NODES[0], ['/materials/0/constructor', 1, [0, 1]]])
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/'open' leaves out .materials.0.constructor/)]])
    warn.mockRestore()
  })
})
