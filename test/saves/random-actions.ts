import * as T from 'bitecs-tween'

/**
 * Gives a function that makes any action from the things that a scene names.
 * @param actor Picks one of its entities.
 */
export function actionsOf(names, actor) {
  const { Place, Rotation, Sprite, Glow, Sound, volumes, sprite, keys, gaits, bear } = names

  function leaf(random, isSpawned) {
    const any = (...choices) => choices[random(choices.length)]
    const duration = any(0.25, 0.5, 0.5, 1, 0.37, 0, T.param('t'), names.pause)
    const ease = any(
      undefined,
      'quadOut',
      'elasticOut',
      'backIn(2)',
      'steps(3)',
      'ease-in',
      names.curve,
      T.joinEases('quadIn', 'bounceOut'),
    )
    const source = () => any(random(9), random(9) / 7, T.param('n'), Place.y, names.goal)
    const values = () =>
      any({ x: source() }, { y: source() }, { x: source(), y: source() }, { x: source(), z: source() })
    const entity = any(undefined, actor(random), T.param('prey'))
    const mode = any('once', 'once', 'loop', 'pingPong', 'hold')
    const events = any(
      undefined,
      [0, 0.3].map((time) => ({ time, call: names.event })),
    )
    const clip = (options) => T.clip(any(...keys), { mode, events, onMissing: names.onMissing, ...options })
    const ofBones = () =>
      any(
        { rootMotion: 'hips' },
        { rootMotion: 'hips', crossFade: 0.3 },
        { mask: { hand: 0.5 }, priority: 1 },
      )
    const makers = [
      () => T.to(Place, values(), { duration, ease }),
      () => T.to(Place, values(), { duration, ease }),
      () => T.by(Place, values(), { duration, ease }),
      () => T.from(Place, values(), { duration, ease }),
      () => T.to(Place, { x: { from: source(), by: 2, ease }, y: { through: [1, 5, 2] } }, { duration }),
      () => T.by(Place, values(), { duration, ease, additive: true }),
      () => T.to(Sound, { volume: source() }, { duration }),
      () => T.wait(duration),
      () => T.waitUntil(names.isFar),
      () => any(T.to, T.by)(Place, values(), { speed: any(9, T.param('t'), names.pause), ease }),
      () => T.turn(Sprite, { angle: source() }, { speed: 5 }),
      () => T.to(sprite, any({ alpha: source() }, { alpha: 0, scale: { x: source() } }), { duration, ease }),
      () =>
        T.spring(
          Place,
          { x: source() },
          { duration, velocity: { x: source() }, overshoot: any(true, false) },
        ),
      () => T.frames(Sprite, { frame: [1, 2, 3] }, { durations: [0.1, 0.3, 0.2], pingPong: true }),
      () =>
        T.eased(
          T.sequence(
            T.to(Place, values(), { duration, ease }),
            T.call(names.call),
            T.by(Place, values(), { duration }),
          ),
          'quadInOut',
        ),
      () => T.call(names.call),
      () => T.shake(Place, values(), { duration, seed: any(undefined, 5) }),
      () => T.punch(Place, values(), { duration, swings: 2 }),
      () => T.spring(Place, values(), any({ stiffness: 300, damping: 25 }, { duration, bounce: 0.4 })),
      () =>
        T.follow(
          Place,
          { y: any(Place.x, 3) },
          { entity, duration: any(undefined, duration), spring: { stiffness: 40 } },
        ),
      () => T.home(Place, { z: any(Place.y, names.goal) }, { entity, duration, ease }),
      () => T.turn(Sprite, { angle: source() }, { duration, way: 'clockwise' }),
      () => T.snap(Place, values(), { duration, step: 0.5 }),
      () => T.slerp(Rotation, { w: 1, x: source(), y: 1, z: 0 }, { duration }),
      () => T.color(Sprite, { tint: any('#3fa', T.param('n')) }, { duration, space: any('oklab', 'srgb') }),
      () => T.color(Glow, any('#f80', T.param('n')), { duration, space: any('linear', 'srgb') }),
      () => T.frames(Sprite, { frame: { first: 0, last: 5 } }, { fps: 12 }),
      () => T.arc(Place, { x: source(), y: 0 }, { duration, lift: { y: source() }, face: [Sprite, 'angle'] }),
      () =>
        T.path(
          Place,
          [
            { x: 0, y: 0 },
            { x: 3, y: 8 },
            { x: 9, y: 2 },
          ],
          { duration, ease, relative: any(true, false), constantSpeed: true, face: any(undefined, Rotation) },
        ),
      () => clip({ crossFade: 0.3 }),
      () => clip({ weight: any(0.5, T.param('t'), volumes), priority: random(2), fadeIn: any(0, 0.2) }),
      () => clip({}),
      () => (isSpawned ? T.wait(0.2) : T.clip(any(...gaits), { mode, ...ofBones() })),
      () =>
        isSpawned
          ? T.wait(0.3)
          : T.blendSpace(
              any(volumes, T.param('t')),
              gaits.map((each, at) => ({ at, keys: each, events })),
              ofBones(),
            ),
      () => clip({ additive: true, reference: 0 }),
      () => (isSpawned ? T.wait(0.1) : T.to(T.MorphWeights, { smile: 0.5, 1: source() }, { duration })),
    ]
    return any(...makers)()
  }

  function action(random, depth, isSpawned = false) {
    const inner = () => action(random, depth - 1, isSpawned)
    const several = () => Array.from({ length: 2 + random(2) }, inner)
    const makers = [
      () => T.sequence(...several()),
      () => T.parallel(...several()),
      () =>
        T.timeline(
          inner(),
          'mark',
          { action: inner(), at: '<', offset: 0.25 },
          { action: inner(), at: 'mark' },
        ),
      () => T.repeat(inner(), { times: [2, 3, undefined][random(3)], yoyo: true, gap: random(2) / 4 }),
      () =>
        T.repeat(inner(), { times: [2, 3, undefined][random(3)], accumulate: random(2) === 0, gap: 0.125 }),
      () => T.repeat(inner(), { times: [3, undefined][random(2)], fresh: true, gap: 0.125 }),
      () => (isSpawned ? inner() : T.role('friend', inner())),
      () => T.spawn(bear, action(random, depth - 1, true)),
    ]
    return depth === 0 || random(3) === 0 ? leaf(random, isSpawned) : makers[random(makers.length)]()
  }

  return action
}
