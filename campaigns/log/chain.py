"""The hashes that tie entries together. No Django, so that a verifier can run anywhere."""

from hashlib import sha256

NO_PREVIOUS = "0" * 64

# Like the first entry, these public entries roll nothing and use a key that nobody promised.
MARKERS = frozenset({"imported", "restored"})


def hash_body(body: str) -> str:
    return sha256(body.encode()).hexdigest()


def commitment(key: str) -> str:
    """The promise of a key, which is given in hex."""
    return sha256(bytes.fromhex(key)).hexdigest()


def hash_entry(seq: int, prev: str, public: bool, body_hash: str, next_commitment: str) -> str:
    return sha256(f"{seq}:{prev}:{int(public)}:{body_hash}:{next_commitment}".encode()).hexdigest()
