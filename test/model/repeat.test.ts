import { finishTween } from 'bitecs-tween'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { onBothBackends } from '../support/game'
import { FIELDS, lengthOf } from './model'
import { expectNear, makeComponent, RUNS, repeats, toAction, trees, UNIT } from './trees'

onBothBackends('random repeats', (newGame) => {
  /** The fields in the middle of each unit of a tree's time, and at its end. */
  function record(tree) {
    const { eid, play, tick } = newGame()
    const Thing = makeComponent()
    const values = () => FIELDS.map((field) => Thing[field][eid])
    play(toAction(tree, Thing, () => {}))
    const frames = Array.from({ length: lengthOf(tree) }, (_, i) => {
      tick(i === 0 ? UNIT / 2 : UNIT)
      return values()
    })
    tick(UNIT)
    return { frames, end: values() }
  }

  test('replay the first pass: as it was, backwards, or shifted by the same again', () => {
    const short = repeats(trees('repeats', 'instants'), false).filter((tree) => lengthOf(tree) < 300)
    const property = fc.property(short, (tree) => {
      const first = record(tree.body).frames
      const { frames } = record(tree)
      const period = first.length + tree.gap
      for (let pass = 0; pass < tree.times; pass++) {
        const expected = tree.style === 'yoyo' && pass % 2 === 1 ? first.toReversed() : first
        expected.forEach((values, i) => {
          for (const f of FIELDS.keys()) {
            const shift =
              tree.style === 'accumulate' && pass > 0 ? pass * (frames[period][f] - first[0][f]) : 0
            expectNear(
              frames[pass * period + i][f],
              values[f] + shift,
              `pass ${pass}, unit ${i}, ${FIELDS[f]}`,
            )
          }
        })
      }
    })
    fc.assert(property, RUNS)
  })

  test('end where finishing them puts them', () => {
    const short = trees('repeats', 'instants').filter((tree) => lengthOf(tree) < 300)
    const property = fc.property(short, fc.nat(20), (tree, units) => {
      const { world, eid, play, tick } = newGame()
      const Thing = makeComponent()
      const handle = play(toAction(tree, Thing, () => {}))
      tick((units * UNIT) / 2)
      finishTween(world, handle)
      for (const [f, value] of record(tree).end.entries()) expectNear(Thing[FIELDS[f]][eid], value, FIELDS[f])
    })
    fc.assert(property, RUNS)
  })

  test('give the same values and callbacks however time is cut into ticks', () => {
    const plan = fc.record({
      tree: trees('repeats', 'endless', 'calls', 'instants'),
      delay: fc.nat(40),
      queued: fc.boolean(),
    })
    const cuts = fc.array(fc.integer({ min: 1, max: 150 }), { minLength: 1, maxLength: 4 })
    const property = fc.property(fc.array(plan, { minLength: 1, maxLength: 3 }), cuts, (plans, ticks) => {
      const [coarse, fine] = [1, 2].map(() => {
        const game = { ...newGame(), Thing: makeComponent() }
        plans.forEach(({ tree, delay, queued }, id) => {
          const action = toAction(tree, game.Thing, (call) => game.log.push(`${id} calls ${call}`))
          game[queued ? 'queue' : 'play'](action, game.logged(id, { delay: delay * UNIT }))
        })
        return game
      })
      for (const halves of ticks) {
        coarse.tick((halves * UNIT) / 2)
        fine.tick(UNIT / 2, halves)
        expect(coarse.log).toEqual(fine.log)
        for (const field of FIELDS)
          expectNear(coarse.Thing[field][coarse.eid], fine.Thing[field][fine.eid], field)
      }
    })
    fc.assert(property, RUNS)
  })
})
