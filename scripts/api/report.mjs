import { print } from './read-api.mjs'

export const REPORT = 'test/package/api-report.txt'

/** All that a user's code can depend on, without comments, so that it changes only when the API does. */
export function renderReport(entries) {
  const list = (items, prefix) => items.flatMap(({ nodes }) => nodes.map((node) => prefix + print(node)))
  const sections = entries.map(({ name, exported, hidden }) =>
    [
      `// ${name}`,
      ...list(exported, 'export '),
      ...(hidden.length > 0 ? ['', `// ${name}: reachable, but not exported`, ...list(hidden, '')] : []),
    ].join('\n'),
  )
  return `// The public API. \`npm run api\` writes this file.\n\n${sections.join('\n\n')}\n`
}
