"""One delivery pass over every channel, as cron runs it."""

from concurrent.futures import ThreadPoolExecutor

from mallcop.llm.models import Models
from mallcop.notify import watchdog
from mallcop.notify.courier import Office
from mallcop.notify.policy import Policy
from mallcop.notify.report import Report


def deliver_once(office: Office, models: Models) -> Report:
    """Channels work side by side, so a slow one delays no other."""
    if not office.dry_run:
        watchdog.note_recovery(office.store, office.routes)
        watchdog.raise_if_overdue(office.store)
    policy = Policy(office.config, office.store, models, office.dry_run)
    couriers = office.couriers()
    with ThreadPoolExecutor(len(couriers) or 1) as pool:
        try:
            alerts = list(pool.map(lambda courier: courier.deliver(policy), couriers))
            notices = list(pool.map(lambda courier: courier.deliver_notices(policy), couriers))
        except KeyboardInterrupt:
            office.closing.set()
            raise
    return Report([each for part in alerts + notices for each in part], policy.low_balance)
