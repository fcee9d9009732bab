// Prints those of the entry points it is given for which `require` and `import` give one and the same object.
async function main(names) {
  const same = []
  for (const name of names) if (require(name) === (await import(name))) same.push(name)
  console.log(JSON.stringify(same))
}

main(process.argv.slice(2))
