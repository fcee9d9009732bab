// Prints the replay's hash on the back end that it is given, and the engine's own words for a TypeError.
import { hashReplay } from '../replay-hash'

let wording = ''
try {
  JSON.parse('null').x
} catch (error) {
  wording = error.message
}
console.log(JSON.stringify({ wording, replay: hashReplay(process.argv[2]) }))
