"""One HTTP request, within limits on time, size, redirects and address."""

import ipaddress
import socket
import time
from typing import Any, NamedTuple

import httpx

from askback.domain.errors import AskbackError

SECONDS = 15.0  # for the whole request, redirects and a retry included
MOST_BYTES = 3_000_000
MOST_REDIRECTS = 5
LONGEST_WAIT = 3  # seconds of a Retry-After that are worth sitting out
_HEADERS = {"User-Agent": "askback (a coding tutor)", "Accept-Encoding": "gzip"}


class Unreachable(AskbackError):
    """The statement could not be fetched. The message says why, and a paste will do instead."""


class Reply(NamedTuple):
    url: httpx.URL
    type: str
    text: str


def fetch(
    url: str, *, public_only: bool = False, json: Any = None, headers: dict[str, str] | None = None
) -> Reply:
    """With `json` it is a POST, which follows no redirect, so that a key goes nowhere else."""
    deadline, retried, redirects = time.monotonic() + SECONDS, False, 0
    try:
        target = httpx.URL(url)
        # A proxy would look the name up for itself, past the check on its address.
        with httpx.Client(headers=_HEADERS | (headers or {}), trust_env=not public_only) as client:
            while True:
                request = _request(client, target, json, deadline, public_only)
                response = client.send(request, stream=True)
                wait = response.headers.get("Retry-After", "")
                if response.is_success:
                    kind = response.headers.get("Content-Type", "")
                    return Reply(target, kind, _body(response, target.host, deadline))
                response.close()
                if response.has_redirect_location and json is None:
                    if (redirects := redirects + 1) > MOST_REDIRECTS:
                        raise Unreachable(f"{target.host} redirects too many times.")
                    target = target.join(response.headers["Location"])
                elif wait.isdecimal() and int(wait[:9]) <= LONGEST_WAIT and not retried:
                    retried = True
                    time.sleep(int(wait[:9]))
                else:
                    raise Unreachable(_refusal(target.host, response.status_code, wait))
    except httpx.TimeoutException:
        raise Unreachable(f"{target.host} did not answer in time.") from None
    except (httpx.RemoteProtocolError, httpx.ReadError, httpx.DecodingError):
        raise Unreachable(f"The reply from {target.host} was cut short or garbled.") from None
    except (httpx.InvalidURL, UnicodeError):
        raise Unreachable("That is not an address that I can read.") from None
    except (httpx.HTTPError, OSError):
        raise Unreachable(f"I could not reach {target.host}.") from None


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        # These forms carry an IPv4 address, which is where the packet ends up.
        carries = ip.ipv4_mapped or any(
            ip in ipaddress.ip_network(n) for n in ("64:ff9b::/96", "::/96")
        )
        if inner := ip.sixtofour or (carries and ipaddress.IPv4Address(int(ip) % 2**32)):
            return is_public(str(inner))
        if ip.is_site_local:
            return False
    return ip.is_global and not ip.is_multicast


def _request(
    client: httpx.Client, url: httpx.URL, json: Any, deadline: float, public_only: bool
) -> httpx.Request:
    if url.scheme not in ("http", "https") or not url.host:
        raise Unreachable("Only http and https addresses can be fetched.")
    if (left := deadline - time.monotonic()) <= 0:
        raise httpx.ReadTimeout("")
    request = client.build_request("GET" if json is None else "POST", url, json=json, timeout=left)
    if public_only:
        found = socket.getaddrinfo(url.raw_host, None, type=socket.SOCK_STREAM)
        addresses = [str(each[4][0]) for each in found]
        if not all(map(is_public, addresses)):
            raise Unreachable(f"{url.host} is a private address, so I will not fetch it.")
        # Connect to the address that was checked, since a second look-up could give another.
        request.url = url.copy_with(host=addresses[0])
        request.extensions["sni_hostname"] = url.raw_host.decode()
    return request


def _body(response: httpx.Response, host: str, deadline: float) -> str:
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > MOST_BYTES:
            raise Unreachable(f"The page at {host} is too large: over {MOST_BYTES:,} bytes.")
        if time.monotonic() > deadline:
            raise httpx.ReadTimeout("")
    return body.decode(response.encoding or "utf-8", "replace")


def _refusal(host: str, status: int, wait: str) -> str:
    if status in (401, 402, 403):
        return f"That page is behind a login, or {host} turns programs away (HTTP {status})."
    if status == 429:
        again = f", and asks for a wait of {wait[:9]} seconds" if wait.isdecimal() else ""
        return f"{host} has had too many requests{again}."
    if status in (404, 410):
        return f"There is no such page at {host} (HTTP {status})."
    return f"{host} could not give me that page (HTTP {status})."
