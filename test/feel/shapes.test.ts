import { arc, color, frames, param, path, repeat, sequence, slerp, snap, to, turn } from 'bitecs-tween'
import { converter, interpolate } from 'culori'
import { CubicBezierCurve3, Object3D, Quaternion, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { onBothBackends, rotations } from '../support/game'

const second = { duration: 1 }

onBothBackends('angles, quaternions, snapping and frames', (newGame) => {
  test('a later slerp whose fields are all lost lets its tween go on', () => {
    const { play, tick, toX, x, log, logged } = newGame()
    const Rotation = { x: [], y: [], z: [], w: [1, 1] }
    const face = (y) => slerp(Rotation, { x: 0, y, z: 0, w: 1 }, second)
    play(sequence(face(1), face(0.5), toX(9)), logged('older'))
    play(face(0.2))
    tick(3)
    expect([x(), log]).toEqual([9, ['older']])
  })

  test.each([
    [350, 10, 'shortest', 360],
    [10, 350, 'shortest', 0],
    [10, 350, 'clockwise', 180],
    [350, 10, 'counterClockwise', 180],
    [-710, 30, 'clockwise', -700],
    [370, 10, 'clockwise', 370],
  ])('from %d° to %d° the %s way, half way is %d°', (start, goal, way, half) => {
    for (const [unit, scale] of [
      ['degrees', 1],
      ['radians', Math.PI / 180],
    ]) {
      const { Position, eid, play, tick, x } = newGame()
      Position.x[eid] = start * scale
      play(turn(Position, { x: goal * scale }, { ...second, way, unit }))
      tick(0.5)
      expect(x()).toBeCloseTo(half * scale, 9)
      tick(0.5)
      expect(x()).toBe(goal * scale)
    }
  })

  test.each([1, -2])('slerp agrees with three.js, to a goal times %d', (scale) => {
    const { eid, play, tick } = newGame()
    const Rotation = rotations()
    const start = new Quaternion(1, 2, 3, 4).normalize()
    const goal = new Quaternion(-2, 1, 0.5, 1).normalize()
    for (const key of 'xyzw') Rotation[key][eid] = start[key]
    play(slerp(Rotation, Object.fromEntries([...'wxyz'].map((key) => [key, goal[key] * scale])), second))
    for (let i = 1; i <= 4; i++) {
      tick(0.25)
      const ours = new Quaternion(...[...'xyzw'].map((key) => Rotation[key][eid]))
      expect(Math.abs(ours.dot(start.clone().slerp(goal, i / 4)))).toBeCloseTo(1, 12)
      expect(ours.length()).toBeCloseTo(1, 12)
    }
  })

  test('snap writes multiples of its step', () => {
    const { Position, play, tick, x, y } = newGame()
    play(snap(Position, { x: 98 }, { ...second, step: 10 }))
    play(snap(Position, { y: 1 }, { ...second, step: 0.1 }))
    expect([0.27, 0.3, 1].map((dt) => tick(dt) ?? [x(), y()])).toEqual([
      [30, 0.3],
      [60, 0.6],
      [100, 1],
    ])
  })

  test('a yoyo that takes over from a snap in a sequence returns to the multiple', () => {
    const { Position, play, tick, toX, toY, x } = newGame()
    play(sequence(snap(Position, { x: 98 }, { ...second, step: 10 }), toY(1)))
    tick(0.5)
    play(repeat(toX(-5), { yoyo: true, times: 2 }))
    tick(3)
    expect(x()).toBe(100)
  })

  test.each([
    ['clockwise', 0.1],
    ['counterClockwise', -0.1],
  ])('a Float32 that is at its goal does not go %s all the way round', (way, goal) => {
    const { eid, play, tick } = newGame()
    const Angle = new Float32Array(4).fill(goal)
    play(turn(Angle, goal, { ...second, way }))
    tick(0.5)
    expect(Angle[eid]).toBeCloseTo(goal, 6)
  })

  test('frames change on time, and each has its share', () => {
    const { Position, play, tick, x, y } = newGame()
    play(repeat(frames(Position, { x: { first: 6, last: 4 } }, { fps: 10 })))
    play(frames(Position, { y: [9, 2] }, { duration: 0.4 }))
    expect(Array.from({ length: 7 }, () => [x(), y(), tick(0.1)].join(''))).toEqual([
      '69',
      '59',
      '42',
      '62',
      '52',
      '42',
      '62',
    ])
  })
})

onBothBackends('colours', (newGame) => {
  test.each([
    ['srgb', 'rgb'],
    ['linear', 'lrgb'],
    ['oklab', 'oklab'],
  ])('mixed in %s they agree with culori', (space, mode) => {
    const { eid, play, tick } = newGame()
    const Tint = rotations()
    const Colors = { float: { r: Tint.x, g: Tint.y, b: Tint.z, a: Tint.w }, packed: new Uint32Array(8) }
    const paint = (hex, duration) => play(color(Colors, { float: hex, packed: hex }, { duration, space }))
    const theirs = interpolate(['#2060f0', '#ffcc33'], mode)
    paint('#2060f0', 0)
    paint('#FC3', 1)
    for (let i = 1; i <= 5; i++) {
      tick(0.2)
      const expected = converter('rgb')(theirs(i / 5))
      for (const [place, key] of [...'bgr'].entries()) {
        expect(Colors.float[key][eid]).toBeCloseTo(expected[key], 5)
        expect(Math.abs(((Colors.packed[eid] >> (place * 8)) & 255) - expected[key] * 255)).toBeLessThan(
          0.501,
        )
      }
    }
    expect([Colors.packed[eid], Colors.float.g[eid], Colors.float.a[eid]]).toEqual([0xffcc33, 0.8, 1])
  })

  test('an array of objects that was empty when the action was made is refused with the cause', () => {
    const { eid, play, tick } = newGame()
    const [Tints, Sprites] = [[], []]
    const early = [color(Tints, '#fff', second), color(Sprites, { tint: '#fff' }, second)]
    const packed = color(Sprites, { rgb: '#fff' }, second)
    Tints[eid] = { r: 0, g: 0, b: 0 }
    Sprites[eid] = { tint: { r: 0, g: 0, b: 0 }, rgb: 0 }
    for (const action of early) expect(() => play(action)).toThrow(/Make the action once the array has one/)
    play(packed)
    play(color(Tints, '#fff', second))
    tick(1)
    expect([Tints[eid], Sprites[eid].rgb]).toEqual([{ r: 1, g: 1, b: 1 }, 0xffffff])
  })

  test.each(['srgb', 'linear', 'oklab'])('a colour counts for as much as it shows, in %s', (space) => {
    const { eid, play, tick } = newGame()
    const Tint = Object.fromEntries([...'rgba'].map((key) => [key, new Float64Array(8)]))
    const packed = new Uint32Array(8)
    const read = () => [...[...'rgba'].map((key) => Math.round(Tint[key][eid] * 1e5) / 1e5), packed[eid]]
    for (const [goal, end] of [
      ['#ffffffff', [1, 1, 1, 1, 0xffffffff]],
      ['#00000000', [0, 0, 0, 0, 0]],
    ]) {
      play(color(Tint, goal, { ...second, space }))
      play(color(packed, goal, { ...second, space, packing: 'argb' }))
      expect([tick(0.5) ?? read(), tick(0.5) ?? read()]).toEqual([[1, 1, 1, 0.5, 0x80ffffff], end])
    }
  })

  test('bytes run to 255, alpha moves if it is given, and a source gives a packed number', () => {
    const { eid, play, tick } = newGame()
    const Bytes = Object.fromEntries([...'rgba'].map((key) => [key, new Uint8Array(8)]))
    const signed = new Int32Array(8)
    const read = () => [...'rgba'].map((key) => Bytes[key][eid])
    play(color(Bytes, '#80402010', second))
    play(color(signed, '#ff000080', { ...second, packing: 'rgba' }))
    tick(0.75)
    expect([read(), signed[eid] >>> 0]).toEqual([[128, 64, 32, 12], 0xff000060])
    tick(1)
    play(color(Bytes, param('c'), second), { params: { c: 0x010203 } })
    tick(1)
    expect([read(), signed[eid] >>> 0]).toEqual([[1, 2, 3, 16], 0xff000080])
  })
})

onBothBackends('paths', (newGame) => {
  const corner = [
    { x: 0, y: 0 },
    { x: 30, y: 0 },
    { x: 30, y: 10 },
  ]

  test.each(['smooth', 'lines'])('a %s path goes through its points', (curve) => {
    const { Position, eid, play, tick, x, y } = newGame()
    Position.x[eid] = 100
    play(path(Position, corner, { ...second, curve, relative: true }))
    expect([0.5, 0.5].map((dt) => tick(dt) ?? [x(), y()])).toEqual([
      [130, 0],
      [130, 10],
    ])
  })

  test('at constant speed, facing its way', () => {
    const { Position, eid, play, tick, x, y } = newGame()
    const Turn = { angle: new Float64Array(8).fill(7) }
    play(
      path(Position, corner, {
        ...second,
        curve: 'lines',
        constantSpeed: true,
        face: [Turn, 'angle'],
        unit: 'degrees',
      }),
    )
    for (const expected of [
      [20, 0, 0],
      [30, 6, 90],
    ]) {
      tick(expected[1] ? 0.4 : 0.5)
      for (const [i, value] of [x(), y(), Turn.angle[eid]].entries())
        expect(value).toBeCloseTo(expected[i], 6)
    }
  })

  test('a Bézier curve in 3D agrees with three.js, and looks ahead as its objects do', () => {
    const { eid, play, tick } = newGame()
    const [Place, Rotation] = [rotations(), rotations()]
    const points = [
      [0, 0, 0],
      [0, 0, 0],
      [40, 30, -20],
      [10, 5, 60],
    ].map((point) => new Vector3(...point))
    const theirs = Object.assign(new CubicBezierCurve3(...points), { arcLengthDivisions: 20_000 })
    const plain = points.map(({ x, y, z }) => ({ z, y, x }))
    play(path(Place, plain, { ...second, curve: 'bezier', constantSpeed: true, face: Rotation }))
    for (let i = 1; i < 20; i++) {
      tick(0.05)
      const ours = new Vector3(...[...'xyz'].map((key) => Place[key][eid]))
      expect(ours.distanceTo(theirs.getPointAt(i / 20))).toBeLessThan(5e-4)
      const looker = new Object3D()
      looker.lookAt(theirs.getTangentAt(i / 20))
      expect(
        Math.abs(looker.quaternion.dot(new Quaternion(...[...'xyzw'].map((key) => Rotation[key][eid])))),
      ).toBeCloseTo(1, 6)
    }
  })

  test('an accumulating repeat carries the place on, and not the heading', () => {
    const { Position, eid, play, tick, x } = newGame()
    const Turn = { angle: new Float64Array(8) }
    const hop = arc(
      Position,
      { x: { by: 4 }, y: { by: 0 } },
      { ...second, lift: { y: 1 }, face: [Turn, 'angle'], unit: 'degrees' },
    )
    play(repeat(hop, { accumulate: true }))
    tick(3)
    expect([x(), Turn.angle[eid]].map(Math.fround)).toEqual([12, 45])
  })

  test('an arc is a parabola, and goes on with one field when it loses the other', () => {
    const { Position, play, tick, x, y } = newGame()
    play(arc(Position, { x: 100, y: { by: 20 } }, { ...second, lift: { y: param('h') } }), {
      params: { h: -40 },
    })
    tick(0.25)
    expect([x(), y()].map(Math.fround)).toEqual([25, -25])
    play(to(Position, { x: 0 }, { duration: 0 }))
    tick(0.25)
    expect([x(), y()].map(Math.fround)).toEqual([0, -30])
    tick(1)
    expect(y()).toBe(20)
  })
})

test.each([
  [() => slerp(rotations(), { x: 0, y: 0, z: 0, w: 0 }, second), /quaternion of no length/],
  [() => slerp(rotations(), { x: 1 }, second), /4, for x, y, z and w/],
  [() => path(rotations(), [{ x: 1, y: 1 }], second), /points must be 2 or more, but is 1/],
  [() => path(rotations(), [{ x: 1, y: 1 }, { x: 2 }], second), /points\[1\].y/],
  [() => path(rotations(), [{ x: 1 }, { x: 2 }], { ...second, curve: 'bezier' }), /3, or 4, 7, 10/],
  [() => arc(rotations(), { x: 1 }, { ...second, lift: { y: 1 } }), /must have a goal/],
  [() => color([0], '#12345', second), /CSS hex/],
  [() => color([0], '#123', { ...second, space: 'oklch' }), /Did you mean 'oklab'/],
  [() => turn([0], 1, { ...second, way: 'cw' }), /Unknown way/],
  [() => snap([0], 1, { ...second, step: 0 }), /step must be/],
  [() => frames([0], [], { fps: 1 }), /one number or more/],
  [() => frames([0], [1], {}), /fps or duration/],
])('%s is refused', (make, message) => {
  expect(make).toThrow(message)
})
