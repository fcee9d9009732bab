import { MOST_PROBLEMS } from '../limits'

/**
 * One thing that is wrong in a scheme file. Lines and columns count from 1.
 *
 * @example
 * const describe = ({ line, cause }: SchemeProblem) => `Line ${line}: ${cause}`
 */
export interface SchemeProblem {
  readonly file: string
  readonly line: number
  readonly column: number
  readonly cause: string
}

/**
 * What a load that fails throws. Its message has a line `file:line:column: cause` for each problem, up to the
 * first hundred.
 *
 * @example
 * try {
 *   loadScheme(library, '<strategys />', { file: 'ui.xml' })
 * } catch (error) {
 *   if (error instanceof SchemeError) for (const { line, cause } of error.problems) console.log(line, cause)
 * }
 */
export class SchemeError extends Error {
  override readonly name = 'SchemeError'
  readonly problems: readonly SchemeProblem[]

  constructor(problems: readonly SchemeProblem[]) {
    super(formatProblems(problems).join('\n'))
    this.problems = problems.slice(0, MOST_PROBLEMS)
  }
}

export function formatProblems(problems: readonly SchemeProblem[]): string[] {
  const lines = problems
    .slice(0, MOST_PROBLEMS)
    .map(({ file, line, column, cause }) => `${file}:${line}:${column}: ${cause}`)
  if (problems.length > MOST_PROBLEMS)
    lines.push(`There are more problems than these first ${MOST_PROBLEMS}.`)
  return lines
}
