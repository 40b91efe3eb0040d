// Loaded into a server process: answers each line on standard input with the memory in use.

process.stdin.on('data', () => {
  globalThis.gc()
  globalThis.gc()
  console.log(`Memory: ${JSON.stringify(process.memoryUsage())}`)
})
