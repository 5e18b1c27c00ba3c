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
