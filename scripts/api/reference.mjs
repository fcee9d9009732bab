import { execFileSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import { print } from './read-api.mjs'

export const REFERENCE = 'docs/api.md'

const INTRO = `# API reference

Every export, by entry point. Times are in seconds. Start with the [guide](guide.md).

<!-- \`npm run api\` writes this page from the TSDoc. -->`

/** Types that so many signatures have that links to them would be noise. */
const EVERYWHERE = ['TweenWorld', 'Action']

const oneLine = (text) => text.replace(/\s+/g, ' ')
const codeOf = (node) =>
  oneLine(print(node))
    .replace(/;( \}|$)/g, '$1')
    .replace(/(\[) | (\])/g, '$1$2')
const block = (lines) => `\`\`\`ts\n${lines.join('\n')}\n\`\`\``
const titleOf = ({ name, isType }) => (isType ? `type ${name}` : name)
const linkTo = (item) => `[${item.name}](#${titleOf(item).toLowerCase().replace(' ', '-')})`

/** The page of all exports. */
export function renderReference(entries) {
  const linkable = new Set(
    entries.flatMap((entry) => entry.exported).filter(({ name }) => !EVERYWHERE.includes(name)),
  )
  const index = entries.map(({ name, exported }) => {
    const values = exported.filter((item) => !item.isType)
    return `- [\`${name}\`](#${name.replaceAll('/', '')}): ${values.map(linkTo).join(', ')}`
  })
  const parts = [INTRO, index.join('\n'), ...entries.flatMap((entry) => renderEntry(entry, linkable))]
  return format(parts.filter(Boolean).join('\n\n'))
}

/** As `npm run format` would leave it. */
function format(markdown) {
  const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome')
  return execFileSync(process.execPath, [biome, 'format', `--stdin-file-path=${REFERENCE}`], {
    cwd: fileURLToPath(new URL('../..', import.meta.url)),
    input: markdown,
    encoding: 'utf8',
  })
}

/** A type that one function alone takes or returns, such as its options, comes right after it. */
function renderEntry({ name, exported, hidden }, linkable) {
  const values = exported.filter((item) => !item.isType)
  const types = exported.filter((item) => item.isType)
  const ownerOf = (type) => {
    const users = values.filter((value) => value.mentions.includes(type))
    return users.length === 1 && type.members.length > 0 ? users[0] : undefined
  }
  const typesOf = (owner) =>
    types.filter((type) => ownerOf(type) === owner).flatMap((type) => renderItem('####', type, linkable))
  const shared = typesOf(undefined)
  const helpers = hidden.filter((item) => item.name !== 'brand').flatMap(({ nodes }) => nodes.map(codeOf))
  return [
    `## ${name}`,
    ...values.flatMap((value) => [...renderItem('###', value, linkable), ...typesOf(value)]),
    shared.length > 0 && `### Other types of ${name}`,
    ...shared,
    helpers.length > 0 &&
      `<details><summary>Types that are named above, but not exported</summary>\n\n${block(helpers)}\n\n</details>`,
  ]
}

function renderItem(level, item, linkable) {
  const { nodes, members, params, examples } = item
  const seeAlso = item.mentions.filter((other) => linkable.has(other)).map(linkTo)
  const rows = members.map(({ node, summary }) =>
    [`- \`${codeOf(node).replace(/^readonly /, '')}\``, oneLine(summary)].filter(Boolean).join(' — '),
  )
  return [
    `${level} ${titleOf(item)}`,
    [
      oneLine(item.summary),
      ...params.map(([name, text]) => `\`${name}\`: ${oneLine(text)}`),
      seeAlso.length > 0 && `See ${seeAlso.join(', ')}.`,
    ]
      .filter(Boolean)
      .join(' '),
    rows.length > 0 ? rows.join('\n') : block([...nodes.map(codeOf), '', '// For example:', ...examples]),
  ]
}
