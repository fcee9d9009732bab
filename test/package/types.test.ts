import { expect, test } from 'vitest'
import { refusedLines } from '../support/refused-lines'

const PRELUDE = `
  import { createWorld, removeEntity } from 'bitecs'
  import * as T from 'bitecs-tween'
  declare module 'bitecs-tween' { interface TweenWorld { score: number } }
  const world = createWorld({ score: 0 })
  const Position = { x: new Float32Array(1), y: [] as number[], deep: { z: [] } }
  const Sprites: { alpha: number; scale: { x: number } }[] = []
  const Tint = { r: [0], g: [0], b: [0] }
  const Rotation = { x: [0], y: [0], z: [0], w: [1] }
  const keys = T.createClip({ channels: [{ component: Position, fields: 'x', times: [0], values: [1] }] })
  const second = { duration: 1 }
  declare const sprite: import('pixi.js').Sprite
  const own = createWorld({ score: 0, lives: 3 })
  const slide = T.to(Position, { x: T.param('x') }, { duration: T.param('t') })
  const menu = T.timeline('open', { action: T.role('panel', slide) }, T.repeat(T.wait(1), { gap: T.param('pause') }))`

const GOOD = [
  "T.to(sprite, { alpha: 0, x: { by: 1 }, scale: { x: T.param('s') } }, second); T.color(sprite, { tint: '#f00' }, second); T.shake(sprite.position, { x: 1 }, second)",
  "T.path(sprite, [{ x: 0, y: 0 }, { x: 1, y: 1 }], { speed: 2, closed: true, face: [sprite, 'rotation'] }); T.arc(sprite, { x: 1 }, { speed: Position.x, lift: {} })",
  "T.to({ velocity: [] as number[][] }, { velocity: [1, T.param('y'), { by: 1 }] }, { speed: 3 }); T.to(new Float32Array(3), { 2: 1 }, second)",
  'T.to([] as { at: [number, number] }[], { at: [1, 2] }, second)',
  'T.playTween(world, 1, slide, { params: { x: 1, t: 2, spare: 3 }, onComplete: (w) => w.score++ })',
  'T.queueTween(world, 1, menu, { params: { x: 1, t: 1, pause: 1 }, roles: { panel: 1 } })',
  'T.playTween(world, 1, menu, {} as T.TweenOptions); T.playTween(world, 1, slide, { params: {} as Record<string, number> }); T.playTween(world, 1, slide, { params: {} as object })',
  "T.playTween<{ far: number }>(world, 1, slide, { params: { x: 1, t: 1 }, data: { far: 1 } }); T.to<typeof Position>(Position, { x: T.param('x') }, second)",
  'const plain: T.Action = slide; T.playTween(world, 1, plain); let any = slide; any = T.wait(1); any = menu',
  'for (const each of [slide, menu, T.wait(1)]) T.playTween(world, 1, each); T.playTween(world, 1, world.score ? T.wait(1) : slide); const list = [slide, menu]; T.playTween(world, 1, T.sequence(...list))',
  'const start = <A extends T.Action>(action: A, options?: T.TweenOptions) => T.playTween(world, 1, T.sequence(action, T.repeat(action)), options) + T.playTween(world, 1, action)',
  "const blink = <A extends T.Action>(a: A) => T.playTween(world, 1, T.parallel(T.repeat(a), T.eased(a, 'quadIn'), T.timeline(a, { action: T.spawn(() => 1, a) })))",
  "T.playTween(world, 1, T.to(Position, { x: world.score ? T.param('x') : 1, y: T.param('y' as string) }, second))",
  'T.playTween(own, 1, T.wait(1), { onEnd: (w, _, __, ending) => w.lives + ending.length }); T.playTweens(own, [1], T.wait(1), { onAllEnded: (w) => w.lives }); T.pauseTweenWhile(own, 1, (w) => w.lives)',
  'const begin: typeof T.playTween = T.queueTween; const loose: (w: T.TweenWorld, eid: number, action: T.Action, options?: T.TweenOptions) => number = T.playTween',
  "T.createClip({ channels: [{ component: Position, fields: ['x', 'deep.z'], times: [0], values: [1] }, { component: Sprites, fields: 'scale.x', times: [0], values: [1] }, { component: Tint.r, times: [0], values: [1] }] })",
  "T.createClip({ channels: [{ component: 'translation', fields: 'any', times: [0], values: [1] }, { component: T.MorphWeights, fields: ['smile', 0], times: [0], values: [1] }] })",
  "T.createClip({ channels: [{ component: {} as object, fields: 'x' as string, times: [0], values: [1] }, { component: [] as any[], fields: 'x', times: [0], values: [1] }] })",
  'T.createClip({ channels: [] as T.ClipChannel[] }); T.createClip({} as T.ClipDefinition)',
  "T.createClip({ channels: [0, 1].map((target) => ({ target, component: Tint, fields: 'r', times: [0], values: [1] })) })",
  "T.arc(Position, { x: T.param('x'), y: { by: 1 } }, { duration: 1, lift: { y: 1 }, face: Rotation })",
  "T.arc(Sprites, { alpha: 1 }, { duration: 1, lift: {}, face: [Sprites, 'scale.x'] })",
  'T.arc(Position, { x: 1, y: 1 }, {} as T.ArcOptions); T.path(Position, [{ x: 1 }], {} as T.PathOptions)',
  "const height: T.Source = T.param('h'), group: T.Handles = [1], read: T.TweenFunction<number> = () => 1",
  "T.spring(Position, { x: T.param('x') }, { stiffness: 9 })",
  'T.by(Position, { x: 1 }, { duration: 1, additive: true })',
  'T.shake(Position.x, 1, second)',
  "T.snap(Sprites, { scale: { x: { by: 1, ease: 'quadIn' } } }, second); T.turn(Rotation, { z: { from: 1, ease: 'quadIn' } }, second)",
  'T.spring(Position, { x: { from: 1, by: 2 } }); T.slerp(Rotation, { x: 0, y: 0, z: 0, w: { from: 1, to: -1 } }, second)',
  'T.punch(Sprites, { scale: { x: Position.x } }, second); T.home(Position, { x: { to: () => 1 } }, second)',
  "const pull: T.Values<typeof Position, 'through' | 'ease'> = { x: 1 }; T.spring(Position, pull); T.to(Position, pull, second)",
  'T.follow(Position, { x: Position.y }, { entity: 1, spring: { bounce: 0 } })',
  "T.color(Tint, '#f80', second)",
  "T.color({ Tint, Position }, { Tint: T.param('c'), Position: { x: '#fff' } }, second)",
  'T.frames(Position, { x: { first: 0, last: 3 }, y: [1, 2] }, { fps: 9 })',
  "T.path(Position, [{ x: 0, y: 0 }, { x: 1, y: 1 }], { duration: 1, face: [Tint, 'r'] })",
  "T.clip(keys, { mode: 'loop', events: [{ time: 0, call: (w) => w.score++ }] })",
  'T.restoreTweens(world, T.snapshotTweens(world, undefined))',
  "T.to(Position, { x: 1, y: { from: Position.x, by: T.param('d'), ease: 'backOut(2)' }, deep: { z: 2 } }, second)",
  'T.to(Position, { x: (world, eid, data: { far: number }) => world.score + eid + data.far }, second)',
  'T.by(Sprites, { alpha: 1, scale: { x: { to: 2 } } }, second)',
  "T.from(Position.x, 1, { duration: Position.y, ease: 'cubic-bezier(0, 0, 1, 1)' })",
  'T.to({ get: (_: object, eid: number) => eid, set() {} }, { by: 1 }, second)',
  'T.to(T.MorphWeights, { smile: 1, 3: { by: 1 } }, second)',
  'T.playTween(world, 1, T.wait(1), { onComplete: removeEntity })',
  'T.playTween(world, 1, T.wait(1), { data: { points: 1 }, onComplete: (w, _, data) => { w.score += data.points } })',
  'T.updateTweens(world, 1).score',
  'interface Point { x: number }; T.playTween(world, 1, T.wait(1), { params: {} as Point })',
  'T.to([] as { at: [number, number] }[], { at: { 0: 1 } }, second)',
  'T.to(Position, { x: { through: [0, 1] } }, second)',
  'T.whenEnded(world, T.playTweens(world, [1], T.wait(1), { stagger: { each: 1 } })).then((all) => all.length)',
]

const BAD = [
  'T.playTween(world, 1, slide)',
  'T.playTween(world, 1, slide, { params: {} })',
  'T.playTween(world, 1, slide, { params: { x: 1 }, onComplete: (w) => w.score++ })',
  'T.queueTween(world, 1, slide, { params: { xx: 1, t: 1 } })',
  "T.playTween(world, 1, slide, { params: { x: 'far', t: 1 } })",
  'T.playTween(world, 1, menu, { params: { x: 1, t: 1, pause: 1 } })',
  'T.playTween(world, 1, menu, { params: { x: 1, t: 1 }, roles: { panel: 1 } })',
  'T.playTweens(world, [1], menu, { params: { x: 1, t: 1, pause: 1 }, roles: { pannel: 1 } })',
  "T.playTween(world, 1, T.spawn(() => 1, T.spring(Position, { x: { by: T.param('d') } })))",
  "T.replaceTweenAction(world, 1, T.clip(keys, { weight: T.param('w') }))",
  'T.playTween(own, 1, T.wait(1), { onComplete: (w) => w.coins })',
  'T.to(sprite, { alpha: 0, alhpa: 0 }, second)',
  'T.to(sprite, { label: 1 }, second)',
  'T.to(Position, { x: 1 }, { duration: 1, speed: 1 })',
  'T.to(Position, { x: 1 }, { duration: 1, delay: 1 })',
  'T.timeline({ action: slide, att: 1 })',
  "T.createClip({ channels: [{ component: Position, fields: 'z', times: [0], values: [1] }] })",
  "T.createClip({ channels: [{ component: Position, fields: 'deep', times: [0], values: [1] }] })",
  "T.createClip({ channels: [{ component: Tint, fields: 'r', times: [0], values: [1] }, { component: Position, fields: ['x', 'r'], times: [0], values: [1] }] })",
  "T.createClip({ channels: [{ component: Sprites, fields: 'beta', times: [0], values: [1] }] })",
  "T.createClip({ channels: [{ component: Position.x, fields: 'x', times: [0], values: [1] }] })",
  "T.createClip({ channels: [{ component: 1, fields: 'x', times: [0], values: [1] }] })",
  'T.arc(Position, { x: 1 }, { duration: 1, lift: { y: 1 } })',
  'T.arc(Position, { z: 1 }, { duration: 1, lift: {} })',
  'T.arc(Position, { deep: { z: 1 } }, { duration: 1, lift: {} })',
  "T.arc(Position, { x: { to: 1, ease: 'quadIn' } }, { duration: 1, lift: {} })",
  'T.arc(Position, { x: { through: [0, 1] } }, { duration: 1, lift: {} })',
  "T.arc(Position, { x: 1 }, { duration: 1, lift: {}, face: [Tint, 'z'] })",
  'T.path(Position, [{ x: 0 }], { duration: 1, face: Tint })',
  'T.path(Position, [{ deep: 0 }], second)',
  'T.frames(Position, { x: [1] }, {})',
  'T.frames(Position, { x: [1] }, { fps: 9, duration: 1 })',
  'T.spring(Position, { z: 1 })',
  'T.spring(Position, { x: { through: [0, 1] } })',
  "T.spring(Sprites, { scale: { x: { to: 1, ease: 'quadIn' } } })",
  'T.snap(Position, { deep: { z: 1 }, x: { through: [0, 1] } }, second)',
  'T.turn(Rotation, { z: { through: [0, 1] } }, second)',
  'T.slerp(Rotation, { x: 0, y: 0, z: 0, w: { by: 1 } }, second)',
  "T.slerp(Rotation, { x: 0, y: 0, z: 0, w: { to: 1, ease: 'quadIn' } }, second)",
  'T.shake(Position.x, { by: 1 }, second)',
  'T.punch(Position, { x: { from: 1 } }, second)',
  'T.follow(Position, { x: { from: 0, to: 1 } })',
  "T.home(Position, { x: { to: 1, ease: 'quadIn' } }, second)",
  'T.to(Position, { x: { through: [0, 1], to: 1 } }, second)',
  'T.to(Position, { x: 1 }, { duration: 1, additive: true })',
  'T.color(Tint, true, second)',
  'T.frames(Position, { z: [1] }, { fps: 9 })',
  'T.path(Position, [{ w: 0 }], second)',
  "T.clip(keys, { mode: 'pingpong' })",
  'T.clip({ name: undefined, duration: 1 })',
  'T.restoreTweens(world, {})',
  'T.to(Position, { z: 1 }, second)',
  'T.to(Position, { deep: 1 }, second)',
  'T.to(Sprites, { scale: { y: 1 } }, second)',
  'T.to(Position, { x: { to: 1, by: 1 } }, second)',
  "T.to(Position, { x: 1 }, { duration: 1, ease: 'quadout' })",
  'T.to(Position, { x: 1 }, {})',
  'T.call((world) => world.lives)',
  'T.playTween(world, 1, {})',
  'T.playTween(world, 1, T.wait(1), { data: 1, onComplete: (_w, _e, data) => data.length })',
]

test('the declarations accept good programs and refuse mistakes', () => {
  expect(refusedLines(PRELUDE, [...GOOD, ...BAD])).toEqual(BAD)
})
