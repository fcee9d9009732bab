// Decides where the frogs hop. It sends each tween once, in the tick that starts it, and never a position.
import type { AddressInfo } from 'node:net'
import { addComponent, addEntity, createWorld } from 'bitecs'
import { createSnapshotSerializer } from 'bitecs/serialization'
import { playTween, saveTweens, updateTweens } from 'bitecs-tween'
import { type WebSocket, WebSocketServer } from 'ws'
import { END, ENTITIES, FROGS, Frog, hop, Position, seconds, TWEENS, toMessage } from './game'

const world = createWorld()
const names = { hop, hopAgain }
const started = new Set<number>()

function hopAgain(_world: unknown, eid: number): void {
  const params = { x: Math.random() * 800, y: Math.random() * 600, seconds: 1.5 + Math.random() * 3 }
  playTween(world, eid, hop, { params, onComplete: hopAgain })
  started.add(eid)
}

const frogs = Array.from({ length: FROGS }, () => addEntity(world))
for (const eid of frogs) {
  addComponent(world, eid, Frog)
  hopAgain(world, eid)
}

let time = 0
const traffic = { joinedAt: 0, joinBytes: 0, bytes: 0 }

function send(client: WebSocket, kind: number, bytes: Uint8Array): number {
  const message = toMessage(kind, time, bytes)
  client.send(message)
  return message.length
}

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 })
server.on('listening', () => process.send?.((server.address() as AddressInfo).port))

// Whoever joins gets the entities, without their positions, and all that is playing.
server.on('connection', (client) => {
  const entities = createSnapshotSerializer(world, [Frog], new ArrayBuffer(1e5))()
  traffic.joinedAt = time
  traffic.joinBytes =
    send(client, ENTITIES, new Uint8Array(entities)) + send(client, TWEENS, saveTweens(world, { names }))
})

const began = seconds()
const loop = setInterval(() => {
  // On a slow machine, the game waits for its one player.
  const now = Math.min(seconds() - began, traffic.joinBytes > 0 ? END : END / 2)
  started.clear()
  updateTweens(world, Math.min(now - time, 0.1))
  time = Math.min(now, time + 0.1)
  if (started.size > 0) {
    const bytes = saveTweens(world, { names, entities: started })
    for (const client of server.clients) traffic.bytes += send(client, TWEENS, bytes)
  }
  if (time < END) return

  clearInterval(loop)
  for (const client of server.clients) client.close()
  server.close()
  const places = Object.fromEntries(frogs.map((eid) => [eid, [Position.x[eid], Position.y[eid]]]))
  process.send?.({ places, ...traffic }, () => process.disconnect())
}, 1000 / 60)
