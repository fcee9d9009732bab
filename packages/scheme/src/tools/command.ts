import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import { type Library, type SchemeLibrary, toLibrary } from '../library/library'
import { messageOf, show } from '../problems/wording'
import { check } from './check'

const USAGE = `Usage: bitecs-tween check [--library MODULE] FILE...

Checks scheme files as one library. Lists their ids with durations, and their problems as file:line:column: cause.
Exits with 1 if there are problems.

  --library MODULE  a module whose default export is the game's scheme library, to check against
                    its fields, strategies, paths, eases and frame counts`

enum Status {
  Clean = 0,
  Problems = 1,
  Misuse = 2,
}

/** Runs the command line, and gives its exit status. */
export async function runCommand(args: string[]): Promise<number> {
  try {
    const options = { library: { type: 'string' }, help: { type: 'boolean', short: 'h' } } as const
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
    const [command, ...files] = positionals
    if (values.help) {
      console.log(USAGE)
      return Status.Clean
    }
    if (command !== 'check')
      throw new Error(command ? `Unknown command ${show(command)}.` : 'No command is given.')
    if (files.length === 0) throw new Error('No file is given.')
    const { lines, isClean } = check(
      files,
      values.library === undefined ? undefined : await importLibrary(values.library),
    )
    console.log(lines.join('\n'))
    return isClean ? Status.Clean : Status.Problems
  } catch (error) {
    console.error(`${messageOf(error)}\n\n${USAGE}`)
    return Status.Misuse
  }
}

async function importLibrary(path: string): Promise<Library> {
  const module: { default: SchemeLibrary } = await import(pathToFileURL(path).href)
  try {
    return toLibrary(module.default)
  } catch {
    throw new Error(`The default export of ${path} must be the result of createSchemeLibrary.`)
  }
}
