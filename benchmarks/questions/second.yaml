# A second set, in the form of first.yaml, over other logs and in looser words. It was written
# after the answerer, whose vocabulary has since learned from its misses. So only its first run says
# how questions not yet seen will fare.

cloudtrail/stratus:
  - ask: someone's been pulling windows passwords off our instances??
    where: {eventName: GetPasswordData}
    expect: [all: eventName]
  - ask: Which security group got opened to the world?
    where: {eventName: AuthorizeSecurityGroupIngress}
    expect: [all: requestParameters.groupId]
  - ask: Are our DNS logs still being kept?
    where: {eventName: DeleteResolverQueryLogConfig}
    expect: [all: eventName]
  - ask: is anybody running up a bill on AI models
    where: {eventName: InvokeModel}
    expect: [all: eventName]
  - ask: Whose console password was reset?
    where: {eventName: UpdateLoginProfile}
    expect: [all: requestParameters.userName]
  - ask: Did a disk image leave the account?
    where: {eventName: ModifySnapshotAttribute}
    expect: [all: requestParameters.snapshotId]
  - ask: who pushed an ssh key to a box
    where: {eventName: SendSSHPublicKey}
    expect: [any: requestParameters.instanceId]

cloudtrail/invictus:
  - ask: Which lambdas had their code swapped?
    where: {eventName: UpdateFunctionCode.*}
    expect: [all: responseElements.functionName]
  - ask: How many roles did bert-jan get rid of?
    where: {eventName: DeleteRole, userIdentity.userName: bert-jan}
    expect: [count: true]
  - ask: what was benjamin not allowed to do
    where: {userIdentity.userName: benjamin, errorCode: .+}
    expect: [top: eventName]
  - ask: Has anyone been looking at our costs?
    where: {eventName: GetCost.*}
    expect: [all: eventName]
  - ask: List the VPCs that were torn down
    where: {eventName: DeleteVpc, errorCode: null}
    expect: [any: requestParameters.vpcId]
  - ask: Who else uses 10.8.8.10?
    where: {sourceIPAddress: 10.8.8.10}
    expect: [top: userIdentity.userName]

google-workspace/invictus:
  - ask: Who kicked people out of the domain?
    where: {name: DELETE_USER}
    expect: [all: name]
  - ask: Were any docs made visible to outsiders?
    where: {name: change_document_visibility}
    expect: [all: name, all: actor.email]
  - ask: who has been searching through everyone's email logs
    where: {name: EMAIL_LOG_SEARCH}
    expect: [all: name]
  - ask: Who turned on two-step verification?
    where: {name: 2sv_enroll}
    expect: [all: name, all: actor.email]

m365/det-eng-samples:
  - ask: Is our mail being sent on to somebody else?
    where: {Operation: Set-Mailbox, UserId: adam@.*}
    expect: [all: UserId]
  - ask: Who dropped the DLP policy?
    where: {Operation: Remove-DlpCompliancePolicy}
    expect: [all: Operation]
  - ask: whose accounts had wrong passwords entered
    where: {Operation: UserLoginFailed}
    expect: [top: UserId]

linux-auth/elastic:
  - ask: how often did elastic_user_3 ssh in
    where: {kind: accepted, user: elastic_user_3}
    expect: [count: true]
  - ask: did 24.151.103.17 ever get through?
    where: {kind: accepted, ip: 24.151.103.17}
    expect: [any: user]

kubernetes/falco:
  - ask: Any pods running with too many privileges?
    where: {objectRef.resource: pods, verb: create}
    expect: [top: user.username]
  - ask: who bound a cluster role
    where: {objectRef.resource: clusterrolebindings}
    expect: [all: objectRef.resource]
