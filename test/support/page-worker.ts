// Node has no web workers. This runs a worker's module in the test's thread, behind a real message port.

let loading = Promise.resolve()
let started = 0

globalThis.Worker = class {
  constructor(url) {
    const { port1, port2 } = new MessageChannel()
    this.port = port1
    // One at a time, since each takes its port from `self`. The query gives it a state of its own.
    loading = loading.then(async () => {
      globalThis.self = port2
      await import(`${url.split('?')[0]}?instance=${started++}`)
      delete globalThis.self
    })
  }

  postMessage(message, transfer) {
    this.port.postMessage(message, transfer)
  }

  addEventListener(type, listener) {
    this.port.addEventListener(type, listener)
  }

  terminate() {
    this.port.close()
  }
}
