"""Short digests, to tell whether something has changed. They are stored, so their form must stay."""

import hashlib

_LENGTH = 12


def short_digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:_LENGTH]


def digest_of(facts: object) -> str:
    """Of plain data, by its repr: renaming a field of a dataclass changes the digest."""
    return short_digest(ascii(facts).encode())
