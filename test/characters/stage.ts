import { addEntity } from 'bitecs'
import { addRig, addSkeleton, createClip, createSkeleton, getPose } from 'bitecs-tween'
import { describe, expect } from 'vitest'
import { makeGame, rotations } from '../support/game'

export const near = (values, digits = 4) => values.map((value) => expect.closeTo(value, digits))
export const yaw = (angle) => [0, Math.sin(angle / 2), 0, Math.cos(angle / 2)]

const BONES = [
  { name: 'top' },
  { name: 'hips', parent: 0 },
  { name: 'spine', parent: 1 },
  { name: 'arm', parent: 2 },
  { name: 'leg', parent: 1 },
]

const vectors = (value) =>
  Object.fromEntries([...'xyz'].map((key) => [key, new Float64Array(64).fill(value)]))

/** Keys of a second, in which each named bone's x goes between two values. */
export const moving = (bones, name = undefined) =>
  createClip({
    name,
    channels: Object.entries(bones).map(([target, values]) => ({
      target,
      component: 'Position',
      fields: 'x',
      times: [0, 1],
      values,
    })),
  })

/** Keys for the hips, from a position and a quaternion at each of some even times. */
export function travelling(seconds, poseAt, keys = 1) {
  const times = Array.from({ length: keys + 1 }, (_, key) => (key / keys) * seconds)
  const poses = times.map((time) => poseAt(time))
  return createClip({
    channels: [
      {
        target: 'hips',
        component: 'Position',
        fields: [...'xyz'],
        times,
        values: poses.flatMap(([place]) => place),
      },
      {
        target: 'hips',
        component: 'Rotation',
        fields: [...'xyzw'],
        quaternion: true,
        times,
        values: poses.flatMap(([, turn = yaw(0)]) => turn),
      },
    ],
  })
}

/** A game whose entity has five bones. `top` is the transform of the topmost. */
export function makeCharacter(kind, top = {}) {
  const game = makeGame('simd')
  const { world, eid } = game
  const components = { Position: vectors(0), Rotation: rotations(), Scale: vectors(1) }
  const columns = Object.values(components).flatMap(Object.values)
  const skeleton = createSkeleton({ bones: [{ ...BONES[0], ...top }, ...BONES.slice(1)] })
  const nodes = BONES.map(() => addEntity(world))
  const { translation = [0, 0, 0], rotation = yaw(0), scale = [1, 1, 1] } = top
  for (const [k, value] of [...translation, ...rotation, ...scale].entries()) columns[k][nodes[0]] = value
  if (kind === 'a skeleton') addSkeleton(world, eid, skeleton, components)
  else
    addRig(world, eid, {
      nodes,
      names: BONES.map(({ name }) => name),
      parents: BONES.map(({ parent = -1 }) => parent),
      components,
    })
  const bone = (name) => {
    const place = BONES.findIndex((each) => each.name === name)
    return [
      ...(getPose(world, eid)?.subarray(place * 10, place * 10 + 10) ??
        columns.map((column) => column[nodes[place]])),
    ]
  }
  return {
    ...game,
    ...components,
    skeleton,
    columns,
    bone,
    xOf: (...names) => names.map((name) => bone(name)[0]),
    place: () => columns.slice(0, 3).map((column) => column[eid]),
    heading: () => 2 * Math.atan2(components.Rotation.y[eid], components.Rotation.w[eid]),
  }
}

/** A suite for bones of both kinds. */
export function characterSuite(title, body) {
  describe.each(['entities', 'a skeleton'])(`${title} on %s`, (kind) =>
    body((top = undefined) => makeCharacter(kind, top)),
  )
}
