import { addComponent, addEntity, entityExists, removeComponent, removeEntity } from 'bitecs'
import { by, cancelTween, finishTween, getDuration, pauseTween, playTween, sequence, to } from 'bitecs-tween'
import { createSchemeLibrary, getAnimation, getEffect, playEffect, queueEffect } from 'bitecs-tween/scheme'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { effect, group, makeStage, problemsOf, single } from './stage'

const SLIDE = effect('slide', 'frame 1000', 'move horizontal;2;5')
const SHOW = `<animation id="7"><group type="serial">
  ${single('image="set:fx animation:puff" clip="true" from="win:Hud/Slot"', 'frame 1000', 'move vertical;1;4')}
  <group>${single('', 'frame 1000', 'times 1')}${single('image="long"', 'frame 100', 'jmp_frame', 'times 20')}</group>
</group></animation>`

describe('an effect', () => {
  test('takes the ordinary options, and leaves its entity', () => {
    const { world, eid, play, tick, get } = makeStage(SLIDE)
    const target = addEntity(world)
    const onComplete = vi.fn()
    play('slide', { delay: 1, speed: 2, target, data: 'mine', onComplete, from: { x: 100, y: 7 } })
    tick(1.5)
    expect([get('x'), get('x', target), get('y', target)]).toEqual([0, 105, 7])
    tick(0.5)
    expect(onComplete.mock.calls).toEqual([[world, eid, 'mine']])
    expect(entityExists(world, target)).toBe(true)
    expect(() => play('slide', { dellay: 1 })).toThrow("Did you mean 'delay'?")
  })

  test('queues, and nests in code', () => {
    const { world, eid, library, tick, get, spawned } = makeStage(SLIDE + SHOW)
    queueEffect(world, eid, library, 'slide')
    queueEffect(world, eid, library, 'slide')
    tick(3)
    expect(get('x')).toBe(15)
    const both = sequence(getEffect(library, 'slide'), getAnimation(library, 7))
    playTween(world, 0, both, { target: eid })
    tick(10)
    expect([getDuration(both), spawned.length]).toEqual([5, 3])
  })

  test('is compiled once, however often it plays', () => {
    const nudge = vi.fn(() => by([], 1, { duration: 1 }))
    const frameCount = vi.fn(() => 4)
    const xml = `${effect(1, 'nudge', 'jmp_frame')}<animation id="1">${single('', 'nudge')}</animation>`
    const { play, animate, tick, library } = makeStage(xml, { strategies: { nudge }, frameCount })
    for (let i = 0; i < 10_000; i++) {
      play(1)
      animate(1, { from: { x: i, y: 0 } })
      tick(1)
    }
    expect([nudge.mock.calls.length, frameCount.mock.calls.length]).toEqual([2, 1])
    expect(getEffect(library, 1)).toBe(getEffect(library, '1'))
  })

  test('has an id apart from the animations, which is a number or any name', () => {
    const xml = ['007', '__proto__', 'constructor', '光']
      .map((id) => effect(id, 'move horizontal;1;1'))
      .join('')
    const { play, tick, get, warnings, spawned } = makeStage(xml + SHOW)
    for (const id of [7, '7', '__proto__', 'constructor', '光', 'toString']) tick(play(id) && 1)
    expect([get('x'), warnings.length, spawned]).toEqual([5, 1, []])
    expect(() => play(undefined)).toThrow('id must be a name or a number, but is undefined.')
  })
})

describe('an animation', () => {
  test('makes each entity when its turn comes, and removes it when it ends', () => {
    const { animate, tick, spawned, extras, get, log } = makeStage(SHOW)
    animate(7, { data: 'sword' })
    expect(spawned).toEqual([
      { eid: 2, single: { image: 'set:fx animation:puff', clip: true, from: 'win:Hud/Slot' }, data: 'sword' },
    ])
    tick(0.5)
    expect(get('y', 2)).toBe(2)
    tick(0.5)
    expect(spawned[1].single).toStrictEqual({ image: undefined, clip: false, from: undefined })
    expect(extras().sort()).toEqual([3, 4])
    tick(1.5)
    expect([extras(), get('frame', 4)]).toEqual([[4], 15])
    tick(0.5)
    expect([extras(), log]).toEqual([[], ['complete']])
  })

  test("starts its entities at the caller's point", () => {
    const { animate, tick, spawned, get } = makeStage(SHOW)
    animate(7, { from: { x: 30, y: 40 } })
    expect([get('x', 2), get('y', 2)]).toEqual([30, 40])
    tick(1)
    expect(spawned.map(({ eid }) => get('y', eid))).toEqual([44, 40, 40])
  })

  test.each([
    ['cancelled', ({ world }, handle) => cancelTween(world, handle), 'cancelled'],
    ['finished', ({ world }, handle) => finishTween(world, handle), 'complete'],
    ['jumped over', ({ tick }) => tick(1000), 'complete'],
    [
      'robbed of an entity',
      ({ world, extras, tick }) => removeEntity(world, extras()[0]) ?? tick(9),
      'complete',
    ],
  ])('leaves nothing behind when it is %s', (_, end, ending) => {
    for (const time of [0, 0.5, 1, 2.5]) {
      const stage = makeStage(SHOW)
      const handle = stage.animate(7)
      stage.tick(time)
      end(stage, handle)
      stage.tick(0)
      expect([stage.extras(), stage.log]).toEqual([[], [ending]])
    }
  })

  test('needs spawn, and from needs x and y', () => {
    expect(() => makeStage(SHOW, { spawn: undefined }).animate(7)).toThrow('needs the option spawn')
    const { play } = makeStage(effect(1, 'times 1'), { fields: {} })
    expect(() => play(1, { from: { x: 0, y: 0 } })).toThrow('needs x and y')
  })
})

describe('while its entity is hidden', () => {
  const Hidden = {}

  test('by a tag, an effect waits, and other tweens do not', () => {
    const { world, eid, play, tick, get, log, Position } = makeStage(SLIDE, { hidden: Hidden })
    addComponent(world, eid, Hidden)
    play('slide')
    playTween(world, eid, to(Position, { y: 3 }, { duration: 1 }))
    tick(9)
    expect([get('x'), get('y')]).toEqual([0, 3])
    removeComponent(world, eid, Hidden)
    tick(1)
    addComponent(world, eid, Hidden)
    tick(9)
    expect([get('x'), log]).toEqual([5, []])
    removeComponent(world, eid, Hidden)
    tick(1)
    expect([get('x'), log]).toEqual([10, ['complete']])
  })

  test.each([playEffect, queueEffect])('an effect that is played then starts when it shows', (begin) => {
    const xml = effect('a', 'event name="whoosh"', 'fade 0.5;1;1', 'tween field="x" by="10" duration="1"')
    const { world, eid, library, tick, get, log, Position } = makeStage(xml, { hidden: Hidden })
    addComponent(world, eid, Hidden)
    begin(world, eid, library, 'a', { onStart: () => log.push('start'), onComplete: () => log.push('end') })
    tick(9)
    expect([get('alpha'), log]).toEqual([0, []])
    Position.x[eid] = 100
    removeComponent(world, eid, Hidden)
    tick(0.5)
    expect([get('x'), log]).toEqual([105, ['start', 'whoosh']])
    tick(0.5)
    expect([get('x'), log]).toEqual([110, ['start', 'whoosh', 'end']])
  })

  test("by a function, it is the target that counts, and the game's own pause outlasts it", () => {
    const hidden = new Set()
    const { world, play, tick, get } = makeStage(SLIDE, { hidden: (_world, eid) => hidden.has(eid) })
    const target = addEntity(world)
    const handle = play('slide', { target })
    tick(1)
    hidden.add(target)
    tick(0.5)
    pauseTween(world, handle)
    hidden.clear()
    tick(0.5)
    expect(get('x', target)).toBe(5)
  })
})

describe('an id that is not in the library', () => {
  test('warns once, and completes on the next tick, hidden or not', () => {
    const { play, animate, tick, log, warnings } = makeStage(SLIDE, { hidden: () => true })
    play('slid')
    play('slid', { to: { x: 1, y: 1 } })
    animate('slide')
    expect(log).toEqual([])
    tick(0.016)
    expect(log).toEqual(['complete', 'complete', 'complete'])
    expect(warnings).toEqual([
      "The scheme library has no effect 'slid'. Did you mean 'slide'?",
      "The scheme library has no animation 'slide'. It has an effect with that id.",
    ])
  })

  test('warns on the console by default', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    onTestFinished(() => warn.mockRestore())
    makeStage('', { onWarning: undefined }).play(5)
    expect(warn.mock.calls).toEqual([["The scheme library has no effect '5'."]])
  })

  test('throws in a strict library', () => {
    const { play, tick, log } = makeStage(SLIDE, { strict: true })
    expect(() => play(5)).toThrow("no effect '5'")
    tick(1)
    expect(log).toEqual([])
  })
})

describe("a game's own", () => {
  const Spin = { angle: new Float64Array(8) }
  const turn = (degrees, duration) => by(Spin, { angle: degrees }, { duration })

  test('strategies read params, attributes and ticks, and may be open', () => {
    const strategies = {
      Turn(step) {
        step.nameParams('steps')
        return turn(step.value('degrees'), step.number('steps', 'count') * step.tick)
      },
      spin: () => ({ lasting: (seconds) => turn(seconds * 10, seconds), once: () => turn(1, 1) }),
    }
    const xml =
      effect(1, 'frame 500', 'turn param="4" degrees="$far"') + effect(2, 'spin', 'wait duration="3"')
    const { play, tick, eid, load } = makeStage(xml, { strategies })
    play(1, { params: { far: 90 } })
    tick(1)
    expect(Spin.angle[eid]).toBe(45)
    play(2)
    tick(9)
    expect(Spin.angle[eid]).toBe(75)
    expect(problemsOf(() => load(effect(1, 'turn param="x" degres="1"')))).toEqual([
      '1:19: turn needs the attribute degrees.',
      "1:39: turn's 'steps' must be a whole number, 0 or more, but is 'x'.",
      "1:49: Unknown attribute 'degres'. Did you mean 'degrees'?",
    ])
  })

  test('strategies replace any that is built in', () => {
    const strategies = {
      frame: (step) => step.nameParams('fps') ?? { tick: 1 / step.number('fps', 'positive') },
      fade: (step) => step.nameParams('steps') ?? turn(1, step.number('steps') * step.tick),
    }
    expect(makeStage(effect(1, 'fade 6', 'frame 2'), { strategies }).duration(1)).toBe(3)
  })

  test('strategies that throw or give nothing are problems of their element', () => {
    const strategies = { sulk: () => JSON.parse('{'), shrug: () => {}, junk: () => ({}) }
    const problems = problemsOf(() => makeStage(group('id="1"', 'sulk', 'shrug', 'junk'), { strategies }))
    expect(problems).toEqual(
      [/JSON/, /'shrug' must give an action/, /must be an action/].map((each) => expect.stringMatching(each)),
    )
  })

  test('paths go by name or code', () => {
    const Track = { x: new Float64Array(8) }
    const rail = (step, duration) =>
      to(Track, { x: step.has('amount') ? step.number('amount') : step.end.x }, { duration })
    const xml = effect(1, 'move Rail;3;12') + effect(2, 'move 9;3') + effect(3, 'move 6;3;5')
    const { play, tick, eid } = makeStage(xml, { paths: { rail, 9: rail, parabola: rail } })
    expect([1, 2, 3].map((id) => tick(play(id, { to: { x: 40, y: 0 } }) && 1) ?? Track.x[eid])).toEqual([
      12, 40, 5,
    ])
  })
})

test.each([
  [{ feilds: {} }, "Unknown option 'feilds'. Did you mean 'fields'?"],
  [{ fields: { x: [{ x: [] }, 'z'] } }, "fields.x: Unknown field 'z'"],
  [{ fields: { x: new Float32Array(1) } }, 'fields.x must be a component and its key'],
  [{ spawn: 1 }, 'spawn must be a function, but is 1.'],
  [{ hidden: true }, 'hidden must be a component or a function'],
  [{ strict: 'yes' }, 'strict must be a boolean'],
  [{ paths: { a: 1 } }, 'paths.a must be a function'],
  [{ eases: { soft: 'quadOt' } }, "eases.soft: Unknown ease 'quadOt'"],
  [{ values: { far: 'far' } }, 'values.far: '],
])('a library refuses the options %j', (options, message) => {
  expect(() => createSchemeLibrary(options)).toThrow(message)
})

test('a play refuses what is not a library', () => {
  const { world, eid } = makeStage()
  expect(() => playEffect(world, eid, 5, 1)).toThrow(
    'library must be the result of createSchemeLibrary, but is 5.',
  )
})

test('an effect that is played on a hidden entity keeps its delay', () => {
  let isHidden = true
  const { play, tick, get } = makeStage(SLIDE, { hidden: () => isHidden })
  play('slide', { delay: 1 })
  tick(9)
  isHidden = false
  tick(1.5)
  expect(get('x')).toBe(2.5)
})

test('an effect asks for the end point that one which it uses needs', () => {
  const { play } = makeStage(effect('inner', 'move line;3') + effect('outer', 'use effect="inner"'))
  expect(() => play('outer')).toThrow("The effect 'outer' moves to an end point. Pass { to: { x, y } }.")
})
