import { addEntity } from 'bitecs'
import {
  call,
  getDuration,
  param,
  playTween,
  repeat,
  sequence,
  spring,
  type TweenWorld,
  wait,
} from 'bitecs-tween'
import { isLeftAlone } from '../shell/autoplay'
import { blankSheet, COLORS, fillCircle } from '../shell/canvas'
import { ARROWS, byId, clamp, pointIn } from '../shell/dom'
import { createSlider } from '../shell/slider'

/** From 0 to 1 across the stage. */
export const Position = { x: new Float32Array(64).fill(0.5), y: new Float32Array(64).fill(0.5) }

const TRAIL = 36
const RADIUS = 20
const physics = { stiffness: 120, damping: 9, mass: 1 }
const RANGES = {
  stiffness: { min: 10, max: 500, step: 1 },
  damping: { min: 2, max: 60, step: 1 },
  mass: { min: 0.2, max: 5, step: 0.1 },
}

function describePhysics(): void {
  const ratio = physics.damping / (2 * Math.sqrt(physics.stiffness * physics.mass))
  const seconds = getDuration(spring(Position, { x: 1 }, physics))
  byId('character').textContent =
    `The damping ratio is ${ratio.toFixed(2)}, so it ${ratio < 1 ? 'overshoots' : 'does not overshoot'}. ` +
    `It is exactly at rest after ${seconds.toFixed(2)} s.`
}

/** Sets up the ball and its controls, and gives the function that draws it. */
export function createSpring(world: TweenWorld, canvas: HTMLCanvasElement): () => void {
  const ball = addEntity(world)
  const trail: [x: number, y: number][] = []
  let goal = { x: 0.5, y: 0.5 }

  function pullTo(x: number, y: number): void {
    goal = { x: clamp(x, 0, 1), y: clamp(y, 0, 1) }
    // #region shown
    // The ball, at each move of the pointer: a new spring takes over, with the old one's velocity.
    const chase = spring(Position, { x: param('x'), y: param('y') }, physics)
    playTween(world, ball, chase, { params: goal })
    // #endregion
  }

  const hop = (): void => pullTo(goal.x < 0.5 ? 0.7 : 0.3, 0.25 + Math.random() * 0.5)
  const hopUnlessInUse = (): void =>
    canvas.matches(':hover, :focus') || isLeftAlone(world) ? undefined : hop()
  playTween(world, 0, repeat(sequence(wait(0.8), call(hopUnlessInUse), wait(1))), { clock: 'autoplay' })

  for (const type of ['pointermove', 'pointerdown'] as const)
    canvas.addEventListener(type, (event) => pullTo(...pointIn(canvas, event)))
  canvas.addEventListener('keydown', (event) => {
    const step = ARROWS[event.key]
    if (!step) return
    event.preventDefault()
    pullTo(goal.x + step[0] * 0.15, goal.y + step[1] * 0.15)
  })
  for (const name of ['stiffness', 'damping', 'mass'] as const) {
    const { node } = createSlider(name, { ...RANGES[name], value: physics[name] }, (value) => {
      physics[name] = value
      describePhysics()
    })
    node.addEventListener('change', hop)
    byId('physics').append(node)
  }
  describePhysics()

  return () => {
    const { pen, width, height } = blankSheet(canvas)
    const [x, y] = [Position.x[ball] * width, Position.y[ball] * height]
    // A loose spring swings far past the stage, so the view draws back as far as it must.
    const zoom = Math.min(
      1,
      width / 2 / (Math.abs(x - width / 2) + RADIUS),
      height / 2 / (Math.abs(y - height / 2) + RADIUS),
    )
    pen.transform(zoom, 0, 0, zoom, (width * (1 - zoom)) / 2, (height * (1 - zoom)) / 2)
    pen.strokeStyle = COLORS.line
    if (zoom < 1) pen.strokeRect(0, 0, width, height)
    if (trail.push([x, y]) > TRAIL) trail.shift()
    for (const [age, point] of trail.entries()) fillCircle(pen, ...point, 2 + (age / TRAIL) * 14, '#a995ff2e')
    pen.strokeStyle = COLORS.amber
    pen.lineWidth = 1.5
    pen.beginPath()
    pen.moveTo(x, y)
    pen.lineTo(goal.x * width, goal.y * height)
    pen.stroke()
    fillCircle(pen, x, y, RADIUS, COLORS.mint)
    fillCircle(pen, goal.x * width, goal.y * height, 5, COLORS.amber)
  }
}
