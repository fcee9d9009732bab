import { addEntity } from 'bitecs'
import { clip, createClip, getDuration, getEase, playTween } from 'bitecs-tween'
import { Quaternion, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { onBothBackends, rotations } from '../support/game'

onBothBackends('sampling a clip', (newGame) => {
  /** The values of x at the given times, which rise. */
  function valuesAt(channel, times, options = undefined) {
    const { Position, play, tick, x } = newGame()
    play(clip(createClip({ channels: [{ component: Position, fields: 'x', ...channel }] }), options))
    return times.map((time, i) => {
      tick(time - (times[i - 1] ?? 0))
      return Math.round(x() * 1e9) / 1e9
    })
  }
  const keys = { times: [0, 1, 3], values: [10, 20, 0] }

  test('one key is held', () => {
    expect(valuesAt({ times: [0], values: [7] }, [0, 1])).toEqual([7, 7])
    expect(valuesAt({ times: [0], values: [7] }, [0, 1], { mode: 'loop' })).toEqual([7, 7])
  })

  test('before a late first key it shows that key', () => {
    expect(valuesAt({ times: [1, 2], values: [4, 8] }, [0, 0.5, 1.5, 9])).toEqual([4, 4, 6, 8])
  })

  test('linear and step', () => {
    expect(valuesAt(keys, [0, 0.5, 1, 2, 3])).toEqual([10, 15, 20, 10, 0])
    expect(valuesAt({ ...keys, interpolation: 'step' }, [0.5, 0.999, 1 - 1e-7, 2.9, 3])).toEqual([
      10, 10, 20, 20, 0,
    ])
  })

  test('equal times make a jump', () => {
    expect(valuesAt({ times: [0, 1, 1, 2], values: [0, 10, 50, 60] }, [0.5, 1, 1.5])).toEqual([5, 50, 55])
  })

  test('hermite takes slopes per second, and bezier control values', () => {
    // t³ on 0 to 2.
    const hermite = { times: [0, 2], values: [9, 0, 0, 12, 8, 9], interpolation: 'hermite' }
    expect(valuesAt(hermite, [0.5, 1, 2])).toEqual([0.125, 1, 8])
    const bezier = { times: [0, 2], values: [9, 0, 8, 16, 0, 9], interpolation: 'bezier' }
    expect(valuesAt(bezier, [0.5, 1, 2])).toEqual([5.625, 9, 0])
  })

  test('an ease for each key, a function too', () => {
    expect(valuesAt({ ...keys, ease: ['quadIn', (t) => t * t * t] }, [0.5, 0.75, 2, 2.5])).toEqual([
      12.5, 15.625, 17.5, 11.5625,
    ])
    expect(valuesAt({ ...keys, ease: 'steps(2)' }, [0.25, 0.5, 0.75, 2, 3])).toEqual([10, 15, 15, 10, 0])
  })

  test.each([
    ['once', [15, 0, 0, 0]],
    ['hold', [15, 0, 0, 0]],
    ['loop', [15, 10, 15, 20]],
    ['pingPong', [15, 0, 5, 20]],
  ])('the mode %s', (mode, expected) => {
    expect(valuesAt(keys, [0.5, 3, 3.5, 6e5 + 1], { mode })).toEqual(expected)
  })

  test('over another duration', () => {
    expect(valuesAt(keys, [0.25, 1, 1.5], { duration: 1.5 })).toEqual([15, 10, 0])
    expect(valuesAt(keys, [0], { duration: 0 })).toEqual([0])
    const data = createClip({ duration: 5, channels: [] })
    expect(
      [undefined, { duration: 2 }, { mode: 'hold' }].map((options) => getDuration(clip(data, options))),
    ).toEqual([5, 2, Infinity])
  })

  test.each(['linear', 'backInOut'])('quaternions take the shortest way, with the ease %s', (ease) => {
    const { eid, play, tick } = newGame()
    const Rotation = rotations()
    const a = new Quaternion().setFromAxisAngle(new Vector3(1, 2, 3).normalize(), 0.4)
    const b = new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), 3.6)
    const channel = { component: Rotation, fields: [...'xyzw'], quaternion: true, ease }
    play(clip(createClip({ channels: [{ ...channel, times: [0, 1], values: [...a, ...b] }] })))
    for (let i = 1; i < 10; i++) {
      tick(0.1)
      const expected = a.clone().slerp(b, getEase(ease)(i / 10))
      for (const key of 'xyzw') expect(Rotation[key][eid]).toBeCloseTo(expected[key], 9)
    }
  })

  test.each([Float32Array, Float64Array, Array, Int16Array])(
    'many entities in a %o each have their own playhead',
    (Type) => {
      const { world, tick } = newGame()
      const column = new Type(400).fill(0)
      const action = clip(
        createClip({ channels: [{ component: column, times: [0, 1000], values: [0, 1000] }] }),
      )
      const eids = Array.from({ length: 300 }, () => {
        const eid = addEntity(world)
        playTween(world, eid, action)
        tick(1)
        return eid
      })
      for (const [i, eid] of eids.entries()) expect(column[eid]).toBeCloseTo(300 - i, 9)
    },
  )
})

test.each([
  [{ times: [0, 2, 1] }, /channels\[1\].times\[2\] of the clip 'walk' must be sorted/],
  [{ times: [0, Number.NaN, 2] }, /channels\[1\].times\[1\] .* NaN/],
  [{ times: [-1, 0, 2] }, /channels\[1\].times\[0\] .* 0 or more/],
  [{ times: [], values: [] }, /channels\[1\].times .* one time or more/],
  [{ values: [1, 2] }, /length of channels\[1\].values .* must be 3 .* is 2/],
  [{ interpolation: 'hermite' }, /must be 9 \(3 keys × 1 fields × in, value and out\)/],
  [{ values: [1, Infinity, 2] }, /channels\[1\].values\[1\]/],
  [{ interpolation: 'liner' }, /Did you mean 'linear'/],
  [{ fields: 'yy' }, /Unknown field 'yy'/],
  [{ fields: 'x' }, /channels\[1\] .* moves 'x', which the clip moves already/],
  [{ quaternion: true }, /4 for a quaternion/],
  [{ ease: ['linear'] }, /length of channels\[1\].ease/],
  [
    { component: rotations(), fields: [...'xyzw'], quaternion: true, times: [0], values: [0, 0, 0, 0] },
    /Key 0 .* no length/,
  ],
])('bad keys are named: %o', (fault, message) => {
  const good = { component: { x: [0], y: [0] }, fields: 'x', times: [0, 1, 2], values: [0, 1, 2] }
  expect(() => createClip({ name: 'walk', channels: [good, { ...good, fields: 'y', ...fault }] })).toThrow(
    message,
  )
})

test.each([
  [{ mode: 'pingpong' }, /Did you mean 'pingPong'/],
  [{ weight: -1 }, /weight must be/],
  [{ fadeIn: Number.NaN }, /fadeIn must be/],
  [{ mode: 'loop', fadeOut: 1 }, /no end for fadeOut/],
  [{ events: [{ time: 2, call() {} }] }, /events\[0\].time/],
  [{ reference: 0 }, /for additive clips/],
])('bad options are named: %o', (options, message) => {
  expect(() => clip(createClip({ duration: 1, channels: [] }), options)).toThrow(message)
})
