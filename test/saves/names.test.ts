import { addEntity, createEntityIndex, createWorld, removeEntity, withVersioning } from 'bitecs'
import * as T from 'bitecs-tween'
import { describe, expect, test } from 'vitest'
import { makeGame } from './stage'

const SECOND = { duration: 1 }
const circular = []
circular.push(circular)

describe('a thing without a name', () => {
  const Other = { alpha: new Float32Array(9) }
  const keys = (Position) =>
    T.createClip({
      name: 'hop',
      channels: [{ component: Position, fields: 'x', times: [0, 1], values: [0, 1] }],
    })
  function lost() {
    return 1
  }

  test.each([
    ["the component { alpha } with the field 'alpha'", () => [T.to(Other, { alpha: 1 }, SECOND)]],
    ['the component { alpha }', () => [T.color(Other, { alpha: '#fff' }, SECOND)]],
    ["the accessor of 'gain'", () => [T.to({ gain: { get: () => 0, set() {} } }, { gain: 1 }, SECOND)]],
    ['the column of a source', ({ toX }) => [toX(Other.alpha)]],
    ["the function 'lost'", ({ toX }) => [toX(lost)]],
    [
      'the function () => 7',
      () => [
        T.sequence(
          T.wait(1),
          T.call(() => 7),
        ),
      ],
    ],
    [
      "the function 'lost', as an ease",
      ({ Position }) => [T.to(Position, { x: 1 }, { duration: 1, ease: lost })],
    ],
    ["the function 'lost', as onComplete", ({ toX }) => [toX(1), { onComplete: lost }]],
    ["the function 'lost', as onUpdate", ({ toX }) => [toX(1), { onUpdate: lost }]],
    ["the keys of the clip 'hop'", ({ Position }) => [T.clip(keys(Position))]],
    [
      'the data, which is not plain JSON (it has a Map)',
      ({ toX }) => [toX(1), { data: { seen: new Map() } }],
    ],
    ['the data, which is not plain JSON (it has NaN)', ({ toX }) => [toX(1), { data: [Number.NaN] }]],
    ['the data, which is not plain JSON (it contains itself)', ({ toX }) => [toX(1), { data: circular }]],
  ])('is refused with its tween: %s', (what, make) => {
    const game = makeGame()
    const handle = game.play(game.b, ...make(game))
    expect(game.save).toThrow(
      `The tween ${handle} of entity ${game.b} cannot be saved, because names lacks ${what}.`,
    )
  })

  test('is refused with its morph or rig', () => {
    const game = makeGame()
    T.addRig(game.world, game.a, { nodes: [game.b], components: { Other } })
    expect(game.save).toThrow(
      'The rig of entity 1 cannot be saved, because names lacks the component { alpha }.',
    )
    T.addMorph(game.world, game.b, T.createMorphMesh({ targets: [{}] }))
    expect(game.save).toThrow('The morph of entity 2 cannot be saved, because names lacks the mesh.')
  })

  test('does not matter in a tween that is left out', () => {
    const [from, into] = [makeGame(), makeGame()]
    from.play(from.a, from.toX(4))
    from.play(from.b, from.toX(lost))
    expect(into.load(from, from.save({ entities: [from.a] })).size).toBe(1)
  })
})

describe('a load is refused, and changes nothing', () => {
  test.each([
    ["The save needs 'onCancel', which is missing from names.", ({ names }) => delete names.onCancel],
    [
      'The save needs names.onCancel to be a function, but it is 5.',
      ({ names }) => Object.assign(names, { onCancel: 5 }),
    ],
    ["The save needs 'mesh'", (game) => ({ names: Object.create(game.names) })],
    [
      "the field 'x' must be a number or an array indexed by entity",
      ({ names }) => Object.assign(names, { Position: {} }),
    ],
    [
      "Entity 7 is past the end of the column of 'x'",
      ({ names }) => Object.assign(names, { Position: { x: new Float32Array(7) } }),
    ],
    ['The save has entity 2, which is missing from entityMap.', () => ({ entityMap: new Map([[1, 6]]) })],
    [
      'An entity of the save is 60, but this world has no such entity.',
      () => ({
        entityMap: new Map([
          [1, 6],
          [2, 60],
        ]),
      }),
    ],
    ['advance must be a finite number of seconds', () => ({ advance: -1 })],
    ['entityMap must be a Map', () => ({ entityMap: { 1: 6 } })],
    ['names must be an object', () => ({ names: undefined })],
    ["Unknown option 'entities'", () => ({ entities: [] })],
  ])('%s', (message, spoil) => {
    const [from, into] = [makeGame(), makeGame(5)]
    const names = { ...into.names, mesh: T.createMorphMesh({ targets: [{}] }) }
    from.names.mesh = into.names.mesh = names.mesh
    T.addClock(from.world, 'ui')
    T.addMorph(from.world, from.a, names.mesh)
    for (const eid of [from.a, from.b]) from.play(eid, from.toX(10))
    into.play(into.a, into.toX(-10))
    const before = into.save()
    const spoilt = spoil(into)
    const options = spoilt === true || spoilt === into.names ? {} : spoilt
    expect(() => into.load(from, from.save(), options)).toThrow(message)
    expect(into.save({ names })).toEqual(before)
    into.tick(1)
    expect([into.x(), into.log]).toEqual([-10, ['a completed']])
  })
})

/** Plays what `make` gives in one game, and gives another that has loaded it and played for half a second. */
function carry(make) {
  const [from, into] = [makeGame(), makeGame(5)]
  const [action, options] = make(from)
  make(into)
  from.play(from.a, action, options)
  into.load(from)
  into.tick(0.5)
  return into
}

test('things are found inside named objects and lists', () => {
  const { x, log } = carry((game) => {
    const tools = { goals: [new Float32Array(9).fill(8)], on: { start: () => game.log.push('start') } }
    Object.assign(game.names, { Position: undefined, Body: { position: game.Position }, tools })
    return [game.toX(tools.goals[0]), { delay: 0.25, onStart: tools.on.start }]
  })
  expect([x(), log]).toEqual([2, ['start']])
})

test('a bare column, and an array of objects, are components too', () => {
  const { names, a } = carry(({ names }) => {
    Object.assign(names, {
      alphas: new Float32Array(9),
      items: Array.from({ length: 9 }, () => ({ size: { to: 0, w: 0 } })),
    })
    return [T.parallel(T.to(names.alphas, 4, SECOND), T.to(names.items, { size: { w: 6 } }, SECOND))]
  })
  expect([names.alphas[a], names.items[a].size.w]).toEqual([2, 3])
})

test('a column that the game has replaced is saved as what replaced it', () => {
  const game = makeGame()
  game.play(game.a, T.to(game.Position, { y: 1 }, { duration: 0 }))
  game.play(game.a, game.toX(game.Position.y), { delay: 1 })
  game.Position.y = new Float64Array(128).fill(6)
  game.load(game)
  game.tick(2)
  expect(game.x()).toBe(6)
})

test('data is a copy if it is JSON, and itself if it has a name', () => {
  const seen = []
  const [plain, named, odd] = [{ list: [1, null, '"é\ud800'], $: 2 }, { score: 1 }, new Map()]
  const [from, into] = [makeGame(), makeGame(5)]
  for (const { names } of [from, into])
    Object.assign(names, { named, odd, onComplete: (_world, _eid, data) => seen.push(data) })
  for (const data of [plain, plain, named, odd, 0, null, ''])
    from.play(from.a, T.wait(1), { data, onComplete: from.names.onComplete })
  into.load(from)
  into.tick(1)
  expect(seen).toEqual([plain, plain, named, odd, 0, null, ''])
  expect([seen[0] === plain, seen[0] === seen[1], seen[2] === named]).toEqual([false, true, true])
})

describe('an action that has a name', () => {
  const withClosure = (game) => {
    game.names = Object.assign(game.names, {
      strike: T.sequence(
        game.toX(4, 0.25),
        T.call(() => game.log.push('hit')),
      ),
    })
    return [game.names.strike]
  }

  test('needs none for what is in it', () => {
    expect(carry(withClosure).log).toEqual(['hit', 'a completed'])
  })

  test('may be inside a named object', () => {
    const inObject = (game) => {
      game.names.moves = { strike: T.call(() => game.log.push('hit')) }
      return [T.sequence(T.wait(0.25), game.names.moves.strike)]
    }
    expect(carry(inObject).log).toEqual(['hit', 'a completed'])
  })

  test.each([
    ['fewer passes', ({ toX }) => T.repeat(toX(1), { times: 2 })],
    ['a number for a column', ({ toX }) => T.repeat(toX(1), { times: 5 })],
  ])('is refused for what it has by now: %s', (_, make) => {
    const [from, into] = [makeGame(), makeGame(5)]
    from.names.pace = T.repeat(from.toX(from.Position.y), { times: 5 })
    into.names.pace = make(into)
    from.play(from.a, from.names.pace)
    from.tick(3.5)
    expect(() => into.load(from)).toThrow('The save was made when names.pace had other')
  })

  test('is refused if it has other steps by now', () => {
    const [from, into] = [makeGame(), makeGame(5)]
    from.play(from.a, ...withClosure(from))
    into.names.strike = T.sequence(
      T.to(into.Position, { y: 4 }, SECOND),
      T.call(() => {}),
    )
    expect(() => into.load(from)).toThrow('The save was made when names.strike had other steps, fields')
  })
})

test('ids with versions are mapped as any other', () => {
  const [from, into] = [1, 3].map((removals) => {
    const world = createWorld(createEntityIndex(withVersioning(8)))
    for (let i = 0; i < removals * 70; i++) removeEntity(world, addEntity(world))
    return { world, eid: addEntity(world), x: new Float32Array(4) }
  })
  T.playTween(from.world, from.eid, T.to(from.x, 10, SECOND))
  const bytes = T.saveTweens(from.world, { names: { x: from.x } })
  const back = T.loadTweens(into.world, bytes, {
    names: { x: into.x },
    entityMap: new Map([[from.eid, into.eid]]),
  })
  T.loadTweens(into.world, T.saveTweens(into.world, { names: { x: into.x } }), { names: { x: into.x } })
  T.updateTweens(into.world, 0.5)
  expect([back.size, into.eid < 0, into.x[1]]).toEqual([1, true, 5])
})

test('an extension stands in for the names of what it makes', () => {
  const played = []
  const soundOf = (sound) => Object.assign(() => played.push(sound), { sound })
  T.addTweenExtension({
    name: 'sounds',
    describe: ({ sound }) => sound && [sound],
    make: ([sound]) => soundOf(sound),
  })
  carry(() => [T.sequence(T.wait(0.25), T.call(soundOf('thud')))])
  expect(played).toEqual(['thud'])
})

test('data inside a named object comes back as itself', () => {
  const [from, into] = [makeGame(), makeGame(5)]
  for (const { names } of [from, into])
    Object.assign(names, { items: { sword: { uses: 3 } }, use: (_world, _eid, item) => item.uses-- })
  from.play(from.a, T.wait(1), { data: from.names.items.sword, onComplete: from.names.use })
  into.load(from)
  into.tick(1)
  expect(into.names.items.sword.uses).toBe(2)
})

test.each([[['y', 'x']], [['x']]])('keys that have the channels %j by now are refused', (fields) => {
  const [from, into] = [makeGame(), makeGame(5)]
  const keysOf = ({ Position }, all) =>
    T.createClip({
      channels: all.map((key) => ({ component: Position, fields: key, times: [0, 1], values: [0, 8] })),
    })
  from.names.hop = keysOf(from, ['x', 'y'])
  into.names.hop = keysOf(into, fields)
  from.play(from.a, T.clip(from.names.hop))
  expect(() => into.load(from)).toThrow('The save was made when names.hop had other channels')
})
