"""The errors that stop a backup or a restore."""


class BackupError(Exception):
    """A backup or a restore can't go on. The message is one line for the operator."""


class Damaged(BackupError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"The backup is damaged: {cause}.")


class Connected(BackupError):
    def __init__(self) -> None:
        super().__init__(
            "The database is in use: a running site or another program is connected to it. "
            "Stop that first, or use another database."
        )


def cause_of(error: Exception) -> str:
    """Says in one sentence why a backup failed."""
    cause = getattr(error, "strerror", None) or str(error).partition("\n")[0]
    return f"{cause.rstrip('.') or type(error).__name__}."
