/** A title, the server's headers, and the back end that a page then runs on. */
export const POLICIES = [
  ['with no policy', {}, 'simd'],
  [
    'under a policy that forbids WebAssembly',
    { 'content-security-policy': "default-src 'self'; img-src 'self' data: blob:" },
    'js',
  ],
] as const
