// The names that the samples in the docs and the TSDoc take for granted. A sample that needs another adds it here.
import { Document } from '@gltf-transform/core'
import { addEntity, createWorld } from 'bitecs'
import * as T from 'bitecs-tween'
import { readModel, spawnModel } from 'bitecs-tween/gltf'
import { createInspector } from 'bitecs-tween/inspector'
import { createSchemeLibrary } from 'bitecs-tween/scheme'
import * as components from './components.js'
import { fields } from './effects.js'

const { Position, Rotation, Scale, Sprite, Bird, Card, Goal } = components

/** Something of the game's that a sample only calls. */
const ignore = (..._: unknown[]) => {}

/** Each of the names, which are separated by spaces, with a value of its own. */
function each<Names extends string, Value>(names: Names, make: () => Value) {
  type Words<Text> = Text extends `${infer Word} ${infer Rest}` ? Word | Words<Rest> : Text
  return Object.fromEntries(names.split(' ').map((name) => [name, make()])) as Record<
    Words<Names> & string,
    Value
  >
}

/** One node with a triangle that can smile, and a clip that moves it. */
export function makeDocument() {
  const document = new Document()
  const buffer = document.createBuffer()
  const numbers = (type: 'SCALAR' | 'VEC3', length: number) =>
    document
      .createAccessor('', buffer)
      .setType(type)
      .setArray(Float32Array.from({ length }, (_, i) => i))
  const smile = document.createPrimitiveTarget('smile').setAttribute('POSITION', numbers('VEC3', 9))
  const triangle = document.createPrimitive().setAttribute('POSITION', numbers('VEC3', 9)).addTarget(smile)
  const node = document.createNode('head').setMesh(document.createMesh().addPrimitive(triangle))
  const sampler = document
    .createAnimationSampler()
    .setInput(numbers('SCALAR', 2))
    .setOutput(numbers('VEC3', 6))
  const channel = document.createAnimationChannel().setTargetNode(node).setTargetPath('translation')
  document.createAnimation('Run').addSampler(sampler).addChannel(channel.setSampler(sampler))
  document.createScene().addChild(node)
  return document
}

/** Those of the games that have been made, for whoever ticks them. */
export const worlds: T.TweenWorld[] = []

export function makeGame() {
  const world = createWorld({ score: 0 })
  worlds.push(world)
  const entity = () => addEntity(world, Position, Goal, Card, Bird)
  const action = () => T.by(Position, { y: 1 }, { duration: 0.5 })
  const tween = () => T.playTween(world, entity(), action())
  const keys = () =>
    T.createClip({ channels: [{ component: Position, fields: 'y', times: [0, 1], values: [0, 1] }] })
  const model = readModel(makeDocument())
  const spawned = spawnModel(world, model, { Position, Rotation, Scale })
  const skeleton = T.createSkeleton({
    bones: [{ name: 'head' }, { name: 'arm' }, { name: 'hand.R', parent: 1 }],
  })
  const knight = entity()
  T.addSkeleton(world, knight, skeleton, { Position, Rotation })
  const snapshot = T.snapshotTweens(world)
  return {
    ...components,
    ...T.getTweenComponents(world),
    world,

    ...each(
      'eid hero head arm robot sword door menu panel button toast frozen thawed stunned dialog',
      entity,
    ),
    knight,
    skeleton,
    crowd: T.createCrowd(skeleton, 10),
    cards: [entity(), entity()],
    addLabelAbove: (..._: unknown[]) => entity(),
    addSprite: (..._: unknown[]) => entity(),

    ...each('slideIn fadeIn fadeOut shine pulse rise enter open idle walk windUp recover kneel', action),
    ...each('flash hit flipOver brighterGlow', action),
    ...each('handle hover glow cutScene reload patrol intro walking running waving', tween),
    fallingPieces: [tween(), tween()],
    ...each('runKeys wave', keys),
    saved: { x: Position.x.slice(), tweens: snapshot },
    history: [snapshot],

    ...each('position normal neutral smiling smilingNormals blinking', () => new Float32Array(9).fill(1)),
    face: T.createMorphMesh({ targets: [{ name: 'smile' }, { name: 'squash' }] }),
    ...spawned,
    model,
    spawned,

    fields,
    library: createSchemeLibrary({ fields }),
    ...each(
      'text textOrBytes ui battle',
      () => '<strategys id="close"><strategy id="move" param="vertical;9;1"/></strategys>',
    ),
    inspector: createInspector(world),

    ...each('dt frameSeconds STEP lag haste now then', () => 1 / 60),
    ...each('i frame', () => 0),
    ...each('isOver skipPressed', () => true),
    ...each('chest bag', () => ({ x: 0, y: 0 })),
    route: [[0, 0]],
    sprites: Array.from(Sprite.alpha, (alpha) => ({ alpha })),
    bar: { width: 0 },
    atlas: { frames: (_image: string | undefined) => [0, 1] },
    editor: { mark: ignore },
    hud: { show: ignore },
    gl: {} as WebGL2RenderingContext,
    ...each(
      'addItem dealDamage land onQuit openDoor playFootstep startNextWave startRound upload',
      () => ignore,
    ),
  }
}
