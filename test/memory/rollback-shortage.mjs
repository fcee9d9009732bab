// Fails each allocation of a game of morphs, clips and snapshots in turn, and compares the game with one that had memory.
// Prints what went wrong.
import { allocations, SHORTAGE } from './allocations.mjs'

const { makeScenario } = await import('./rollback-scenario.mjs')

const [backend, failures] = [process.argv[2], Number(process.argv[3])]

/** These may report a shortage and end a tween with `error`. Any other call must do all of its work, or none. */
const MAY_FAIL_A_TWEEN = ['playTween', 'queueTween', 'updateTweens']

function play(game, from, to) {
  for (const { run } of game.calls.slice(from, to)) run()
  return game
}

/** What the game sees now, and after each call from `from` on, but for the many that start a tween. */
function playOn({ calls, look }, from) {
  const seen = [look()]
  for (const { name, run } of calls.slice(from)) {
    run()
    if (name !== 'playTween') seen.push(look())
  }
  return seen.join('\n')
}

/** Plays up to the call at `place`, and makes it with only so many allocations allowed. */
function starve(place, allowed) {
  const game = play(makeScenario(backend), 0, place)
  let thrown
  Object.assign(allocations, { made: 0, allowed, failures, failed: 0 })
  try {
    game.calls[place].run()
  } catch (error) {
    thrown = error
  }
  allocations.allowed = Infinity
  return { game, thrown, wasShort: allocations.failed > 0 }
}

const sequels = new Map()

/** How a game that never lacks memory goes on from `from`, after the calls before `place`. */
function sequel(place, from) {
  const key = `${place} ${from}`
  if (!sequels.has(key)) sequels.set(key, playOn(play(makeScenario(backend), 0, place), from))
  return sequels.get(key)
}

function* faultsOf(place, allowed, { game, thrown }) {
  const after = game.look()
  const seen = playOn(game, place + 1)
  const told = thrown ? [thrown, ...game.errors] : game.errors
  if (told.length === 0) yield 'nobody was told'
  for (const { message } of told) if (message !== SHORTAGE) yield `another error: ${message}`
  if (!starve(place, allowed).game.replays()) yield 'a snapshot from just after it does not replay'
  if (!thrown) {
    const wanted = play(makeScenario(backend), 0, place + 1).look()
    if (after !== wanted && !MAY_FAIL_A_TWEEN.includes(game.calls[place].name))
      yield 'it returned with its work undone'
    return
  }
  if (seen !== sequel(place, place + 1)) yield 'the game differs from one that never made the call'
  if (playOn(starve(place, allowed).game, place) !== sequel(place, place))
    yield 'after a retry, the game differs from one that had memory'
}

// A process grows its scratch arrays once, which would make a trial unlike its retry.
const { calls } = play(makeScenario(backend), 0)
const faults = []
const trials = {}
for (const [place, { name }] of calls.entries()) {
  for (let allowed = 0; ; allowed++) {
    const trial = starve(place, allowed)
    if (!trial.wasShort) break
    trials[name] = (trials[name] ?? 0) + 1
    const note = (fault) => faults.push(`call ${place}, ${name}, allocation ${allowed}: ${fault}`)
    try {
      for (const fault of new Set(faultsOf(place, allowed, trial))) note(fault)
    } catch (error) {
      note(`a later call threw: ${error.message}`)
    }
  }
}
console.log(JSON.stringify({ trials, faults }))
