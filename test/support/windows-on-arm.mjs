// For `node --import`: makes libsql look for the binary that it does not publish.
Object.defineProperties(process, { platform: { value: 'win32' }, arch: { value: 'arm64' } })
