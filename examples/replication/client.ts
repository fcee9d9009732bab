// Plays the tweens that it is sent, by its own loop.
import { addEntity, createWorld } from 'bitecs'
import { createSnapshotDeserializer } from 'bitecs/serialization'
import { loadTweens, updateTweens } from 'bitecs-tween'
import { WebSocket } from 'ws'
import { END, ENTITIES, Frog, fromMessage, hop, Position, seconds } from './game'

const world = createWorld()
// It has entities of its own, so its ids are not the server's.
for (let i = 0; i < 50; i++) addEntity(world)

// Where a frog hops next is for the server to say.
const names = { hop, hopAgain: () => {} }
const entityMap = new Map<number, number>()
const deserialize = createSnapshotDeserializer(world, [Frog], entityMap)

/** The server's time, as far as this world has played, and what to add to `seconds()` for its present. */
let time = 0
let offset = Number.NaN

function playUntil(until: number): void {
  updateTweens(world, Math.max(until - time, 0))
  time = Math.max(until, time)
}

const socket = new WebSocket(`ws://127.0.0.1:${process.argv[2]}`)
socket.on('message', (message: Buffer) => {
  const { kind, time: sent, bytes } = fromMessage(message)
  playUntil(sent)
  if (kind === ENTITIES) {
    offset = sent - seconds()
    deserialize(bytes.buffer as ArrayBuffer)
  } else loadTweens(world, bytes, { names, entityMap, advance: time - sent })
})

const loop = setInterval(() => playUntil(Math.min(seconds() + offset || 0, END)), 1000 / 60)

socket.on('close', () => {
  clearInterval(loop)
  playUntil(END)
  const places = Object.fromEntries(
    [...entityMap].map(([id, eid]) => [id, [Position.x[eid], Position.y[eid]]]),
  )
  process.send?.(places, () => process.disconnect())
})
