import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

/** Runs a program and gives what it printed. Throws if it fails. */
export function run(command, args, cwd = ROOT) {
  return execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] })
}

/** Runs a module in a fresh Node process, where it can import the package. Gives the JSON that it printed. */
export function runModule(source, ...flags) {
  return JSON.parse(
    run(process.execPath, [...flags, '--input-type=module', '--eval', source], `${ROOT}/test`),
  )
}
