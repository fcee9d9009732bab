import { relative } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Problems } from '../problems/problems'
import { formatProblem, SchemeError, type SchemeProblem } from '../problems/scheme-error'
import { decode } from '../reading/decode'
import { readScheme } from '../reading/read-scheme'
import { INTERVAL, PATIENCE, readFiles, stampOf } from './files'
import { moduleOf, PROBLEMS_EVENT } from './vite-module'

// As much of Vite as the plugin uses, so that Vite is no dependency.
interface Channel {
  on(event: string, listener: (problems: SchemeProblem[]) => void): void
  send(payload: { type: 'error'; err: { message: string; stack: string; plugin: string } }): void
}

interface Server {
  hot: Channel
  environments?: Record<string, { hot: Channel }>
}

interface Plugin {
  name: string
  enforce: 'pre'
  configResolved(config: { root: string }): void
  configureServer(server: Server): void
  load(this: { addWatchFile(path: string): void }, id: string): string | undefined
  watchChange(path: string): Promise<void>
}

const NAME = 'bitecs-tween:schemes'
const SCHEME_IMPORT = /^([^?]*)\?(?:.*&)?scheme(?:[&=]|$)/

/**
 * A Vite plugin for imports that end in `?scheme`. A library that has loaded them with `loadSchemes` takes in each
 * save without a reload of the page, and problems show in Vite's overlay.
 *
 * @example
 * // vite.config.ts
 * export default { plugins: [schemes()] }
 */
export function schemes(): { name: string } {
  return createPlugin()
}

function createPlugin(): Plugin {
  let root = process.cwd()
  /** The definitions that each imported file had when it was last served. */
  const served = new Map<string, readonly string[]>()
  const read = (path: string): Reading => readFile(path, relative(root, path).replaceAll('\\', '/'))

  return {
    name: NAME,
    enforce: 'pre',
    configResolved(config) {
      root = config.root
    },
    configureServer(server) {
      // Only the game knows its fields and strategies, so it finds the problems that reading alone does not.
      for (const { hot } of server.environments ? Object.values(server.environments) : [server]) {
        hot.on(PROBLEMS_EVENT, (problems) => {
          const message = Array.isArray(problems)
            ? problems.map((each) => formatProblem({ ...each })).join('\n')
            : ''
          if (message) hot.send({ type: 'error', err: { message, stack: '', plugin: NAME } })
        })
      }
    },
    load(id) {
      const path = SCHEME_IMPORT.exec(id)?.[1]
      if (path === undefined) return undefined
      this.addWatchFile(path)
      const { file, source, keys, problems } = read(path)
      if (problems.length > 0) throw Object.assign(new SchemeError(problems), { stack: '' })
      served.set(path, keys)
      return moduleOf(file, source)
    },
    // Vite waits for this before it updates anything.
    async watchChange(path) {
      const before = served.get(path)
      if (!before) return
      // The first half of a save looks like a bad file, or like one with definitions deleted.
      const isDoubtful = (): boolean => {
        const { keys, problems } = read(path)
        const present = new Set(keys)
        return problems.length > 0 || before.some((key) => !present.has(key))
      }
      await whenQuiet(path, () => (isDoubtful() ? PATIENCE : 1))
    },
  }
}

interface Reading {
  file: string
  source: string
  keys: string[]
  problems: SchemeProblem[]
}

function readFile(path: string, file: string): Reading {
  const { files, unread } = readFiles([path])
  const problems = new Problems()
  const text = files[0] && decode(file, files[0].source, problems)
  const definitions = (text && readScheme(text, problems)) ?? []
  const keys = definitions.map(({ kind, id }) => `${kind} ${id}`)
  return { file, source: text?.content ?? '', keys, problems: [...unread, ...problems.list()] }
}

/** Resolves once the file has stayed the same for as many looks as its content asks for. */
async function whenQuiet(path: string, looksNeeded: () => number): Promise<void> {
  let stamp: string | undefined
  for (let left = 0; ; left--) {
    const present = stampOf(path)
    if (present !== stamp) left = looksNeeded()
    else if (left <= 0) return
    stamp = present
    await sleep(INTERVAL)
  }
}
