"""Settings for live sources. A source is read when its section is present."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from mallcop.config.secret import Secret

GithubFeed = Literal["audit", "secret_scanning", "dependabot"]
GITHUB_FEEDS: tuple[GithubFeed, ...] = ("audit", "secret_scanning", "dependabot")
EntraFeed = Literal["sign_ins", "audits"]


class Aws(Struct, frozen=True):
    regions: tuple[str, ...] = ()
    """Regions whose event history is read. us-east-1, where IAM events land, is always added."""
    bucket: str | None = None
    """A trail's bucket, as `name` or `s3://name/prefix`. Without `regions`, only it is read."""
    prefix: str = ""
    """The trail's prefix: what comes before `AWSLogs/`."""
    profile: str | None = None
    """A profile in ~/.aws. Default: boto3's usual credentials."""


class Github(Struct, frozen=True):
    org: str
    """The organisation's name, as in github.com/NAME."""
    token: Secret = Secret("${GITHUB_TOKEN}", "sources.github.token")
    """A token of an owner of the organisation."""
    feeds: Annotated[tuple[GithubFeed, ...], Meta(min_length=1)] = GITHUB_FEEDS
    """With all three, a plan below Enterprise gets the alerts and a notice, not a failure."""
    url: str = "https://api.github.com"
    """For Enterprise Server, `https://HOST/api/v3`."""


class Microsoft(Struct, frozen=True):
    """How to sign in for `azure`, `entra` and `m365`."""

    login: Literal["secret", "cli", "managed_identity"] = "secret"
    """An app's client secret, the account of `az login`, or this Azure machine's identity."""
    tenant_id: Secret = Secret("${AZURE_TENANT_ID}", "sources.microsoft.tenant_id")
    """The directory's id."""
    client_id: Secret = Secret("${AZURE_CLIENT_ID}", "sources.microsoft.client_id")
    """The id of the app, or of a user-assigned managed identity."""
    client_secret: Secret = Secret("${AZURE_CLIENT_SECRET}", "sources.microsoft.client_secret")
    """The value of the app's secret."""
    authority: str | None = None
    """Where tokens come from. Default: AZURE_AUTHORITY_HOST, else Microsoft's public cloud."""


class Azure(Struct, frozen=True):
    subscriptions: Annotated[tuple[str, ...], Meta(min_length=1)]
    """The ids of the subscriptions whose Activity Log is read."""
    url: str = "https://management.azure.com"
    """Resource Manager's address, which differs in a sovereign cloud."""


class Entra(Struct, frozen=True):
    feeds: Annotated[tuple[EntraFeed, ...], Meta(min_length=1)] = ("sign_ins", "audits")
    """Leave out `sign_ins` without a P1 or P2 licence."""
    url: str = "https://graph.microsoft.com"
    """Microsoft Graph's address, which differs in a sovereign cloud."""


class M365(Struct, frozen=True):
    content_types: Annotated[tuple[str, ...], Meta(min_length=1)] = (
        "Audit.AzureActiveDirectory",
        "Audit.Exchange",
        "Audit.SharePoint",
        "Audit.General",
    )
    """The feeds to subscribe to. `DLP.All` is the one other."""
    url: str = "https://manage.office.com"
    """The Management Activity API's address, which differs on a government plan."""


class Journal(Struct, frozen=True):
    directory: str | None = None
    """A folder of journal files, such as a host's mounted in a container. Default: the system's."""


class Sources(Struct, frozen=True):
    aws: Aws | None = None
    github: Github | None = None
    azure: Azure | None = None
    entra: Entra | None = None
    m365: M365 | None = None
    journal: Journal | None = None
    microsoft: Microsoft = field(default_factory=Microsoft)
    interval: Annotated[float, Meta(gt=0, le=86_400)] = 120
    """Seconds between polls. The journal is polled at least every 5."""
    timeout: Annotated[float, Meta(gt=0, le=3600)] = 60
    """Seconds that one request may take, from connecting to the last byte."""
    backfill_days: Annotated[float, Meta(ge=0, le=3650)] = 7
    """How far back a source's first poll reads, as far as the vendor keeps events."""
