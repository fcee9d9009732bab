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
 * What a load that fails throws. Its message has a line `file:line:column: cause` for each problem.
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

  constructor(readonly problems: readonly SchemeProblem[]) {
    super(problems.map(formatProblem).join('\n'))
  }
}

export function formatProblem({ file, line, column, cause }: SchemeProblem): string {
  return `${file}:${line}:${column}: ${cause}`
}
