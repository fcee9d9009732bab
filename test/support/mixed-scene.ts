import { addEntity, createWorld } from 'bitecs'
import * as T from 'bitecs-tween'

const ENTITIES = 4

/**
 * A world in which every kind of action can be played and controlled, by operations that are three whole numbers each.
 * Each tick is cut into `cuts`. Without `chases`, no goal is read from another tween's field.
 */
export function makeMixedScene(backend, { cuts = 1, chases = true } = {}) {
  const world = createWorld()
  const log = []
  const onError = (error) => {
    // The operations may reverse an endless tween that is waiting. No other error is expected.
    if (!/cannot start with a negative speed/.test(error.message)) throw error
  }
  T.configureTweens(world, { backend, onError })
  T.addClock(world, 'slow', { speed: 0.5 })
  const floats = (Type, value = 0) => new Type(ENTITIES + 1).fill(value)
  const Place = { x: floats(Float32Array), y: floats(Float64Array), z: floats(Array) }
  const Rotation = {
    x: floats(Float32Array),
    y: floats(Float32Array),
    z: floats(Float32Array),
    w: floats(Float32Array, 1),
  }
  const Sprite = { tint: floats(Uint32Array), frame: floats(Uint8Array), angle: floats(Float32Array) }
  const columns = [Place, Rotation, Sprite].flatMap(Object.values)
  const mesh = T.createMorphMesh({ targets: [{ name: 'smile' }, {}] })
  const eids = Array.from({ length: ENTITIES }, () => addEntity(world))
  for (const eid of eids) T.addMorph(world, eid, mesh)

  const keys = (shift) =>
    T.createClip({
      channels: [
        { component: Place, fields: ['x', 'y'], times: [0, 0.3, 0.7], values: [shift, 1, 9, shift, 4, 2] },
        {
          component: Rotation,
          fields: [...'xyzw'],
          quaternion: true,
          times: [0, 0.7],
          values: [0, 0, 0, 1, shift, 1, 0, 1],
        },
        { component: T.MorphWeights, fields: 'smile', times: [0, 0.5], values: [0, 1], ease: 'sineInOut' },
      ],
    })
  const slide = T.to(Place, { x: T.param('n'), y: { by: 3 } }, { duration: 0.6, ease: 'elasticOut' })
  const actions = [
    slide,
    T.repeat(
      T.sequence(
        slide,
        T.call(() => log.push('call')),
        T.by(Place, { z: 2 }, { duration: 0.2, ease: 'expoIn' }),
      ),
      { yoyo: true },
    ),
    T.by(Place, { x: 4, z: 1 }, { duration: 0.5, additive: true }),
    T.shake(Place, { x: 2, y: 2 }, { duration: 0.8 }),
    T.punch(Place, { y: 5 }, { duration: 0.4 }),
    T.spring(Place, { x: T.param('n') }),
    T.follow(Place, { y: chases ? Place.x : 3 }, { entity: eids[0] }),
    T.home(Place, { z: chases ? Place.y : 3 }, { entity: eids[1], duration: 1 }),
    T.turn(Sprite, { angle: T.param('n') }, { duration: 0.5 }),
    T.slerp(Rotation, { x: T.param('n'), y: 1, z: 0, w: 1 }, { duration: 0.7 }),
    T.color(Sprite, { tint: '#3fa' }, { duration: 0.9, space: 'oklab' }),
    T.color(Sprite, { tint: '#901' }, { duration: 0.4, space: 'linear' }),
    T.repeat(T.frames(Sprite, { frame: { first: 0, last: 5 } }, { fps: 12 })),
    T.arc(
      Place,
      { x: T.param('n'), y: 0 },
      { duration: 0.6, lift: { y: 9 }, constantSpeed: true, face: [Sprite, 'angle'] },
    ),
    T.path(
      Place,
      [
        { x: 0, y: 0, z: 0 },
        { x: 3, y: 8, z: 1 },
        { x: 9, y: 2, z: 5 },
      ],
      { duration: 1, face: Rotation },
    ),
    T.clip(keys(1), { mode: 'loop', crossFade: 0.3 }),
    T.clip(keys(2), { mode: 'pingPong', weight: 0.5, priority: 1 }),
    T.clip(keys(3), { fadeOut: 0.2 }),
    T.clip(keys(4)),
    T.clip(keys(5), { additive: true, reference: 0, mode: 'loop' }),
    T.to(T.MorphWeights, { smile: 0.5, 1: 1 }, { duration: 0.5 }),
  ]

  const handles = []
  const start = (call) => (a, b) => {
    const name = handles.length
    const onCancel = (_world, _eid, _data, reason) => log.push(`${name}:${reason}`)
    const options = { params: { n: b % 17 }, onComplete: () => log.push(name), onCancel }
    const more = [
      {},
      {},
      { clock: 'slow' },
      { delay: 0.13 },
      { speed: 1.5 },
      { keep: true },
      { target: eids[0] },
    ][b % 7]
    handles.push(call(world, eids[b % ENTITIES], actions[a % actions.length], { ...options, ...more }))
  }
  const pick = (a) => handles.at(-1 - (a % 6)) ?? 0
  const tick = (a) => {
    for (let i = 0; i < cuts; i++) T.updateTweens(world, (a % 40) / 97 / cuts)
  }
  const operations = [
    tick,
    tick,
    tick,
    tick,
    tick,
    start(T.playTween),
    start(T.playTween),
    start(T.playTween),
    start(T.playTween),
    start(T.queueTween),
    (a) => T.cancelTween(world, pick(a)),
    (a) => T.finishTween(world, pick(a)),
    (a, b) => (b % 2 ? T.pauseTween : T.resumeTween)(world, pick(a)),
    (a, b) => T.seekTween(world, pick(a), (b % 20) / 13),
    (a, b) => T.setTweenSpeed(world, pick(a), (b % 5) - 2),
    (a, b) => T.setClipWeight(world, pick(a), (b % 4) / 2, (b % 3) / 4),
    (a) => T.fadeOutClip(world, pick(a), 0.3),
    (a) => T.cancelTweens(world, eids[a % ENTITIES]),
    (a) => {
      Place.x[eids[a % ENTITIES]] += 1.5
    },
  ]

  return {
    world,
    /** Does an operation, and gives all that a game could see after it. */
    step([kind, a, b]) {
      operations[kind % operations.length](a, b)
      const weights = eids.flatMap((eid) => [...T.getMorphWeights(world, eid)])
      return {
        values: [...columns.flatMap((column) => [...column]), ...weights],
        log: log.splice(0),
        handle: handles.at(-1),
      }
    },
    /** Gives a function that rolls the game back to now. */
    save() {
      const [copies, snapshot, known] = [
        columns.map((column) => [...column]),
        T.snapshotTweens(world),
        [...handles],
      ]
      return () => {
        for (const [i, column] of columns.entries()) Object.assign(column, copies[i])
        handles.splice(0, Infinity, ...known)
        T.restoreTweens(world, snapshot)
      }
    },
  }
}
