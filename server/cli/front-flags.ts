import { InvalidArgumentError, Option } from 'commander'
import proxyAddress from 'proxy-addr'

export function frontOptions(): Option[] {
  return [
    new Option(
      '--public-url <url>',
      'the address that people use, such as https://maze.example.org',
    )
      .env('PUBLIC_URL')
      .argParser(parsePublicUrl),
    new Option(
      '--trust-proxy <list>',
      'the addresses or subnets of your proxies, with commas between',
    )
      .env('TRUST_PROXY')
      .argParser(parseProxies),
  ]
}

function parsePublicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin
  throw new InvalidArgumentError(
    'Give http:// or https:// and a host, without a path: Mazeroom needs a host of its own.',
  )
}

function parseProxies(text: string): string[] {
  const proxies = text.split(',').map((one) => one.trim())
  // A bare number would be read as an address, and is more likely meant as a count of proxies.
  if (proxies.every((one) => !/^\d+$/.test(one) && isProxy(one))) return proxies
  throw new InvalidArgumentError(
    'Expected addresses, subnets such as 10.0.0.0/8, loopback or uniquelocal, with commas between.',
  )
}

function isProxy(text: string): boolean {
  try {
    return Boolean(proxyAddress.compile(text))
  } catch {
    return false
  }
}
