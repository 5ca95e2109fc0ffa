# Written together with third.yaml, and not run until the answerer had learned from that set.
# The vocabulary has since learned from this one's misses too.

cloudtrail/invictus:
  - ask: Did anybody get rid of a log group?
    where: {eventName: DeleteLogGroup}
    expect: [all: requestParameters.logGroupName]
  - ask: is someone snooping on guardduty
    where: {eventSource: guardduty.*}
    expect: [top: userIdentity.userName]
  - ask: Which machine images were handed to another account?
    where: {eventName: ModifyImageAttribute}
    expect: [all: requestParameters.imageId]
  - ask: how many parameters were erased
    where: {eventName: DeleteParameter}
    expect: [count: true]
  - ask: Could our files be set to expire on their own?
    where: {eventName: PutBucketLifecycle}
    expect: [all: requestParameters.bucketName]
cloudtrail/stratus:
  - ask: Did a stranger set up a certificate authority to get in?
    where: {eventName: CreateTrustAnchor}
    expect: [all: eventName]
m365/det-eng-samples:
  - ask: was anyone stripped of a role?
    where: {Operation: Remove member from role.}
    expect: [all: UserId]
  - ask: Is somebody hiding emails with filters?
    where: {Operation: New-InboxRule}
    expect: [all: UserId]
google-workspace/invictus:
  - ask: who onboarded new staff
    where: {name: CREATE_USER}
    expect: [all: name]
  - ask: Did somebody's account get a different name?
    where: {name: RENAME_USER}
    expect: [all: name]
  - ask: who keeps getting their password wrong
    where: {name: login_failure}
    expect: [top: actor.email]
entra/splunk:
  - ask: Did an employee approve a dodgy app?
    where: {operationName: Consent to application}
    expect: [all: properties.initiatedBy.user.userPrincipalName]
  - ask: was a disabled account brought back to life
    where: {operationName: Enable account}
    expect: [all: operationName]
gcp/security-analytics:
  - ask: Any changes to our network?
    where: {protoPayload.methodName: .*subnetworks.patch}
    expect: [all: protoPayload.methodName]
kubernetes/falco:
  - ask: did someone get a shell inside a container
    where: {objectRef.subresource: exec}
    expect: [all: objectRef.name]
linux-auth/elastic:
  - ask: who became root most often
    where: {kind: sudo}
    expect: [top: user]
