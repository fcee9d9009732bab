// Run in a process of its own, with a number of tweens. Prints how long they take to play, to save and to load.
import { addEntity, createWorld } from 'bitecs'
import { type Ease, loadTweens, param, playTween, saveTweens, to, updateTweens } from 'bitecs-tween'
import type { SaveCost } from './report'

const EASES: Ease[] = ['linear', 'quadOut', 'cubicInOut', 'sineInOut']
const WARM_UP = 10
const ROUNDS = 30

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1]
}

function timed<Result>(times: number[], work: () => Result): Result {
  const start = performance.now()
  const result = work()
  times.push(performance.now() - start)
  return result
}

/** A world with that many entities after `gap` others. */
function makeGame(count: number, gap: number) {
  const world = createWorld()
  const eids = Array.from({ length: gap + count }, () => addEntity(world)).slice(gap)
  const column = (): Float32Array => new Float32Array(gap + count + 1)
  return { world, eids, Position: { x: column(), y: column() } }
}

function measureSaves(tweens: number): SaveCost {
  const [plays, saves, loads]: number[][] = [[], [], []]
  let bytes = 0
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    const [from, into] = [makeGame(tweens, 0), makeGame(tweens, 7)]
    const { world, eids, Position } = from
    const actions = EASES.map((ease) =>
      to(Position, { x: param('x'), y: param('y') }, { duration: 20, ease }),
    )
    const options = eids.map((eid) => ({ params: { x: Math.sqrt(eid), y: 1000 / eid } }))
    for (const eid of eids) Position.x[eid] = Position.y[eid] = eid / 3
    updateTweens(world, 1 / 60)
    timed(plays, () => {
      for (let i = 0; i < tweens; i++) playTween(world, eids[i], actions[i % EASES.length], options[i])
    })
    updateTweens(world, 1 / 60)

    const saved = timed(saves, () => saveTweens(world, { names: { Position } }))
    const entityMap = new Map(eids.map((eid, i) => [eid, into.eids[i]]))
    timed(loads, () => loadTweens(into.world, saved, { names: { Position: into.Position }, entityMap }))
    bytes = saved.length

    for (const game of [from, into]) updateTweens(game.world, 5)
    if (eids.some((eid, i) => Position.x[eid] !== into.Position.x[into.eids[i]]))
      throw new Error('The loaded tweens do not agree with the saved ones.')
  }
  const [playMs, saveMs, loadMs] = [plays, saves, loads].map((times) => median(times.slice(WARM_UP)))
  return { tweens, playMs, saveMs, loadMs, bytesPerTween: bytes / tweens }
}

console.log(JSON.stringify(measureSaves(Number(process.argv[2]))))
