"""The server's key, and the browsers that have signed in with it."""

import hashlib
import hmac
import logging
import secrets
import time

from mallcop.config import Secret
from mallcop.errors import ConfigError
from mallcop.store.database import Database

log = logging.getLogger(__name__)

SIGN_IN_SECONDS = 30 * 86_400
STRONG_LENGTH = 20


def choose_key(db: Database, configured: Secret | None, *, renew: bool) -> tuple[str, str | None]:
    """The digest of the key in force, and the key itself if it was generated just now."""
    if configured:
        if renew:
            raise ConfigError(f"The key comes from {configured.where}. Change it there.")
        return _digest(_checked(configured)), None
    if not renew and (stored := db.recall("key_digest")):
        return stored, None
    key = f"mallcop-sk-{secrets.token_hex(24)}"
    db.remember("key_digest", _digest(key))
    return _digest(key), key


def _checked(configured: Secret) -> str:
    key = configured.reveal().strip()
    if not (key and key.isascii() and key.isprintable()):
        raise ConfigError(f"{configured.where}: use ASCII letters, digits and punctuation only.")
    if len(key) < STRONG_LENGTH:
        log.warning("The key is short enough to guess. Make one with: openssl rand -hex 24")
    return key


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


class Credentials:
    def __init__(self, db: Database, key_digest: str) -> None:
        self._db = db
        self._key_digest = key_digest

    def is_key(self, offered: str) -> bool:
        return hmac.compare_digest(_digest(offered), self._key_digest)

    def sign_in(self) -> str:
        """A new token for a browser's cookie."""
        token, now = secrets.token_urlsafe(32), time.time()
        with self._db.transaction():
            self._db.execute("DELETE FROM sign_ins WHERE expires < ?", (now,))
            self._db.execute(
                "INSERT INTO sign_ins VALUES (?, ?)", (self._seal(token), now + SIGN_IN_SECONDS)
            )
        return token

    def is_signed_in(self, token: str) -> bool:
        query = "SELECT 1 FROM sign_ins WHERE digest = ? AND expires > ?"
        return bool(self._db.value(query, (self._seal(token), time.time())))

    def sign_out(self, token: str) -> None:
        self._db.execute("DELETE FROM sign_ins WHERE digest = ?", (self._seal(token),))

    def _seal(self, token: str) -> str:
        """Bound to the key, so that replacing the key signs every browser out."""
        return hmac.new(self._key_digest.encode(), token.encode(), "sha256").hexdigest()
