import { DT, random, Scene } from '@bitecs-tween/bench/scene'

const TURN = 2 * Math.PI

/** The frames from one formation to the next: a flight, and then a drift in place. */
const PERIOD = 240

/** Takes an entity's share of the swarm and two random numbers, and gives a radius up to 1 and an angle. */
type Formation = (share: number, a: number, b: number) => [radius: number, angle: number]

const FORMATIONS: Formation[] = [
  function galaxy(share, a, b) {
    const arm = Math.floor(a * 3) / 3
    return [0.04 + share * 0.9, (arm + share * 0.8 + (b - 0.5) ** 3 * 1.3) * TURN]
  },
  function flower(share, a) {
    return [(0.3 + 0.65 * Math.abs(Math.cos(share * TURN * 3))) * (1 - a ** 3 * 0.7), share * TURN]
  },
  function rings(share, a, b) {
    return [(Math.floor(share * 6) + 1) / 6.5 + (a - 0.5) ** 3 * 0.45, b * TURN]
  },
  function star(share, a, b) {
    const spike = Math.abs(((b * 5) % 1) * 2 - 1)
    return [(0.25 + 0.75 * share + a * 0.02) / (2.3 - 1.28 * spike), (b + 0.25) * TURN]
  },
]

/** The benchmark's churn scene, with goals that make pictures. They depend on the entity and its leg alone. */
export class FormationScene extends Scene {
  private readonly legsFlown: Int32Array | undefined

  constructor(count: number) {
    super('churn', count)
    this.legsFlown = new Int32Array(count + 1)
    for (let i = 1; i <= count; i++) this.nextLeg(i)
  }

  override nextLeg(i: number): void {
    // The base class asks for legs before this one is ready.
    if (!this.legsFlown) return
    const leg = this.legsFlown[i]++
    const share = i / this.count
    const [radius, angle] = FORMATIONS[(leg >> 1) % FORMATIONS.length](share, random(i, 2), random(i, 3))
    const drift = (leg & 1) * 0.18
    this.x[i] = radius * Math.cos(angle - drift)
    this.y[i] = radius * Math.sin(angle - drift)
    // Each leg ends within a frame, so engines agree on which. The first is longer by the share, to spread the endings.
    const flight = 50 + Math.floor(random(i, 4) * 30)
    const frames = leg & 1 ? PERIOD - flight : flight + (leg === 0 ? Math.floor(share * 50) : 0)
    this.seconds[i] = (frames - 0.25) * DT
  }
}
