import { type AddressInfo, isIPv6 } from 'node:net'
import { networkInterfaces } from 'node:os'
import { isLoopback } from '../../common/loopback.ts'

export interface Addresses {
  /** For a browser on this machine. */
  readonly local: string
  /** For other machines, the likeliest first. */
  readonly lan: string[]
}

/** Containers, virtual machines and tunnels: a phone on the same Wi-Fi cannot reach these. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|bridge|utun|tun|tap|wg)|vmware|virtualbox/i

export function addressesOf(
  { address, port }: AddressInfo,
  interfaces = networkInterfaces(),
): Addresses {
  if (address !== '::' && address !== '0.0.0.0') {
    const host = isIPv6(address) ? `[${address}]` : address
    const local = `http://${host}:${port}`
    return { local, lan: isLoopback(host) ? [] : [local] }
  }
  const lan = Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, assigned]) => assigned ?? [])
    .filter((one) => one.family === 'IPv4' && !one.internal && !one.address.startsWith('169.254.'))
    .map((one) => `http://${one.address}:${port}`)
  return { local: `http://localhost:${port}`, lan }
}
