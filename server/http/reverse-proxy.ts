import type { IncomingMessage } from 'node:http'
import type { Request } from 'express'
import proxyAddress from 'proxy-addr'

export interface ProxyOptions {
  /** The origin that people use, if it is not this server's own. */
  readonly publicUrl?: string
  /** The addresses and subnets whose `X-Forwarded-` headers are believed. */
  readonly trustProxy?: readonly string[]
}

/** Tells where a request really comes from, whether or not a proxy stands in front of the server. */
export class ReverseProxy {
  readonly publicUrl?: string
  readonly trusts: (address: string, hop: number) => boolean

  constructor({ publicUrl, trustProxy = [] }: ProxyOptions) {
    this.publicUrl = publicUrl
    this.trusts = proxyAddress.compile([...trustProxy])
  }

  /** Programs other than browsers send no origin. */
  isSameOrigin(request: IncomingMessage): boolean {
    const { origin } = request.headers
    if (origin === undefined || origin === this.publicUrl) return true
    return URL.canParse(origin) && new URL(origin).host === this.hostOf(request)
  }

  /** The origin that people use. Without a public URL it is a header's text, and may be anything. */
  originOf({ protocol, host }: Pick<Request, 'protocol' | 'host'>): string {
    return this.publicUrl ?? `${protocol}://${host}`
  }

  /** The address that a request is counted against. */
  addressOf(request: IncomingMessage): string {
    return proxyAddress(request, this.trusts) ?? ''
  }

  private hostOf({ headers, socket }: IncomingMessage): string | undefined {
    const forwarded = this.trusts(socket.remoteAddress ?? '', 0) && headers['x-forwarded-host']
    return forwarded ? String(forwarded).split(',')[0].trim() : headers.host
  }
}
