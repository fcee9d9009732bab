import ts from 'typescript'
import { ROOT } from './processes'

const OPTIONS = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  types: [],
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.NodeNext,
}

/** Compiles a prelude and some lines against the built declarations, and gives each line that has an error. */
export function refusedLines(prelude, statements) {
  const lines = [...prelude.split('\n'), ...statements]
  const path = `${ROOT}test/sample.ts`
  const host = ts.createCompilerHost(OPTIONS)
  host.readFile = (name) => (name === path ? lines.join('\n') : ts.sys.readFile(name))
  const errors = ts.getPreEmitDiagnostics(ts.createProgram([path], OPTIONS, host))
  return [...new Set(errors.map(({ file, start }) => lines[file.getLineAndCharacterOfPosition(start).line]))]
}
