import ts from 'typescript'

const OPTIONS = {
  strict: true,
  skipLibCheck: true,
  types: ['node'],
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
}

/** Compiles files as one program, and writes the JavaScript beside each. Gives the errors, by file. */
export function compile(files, oldProgram = undefined) {
  const host = ts.createCompilerHost(OPTIONS)
  const { getSourceFile } = host
  host.getSourceFile = (name, ...rest) => oldProgram?.getSourceFile(name) ?? getSourceFile(name, ...rest)
  const program = ts.createProgram(files, OPTIONS, host)
  const errors = new Map()
  for (const file of files) {
    const source = program.getSourceFile(file)
    const found = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)]
    const describe = ({ start, messageText }) => {
      const line = source.text.split('\n')[source.getLineAndCharacterOfPosition(start).line]
      return `${line.trim()}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`
    }
    errors.set(file, found.map(describe))
    program.emit(source)
  }
  return { program, errors }
}
