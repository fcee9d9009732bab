// One action that has two names for a number, against the same action with one name.
import { addEntity, createWorld } from 'bitecs'
import {
  addRig,
  by,
  clip,
  createClip,
  from,
  loadTweens,
  parallel,
  playTween,
  queueTween,
  repeat,
  restoreTweens,
  role,
  saveTweens,
  seekTween,
  sequence,
  setTweenSpeed,
  snapshotTweens,
  spring,
  to,
  updateTweens,
  wait,
} from 'bitecs-tween'
import { describe, expect, test } from 'vitest'

/** Each gives two ways of making a step from its component. */
const NAMES = {
  'an array of objects and the object': ({ Sprites, sprite }) => [
    (make) => make(Sprites),
    (make) => make(sprite),
  ],
  'the object and an array of objects': ({ Sprites, sprite }) => [
    (make) => make(sprite),
    (make) => make(Sprites),
  ],
  'two arrays of objects': ({ Sprites, Views }) => [(make) => make(Sprites), (make) => make(Views)],
  'the target and a role': ({ Position }) => [
    (make) => make(Position),
    (make) => role('one', make(Position)),
  ],
  'two roles': ({ Position }) => [
    (make) => role('one', make(Position)),
    (make) => role('other', make(Position)),
  ],
  'an object in two roles': ({ sprite }) => [
    (make) => role('one', make(sprite)),
    (make) => role('third', make(sprite)),
  ],
}

const goTo = (x, duration) => (component) => to(component, { x }, { duration })
const goBy = (x, duration) => (component) => by(component, { x }, { duration })
const series = (a, b) => sequence(a(goTo(10, 0.3)), wait(0.1), b(goTo(4, 0.3)), a(goBy(3, 0.2)))
const overlap = (a, b) => parallel(a(goTo(10, 0.8)), sequence(wait(0.3), b(goTo(-4, 0.3))))
const keysOf = (component, values) =>
  createClip({ channels: [{ component, fields: 'x', times: [0, 0.5], values }] })
const blend = (a, b, keys) =>
  parallel(
    a((component) => clip(keys(component, [3, 6]))),
    sequence(
      wait(0.2),
      b((component) => clip(keys(component, [-2, 9]))),
      a(goBy(1, 0.2)),
    ),
  )

const ACTIONS = {
  blend,
  'a yoyo of a blend': (...ways) => repeat(blend(...ways), { yoyo: true, times: 2 }),
  'a yoyo of a step under a blend': (a, b, keys) =>
    repeat(parallel(a(goTo(7, 0.3)), blend(a, b, keys)), { yoyo: true, times: 2 }),
  'a yoyo of a clip beside another field': (a, b, keys) =>
    parallel(
      a(goTo(-1, 0.1)),
      sequence(
        wait(0.05),
        repeat(
          parallel(
            b((component) => clip(keys(component, [0, -5]))),
            b((component) => to(component, { y: 2 }, { duration: 0.5 })),
          ),
          { yoyo: true, times: 2 },
        ),
      ),
    ),
  series,
  overlap,
  'a yoyo of a series': (a, b) => repeat(series(a, b), { yoyo: true, times: 2, gap: 0.1 }),
  'a yoyo of an overlap': (a, b) => repeat(overlap(a, b), { yoyo: true, times: 2 }),
  'a repeat': (a, b) => repeat(sequence(wait(0.1), a(goTo(10, 0.2)), b(goTo(4, 0.2))), { times: 3 }),
  'a repeat that accumulates': (a, b) =>
    repeat(sequence(a(goBy(1, 0.2)), b(goBy(2, 0.2))), { times: 3, accumulate: true }),
  'there and back': (a, b) => sequence(a(goTo(10, 0.8)), b(goTo(1, 0.3))),
  'a spring': (a, b) =>
    sequence(
      a(goTo(10, 0.4)),
      b((component) => spring(component, { x: 2 }, { duration: 0.5 })),
    ),
  entrances: (a, b) =>
    sequence(
      wait(0.2),
      a((component) => from(component, { x: -5 }, { duration: 0.3 })),
      b((component) => to(component, { x: { from: 7, to: 8 } }, { duration: 0.3 })),
    ),
}

function newGame(kind) {
  const world = createWorld()
  const [third, eid] = [addEntity(world), addEntity(world)]
  const sprite = { x: 1, y: 0 }
  const parts = {
    sprite,
    Sprites: [],
    Views: [],
    Position: { x: new Float64Array(4).fill(1), y: new Float64Array(4) },
  }
  parts.Sprites[eid] = parts.Views[eid] = sprite
  const endings = []
  const names = { ...parts, onEnd: (_world, _eid, _data, ending) => endings.push(ending) }
  const options = { roles: { one: eid, other: eid, third }, onEnd: names.onEnd }
  const read = () => sprite.x + parts.Position.x[eid] - 1
  const watch = (ticks) => [
    read(),
    ...Array.from({ length: ticks }, () => updateTweens(world, 1 / 60) && read()),
  ]
  const [a, b] = NAMES[kind](parts)
  const play = (action, more?) => playTween(world, eid, action, { ...options, ...more })
  const keys = (component, values) => {
    names[`keys ${values}`] = keysOf(component, values)
    return names[`keys ${values}`]
  }
  return { world, eid, names, options, endings, a, b, keys, play, watch }
}

const closeTo = (values) => values.map((value) => expect.closeTo(value, 9))

const USES = {
  'plays alike': ({ play, watch }, action) => play(action) && watch(130),
  'is held alike': ({ play, watch }, action) => play(action, { hold: true, delay: 0.1 }) && watch(130),
  'plays backwards alike': ({ play, watch }, action) => play(action, { speed: -1 }) && watch(130),
  'is sought alike': ({ world, play, watch }, action) => {
    const handle = play(action, { keep: true })
    return [0.75, 0.1, 0.5, 0.35, 1.25, 0, 0.65, 9, 0.2].flatMap((time) => {
      seekTween(world, handle, time)
      return watch(8)
    })
  },
  'turns round alike': ({ world, play, watch }, action) => {
    const handle = play(action, { keep: true })
    return [44, 31, 60, 130].flatMap((ticks, i) => {
      const values = watch(ticks)
      setTweenSpeed(world, handle, i % 2 ? 1 : -1)
      return values
    })
  },
  'is taken over alike': ({ a, play, watch }, action) => {
    play(action)
    watch(13)
    play(a((component) => from(component, { x: 20 }, { duration: 0.1 })))
    return watch(130)
  },
  'goes on alike from a snapshot and from a save': ({ world, names, play, watch }, action) => {
    play(action)
    watch(27)
    const [x, column] = [names.sprite.x, names.Position.x.slice()]
    const [snapshot, bytes] = [snapshotTweens(world), saveTweens(world, { names })]
    return [() => loadTweens(world, bytes, { names }), () => restoreTweens(world, snapshot)].flatMap(
      (goBack) => {
        watch(9)
        names.sprite.x = x
        names.Position.x.set(column)
        goBack()
        return watch(110)
      },
    )
  },
}

describe.each(Object.keys(NAMES))('by %s', (kind) => {
  describe.each(Object.keys(ACTIONS))('%s', (name) => {
    test.each(Object.keys(USES))('%s', (use) => {
      const [one, two] = [newGame(kind), newGame(kind)]
      const values = USES[use](one, ACTIONS[name](one.a, one.a, one.keys))
      expect(USES[use](two, ACTIONS[name](two.a, two.b, two.keys))).toEqual(closeTo(values))
      expect(two.endings).toEqual(one.endings)
    })
  })

  test('a queue holds the first entrance alone', () => {
    const run = (isTwo) => {
      const { world, eid, options, a, b, watch } = newGame(kind)
      for (const [way, x] of [
        [a, -5],
        [isTwo ? b : a, 9],
      ]) {
        const enter = way((component) => from(component, { x }, { duration: 0.2 }))
        queueTween(world, eid, enter, { ...options, hold: true, delay: 0.1 })
      }
      return watch(45)
    }
    expect(run(true)).toEqual(closeTo(run(false)))
    expect(run(true).at(-1)).toBe(1)
  })
})

test.each(Object.keys(USES))("a clip on a rig's component and a step on that: it %s", (use) => {
  const run = (isByName) => {
    const game = newGame('the target and a role')
    const { Position } = game.names
    addRig(game.world, game.eid, { nodes: [], components: { place: Position } })
    const walk = clip(game.keys(isByName ? 'place' : Position, [3, 6]))
    return USES[use](game, sequence(goTo(10, 0.3)(Position), walk, goBy(2, 0.2)(Position)))
  }
  expect(run(true)).toEqual(closeTo(run(false)))
})

describe.each(Object.keys(USES))('a role inside itself %s', (use) => {
  test.each(Object.keys(ACTIONS))('in %s', (name) => {
    const run = (isNested) => {
      const game = newGame('the target and a role')
      return USES[use](game, role('one', ACTIONS[name](game.a, isNested ? game.b : game.a, game.keys)))
    }
    expect(run(true)).toEqual(closeTo(run(false)))
  })
})

test('hold shows no step that comes after a role on its field', () => {
  const { a, b, play, watch } = newGame('the target and a role')
  const later = a((component) => from(component, { x: 50 }, { duration: 1 }))
  play(sequence(b(goTo(10, 1)), later), { hold: true })
  expect([watch(0)[0], watch(30).at(-1)]).toEqual(closeTo([1, 5.5]))
})

test('entities that share an object keep it from each other in their roles', () => {
  const { world, eid, names, options, endings, play, watch } = newGame('two arrays of objects')
  const { Sprites, sprite } = names
  Sprites[options.roles.third] = sprite
  play(parallel(role('one', goTo(10, 1)(Sprites)), role('third', goTo(20, 2)(Sprites))))
  watch(6)
  playTween(world, eid, goTo(3, 0.1)(Sprites))
  expect([watch(130).at(-1), endings]).toEqual([20, ['completed']])
})

test('names that a swapped object has parted leave no row behind', () => {
  const { eid, names, a, b, play, watch } = newGame('an array of objects and the object')
  play(parallel(sequence(a(goTo(-3, 0.5)), wait(0.1), b(goTo(-2, 0.5))), b(goTo(4, 0.2))), { speed: -1 })
  const other = { x: 1 }
  names.Sprites[eid] = other
  watch(90)
  names.sprite.x = other.x = 77
  expect([watch(2).at(-1), other.x]).toEqual([77, 77])
})

test('one step may not move a number by two ways', () => {
  const { names, play } = newGame('two arrays of objects')
  const both = to(names, { Sprites: { x: 1 }, sprite: { x: 2 } }, { duration: 1 })
  expect(() => play(both)).toThrow('twice, by two names')
})
