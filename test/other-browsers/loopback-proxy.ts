import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { connect } from 'node:net'
import { pipeline } from 'node:stream'
import { LAN_NAME } from '../support/browser.ts'

/**
 * For a browser that cannot be told how to resolve names. It carries requests for names under
 * `LAN_NAME` to loopback, and refuses all others.
 */
export async function startLoopbackProxy() {
  const portOf = (address) => {
    const { hostname, port } = new URL(address)
    return hostname.endsWith(`.${LAN_NAME}`) ? Number(port) : null
  }
  const proxy = createServer((asked, answer) => {
    const port = portOf(asked.url)
    if (!port) return answer.writeHead(403).end()
    const { pathname, search } = new URL(asked.url)
    const { method, headers } = asked
    const onward = request({ host: '127.0.0.1', port, path: pathname + search, method, headers })
    onward.on('response', (response) =>
      pipeline(response, answer.writeHead(response.statusCode, response.headers), () => {}),
    )
    onward.on('error', () => answer.destroy())
    asked.pipe(onward)
  })
  // A client may ask a proxy for a websocket as it would ask the server, or for a tunnel first.
  proxy.on('upgrade', ({ url, headers }, near) => {
    const port = portOf(url)
    if (!port) return near.destroy()
    const { pathname, search } = new URL(url)
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`)
    const far = connect(port, '127.0.0.1')
    far.write(`GET ${pathname}${search} HTTP/1.1\r\n${lines.join('')}\r\n`)
    pipeline(near, far, near, () => {})
  })
  proxy.on('connect', ({ url }, near) => {
    const port = portOf(`http://${url}`)
    if (!port) return near.destroy()
    near.write('HTTP/1.1 200 OK\r\n\r\n')
    pipeline(near, connect(port, '127.0.0.1'), near, () => {})
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  return {
    address: `127.0.0.1:${proxy.address().port}`,
    close() {
      proxy.close()
      proxy.closeAllConnections()
    },
  }
}
