export const PROBLEMS_EVENT = 'bitecs-tween:scheme-problems'

/**
 * The module that stands for a scheme file. It accepts its own updates, so that they go no further and the page
 * stays. Every version exports the same object, which is how a library that has loaded it hears of the next.
 */
export function moduleOf(file: string, source: string): string {
  return `let scheme = ${JSON.stringify({ file, source })}
if (import.meta.hot) {
  const { data } = import.meta.hot
  data.listeners ??= []
  data.report = (problems) => import.meta.hot.send('${PROBLEMS_EVENT}', problems)
  data.scheme ??= {
    live: { onChange: (listener) => data.listeners.push(listener), report: (problems) => data.report(problems) },
  }
  scheme = Object.assign(data.scheme, scheme)
  import.meta.hot.accept(() => data.listeners.forEach((listener) => listener()))
}
export default scheme
`
}
