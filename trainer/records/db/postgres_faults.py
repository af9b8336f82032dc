"""Reading a database's URL, and what to tell the user when the database fails. No message holds the password."""

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict

from trainer.base.errors import StoreError

_URL_HELP = (
    "--database takes a URL such as postgresql://user:password@host:5432/name. "
    "In a password, write @ as %40, / as %2F, % as %25 and a space as %20."
)
_REFUSALS = {
    "password authentication failed": "The user name or the password is wrong.",
    "no password supplied": "It needs a password.",
    "too many clients": "It has no connection to spare. Raise its max_connections, or run fewer workers.",
    "pg_hba.conf": "Its pg_hba.conf does not let this user in from this machine.",
    'role "': "It has no such user, or that user may not sign in.",
    'database "': "There is no such database, or it is closed to this user. Make it with createdb.",
    "the database system is": "It is starting or stopping.",
    "resolve host": "There is no such host.",
    "ssl": "A secure connection could not be made. Check sslmode and the certificates.",
}
_NO_ANSWER = "It does not answer. Check that PostgreSQL is running, and the host and port."


class Disconnected(StoreError):
    """The connection was lost. A transaction that was open may have been committed, or not."""


def settings_in(url: str) -> dict[str, str]:
    """Parse a database's URL. Refuse a password with an unescaped sign, which would spill into messages."""
    try:
        settings = {name: str(value) for name, value in conninfo_to_dict(url).items()}
    except (psycopg.Error, UnicodeError):
        raise StoreError(_URL_HELP) from None
    after_the_user = url.partition("://")[2].partition("@")
    spilt = "@" in after_the_user[2].partition("?")[0] or (after_the_user[1] and "/" in after_the_user[0])
    ports = settings.get("port", "").replace(",", "")
    if not url.startswith(("postgresql://", "postgres://")) or spilt or (ports and not ports.isdecimal()):
        raise StoreError(_URL_HELP)
    return settings


def place_of(settings: dict[str, str]) -> str:
    host = settings.get("host", "this machine") + (f":{settings['port']}" if "port" in settings else "")
    return f"the database {settings['dbname']} on {host}" if "dbname" in settings else f"the database on {host}"


def not_connected(place: str, error: psycopg.Error) -> Disconnected:
    """Explain a refusal to connect, which has no code, only the server's words."""
    said = str(error).lower()
    advice = next((advice for sign, advice in _REFUSALS.items() if sign in said), _NO_ANSWER)
    return Disconnected(f"The records in {place} cannot be opened. {advice}", advice)


def failed(place: str, error: psycopg.Error, is_lost: bool) -> StoreError:
    if is_lost:
        advice = "The connection was lost."
    elif isinstance(error, errors.LockNotAvailable | errors.DeadlockDetected):
        advice = "Another program has kept them locked for too long. Try again."
    elif isinstance(error, errors.InsufficientPrivilege | errors.ReadOnlySqlTransaction):
        advice = "This user may not do that. Use the database's owner, and not a read-only copy."
    elif isinstance(error, errors.DiskFull):
        advice = "The database's disk is full."
    else:
        advice = f"The cause: {error.diag.message_primary or type(error).__name__}."
    message = f"The records in {place} cannot be read or written. {advice} Earlier answers are safe."
    return Disconnected(message, advice) if is_lost else StoreError(message, advice)
