// Plays a scenario once for each allocation that it makes, with a shortage beginning there. Prints what went wrong.
import { isDeepStrictEqual } from 'node:util'
import { allocations, SHORTAGE } from './allocations.mjs'

const { makeScenario } = await import('./scenario.mjs')

/** How many allocations fail, and for how many calls after the first failure memory stays short. */
const SHORTAGES = { once: [1, 0], call: [Infinity, 0], long: [Infinity, 150] }

/** For each allocation of an undisturbed game, the place of the call that makes it. */
function survey(seed) {
  const { calls } = makeScenario(seed)
  const places = []
  allocations.made = 0
  for (const [place, { run }] of calls.entries()) {
    run()
    while (places.length < allocations.made) places.push(place)
  }
  return places
}

function thrownBy(run) {
  try {
    run()
    return []
  } catch (error) {
    return [error]
  }
}

function* faultsOf(seed, allowed, firstHit, [failures, lasts]) {
  const { calls, tweens, errors, look, playOut } = makeScenario(seed)
  const thrown = []
  Object.assign(allocations, { made: 0, allowed, failures, failed: 0 })
  for (const [place, { name, run }] of calls.entries()) {
    const before = place === firstHit && name !== 'updateTweens' && look()
    thrown.push(...thrownBy(run))
    if (place === firstHit + lasts) allocations.allowed = Infinity
    if (before && thrown.length > 0 && !isDeepStrictEqual(look(), before))
      yield 'it threw, and changed something'
  }
  allocations.allowed = Infinity
  const { left, values } = playOut()
  const told = [...thrown, ...errors]
  if (told.length === 0) yield 'nobody was told'
  for (const { message } of told) if (message !== SHORTAGE) yield `another error: ${message}`
  for (const { handle, endings } of tweens) {
    if (endings !== (handle ? 1 : 0))
      yield `${handle ? 'an accepted' : 'a refused'} tween ended ${endings} times`
  }
  if (left > 0) yield 'tweens were left over'
  if (!isDeepStrictEqual(values, [64])) yield 'a later tween missed its goal'
}

const [shortage, ...seeds] = process.argv.slice(2)
const faults = []
let trials = 0
for (const seed of seeds.map(Number)) {
  // A process grows its scratch arrays once, which would put the survey out of step with the trials.
  survey(seed)
  const { calls } = makeScenario(seed)
  for (const [allowed, place] of survey(seed).entries()) {
    trials++
    for (const fault of new Set(faultsOf(seed, allowed, place, SHORTAGES[shortage])))
      faults.push(`seed ${seed}, allocation ${allowed}, in ${calls[place].name}: ${fault}`)
  }
}
console.log(JSON.stringify({ trials, faults }))
