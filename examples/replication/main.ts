// Starts a server, and a client that joins late. At the end it compares what the two have.
// npm run example examples/replication/main.ts
import { type ChildProcess, fork } from 'node:child_process'
import { setTimeout } from 'node:timers/promises'
import { END, FROGS, type Places } from './game'

/** An id of two bytes, and x and y of four. */
const BYTES_PER_POSITION = 10
const POSITIONS_PER_SECOND = 20

const children: ChildProcess[] = []

function start(file: string, ...args: string[]): ChildProcess {
  const child = fork(new URL(file, import.meta.url), args)
  children.push(child)
  child.on('exit', (code) => {
    if (code === 0) return
    for (const each of children) each.kill()
    process.exitCode = 1
  })
  return child
}

function reportOf<Report>(child: ChildProcess): Promise<Report> {
  return new Promise((resolve) => child.once('message', (report) => resolve(report as Report)))
}

const server = start('server.ts')
const port = await reportOf<number>(server)
await setTimeout(1000)
const [sent, seen] = await Promise.all([
  reportOf<{ places: Places; joinedAt: number; joinBytes: number; bytes: number }>(server),
  reportOf<Places>(start('client.ts', String(port))),
])

const misses = Object.entries(sent.places).map(([id, [x, y]]) =>
  Math.hypot(seen[+id][0] - x, seen[+id][1] - y),
)
const tweens = Math.round(sent.bytes / (END - sent.joinedAt))
const positions = FROGS * BYTES_PER_POSITION * POSITIONS_PER_SECOND
console.log(`The client joined after ${sent.joinedAt.toFixed(1)} s, for ${sent.joinBytes} bytes.`)
console.log(
  `Tweens: ${tweens} bytes a second. Positions, ${POSITIONS_PER_SECOND} times a second: ${positions}.`,
)
console.log(
  `After ${END} s its ${misses.length} frogs are within ${Math.max(...misses).toFixed(4)} of the server's.`,
)
