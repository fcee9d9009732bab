import { basename } from 'node:path'
import type { Plugin } from 'vite'

/** Each page's file name and title, in the order of the menu. */
export const PAGES: Record<string, string> = {
  race: 'Race',
  defence: 'Tower defence',
  crowd: 'Crowd',
  eases: 'Eases',
  timeline: 'Timeline',
  schemes: 'Schemes',
  morphs: 'Morphs',
  game: 'Match three',
}

function wrap(page: string, content: string): string {
  const links = Object.entries(PAGES).map(
    ([name, title]) => `<a href="./${name}.html"${name === page ? ' aria-current="page"' : ''}>${title}</a>`,
  )
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${PAGES[page] ?? 'Playground'} · bitecs-tween</title>
    <link rel="icon" href="/icon.svg" />
    <link rel="stylesheet" href="/src/styles/site.css" />
  </head>
  <body>
    <a class="skip" href="#content">Skip to the content</a>
    <div id="page">
    <header>
      <a class="brand" href="./index.html"><img src="/icon.svg" alt="" width="28" height="28" />bitecs-tween</a>
      <nav aria-label="Pages">${links.join('')}</nav>
      <div class="tools">
        <button type="button" id="autoplay" aria-pressed="true">Autoplay</button>
        <button type="button" id="inspect" aria-pressed="false">Inspector</button>
      </div>
    </header>
    <main id="content">${content}</main>
    <footer>Every picture and mesh here is made in code. The source is in examples/playground.</footer>
    </div>
    <aside id="dock" aria-label="Inspector"></aside>
  </body>
</html>`
}

/** Puts the site's head, menu and footer round each page, whose file holds its content alone. */
export function layout(): Plugin {
  return {
    name: 'playground:layout',
    transformIndexHtml: {
      order: 'pre',
      handler: (content, { filename }) => wrap(basename(filename, '.html'), content),
    },
  }
}
