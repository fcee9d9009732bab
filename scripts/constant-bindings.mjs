// A bundler declares everything with `var` or `function`, so V8 must look a name up and check it at each use.
// What is declared with `const` it builds into the optimised code, down to a typed array's address and length.
import ts from 'typescript'
import { visit } from './members.mjs'

const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind

function targetOf(node) {
  if (ts.isForOfStatement(node) || ts.isForInStatement(node))
    return ts.isVariableDeclarationList(node.initializer) ? undefined : node.initializer
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken
    return kind >= FirstAssignment && kind <= LastAssignment ? node.left : undefined
  }
  return [PlusPlusToken, MinusMinusToken].includes(node.operator) ? node.operand : undefined
}

/** The names that anything assigns to, in whatever scope. */
function assignedNames(file) {
  const names = new Set()
  visit(file, (node) => {
    const target = targetOf(node)
    if (target && !ts.isAccessExpression(target)) visit(target, (part) => names.add(part.text))
  })
  return names
}

function mayBeArrow(node) {
  const isPlain = ts.isFunctionDeclaration(node) && !node.asteriskToken && !node.modifiers
  return isPlain && !/\b(this|arguments|new\.target)\b/.test(node.getText().replace(/"[^"\n]*"|`[^`]*`/g, ''))
}

/** Declares a bundle's top level with `const` where it can. Its functions must come first, as `const` is not hoisted. */
export function withConstantBindings(code) {
  const file = ts.createSourceFile('bundle.js', code, ts.ScriptTarget.Latest, true)
  const assigned = assignedNames(file)
  const isConstant = ({ name }) => ts.isIdentifier(name) && !assigned.has(name.text)
  const declare = (variable) =>
    `${variable.initializer && isConstant(variable) ? 'const' : 'var'} ${variable.getText()};`
  const rewrite = (statement) => {
    if (ts.isVariableStatement(statement))
      return statement.declarationList.declarations.map(declare).join('\n')
    if (!(mayBeArrow(statement) && isConstant(statement))) return statement.getText()
    const { name, parameters, body } = statement
    return `const ${name.text} = (${parameters.map((each) => each.getText()).join(', ')}) => ${body.getText()};`
  }
  return `${file.statements.map(rewrite).join('\n\n')}\n`
}
