// 10,000 entities share one action. Each wanders for three legs, and then takes its place in a ring.
// Run it with: npm run example examples/swarm.ts
import { addEntity, createWorld, query } from 'bitecs'
import { getTweenComponents, playTween, to, updateTweens } from 'bitecs-tween'

const COUNT = 10_000
const column = (): Float32Array => new Float32Array(COUNT + 1)
const Position = { x: column(), y: column() }
const Goal = { x: column(), y: column(), seconds: column(), legsLeft: column() }

const world = createWorld()
const { TweenAction } = getTweenComponents(world)
const fly = to(Position, { x: Goal.x, y: Goal.y }, { duration: Goal.seconds, ease: 'sineInOut' })
const thenFlyOn = { onComplete: flyOn }
let legs = 0

function flyOn(_world: object, eid: number): void {
  if (Goal.legsLeft[eid]-- === 0) return
  const radius = Goal.legsLeft[eid] === 0 ? 0.9 : Math.random()
  const angle = Math.random() * 2 * Math.PI
  Goal.x[eid] = radius * Math.cos(angle)
  Goal.y[eid] = radius * Math.sin(angle)
  Goal.seconds[eid] = 0.5 + Math.random()
  playTween(world, eid, fly, thenFlyOn)
  legs++
}

function draw(): string {
  const rows = Array.from({ length: 17 }, () => new Array<string>(41).fill(' '))
  for (const eid of query(world, [Position])) {
    rows[Math.round(8 + 8 * Position.y[eid])][Math.round(20 + 20 * Position.x[eid])] = '*'
  }
  return rows.map((row) => row.join('')).join('\n')
}

for (let i = 0; i < COUNT; i++) {
  const eid = addEntity(world, Position, Goal)
  Goal.legsLeft[eid] = 4
  flyOn(world, eid)
}

let frames = 0
for (; query(world, [TweenAction]).length > 0; frames++) updateTweens(world, 1 / 60)

const inRing = query(world, [Position]).filter(
  (eid) => Math.abs(Math.hypot(Position.x[eid], Position.y[eid]) - 0.9) < 1e-6,
)
console.log(`${draw()}\n${inRing.length} entities in the ring after ${legs} legs and ${frames} frames.`)
