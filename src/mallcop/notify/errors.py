"""Why a message did not reach its channel."""

from mallcop.errors import MallcopError


class DeliveryError(MallcopError):
    """`channel_down` means that the next message would fail the same way."""

    def __init__(self, message: str, *, channel_down: bool = True) -> None:
        super().__init__(message)
        self.channel_down = channel_down

    @classmethod
    def of_status(cls, message: str, status: int | None) -> "DeliveryError":
        return cls(message, channel_down=status in (None, 401, 403, 404, 429))


class UnknownChannelError(DeliveryError):
    """No such name is under `channels`."""
