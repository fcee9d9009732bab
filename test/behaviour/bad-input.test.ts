import { addEntity, getEntityComponents, removeEntity } from 'bitecs'
import {
  call,
  cancelTween,
  cancelTweens,
  configureTweens,
  getClockTime,
  isTweening,
  parallel,
  param,
  playTween,
  queueTween,
  repeat,
  sequence,
  to,
  updateTweens,
  wait,
} from 'bitecs-tween'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'

const Thing = { x: new Float32Array(4), alpha: new Float32Array(4), scale: { x: [] }, speed: 'fast' }
const second = { duration: 1 }
const eased = (ease) => () => to(Thing, { x: 1 }, { duration: 1, ease })

test.each([
  [() => to(Thing, { alpah: 1 }, second), /Unknown field 'alpah'. Did you mean 'alpha'/],
  [() => to(Thing, { toString: 1 }, second), /Unknown field 'toString'/],
  [() => to(Thing, { speed: 1 }, second), /'speed' must be a number, an array .* accessor, but is 'fast'/],
  [() => to(Thing, { scale: 1 }, second), /'scale' must be an object that names its fields, but is 1/],
  [() => to(Thing, { x: Number.NaN }, second), /'x' must be a finite number, but is NaN/],
  [() => to(Thing, { x: '5' }, second), /'x' must be a number, a column, a param or a function, but is '5'/],
  [() => to(Thing, { x: undefined }, second), /'x' .* is undefined/],
  [() => to(Thing, { x: { to: 1, by: 1 } }, second), /not both to and by/],
  [() => to(Thing, { x: { ease: 'quadIn' } }, second), /Give it from, to or by/],
  [() => to(Thing, { x: { form: 1 } }, second), /Did you mean 'from'/],
  [() => to(Thing, {}, second), /names no field/],
  [() => to(undefined, { x: 1 }, second), /component must be/],
  [() => to(Thing, { x: 1 }, 1), /options must be an object such as { duration }, but is 1/],
  [() => to(Thing, { x: 1 }, {}), /duration must be .* is undefined/],
  [() => to(Thing, { x: 1 }, { duration: -1 }), /duration must be .* 0 or more, but is -1/],
  [
    () => to(Thing, { x: 1 }, { duration: 1, easing: 'quadIn' }),
    /Unknown option 'easing'. Did you mean 'ease'/,
  ],
  [eased('quadout'), /Unknown ease 'quadout'. Did you mean 'quadOut'/],
  [eased('constructor'), /Unknown ease/],
  [eased(3), /ease must be a name/],
  [eased('cubic-bezier(2, 0, 1, 1)'), /x1 and x2 from 0 to 1/],
  [eased('cubic-bezier(0, 0, 1)'), /cubic-bezier\(x1, y1, x2, y2\)/],
  [eased('steps(0)'), /steps\(count/],
  [eased('steps(1, jump-none)'), /steps\(count/],
  [eased('linear(1)'), /two stops or more/],
  [eased('linear(0, , 1)'), /two stops or more/],
  [eased('backOut(x)'), /backOut\(overshoot\)/],
  [eased('elasticOut(1, 0)'), /period above 0/],
  [() => wait(Number.NaN), /duration .* is NaN/],
  [() => wait(Infinity), /duration must be a finite/],
  [() => call(3), /must be a function, but is 3/],
  [() => param(''), /param's name/],
  [() => sequence(wait(1), () => {}), /Argument 2 of sequence must be an action, such as call\(fn\)/],
  [() => parallel([wait(1)]), /Argument 1 of parallel/],
  [() => repeat(wait(1), { times: 1.5 }), /times must be a whole number/],
  [() => repeat(wait(1), { times: 0 }), /1 or more/],
  [() => repeat(wait(1), { gap: -1 }), /gap must be/],
  [() => repeat(wait(1), { yoyo: true, accumulate: true }), /both yoyo and accumulate/],
  [
    () =>
      repeat(
        sequence(
          call(() => {}),
          wait(0),
        ),
      ),
    /endless repeat of no length/,
  ],
])('a bad action is refused as it is made: %#', (make, message) => {
  expect(make).toThrow(message)
})

onBothBackends('bad arguments', (newGame) => {
  const short = new Float32Array(1)
  const cases = [
    [wait(param('t')), undefined, /param 't' is missing/],
    [wait(param('t')), { params: { t: -1 } }, /duration, from params.t, must be .* -1/],
    [to(Thing, { x: param('x') }, second), { params: { x: Infinity } }, /params.x, must be a finite number/],
    [repeat(wait(param('t'))), { params: { t: 0 } }, /endless repeat of no length/],
    [sequence(wait(1), to(short, 1, second)), undefined, /Entity 1 is past the end .* length 1/],
    [to(Thing, { x: short }, second), undefined, /past the end of the column that gives the value for 'x'/],
    [to([{}, { alpha: 1 }], { alpah: 1 }, second), undefined, /Did you mean 'alpha'/],
    [to([{}], { alpha: 1 }, second), undefined, /for entity 1 must be an object/],
    [to({ a: Thing.x, b: Thing.x }, { a: 1, b: 2 }, second), undefined, /twice/],
    [wait(1), { delay: -1 }, /delay must be/],
    [wait(1), { target: 9 }, /target is 9, but this world has no such entity/],
    [wait(1), { oncomplete() {} }, /Did you mean 'onComplete'/],
    [wait(1), { onCancel: 3 }, /onCancel must be a function/],
    [wait(1), () => {}, /options must be an object/],
    [{}, undefined, /action must be an action/],
  ]

  test.each(cases)(
    'are refused at once, also behind a queue, and change nothing: %#',
    (action, options, message) => {
      const { world, eid, play, queue, toX, tick, x, log, logged } = newGame()
      expect(() => play(action, options)).toThrow(message)
      expect([isTweening(world, eid), getEntityComponents(world, eid)]).toEqual([false, []])
      queue(toX(10), logged('good'))
      expect(() => queue(action, options)).toThrow(message)
      tick(1)
      expect([x(), log, isTweening(world, eid)]).toEqual([10, ['good'], false])
    },
  )

  test.each([-1, Number.NaN, Infinity, undefined, '1'])('a dt of %s moves nothing', (dt) => {
    const { world } = newGame()
    expect(() => updateTweens(world, dt)).toThrow(/dt must be a finite number of seconds, 0 or more/)
    expect(getClockTime(world)).toBe(0)
  })

  test('a dead entity, and something that is no world', () => {
    const { world, eid } = newGame()
    removeEntity(world, eid)
    expect(() => queueTween(world, eid, wait(1))).toThrow(/eid is 1, but this world has no such entity/)
    expect(() => playTween(eid, world, wait(1))).toThrow(/world must be a world/)
    expect(() => updateTweens({}, 1)).toThrow(/world must be a world/)
  })

  test('a handle for an entity, and the reverse', () => {
    const { world, eid, play } = newGame()
    const handle = play(wait(1))
    expect(() => cancelTween(world, eid)).toThrow(/not an entity id/)
    expect(() => cancelTween(world, undefined)).toThrow(/handle must be/)
    for (const misuse of [cancelTweens, isTweening, playTween]) {
      expect(() => misuse(world, handle, wait(1))).toThrow(/not a tween handle/)
    }
  })

  test('settings', () => {
    const { world } = newGame()
    expect(() => configureTweens(world, { backend: 'wasm' })).toThrow(
      /Unknown backend 'wasm'.*auto, simd, js/,
    )
    expect(() => configureTweens(world, { capacity: 1e9 })).toThrow(/capacity must be a whole number from 0/)
    expect(() => configureTweens(world, { onError: true })).toThrow(/onError must be a function/)
  })
})

onBothBackends('a fault found later', (newGame) => {
  const fail = () => {
    throw new Error('mine')
  }
  const faults = {
    'a source gives NaN': [({ toX }) => toX(() => Number.NaN), /from its function for entity 1, .* NaN/],
    'a source throws': [({ toX }) => toX(fail), /mine/],
    'a column has no number': [({ toX }) => toX([]), /from its column .* undefined/],
    'a column has NaN': [({ toX }) => toX(Float32Array.of(0, Number.NaN, 0)), /from its column .* NaN/],
    'a duration is negative': [({ toX }) => toX(1, Float32Array.of(0, -1)), /duration, from its column/],
    'an endless repeat turns out to have no length': [() => repeat(wait(() => 0)), /no length/],
    'the field holds NaN': [() => to([0, Number.NaN], 1, second), /start value .* NaN/],
    'an ease throws': [({ toX }) => toX(1, 9, fail), /mine/],
    'an ease gives NaN': [({ toX }) => toX(1, 9, () => Number.NaN), /result of the ease/],
    'an ease throws at its end': [({ toX }) => toX(1, 0.1, fail), /mine/],
    'a getter throws': [() => to({ get: fail, set() {} }, 1, second), /mine/],
    'a setter throws': [() => to({ get: () => 0, set: fail }, 1, second), /mine/],
  }

  test.each(Object.keys(faults).flatMap((name) => [0, 0.25].map((delay) => [name, delay])))(
    'cancels that tween alone and is reported once: %s, after %d s',
    (name, delay) => {
      const game = newGame()
      const { world, queue, toX, toY, tick, x, y, log, logged } = game
      const [make, message] = faults[name]
      const errors = []
      const neighbour = addEntity(world)
      configureTweens(world, { onError: (error) => errors.push(error.message) })
      playTween(
        world,
        neighbour,
        toX(10, 1, (t) => t),
      )
      queue(make(game), logged('bad', { delay }))
      queue(toY(1))
      tick(0.5)
      expect([x(), x(neighbour), log, errors]).toEqual([
        0,
        5,
        ['bad:error'],
        [expect.stringMatching(message)],
      ])
      tick(2)
      expect([y(), errors.length]).toEqual([1, 1])
    },
  )

  test('does not take a field from a sound tween', () => {
    const { Position, play, toX, tick, x } = newGame()
    play(toX(10))
    play(to(Position, { x: 0, y: fail }, second))
    expect(() => tick(0.5)).toThrow('mine')
    expect(x()).toBe(5)
  })
})
