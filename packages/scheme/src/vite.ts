export { schemes } from './tools/vite-plugin'
