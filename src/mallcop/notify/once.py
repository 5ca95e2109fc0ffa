"""One delivery pass over every channel, as cron runs it."""

from concurrent.futures import ThreadPoolExecutor

from mallcop.llm.models import Models
from mallcop.notify import watchdog
from mallcop.notify.policy import Policy
from mallcop.notify.report import Report
from mallcop.notify.senders import Context


def deliver_once(context: Context, models: Models) -> Report:
    """Channels work side by side, so a slow one delays no other."""
    if not context.dry_run:
        watchdog.note_recovery(context.store, context.routes)
        watchdog.raise_if_overdue(context.store)
    policy = Policy(context.config, context.store, models, context.dry_run)
    senders = context.senders()
    with ThreadPoolExecutor(len(senders) or 1) as pool:
        try:
            alerts = list(pool.map(lambda sender: sender.deliver(policy), senders))
            notices = list(pool.map(lambda sender: sender.deliver_notices(policy), senders))
        except KeyboardInterrupt:
            context.closing.set()
            raise
    return Report([each for part in alerts + notices for each in part], policy.low_balance)
