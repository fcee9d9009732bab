declare module '*?raw' {
  const text: string
  export default text
}

declare module '*?scheme' {
  const file: import('bitecs-tween/scheme').SchemeFile
  export default file
}
