// The input of the scenes that play what games do, which each engine builds in its own best way.
import { RANGE, random } from './scene'

export const GAME_SCENES = [
  'paths',
  'smooth-paths',
  'own-paths',
  'knocks',
  'css',
  'colours',
  'springs',
  'defence',
  'slerp',
  'oklab',
  'follow',
  'ease-functions',
] as const

export type GameScene = (typeof GAME_SCENES)[number]

export function isGameScene(name: string): name is GameScene {
  return (GAME_SCENES as readonly string[]).includes(name)
}

/** Whether the engines' curves differ in a scene, so that only their ends can be compared. */
export function agreesOnlyAtEnd(name: GameScene): boolean {
  return /smooth|springs|defence|knocks|follow/.test(name)
}

/** A road of twelve points that winds from left to right. */
export function roadOf(number: number): { x: number; y: number }[] {
  return Array.from({ length: 12 }, (_, i) => ({
    x: (i + random(number * 12 + i, 101) / 2) * 10,
    y: random(number * 12 + i, 102) * RANGE,
  }))
}

export const ROAD = roadOf(0)

/** In each tick of the defence and knocks scenes. */
export const HITS = 50

/** The seconds of a hit's flash, punch and shake. */
export const HIT = { flash: 0.2, punch: 0.25, shake: 0.3 }

/** How far a knock takes x and y, for good, and its seconds. */
export const KNOCK = { way: 3, seconds: 0.25 }

/** The entity that the nth hit falls on. */
export function victimOf(hit: number, count: number): number {
  return 1 + Math.floor(random(hit, 103) * count)
}

export const CSS_EASE = [0.4, 0, 0.2, 1]

export const easeFunction = (t: number): number => t * t * (3 - 2 * t)

/** An entity's goal in the colour scenes, as 0xRRGGBB. Each starts from white. */
export function colourOf(entity: number): number {
  return random(entity, 104) * 2 ** 24
}

/** An entity's goal in the slerp scene, of unit length and within half a turn of no rotation. */
export function rotationOf(entity: number): Record<'x' | 'y' | 'z' | 'w', number> {
  const [x, y, z] = [105, 106, 107].map((draw) => random(entity, draw) - 0.5)
  return { x, y, z, w: Math.sqrt(1 - x * x - y * y - z * z) }
}

/** Moves the goals of the follow scene, which is the game's own work in either engine. */
export function moveGoals({ x, y }: Record<'x' | 'y', Float32Array>): void {
  for (let i = 1; i < x.length; i++) {
    x[i] += 0.125
    y[i] -= 0.0625
  }
}
