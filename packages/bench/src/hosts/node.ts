import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import type { Host } from './host'

/** Runs another of the benchmark's built programs, and gives the JSON that it printed. */
export function runProgram<Output>(name: string, input: unknown): Output {
  const program = fileURLToPath(new URL(`${name}.js`, import.meta.url))
  const args = ['--expose-gc', '--max-old-space-size=8192', program, JSON.stringify(input)]
  return JSON.parse(execFileSync(process.execPath, args, { stdio: [0, 'pipe', 2], encoding: 'utf8' }))
}

export const nodeHost: Host = { run: async (job) => runProgram('node-worker', job) }
