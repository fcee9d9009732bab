import { addEntity } from 'bitecs'
import {
  addSkeleton,
  blendSpace,
  by,
  cancelTween,
  clip,
  createClip,
  finishTween,
  loadTweens,
  parallel,
  pauseTween,
  playTween,
  punch,
  repeat,
  restartTween,
  restoreTweens,
  saveTweens,
  seekTween,
  sequence,
  setClipWeight,
  setTweenSpeed,
  slerp,
  snapshotTweens,
  to,
  wait,
} from 'bitecs-tween'
import { Matrix4, Quaternion, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { characterSuite, makeCharacter as makeOf, moving, near, travelling, yaw } from './stage'

const rootMotion = 'hips'
const walk = travelling(1, (t) => [[0, 1 + t * (1 - t), 2 * t]], 2)
const run = travelling(0.5, (t) => [[0, 1, 6 * t]])
/** A quarter of a circle with the radius 1, to the left. */
const veer = travelling(
  1,
  (t) => [[1 - Math.cos((t * Math.PI) / 2), 1, Math.sin((t * Math.PI) / 2)], yaw((t * Math.PI) / 2)],
  16,
)
const looping = (keys, more = {}) => clip(keys, { mode: 'loop', rootMotion, ...more })
const once = (keys, more = {}) => clip(keys, { rootMotion, ...more })

characterSuite('root motion', (makeCharacter) => {
  test('moves the entity along its heading and by its scale, and leaves the bone its height', () => {
    const { eid, play, tick, place, bone, Rotation, Scale } = makeCharacter()
    ;[, Rotation.y[eid], , Rotation.w[eid]] = yaw(Math.PI / 2)
    Scale.z[eid] = 3
    play(looping(walk))
    tick(0.25, 10)
    expect(place()).toEqual(near([15, 0, 0]))
    expect(bone('hips').slice(0, 3)).toEqual(near([0, 1.25, 0]))
  })

  test.each([1, 3, 60, 500])('adds up turns across loops, in %i ticks', (ticks) => {
    const { play, tick, place, heading, bone } = makeCharacter()
    play(looping(veer))
    tick(6.5 / ticks, ticks)
    expect(place()).toEqual(near([1 + Math.SQRT1_2, 0, -Math.SQRT1_2]))
    expect(Math.cos(heading() - 3.25 * Math.PI)).toBeCloseTo(1, 8)
    expect(bone('hips').slice(0, 7)).toEqual(near([0, 1, 0, 0, 0, 0, 1]))
  })

  test.each([1, 3, 7, 60])(
    'leaves a field to a step for just as long as that lasts, in %i ticks',
    (ticks) => {
      const { play, tick, place, Position } = makeCharacter()
      play(looping(run))
      play(by(Position, { z: 10 }, { duration: 0.5 }), { delay: 0.3 })
      tick(0.55 / ticks, ticks)
      expect(place()).toEqual(near([0, 0, 1.8 + 5]))
      tick(1 / ticks, ticks)
      expect(place()).toEqual(near([0, 0, 1.8 + 10 + 4.5]))
    },
  )

  test.each([1, 3, 60])('takes turns with a step of its own tween, in %i ticks', (ticks) => {
    const { play, tick, place, Position } = makeCharacter()
    play(
      parallel(
        looping(run),
        repeat(sequence(wait(0.3), to(Position, { z: { from: 0, to: 1 } }, { duration: 0.2 })), { times: 2 }),
      ),
    )
    tick(1.25 / ticks, ticks)
    expect(place()).toEqual(near([0, 0, 1 + 1.5]))
  })

  test.each([1, 3, 30, 240])('follows a heading and a scale that steps change, in %i ticks', (ticks) => {
    const { play, tick, place, Rotation, Scale } = makeCharacter()
    const [x, y, z, w] = yaw(Math.PI / 2)
    play(looping(run))
    play(sequence(slerp(Rotation, { x, y, z, w }, { duration: 0.5 }), to(Scale, { z: 3 }, { duration: 0.5 })))
    tick(1.25 / ticks, ticks)
    // A quarter of a circle that is 3 long, and then straight on at twice and three times the speed.
    const radius = 6 / Math.PI
    expect(place()).toEqual([radius + 6 + 4.5, 0, radius].map((value) => expect.closeTo(value, 3)))
  })

  test('goes by the keys that the clip has for an ancestor, after a seek too', () => {
    const { world, play, tick, place } = makeCharacter()
    const turned = { component: 'Rotation', fields: [...'xyzw'], quaternion: true, values: yaw(Math.PI / 2) }
    const channels = [
      { target: 'top', times: [0], ...turned },
      { target: 'hips', component: 'Position', fields: 'z', times: [0, 1], values: [0, 1] },
    ]
    const handle = play(looping(createClip({ channels })))
    tick(1)
    seekTween(world, handle, 1)
    tick(1)
    expect(place()).toEqual(near([2, 0, 0]))
  })

  test('keeps its heading through a roll that wobbles', () => {
    const { play, tick, heading, place } = makeCharacter()
    const rolled = (t) =>
      new Quaternion().setFromAxisAngle(new Vector3(1, 0.02, 0).normalize(), 2 * Math.PI * t)
    play(once(travelling(1, (t) => [[0, 1, 2 * t], rolled(t).toArray()], 30)))
    for (let i = 0; i < 20; i++) {
      tick(0.05)
      expect(Math.cos(heading())).toBeGreaterThan(0.999)
    }
    expect(place()).toEqual(near([0, 0, 2]))
  })

  test.each([1, 60])('is mirrored and stretched by the scale, in %i ticks', (ticks) => {
    const [mirrored, stretched, fine] = [makeCharacter(), makeCharacter(), makeCharacter()]
    mirrored.Scale.x.fill(-1, mirrored.eid, mirrored.eid + 1)
    for (const { Scale, eid } of [stretched, fine]) Scale.z[eid] = 2
    for (const { play } of [mirrored, stretched, fine]) play(looping(veer))
    for (const { tick } of [mirrored, stretched]) tick(1 / ticks, ticks)
    fine.tick(1 / 240, 240)
    expect([...mirrored.place(), mirrored.heading()]).toEqual(near([-1, 0, 1, -Math.PI / 2]))
    expect(stretched.place()).toEqual(near(fine.place(), 3))
  })

  test.each([1, 60])(
    'blends a clip that only turns with a walk, in either order and in %i ticks',
    (ticks) => {
      const values = [...yaw(0), ...yaw(1)]
      const turning = { target: 'hips', component: 'Rotation', fields: [...'xyzw'], quaternion: true }
      const only = createClip({ channels: [{ ...turning, times: [0, 1], values }] })
      const placeAfter = (clips) => {
        const { play, tick, place } = makeCharacter()
        play(
          blendSpace(
            0.5,
            clips.map((keys, at) => ({ at, keys })),
            { rootMotion },
          ),
        )
        tick(2 / ticks, ticks)
        return place()
      }
      const expected = placeAfter([travelling(1, (t) => [[0, 0, 0], yaw(t)]), walk])
      expect([placeAfter([only, walk]), placeAfter([walk, only])]).toEqual([near(expected), near(expected)])
    },
  )

  test('shows within a pass just what the clip shows without it, below a turned and scaled parent', () => {
    const top = {
      translation: [1, 2, 3],
      rotation: [-Math.SQRT1_2, 0, 0, Math.SQRT1_2],
      scale: [0.1, 0.1, 0.1],
    }
    const tilted = (t) => new Quaternion(0.3 + t, 0.2, 2 * t - 0.5, 1).normalize().toArray()
    const keys = travelling(1, (t) => [[5 + 20 * t, 3 - 9 * t * t, 8 + t], tilted(t)], 8)
    const matrixOf = (numbers) =>
      new Matrix4().compose(
        new Vector3(...numbers.slice(0, 3)),
        new Quaternion(...numbers.slice(3, 7)),
        new Vector3(...numbers.slice(7)),
      )
    const [plain, moved] = [undefined, rootMotion].map((option) => {
      const game = makeCharacter(top)
      game.play(clip(keys, { rootMotion: option }))
      game.tick(0.1, 7)
      const own = game.columns.map((column) => column[game.eid])
      return {
        game,
        shown: [own, game.bone('top'), game.bone('hips')].map(matrixOf).reduce((a, b) => a.multiply(b))
          .elements,
      }
    })
    expect(moved.shown).toEqual(near(plain.shown))
    expect(moved.game.bone('hips').slice(0, 2)).toEqual(near([5, 3]))
    expect(Math.abs(moved.game.heading())).toBeGreaterThan(0.5)
  })

  test('can leave turns in the pose, and have another axis for up', () => {
    const { play, tick, place, heading, bone } = makeCharacter()
    play(once(veer, { rootMotion: { bone: 'hips', turns: false, up: 'z' } }))
    tick(1)
    expect([...place(), heading()]).toEqual(near([1, 0, 0, 0]))
    expect(bone('hips').slice(0, 7)).toEqual(near([0, 1, 1, ...yaw(Math.PI / 2)]))
  })

  test('is the same at any frame rate through fades, blends and changes of weight', () => {
    const ends = [1, 4, 30, 60, 144].map((rate) => {
      const { world, play, tick, place, heading } = makeCharacter()
      play(looping(walk, { fadeIn: 0.3 }))
      play(looping(veer, { crossFade: 0.45 }), { delay: 0.7 })
      const running = play(looping(run, { weight: 0 }), { delay: 1.3 })
      play(clip(moving({ hips: [0, 0] }), { fadeIn: 0.2, fadeOut: 0.3 }), { delay: 2.4 })
      tick(1 / rate, 2 * rate)
      setClipWeight(world, running, 1, 0.6)
      tick(1 / rate, 2 * rate)
      return [...place(), heading()]
    })
    expect(Math.hypot(ends[0][0], ends[0][2])).toBeGreaterThan(4)
    for (const end of ends) expect(end).toEqual(near(ends[0], 3))
  })

  test('takes each clip at its share, and none of one that is covered or masked away', () => {
    const { play, tick, place } = makeCharacter()
    play(looping(walk, { fadeIn: 1 }))
    play(looping(run, { mask: 'leg', onMissing() {} }))
    tick(1)
    expect(place()[2]).toBeCloseTo(1)
    play(looping(run, { priority: 1 }))
    tick(1)
    expect(place()[2]).toBeCloseTo(7)
  })

  test('in a blend space covers the mean stride in each pass', () => {
    const { play, tick, place } = makeCharacter()
    play(
      blendSpace(
        0.5,
        [
          { at: 0, keys: walk },
          { at: 1, keys: run },
        ],
        { rootMotion },
      ),
    )
    tick(0.75 / 7, 14)
    expect(place()).toEqual(near([0, 0, 5]))
  })

  const route = sequence(once(walk), wait(0.5), repeat(once(veer), { times: 2 }), once(run))

  test.each([1, 100])('goes on from clip to clip in %i ticks', (ticks) => {
    const { play, tick, place } = makeCharacter()
    play(route)
    tick(5 / ticks, ticks)
    expect(place()).toEqual(near([2, 0, -1]))
  })

  test('is where playing would have it after any seek, a finish, or playing back', () => {
    const played = (time) => {
      const game = makeCharacter()
      game.play(route)
      game.tick(time)
      return near(game.place())
    }
    const { world, play, tick, place } = makeCharacter()
    const handle = play(route, { keep: true })
    for (const time of [3.75, 0.5, 2.7, 1.2, 4, 0, 2]) {
      seekTween(world, handle, time)
      expect(place()).toEqual(played(time))
    }
    finishTween(world, handle)
    expect(place()).toEqual(played(4))
    setTweenSpeed(world, handle, -1)
    tick(0.3, 20)
    expect(place()).toEqual(near([0, 0, 0]))
  })

  test('of a loop seeks both ways, and is not taken back by a restart', () => {
    const { world, play, tick, place } = makeCharacter()
    const handle = play(looping(walk))
    seekTween(world, handle, 100.5)
    expect(place()[2]).toBeCloseTo(201)
    seekTween(world, handle, 2)
    restartTween(world, handle)
    tick(0.5)
    pauseTween(world, handle)
    tick(1)
    cancelTween(world, handle)
    expect(place()[2]).toBeCloseTo(5)
  })

  test('that starts with a negative speed sets off from where the entity is', () => {
    const { play, tick, place } = makeCharacter()
    play(sequence(once(walk), once(run)), { speed: -1 })
    expect(place()[2]).toBe(0)
    tick(1)
    expect(place()[2]).toBeCloseTo(-4)
  })

  test("adds to the game's own moves, and lies under offsets", () => {
    const { eid, play, tick, place, Position } = makeCharacter()
    play(looping(walk))
    play(punch(Position, { z: 5 }, { duration: 0.5 }))
    tick(0.05, 20)
    Position.z[eid] += 10
    tick(1)
    expect(place()[2]).toBeCloseTo(14)
  })

  test('rolls back, and goes on from a save', () => {
    const game = makeCharacter()
    const namesOf = ({ Position, Rotation, Scale, skeleton }) => ({
      Position,
      Rotation,
      Scale,
      skeleton,
      walk,
      veer,
      run,
    })
    game.play(route)
    game.tick(1.8)
    const columns = game.columns.map((column) => column.slice())
    const [snapshot, bytes] = [snapshotTweens(game.world), saveTweens(game.world, { names: namesOf(game) })]
    game.tick(1)
    restoreTweens(game.world, snapshot)
    const other = makeCharacter()
    for (const each of [game, other]) for (const [k, column] of each.columns.entries()) column.set(columns[k])
    loadTweens(other.world, bytes, { names: namesOf(other) })
    for (const each of [game, other]) {
      each.tick(3)
      expect(each.place()).toEqual(near([2, 0, -1]))
    }
  })

  test('that cannot be had is refused with the cause', () => {
    const { world, play, tick } = makeCharacter()
    expect(() => play(once(walk, { rootMotion: 'hip' }))).toThrow(/'hip'. Did you mean 'hips'/)
    expect(() => once(walk, { additive: true })).toThrow(/additive clip cannot have rootMotion/)
    expect(() => once(walk, { rootMotion: { bone: 'hips', up: 'w' } })).toThrow(/rootMotion.up/)
    expect(() => playTween(world, addEntity(world), once(walk, { onMissing() {} }))).toThrow(/has no rig/)
    play(repeat(once(walk, { duration: 1e-6 })))
    expect(() => tick(1)).toThrow(/over 10000 passes in one tick/)
  })
})

test('root motion needs a Position for the entity', () => {
  const { world, eid, skeleton, play } = makeOf('a skeleton')
  addSkeleton(world, eid, skeleton)
  expect(() => play(once(walk))).toThrow(/no component named Position/)
})

test('root motion is refused on integer columns', () => {
  const { world, skeleton } = makeOf('a skeleton')
  const eid = addEntity(world)
  addSkeleton(world, eid, skeleton, {
    Position: Object.fromEntries([...'xyz'].map((key) => [key, new Int32Array(64)])),
  })
  expect(() => playTween(world, eid, looping(walk))).toThrow('cannot be integer columns')
})
