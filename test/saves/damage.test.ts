import { cancelAllTweens, countTweens, loadTweens, resumeClock, saveTweens, updateTweens } from 'bitecs-tween'
import { describe, expect, test } from 'vitest'
import { mutate, pack, reseal, unpack } from './forge'
import { makeRandom } from './random'
import { makeScene } from './scene'
import { makeGame } from './stage'

const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 1)
const RUNS = Number(process.env.FUZZ_RUNS ?? 40)

/** A save of one tween, and a check that some bytes are refused by a game that goes on as it was. */
function makeTrial() {
  const [from, into] = [makeGame(), makeGame(5)]
  from.play(from.a, from.toX(10))
  into.play(into.a, into.toX(-10))
  const before = into.save()
  return {
    bytes: from.save(),
    refuses(bytes, cause) {
      expect(() => into.load(from, bytes)).toThrow(cause)
      expect(into.save()).toEqual(before)
    },
  }
}

describe('a save is refused with its cause, and the world is unchanged', () => {
  test('if it is cut short anywhere', () => {
    const { bytes, refuses } = makeTrial()
    for (let length = 0; length < bytes.length; length++)
      refuses(bytes.subarray(0, length), 'The save is cut short')
  })

  test('if any bit of it is flipped', () => {
    const { bytes, refuses } = makeTrial()
    for (let bit = 0; bit < bytes.length * 8; bit++)
      refuses(
        bytes.map((byte, i) => (i === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte)),
        /damaged|cut short|later version|not a save/,
      )
  })

  test('if it is no save, has more after its end, or is from a later version', () => {
    const { bytes, refuses } = makeTrial()
    refuses(JSON.stringify([...bytes]), 'bytes must be a Uint8Array from saveTweens')
    refuses(new TextEncoder().encode('<!doctype html><title>Not found</title>'), 'The bytes are not a save')
    refuses(Buffer.concat([bytes, Buffer.of(0, 0)]), '2 bytes follow its end')
    refuses(reseal(bytes.with(4, 2)), 'The save has format 2, from a later version')
  })

  test('past the limits of size and nesting', () => {
    const { bytes, refuses } = makeTrial()
    const { table, numbers } = unpack(bytes)
    refuses(new Uint8Array(2 ** 26 + 1), 'past the limit of 64 MiB')
    refuses(pack({ table: '['.repeat(1e6), numbers }), 'nests deeper than the limit of 64')
    const nest = (count, entryOf) => [
      ...table,
      ['wait', { duration: 1 }],
      ...Array.from({ length: count }, (_, i) => entryOf({ $: table.length + 1 + i })),
    ]
    refuses(
      pack({ table: nest(1000, (inner) => ['sequence', { actions: [inner] }]), numbers }),
      'Actions nest at most 1000 deep',
    )
    refuses(
      pack({ table: nest(40, (inner) => ['sequence', { actions: [inner, inner] }]), numbers }),
      'more parts than the save has numbers for',
    )
  })

  test('if a count in it is larger than itself', () => {
    const { bytes, refuses } = makeTrial()
    const { table, numbers } = unpack(bytes)
    // The counts of its speeds, morphs, rigs and tweens.
    for (const place of [2, 3, 4, 5])
      refuses(
        pack({ table, numbers: numbers.with(place, 2 ** 31 - 1) }),
        'a list in it is longer than itself',
      )
  })

  test.each([
    ['constructor'],
    ['toString'],
    ['__proto__'],
    ['onCancel', 'call'],
    ['Position', 'hasOwnProperty'],
  ])('if a name is no own key: %s', (...path) => {
    const { bytes, refuses } = makeTrial()
    const { table, numbers } = unpack(bytes)
    const renamed = table.map((entry) => (entry[1]?.[0] === 'onComplete' ? ['name', path] : entry))
    refuses(
      pack({ table: renamed, numbers }),
      `The save needs '${path.join('.')}', which is missing from names.`,
    )
  })

  test('if a field leads to a prototype', () => {
    const { bytes, refuses } = makeTrial()
    const { table, numbers } = unpack(bytes)
    const changed = table.map((entry) =>
      entry[0] === 'field' ? ['field', entry[1], ['__proto__', 'x']] : entry,
    )
    refuses(pack({ table: changed, numbers }), "a field's path must be")
  })
})

test('a save that is taken apart as the docs say, and put together again, loads', () => {
  const [from, into] = [makeGame(), makeGame(5)]
  from.play(from.a, from.toX(10 / 3))
  into.load(from, pack(unpack(from.save())))
  into.tick(1)
  expect(into.x()).toBe(10 / 3)
})

/** What JavaScript throws when the reader or the engine has trusted too much. */
const CRASH =
  /Cannot (read|destructure|set)|is not (a function|iterable)|Maximum call|Invalid (array|typed)|outside the bounds/

test('a forged save is refused and changes nothing, or leaves a world that works', () => {
  const outcomes = new Set()
  for (let seed = FIRST_SEED; seed < FIRST_SEED + RUNS; seed++) {
    const random = makeRandom(seed)
    const program = Array.from({ length: 8 + random(25) }, () => random(1e9))
    const play = () => {
      const game = makeScene().begin()
      for (const operation of program) game.step(operation)
      return game
    }
    let game = play()
    const save = () => saveTweens(game.world, { names: game.names })
    const bytes = save()
    for (let trial = 0; trial < 25; trial++) {
      try {
        loadTweens(game.world, mutate(bytes, random), { names: game.names })
      } catch ({ message }) {
        expect(message, `seed ${seed}`).not.toMatch(CRASH)
        expect(Buffer.compare(save(), bytes), `seed ${seed}`).toBe(0)
        outcomes.add('refused')
        continue
      }
      const { world, columns, errors } = game
      const values = () => columns.flatMap((column) => [...column.slice(0, 64)])
      for (let i = 0; i < 3; i++) updateTweens(world, 0.2)
      save()
      while (cancelAllTweens(world)) updateTweens(world, 0)
      const last = values()
      resumeClock(world, 'default')
      updateTweens(world, 0.3)
      expect(
        errors.filter(({ message }) => CRASH.test(message)),
        `seed ${seed}`,
      ).toEqual([])
      expect([last.every(Number.isFinite), values(), countTweens(world).total], `seed ${seed}`).toEqual([
        true,
        last,
        0,
      ])
      outcomes.add('loaded')
      game = play()
    }
  }
  expect([...outcomes].sort()).toEqual(['loaded', 'refused'])
})
