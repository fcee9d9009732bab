import { addEntity, getAllEntities } from 'bitecs'
import {
  by,
  cancelTweens,
  color,
  countTweens,
  follow,
  getTweenState,
  loadTweens,
  parallel,
  path,
  pauseTween,
  playTween,
  restoreTweens,
  saveTweens,
  seekTween,
  sequence,
  shake,
  slerp,
  snapshotTweens,
  spawn,
  spring,
  to,
} from 'bitecs-tween'
import { fieldsOf } from 'bitecs-tween/three'
import { Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import { onBothBackends } from '../support/game'
import { Container, Sprite } from '../support/pixi'

const second = { duration: 1 }
const bear = (world) => addEntity(world)

onBothBackends('objects', (makeGame) => {
  test('move their numbers, nested ones too, and each its own among many', () => {
    const { world, tick } = makeGame()
    const all = Array.from({ length: 3000 }, () => ({ alpha: 1, scale: { x: 0 } }))
    for (const [i, each] of all.entries())
      playTween(world, 0, to(each, { alpha: 0, scale: { x: i } }, { duration: 1 + (i % 2) }))
    tick(1)
    tick(0.5)
    expect(all).toEqual(
      all.map((_, i) => (i % 2 ? { alpha: 0.25, scale: { x: 0.75 * i } } : { alpha: 0, scale: { x: i } })),
    )
  })

  test('have one field for a member, whoever owns the tween and by whatever path', () => {
    const { world, play, tick, logged, log } = makeGame()
    const sprite = { alpha: 0, scale: { x: 0 } }
    play(to(sprite, { alpha: 10, scale: { x: 10 } }, second), logged('both'))
    tick(0.5)
    playTween(world, addEntity(world), to(sprite.scale, { x: 0 }, second), logged('scale'))
    tick(0.25)
    expect(sprite).toEqual({ alpha: 7.5, scale: { x: 3.75 } })
    playTween(world, 0, to(fieldsOf(sprite), { alpha: 0, scale: { x: 0 } }, second), logged('fieldsOf'))
    play(to({ holder: sprite }, { holder: { alpha: 1, scale: { x: 1 } } }, second))
    tick(1)
    expect([log, sprite]).toEqual([
      ['both:replaced', 'scale:replaced', 'fieldsOf:replaced'],
      { alpha: 1, scale: { x: 1 } },
    ])
  })

  describe.each([
    ['an array, and then directly', 0, 1],
    ['directly, and then an array', 1, 0],
    ['an array, and then fieldsOf', 0, 2],
  ])('that are reached through %s', (_, first, next) => {
    function makeSprite() {
      const game = makeGame()
      const sprite = { alpha: 0, scale: { x: 0 } }
      const Sprites = []
      Sprites[game.eid] = sprite
      const ways = [Sprites, sprite, fieldsOf(sprite)]
      const grow = (way, x, duration = 1) => to(ways[way], { scale: { x } }, { duration })
      return { ...game, sprite, Sprites, ways, grow }
    }

    test.each([1, 6])('have one field for a member, in %i ticks', (ticks) => {
      const { play, tick, logged, log, sprite, ways, grow } = makeSprite()
      play(to(ways[first], { alpha: 8, scale: { x: 8 } }, second), logged('both'))
      play(grow(next, 0, 0.5), logged('scale', { delay: 0.5 }))
      tick(0.75 / ticks, ticks)
      expect(sprite).toEqual({ alpha: expect.closeTo(6), scale: { x: expect.closeTo(2) } })
      play(to(ways[next], { alpha: 0 }, second))
      tick(1)
      expect([log, sprite]).toEqual([['both:replaced', 'scale'], { alpha: 0, scale: { x: 0 } }])
    })

    test("hand a spring the field's velocity", () => {
      const { play, tick, sprite, ways, grow } = makeSprite()
      play(grow(first, 8))
      tick(0.5)
      play(spring(ways[next], { scale: { x: 4 } }, second))
      tick(0.001)
      expect(sprite.scale.x).toBeCloseTo(4.008, 3)
    })

    test('keep it for a higher priority', () => {
      const { play, tick, logged, log, sprite, grow } = makeSprite()
      play(grow(first, 8), { priority: 1 })
      play(grow(next, -8, 2), logged('late'))
      tick(0.5)
      expect([log, sprite.scale.x]).toEqual([['late:replaced'], 4])
    })

    test('have two once the array holds another object', () => {
      const { eid, play, tick, sprite, Sprites, grow } = makeSprite()
      play(grow(first, 8))
      Sprites[eid] = { alpha: 0, scale: { x: 0 } }
      play(grow(next, 8))
      tick(1)
      expect([sprite.scale.x, Sprites[eid].scale.x]).toEqual([8, 8])
    })
  })

  test('are not lost by a tween to what it spawns', () => {
    const { world, play, tick, logged, log } = makeGame()
    const sprite = { alpha: 0 }
    const fade = (alpha) => to(sprite, { alpha }, second)
    play(parallel(fade(4), spawn(bear, fade(8))), logged('parent'))
    tick(0.5)
    expect([log, sprite.alpha]).toEqual([[], 4])
    tick(0.5)
    expect([log, sprite.alpha]).toEqual([['parent'], 8])

    play(spawn(bear, parallel(fade(4), spawn(bear, fade(0)))))
    tick(1)
    sprite.alpha = 3
    tick(1)
    expect([sprite.alpha, countTweens(world).total, getAllEntities(world).length]).toEqual([3, 0, 1])
  })

  test('of Pixi move through their setters, with the tint as a colour', () => {
    const { play, tick } = makeGame()
    const [stage, sprite, other] = [new Container(), new Sprite(), new Sprite()]
    stage.addChild(sprite, other)
    play(to(sprite, { x: 100, alpha: 0, scale: { x: 3 }, anchor: { y: 1 } }, second))
    play(color(sprite, { tint: '#ff0000' }, second))
    play(to(stage, { angle: 90, pivot: { x: 8 } }, second))
    tick(0.5)
    sprite.updateLocalTransform()
    expect([
      sprite.localTransform.tx,
      sprite.localTransform.a,
      sprite.alpha,
      sprite.anchor.y,
      sprite.tint,
    ]).toEqual([50, 2, 0.5, 0.5, 0xff8080])
    expect([stage.rotation, stage.pivot.x, other.scale.x]).toEqual([expect.closeTo(Math.PI / 4), 4, 1])
  })

  test('select their own tweens, and not those of their parents or siblings', () => {
    const { world } = makeGame()
    const [stage, sprite, other] = [new Container(), new Sprite(), new Sprite()]
    stage.addChild(sprite, other)
    const handles = [sprite, sprite.scale, stage, other.scale].map((each) =>
      playTween(world, 0, to(each, { x: 5 }, second)),
    )
    cancelTweens(world, 0, sprite)
    expect(handles.map((handle) => getTweenState(world, handle))).toEqual([
      'ended',
      'ended',
      'playing',
      'playing',
    ])
  })

  test('take any kind of step, beside columns too', () => {
    const { play, tick, Position, x } = makeGame()
    const [ball, chaser, turn, list] = [
      { x: 0, y: 0, angle: 0 },
      { x: 0 },
      { x: 0, y: 0, z: 0, w: 1 },
      new Float32Array(3),
    ]
    play(sequence(spring(ball, { x: 4 }, second), by(ball, { x: 1 }, second)))
    play(shake(ball, { y: 3 }, second))
    play(follow(chaser, { x: () => ball.x }))
    play(slerp(turn, { x: 1, y: 0, z: 0, w: 0 }, second))
    play(to(list, { 2: 7 }, second))
    play(
      path(
        Position,
        [
          { x: 0, y: 0 },
          { x: 3, y: 3 },
        ],
        { duration: 1, face: [ball, 'angle'], unit: 'degrees' },
      ),
    )
    tick(0.1, 3)
    expect(ball.y).not.toBe(0)
    tick(0.1, 60)
    expect([ball, chaser.x, turn.x, list[2], x()]).toEqual([
      { x: 5, y: 0, angle: expect.closeTo(45) },
      expect.closeTo(5, 3),
      1,
      7,
      3,
    ])
  })

  test('pause, seek, roll back and go on from a save', () => {
    const { world, play, tick } = makeGame()
    const [sprite, twin] = [new Sprite(), new Sprite()]
    const handle = play(to(sprite, { x: 8, scale: { y: 9 } }, second))
    seekTween(world, handle, 0.25)
    const [snapshot, bytes] = [snapshotTweens(world), saveTweens(world, { names: { sprite } })]
    pauseTween(world, handle)
    play(to(sprite, { x: -8, y: 1 }, second))
    tick(0.1)
    restoreTweens(world, snapshot)
    const other = makeGame()
    loadTweens(other.world, bytes, { names: { sprite: twin } })
    for (const game of [{ tick }, other]) game.tick(0.25)
    expect([sprite.x, sprite.scale.y, twin.x, twin.scale.y]).toEqual([4, 5, 4, 5])
    expect(() => saveTweens(world, { names: {} })).toThrow(/names lacks the object .* with the field 'x'/)
  })

  test('that cannot be moved are refused, or end their own tween alone', () => {
    const { play, tick, logged, log } = makeGame()
    expect(() => to(Object.freeze({ x: 0 }), { x: 1 }, second)).toThrow("The field 'x' is read-only.")
    expect(() => to(new Sprite(), { alhpa: 0 }, second)).toThrow(/Unknown field 'alhpa'/)
    expect(() => to(new Sprite(), { label: 0 }, second)).toThrow(/the field 'label' must be a number/)
    expect(() => to(new Sprite(), { scale: 2 }, second)).toThrow(
      /'scale' must be an object that names its fields/,
    )
    const [doomed, sound] = [new Sprite(), new Sprite()]
    for (const sprite of [doomed, sound])
      play(to(sprite, { x: 2 }, second), logged(sprite === sound ? 'sound' : 'doomed'))
    doomed.destroy()
    expect(() => tick(0.5)).toThrow(TypeError)
    expect([log, sound.x]).toEqual([['doomed:error'], 1])
  })
})

onBothBackends("a path's points", (makeGame) => {
  test("may be the positions of Pixi sprites, or three.js's vectors", () => {
    const { play, tick } = makeGame()
    const [walker, gate, keep] = [new Sprite(), new Sprite({ x: 2 }), new Sprite({ x: 10, y: 4 })]
    const place = new Vector3()
    play(path(walker, [gate.position, keep.position], second))
    play(path(place, [new Vector3(), new Vector3(2, 4, 6)], second))
    tick(0.5)
    expect([walker.x, walker.y, ...place]).toEqual([6, 2, 1, 2, 3].map((value) => expect.closeTo(value, 9)))
  })
})
