"""The Riot key that was pasted into the web app. Only this user of the computer can read its file."""

from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile

from pydantic import SecretStr

FILE = "riot-key"


def save_key(home: Path, key: SecretStr, configured: SecretStr | None) -> None:
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A temporary file is private from its first byte.
    with NamedTemporaryFile("w", encoding="ascii", dir=home, prefix=FILE, delete=False) as draft:
        draft.write(f"{_fingerprint(configured)} {key.get_secret_value()}")
    Path(draft.name).replace(home / FILE)


def key_in_force(home: Path, configured: SecretStr | None) -> SecretStr | None:
    """The newer of the two: a saved key stands until RIOT_API_KEY is changed to another."""
    try:
        replaced, _, saved = (home / FILE).read_text("ascii", "ignore").strip().partition(" ")
    except OSError:
        return configured
    return (
        SecretStr(saved) if saved and (not configured or replaced == _fingerprint(configured)) else configured
    )


def _fingerprint(key: SecretStr | None) -> str:
    return sha256(key.get_secret_value().encode() if key else b"").hexdigest()
