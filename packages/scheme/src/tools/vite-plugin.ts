import { existsSync } from 'node:fs'
import { relative, resolve, sep } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Plugin, ViteDevServer } from 'vite'
import { Problems } from '../problems/problems'
import { formatProblems, SchemeError, type SchemeProblem } from '../problems/scheme-error'
import { decode } from '../reading/decode'
import { readScheme } from '../reading/read-scheme'
import { INTERVAL, PATIENCE, readFiles, stampOf } from './files'
import { moduleOf, PROBLEMS_EVENT } from './vite-module'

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
  let isServing = true
  let watcher: ViteDevServer['watcher'] | undefined
  /** The definitions that each imported file had when it was last served. */
  const served = new Map<string, readonly string[]>()
  const read = (path: string): Reading => readFile(path, withSlashes(relative(root, path)))

  return {
    name: NAME,
    enforce: 'pre',
    configResolved(config) {
      root = config.root
      isServing = config.command === 'serve'
    },
    configureServer(server) {
      if (!server.environments) throw new Error(`${NAME} needs Vite 6 or later.`)
      watcher = server.watcher
      // Only the game knows its fields and strategies, so it finds the problems that reading alone does not.
      for (const { hot } of Object.values(server.environments)) {
        hot.on(PROBLEMS_EVENT, (problems: SchemeProblem[]) => {
          const message = Array.isArray(problems)
            ? formatProblems(problems.map((each) => ({ ...each }))).join('\n')
            : ''
          if (message) hot.send({ type: 'error', err: { message, stack: '', plugin: NAME } })
        })
      }
    },
    async load(id) {
      const asked = SCHEME_IMPORT.exec(id)?.[1]
      if (asked === undefined) return undefined
      // Vite's check takes a path at its word, so it must have no `..` left in it.
      const path = withSlashes(resolve(asked))
      // Anybody who reaches a server can ask for any id. What Vite would not load is left for Vite to refuse.
      if (isServing && !(await import('vite')).isFileLoadingAllowed(this.environment.config, path))
        return undefined
      // Under a server, addWatchFile makes the file a module of its own, whose deletion reloads the page.
      if (!watcher) this.addWatchFile(path)
      else if (existsSync(path)) watcher.add(path)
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
      // Vite's watcher loses a file outside the root together with its folder.
      if (!existsSync(path)) void whenBack(path).then(() => watcher?.emit('change', path))
    },
  }
}

function withSlashes(path: string): string {
  return path.replaceAll(sep, '/')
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

/** Keeps no process alive. */
async function whenBack(path: string): Promise<void> {
  while (!existsSync(path)) await sleep(INTERVAL, undefined, { ref: false })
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
