"""Why a use case says no, where a front end treats one reason differently from another."""

from trainer.base.errors import TrainerError


class NotFound(TrainerError):
    """No such thing. Also raised for what is someone else's, so that nobody learns that it exists."""


class NotSignedIn(TrainerError):
    """A code, token or password that is missing, wrong, used or expired."""


class NotAllowed(TrainerError):
    """The action is for another role, or the school has turned it off."""


class ProviderAway(TrainerError):
    """The single sign-on provider gave no usable answer."""


class TooManyTries(TrainerError):
    pass


class Conflict(TrainerError):
    """The request does not fit what is on record now."""


class ExamRunning(Conflict):
    def __init__(self, message: str, drill: str | None) -> None:
        super().__init__(message)
        self.drill = drill
        """None for an exam that is being taken in a terminal."""


class SittingOpened(Conflict):
    """The trainee was told that an exam would be unsupervised, and a sitting has admitted them since."""
