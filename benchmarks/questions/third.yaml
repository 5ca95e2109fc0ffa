# A third set, in the form of first.yaml, model-written from the raw logs without reading
# the answerer. As with the second, only its first run says how questions not yet seen will fare.

cloudtrail/invictus:
  - ask: did someone spin up a database?
    where: {eventName: CreateDBInstance}
    expect: [all: requestParameters.dBInstanceIdentifier]
  - ask: Were any of our machines killed?
    where: {eventName: TerminateInstances}
    expect: [all: eventName]
  - ask: who's been running commands on our servers remotely
    where: {eventName: SendCommand}
    expect: [all: userIdentity.userName, all: eventName]
  - ask: How many secrets got wiped?
    where: {eventName: DeleteSecret}
    expect: [count: true]
  - ask: I'm worried somebody made a copy of the database. Did they?
    where: {eventName: CreateDBSnapshot}
    expect: [all: requestParameters.dBSnapshotIdentifier]
  - ask: what happened to the flow logs
    where: {eventName: DeleteFlowLogs}
    expect: [all: eventName, all: userIdentity.userName]
cloudtrail/stratus:
  - ask: Has anybody changed who can assume a role?
    where: {eventName: UpdateAssumeRolePolicy}
    expect: [all: requestParameters.roleName]
  - ask: any tampering with our serverless functions?
    where: {eventName: UpdateFunctionConfiguration.*}
    expect: [all: eventName]
m365/det-eng-samples:
  - ask: Who can read someone else's mailbox now?
    where: {Operation: Add-MailboxPermission}
    expect: [all: Operation]
  - ask: did lidia manage to log on
    where: {Operation: UserLoggedIn, UserId: Lidia@.*}
    expect: [all: Operation, all: UserId]
  - ask: Is anybody dodging the mailbox audit?
    where: {Operation: Set-MailboxAuditBypassAssociation}
    expect: [all: UserId]
google-workspace/invictus:
  - ask: Did we give a third-party app access to our data?
    where: {name: AUTHORIZE_API_CLIENT_ACCESS}
    expect: [all: name]
  - ask: who got promoted to admin
    where: {name: ASSIGN_ROLE}
    expect: [all: name]
  - ask: Did any files get taken from Drive?
    where: {name: download}
    expect: [all: actor.email]
  - ask: have people been put in groups lately
    where: {name: ADD_GROUP_MEMBER}
    expect: [all: name]
entra/splunk:
  - ask: Did we let any guests in?
    where: {operationName: Invite external user}
    expect: [all: properties.initiatedBy.user.userPrincipalName]
  - ask: somebody switched off 2FA, who was it
    where: {operationName: Disable Strong Authentication}
    expect: [all: properties.initiatedBy.user.userPrincipalName]
  - ask: Has a new domain shown up in our tenant?
    where: {operationName: Add unverified domain}
    expect: [all: operationName]
gcp/security-analytics:
  - ask: Who's been messing with permissions in Google Cloud?
    where: {protoPayload.methodName: .*SetI(am|AM)Policy}
    expect: [all: protoPayload.authenticationInfo.principalEmail]
  - ask: any new service accounts?
    where: {protoPayload.methodName: .*CreateServiceAccount}
    expect: [all: protoPayload.authenticationInfo.principalEmail]
azure-activity/splunk:
  - ask: Who set up that runbook?
    where: {operationName.value: .*runbooks/write}
    expect: [all: caller]
github/grove:
  - ask: has our code been copied
    where: {action: git.clone}
    expect: [all: action]
kubernetes/falco:
  - ask: what happened to the my-config configmap
    where: {objectRef.name: my-config}
    expect: [all: verb, all: user.username]
linux-auth/elastic:
  - ask: which usernames are the bots trying
    where: {kind: failed}
    expect: [top: user]
nginx/elastic-combined:
  - ask: who is hammering the website
    where: {client: .+}
    expect: [top: client]
