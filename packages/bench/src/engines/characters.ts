import { addEntity, createWorld } from 'bitecs'
import {
  addSkeleton,
  type Crowd,
  clip,
  createCrowd,
  playTween,
  setClipWeight,
  skinningSystem,
  updateTweens,
} from 'bitecs-tween'
import { objectSystem, readClip, readSkeleton, spawnObject } from 'bitecs-tween/three'
import { type Character, FADE_SECONDS, forEachFade, speedOf, WEIGHTS } from '../characters'
import { DT, type Scene } from '../scene'
import type { Driver, Engine } from './driver'
import { copiesOf, sumOfTurns, valueOfCopy } from './skinned'

/** How the characters get their bones, and how those reach the renderer. */
interface Cast {
  add(character: number): number
  show(): void
  valueOf(character: number): number
}

function makeComponents(entities: number) {
  const column = (value = 0): Float32Array => new Float32Array(entities + 1).fill(value)
  return {
    Position: { x: column(), y: column(), z: column() },
    Rotation: { x: column(), y: column(), z: column(), w: column(1) },
    Scale: { x: column(1), y: column(1), z: column(1) },
  }
}

/** An entity and an Object3D for each bone. */
function objects(world: object, model: Character, count: number): Cast {
  const copies = copiesOf(model, count)
  const components = makeComponents(count * model.scene.getObjectsByProperty('isObject3D', true).length)
  return {
    add: (i) => spawnObject(world, copies[i].object, components).root,
    show: () => objectSystem(world),
    valueOf: (i) => valueOfCopy(copies[i]),
  }
}

/** Neither. */
function poses(world: object, model: Character, count: number): Cast {
  const skeleton = readSkeleton(model.scene)
  const components = makeComponents(count)
  const entities: number[] = []
  const width = skeleton.jointCount * 16
  let crowd: Crowd
  return {
    add() {
      const eid = addEntity(world)
      crowd ??= createCrowd(skeleton, count)
      addSkeleton(world, eid, skeleton, components)
      entities.push(eid)
      return eid
    },
    show: () => skinningSystem(world, entities, crowd),
    valueOf: (i) => sumOfTurns(crowd.skinMatrices.subarray((i - 1) * width, i * width)),
  }
}

export function characters(model: Character): Engine {
  const keys = model.animations.map((animation) => readClip(animation))
  return ({ name, count }: Scene): Driver => {
    const world = createWorld()
    const cast = (name === 'foxes' ? objects : poses)(world, model, count)
    const fades = name === 'crowd-fades'
    const blended = keys.map((each, k) => clip(each, { mode: 'loop', weight: fades ? 1 : WEIGHTS[k] }))
    const fading = keys.map((each) => clip(each, { mode: 'loop', crossFade: FADE_SECONDS }))
    const roots = new Int32Array(count + 1)
    const handles: number[][] = []
    let ticks = 0
    const fade = (i: number, from: number): number =>
      playTween(world, roots[i], fading[(from + 1) % keys.length], { speed: speedOf(i) })
    return {
      start() {
        for (let i = 1; i <= count; i++) {
          roots[i] = cast.add(i)
          handles[i] = blended
            .slice(0, fades ? 1 : keys.length)
            .map((action) => playTween(world, roots[i], action, { speed: speedOf(i) }))
        }
      },
      tick() {
        if (fades) forEachFade(ticks++, count, fade)
        updateTweens(world, DT)
        cast.show()
      },
      // Several rotations are blended otherwise than in three.js, so the engines are compared with one clip left.
      finish() {
        for (let i = 1; !fades && i <= count; i++)
          for (const [k, handle] of handles[i].entries()) setClipWeight(world, handle, +(k === 1))
        updateTweens(world, 2 * FADE_SECONDS)
        cast.show()
      },
      valueOf: cast.valueOf,
    }
  }
}
