// A game's minifier cannot shorten property names, and ours would be a tenth of what it ships.
// So the build shortens those that nothing outside can see.
import { resolve } from 'node:path'
import ts from 'typescript'
import { familiesOf, isMember, isOurs, publicMembersOf, visit } from './members.mjs'
import { markNamesakes } from './namesakes.mjs'

/** What the WebAssembly modules import and export. */
const WASM_NAMES =
  'memory ease reshape writeLine writeTwoLines scatter swing travel slerp blend normalize'.split(' ')

// Letters that are common in minified code compress best.
const LETTERS = [...'tenirsoalhfucdmpgywbvxk']
const SHORT_NAMES = [...LETTERS, ...LETTERS.flatMap((first) => LETTERS.map((second) => second + first))]

/**
 * For each member's name, the others that may be on the same object. Those are the members of one type, or of types
 * that extend or implement each other. An optional member may be looked for on anything, and so meets every other.
 */
function neighboursOf(program) {
  const families = familiesOf(program)
  const members = [...families.keys()].flatMap((node) => (ts.isClassLike(node) ? [] : (node.members ?? [])))
  const loose = new Set(members.filter((member) => member.questionToken).map((member) => member.name.text))
  const all = [...new Set(families.values())].map((family) => family.names)
  return (name) =>
    new Set([
      ...loose,
      ...all.filter((names) => loose.has(name) || names.has(name)).flatMap((names) => [...names]),
    ])
}

function programOf(entries, sources = new Map()) {
  const { config } = ts.readConfigFile('tsconfig.base.json', ts.sys.readFile)
  const options = { ...ts.parseJsonConfigFileContent(config, ts.sys, process.cwd()).options, types: [] }
  const host = ts.createCompilerHost(options)
  host.readFile = (name) => sources.get(name) ?? ts.sys.readFile(name)
  return ts.createProgram(entries, options, host)
}

/** The names of our members, how often each name is used, and those that are public or on anyone else's types too. */
function survey(program, entries) {
  const checker = program.getTypeChecker()
  const ours = new Set()
  const uses = new Map()

  const kept = new Set([
    ...[...publicMembersOf(program, entries)].map(({ name }) => name?.text),
    ...WASM_NAMES,
  ])
  const keepIfForeign = (name, owner) => {
    const type = ts.isObjectLiteralExpression(owner)
      ? checker.getContextualType(owner)
      : checker.getTypeAtLocation(owner)
    const declarations = type?.getNonNullableType().getProperty(name)?.declarations
    if (!declarations?.every(isOurs)) kept.add(name)
  }
  for (const file of program.getSourceFiles().filter(isOurs)) {
    visit(file, (node) => {
      if (ts.isSourceFile(node)) return
      if (ts.isIdentifier(node)) uses.set(node.text, (uses.get(node.text) ?? 0) + 1)
      if (isMember(node)) ours.add(node.name?.text)
      else if (ts.isObjectLiteralElement(node)) keepIfForeign(node.name?.text ?? '', node.parent)
      else if (ts.isPropertyAccessExpression(node)) keepIfForeign(node.name.text, node.expression)
      else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
        keepIfForeign((node.propertyName ?? node.name).text, node.parent)
      }
    })
  }
  return { ours, uses, kept }
}

/** The program with its namesakes marked. The type checker proves that no use of one was missed. */
function disambiguate(entries) {
  const original = programOf(entries)
  const sources = markNamesakes(original, publicMembersOf(original, entries))
  const program = programOf(entries, sources)
  const faults = ts.getPreEmitDiagnostics(program)
  if (faults.length > 0) {
    const cause =
      'Either the source has type errors, or a class passes for a type that it does not say it implements.'
    throw new Error(`${ts.formatDiagnostics(faults, ts.createCompilerHost({}))}${cause}`)
  }
  return { program, sources: new Map([...sources].map(([name, text]) => [resolve(name), text])) }
}

/** esbuild's options, and a plugin for it, to shorten the members of our types that nothing outside can see. */
export function privateNames(entries) {
  const { program, sources } = disambiguate(entries)
  const { ours, uses, kept } = survey(program, entries)
  const names = [...ours].filter((name) => name && !kept.has(name)).sort((a, b) => uses.get(b) - uses.get(a))
  const short = SHORT_NAMES.filter((name) => !kept.has(name))
  // Names that never meet share a short one, which saves a twentieth of the compressed size.
  const neighbours = neighboursOf(program)
  const given = new Map()
  for (const name of names) {
    const taken = new Set([...neighbours(name)].map((other) => given.get(other)))
    given.set(
      name,
      short.find((each) => !taken.has(each)),
    )
  }
  const load = ({ path }) => ({ contents: sources.get(path), loader: 'ts' })
  return {
    options: {
      mangleProps: new RegExp(`^(${names.join('|').replaceAll('$', '\\$')})$`),
      mangleCache: Object.fromEntries(given),
    },
    plugin: { name: 'namesakes', setup: (build) => build.onLoad({ filter: /\.ts$/ }, load) },
  }
}
