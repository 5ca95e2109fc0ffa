"""A channel that Apprise serves."""

import re

from apprise import Apprise, AppriseAsset, NotifyFormat, NotifyType
from apprise.conversion import convert_between

from mallcop.notify.errors import DeliveryError
from mallcop.notify.notice import Notice, defang
from mallcop.text import inert, one_line, shorten

READ_SECONDS = 15
MAX_BYTES = 4000
"""Under the 4,096 that Telegram and ntfy take, and as much as anyone reads on a phone."""

_TYPES = {"info": NotifyType.INFO, "warn": NotifyType.WARNING, "critical": NotifyType.FAILURE}
_STATUS = re.compile(r"error=(\d{3})\b")


class AppriseUrl:
    def __init__(self, url: str) -> None:
        asset = AppriseAsset(
            app_id="mallcop",
            app_desc="mallcop",
            async_mode=False,
            interpret_emojis=False,
            http_redirects=False,  # A redirected POST becomes a GET: lost, yet a success.
            image_url_mask="",  # No pictures, which readers would fetch from Apprise's host.
            image_url_logo="",
        )
        service = Apprise.instantiate(url, asset=asset)
        if service is None:
            raise DeliveryError(
                "Apprise does not understand this channel's URL. "
                "Write it like ntfys://ntfy.sh/TOPIC, or jsons://HOST/PATH for a webhook."
            )
        if "rto=" not in url:  # Giving up on a slow receiver early would repeat the alert.
            service.socket_read_timeout = READ_SECONDS
        self._service = service
        self._apprise = Apprise(service, asset=asset)

    def send(self, notice: Notice) -> None:
        title, body = self._fitted(notice)
        with self._apprise.notify(
            body, title, _TYPES[notice.severity], body_format=NotifyFormat.TEXT
        ) as result:
            if result:
                return
            # Apprise's own words can hold the URL, so only the status is taken from them.
            found = _STATUS.search(" ".join(entry.message for entry in result.logs()))
        status = int(found[1]) if found else None
        what = f"answered HTTP {status}" if status else "was unreachable or refused the message"
        raise DeliveryError.of_status(
            f"The receiver {what}. Check the channel's URL, then run `mallcop notify --test`.",
            status,
        )

    def _fitted(self, notice: Notice) -> tuple[str, str]:
        """Title and body, shortened until they fit as they will be sent, escapes included."""
        service = self._service
        limit = min(service.body_maxlen or MAX_BYTES, MAX_BYTES) - 16  # Apprise joins the two.
        title = defang(one_line(notice.title, MAX_BYTES))
        body = defang(shorten(notice.body, MAX_BYTES))
        reference = defang(one_line(notice.reference, MAX_BYTES)) + inert(notice.dir_option)
        if service.title_maxlen <= 0:
            title, body = "", f"{title}\n{body}"
        title = shorten(title, max(min(service.title_maxlen, limit // 4), 1))
        reference = shorten(reference, max(limit // 3, 40))
        room = len(body) + 1
        while True:
            text = f"{shorten(body, room)}\n{reference}".strip()
            if service.body_max_line_count:
                text = " ".join(text.split())
            if room == 1 or self._size(title + text) <= limit:
                return title, text
            room = room * 9 // 10

    def _size(self, text: str) -> int:
        sent_as = self._service.resolve_format(NotifyFormat.TEXT)
        escaped = convert_between(NotifyFormat.TEXT, sent_as, text)  # type: ignore[no-untyped-call]
        return len(escaped.encode())
