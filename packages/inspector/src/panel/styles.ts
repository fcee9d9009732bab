export const STYLES = `
:host { all: initial; display: block; color-scheme: dark; }
:host([floating]) { position: fixed; z-index: 2147483647; right: 12px; bottom: 12px; width: min(320px, 100vw - 24px); }
:host([floating]) details { box-shadow: 0 12px 40px #0009; }
:host([floating]) details[open] { height: min(560px, 60vh); }
* { box-sizing: border-box; margin: 0; }
details {
  overflow: auto; padding: 0 12px; border: 1px solid #363b52; border-radius: 10px; background: #14161f; color: #e9ebf5;
  font: 12px/1.5 system-ui, sans-serif; font-variant-numeric: tabular-nums;
}
details[open] { padding-bottom: 12px; }
summary { padding: 10px 0; font-size: 13px; font-weight: 600; cursor: pointer; }
summary span { float: right; padding: 0 8px; border-radius: 9px; background: #17392f; color: #6ff0c0; font-size: 12px; }
dl { display: grid; grid-template-columns: repeat(3, 1fr); gap: 4px; }
dl div { padding: 4px 8px; border-radius: 6px; background: #1e2130; }
dd { font-size: 14px; font-weight: 600; }
dt, p, h2 span, li span, td:first-child { color: #a6acc6; }
p { overflow-wrap: anywhere; }
[role='alert'] { margin-bottom: 8px; color: #ff9d8c; }
h2 { display: flex; align-items: center; justify-content: space-between; margin: 12px 0 4px; font-size: 12px; }
h2 span { display: flex; gap: 4px; font-weight: 400; }
table { width: 100%; border-collapse: collapse; }
td { padding: 0; overflow-wrap: anywhere; }
td + td { width: 72px; text-align: right; white-space: nowrap; }
ul { padding: 0; list-style: none; outline: none; }
li { margin-top: 6px; padding: 8px; border-left: 3px solid #6b7290; border-radius: 6px; background: #1e2130; }
li[data-state='playing'] { border-color: #6ff0c0; }
li[data-state='paused'] { border-color: #ffc857; }
li div { display: flex; align-items: center; gap: 6px; }
li table { margin-top: 6px; }
li span { margin-left: auto; text-align: right; }
button, [type='number'] {
  min-height: 26px; padding: 0 10px; border: 1px solid #444a66; border-radius: 6px; background: #282c40; color: #e9ebf5; font: inherit;
}
button { cursor: pointer; }
button:hover { background: #343953; }
[type='number'] { width: 88px; padding-right: 2px; }
[type='range'] { width: 100%; height: 24px; accent-color: #6ff0c0; }
:focus-visible:not(ul) { outline: 2px solid #6ff0c0; outline-offset: 1px; }
`
