import { addEntity } from 'bitecs'
import { clip, getClipProgress, getTweenState, playTween, seekTween } from 'bitecs-tween'
import { expect, test } from 'vitest'
import { characterSuite, moving, near } from './stage'

const ALL = ['hips', 'spine', 'arm', 'leg']
const pose = (x, options = {}) =>
  clip(moving(Object.fromEntries(ALL.map((bone) => [bone, [x, x]]))), { mode: 'hold', ...options })

characterSuite('a mask', (makeCharacter) => {
  test.each([
    ['spine', [2, 10, 10, 2]],
    [
      ['arm', 'leg'],
      [2, 2, 10, 10],
    ],
    [{ hips: 0.5, spine: 0, arm: 1 }, [6, 2, 10, 6]],
  ])('of %j shares out the bones', (mask, expected) => {
    const { play, tick, xOf } = makeCharacter()
    play(pose(2))
    play(pose(10, { mask, priority: 1 }))
    tick(0.1)
    expect(xOf(...ALL)).toEqual(near(expected))
  })

  test('limits an additive clip', () => {
    const { play, tick, xOf } = makeCharacter()
    play(pose(2))
    play(pose(1, { mask: { spine: 0.5 }, additive: true }))
    tick(0.1)
    expect(xOf(...ALL)).toEqual(near([2, 2.5, 2.5, 2]))
  })

  test('keeps a cross-fade from replacing what plays on other bones', () => {
    const { world, play, tick, xOf } = makeCharacter()
    const [legs, arms] = [play(pose(2, { mask: 'leg' })), play(pose(4, { mask: 'spine' }))]
    play(pose(10, { mask: 'spine', crossFade: 1 }))
    tick(0.5)
    expect(xOf('arm', 'leg')).toEqual(near([7, 2]))
    tick(0.6)
    expect([legs, arms].map((handle) => getTweenState(world, handle) === 'playing')).toEqual([true, false])
  })

  test('that is bad is refused by name, and nothing plays', () => {
    const { world, play, xOf } = makeCharacter()
    expect(() => play(pose(1, { mask: 'spin' }))).toThrow(/bone in the mask, 'spin'. Did you mean 'spine'/)
    expect(() => pose(1, { mask: [] })).toThrow(/mask must be/)
    expect(() => pose(1, { mask: { arm: 2 } })).toThrow(/mask.arm must be a number from 0 to 1/)
    expect(() => playTween(world, addEntity(world), pose(1, { mask: 'arm' }))).toThrow(/has no rig/)
    expect(xOf(...ALL)).toEqual([0, 0, 0, 0])
  })
})

characterSuite("a clip's progress", (makeCharacter) => {
  test.each([
    ['loop', 0.25],
    ['pingPong', 0.75],
    ['hold', 1],
  ])('in the mode %s is within the pass', (mode, progress) => {
    const { world, play, tick } = makeCharacter()
    const handle = play(clip(moving({ arm: [0, 1] }), { mode, duration: 2 }))
    tick(6.5)
    expect(getClipProgress(world, handle)).toBeCloseTo(progress)
    seekTween(world, handle, 1)
    expect(getClipProgress(world, handle)).toBeCloseTo(0.5)
  })
})
