import { clamp } from '../shell/dom'

export const ROAD_WIDTH = 52

/** Its legs are level or upright. */
export const ROAD = [
  [-30, 90],
  [830, 90],
  [830, 240],
  [130, 240],
  [130, 510],
  [420, 510],
  [420, 380],
  [700, 380],
  [700, 510],
  [990, 510],
].map(([x, y]) => ({ x, y }))

/** Copies of the road, side by side within its width. */
export const LANES = Array.from({ length: 15 }, (_, lane) => {
  const shift = (lane - 7) * 3
  return ROAD.map(({ x, y }) => ({ x: x + shift, y: y + (lane % 2 ? shift : -shift) }))
})

export function distanceToRoad(x: number, y: number): number {
  const within = (value: number, a: number, b: number): number => clamp(value, Math.min(a, b), Math.max(a, b))
  return Math.min(
    ...ROAD.slice(1).map((to, i) =>
      Math.hypot(x - within(x, ROAD[i].x, to.x), y - within(y, ROAD[i].y, to.y)),
    ),
  )
}
