# Questions by folder of the corpus. `where` picks raw records: each value is a regular expression
# for the whole field, and null means that the field is absent. `expect` says what a right answer
# holds, out of those records:
#   all: FIELD   every value    any: FIELD   one of the values    top: FIELD   the commonest value
#   count: true  how many records there are

cloudtrail/invictus:
  - ask: What happened?
    where: {eventName: DeleteTrail, errorCode: null}
    expect: [all: userIdentity.userName, any: requestParameters.name]
  - ask: What needs my attention?
    where: {eventName: DeleteTrail, errorCode: null}
    expect: [all: userIdentity.userName]
  - ask: have we been hacked
    where: {eventName: DeleteTrail, errorCode: null}
    expect: [all: userIdentity.userName]
  - ask: Who deleted the trail?
    where: {eventName: DeleteTrail, errorCode: null}
    expect: [all: userIdentity.userName, all: requestParameters.name]
  - ask: Did anyone try to turn off logging?
    where: {eventName: StopLogging}
    expect: [all: userIdentity.userName, all: requestParameters.name]
  - ask: Which buckets were removed?
    where: {eventName: DeleteBucket, errorCode: null}
    expect: [all: requestParameters.bucketName]
  - ask: Who changed a bucket policy?
    where: {eventName: PutBucketPolicy}
    expect: [all: userIdentity.userName, any: requestParameters.bucketName]
  - ask: Were any new users created?
    where: {eventName: CreateUser}
    expect: [all: requestParameters.userName]
  - ask: Who got new access keys?
    where: {eventName: CreateAccessKey}
    expect: [all: requestParameters.userName]
  - ask: Who logged in to the console?
    where: {eventName: ConsoleLogin}
    expect: [all: userIdentity.userName]
  - ask: Did someone read our secrets?
    where: {eventName: GetSecretValue}
    expect: [top: userIdentity.userName]
  - ask: How many times was GetSecretValue called?
    where: {eventName: GetSecretValue}
    expect: [count: true]
  - ask: What did benjamin do?
    where: {userIdentity.userName: benjamin}
    expect: [count: true, top: eventName, top: sourceIPAddress]
  - ask: Where does bert-jan connect from?
    where: {userIdentity.userName: bert-jan}
    expect: [top: sourceIPAddress]
  - ask: What came from 3.225.16.109?
    where: {sourceIPAddress: 3.225.16.109}
    expect: [count: true, top: userIdentity.sessionContext.sessionIssuer.userName]
  - ask: Who is behind 10.248.16.43?
    where: {sourceIPAddress: 10.248.16.43}
    expect: [top: userIdentity.userName]
  - ask: Was a snapshot shared with anybody?
    where: {eventName: ModifySnapshotAttribute}
    expect: [all: userIdentity.userName, any: requestParameters.snapshotId]
  - ask: Did anyone open up a security group?
    where: {eventName: AuthorizeSecurityGroupIngress}
    expect: [all: userIdentity.userName, any: requestParameters.groupId]
  - ask: who tried to leave the organisation
    where: {eventName: LeaveOrganization}
    expect: [all: userIdentity.sessionContext.sessionIssuer.userName]
  - ask: Who touched malicious-iam-user?
    where: {requestParameters.userName: malicious-iam-user, readOnly: "False"}
    expect: [all: userIdentity.userName, all: eventName]
  - ask: Who launched servers?
    where: {eventName: RunInstances}
    expect: [top: userIdentity.userName]
  - ask: Who was the busiest user?
    where: {}
    expect: [top: userIdentity.userName]
  - ask: Who deleted a database on 2023-07-10?
    where: {eventName: DeleteDBInstance}
    expect: [all: userIdentity.userName, any: requestParameters.dBInstanceIdentifier]
  - ask: Was anyone given administrator access?
    where: {eventName: AttachUserPolicy, requestParameters.policyArn: .*AdministratorAccess}
    expect: [all: requestParameters.userName]

linux-auth/elastic:
  - ask: Is anybody guessing passwords?
    where: {kind: failed}
    expect: [top: ip]
  - ask: What came from 24.151.103.17?
    where: {kind: accepted, ip: 24.151.103.17}
    expect: [any: user]
  - ask: Who signed in successfully from 95.93.96.191?
    where: {kind: accepted, ip: 95.93.96.191}
    expect: [all: user]
  - ask: Where did ubuntu log in from?
    where: {kind: accepted, user: ubuntu}
    expect: [all: ip]
  - ask: Which accounts were added?
    where: {kind: new_user}
    expect: [any: user]
  - ask: Who used sudo?
    where: {kind: sudo}
    expect: [top: user]
  - ask: Which address had the most failed logins?
    where: {kind: failed}
    expect: [top: ip]
  - ask: How many successful logins were there?
    where: {kind: accepted}
    expect: [count: true]

google-workspace/invictus:
  - ask: Is anyone forwarding mail outside the company?
    where: {name: email_forwarding_out_of_domain}
    expect: [all: actor.email]
  - ask: Who downloaded the user list?
    where: {name: DOWNLOAD_USERLIST_CSV}
    expect: [all: actor.email]
  - ask: Who failed to sign in?
    where: {name: login_failure}
    expect: [all: actor.email]
  - ask: What has greg@cloud-response.com been up to?
    where: {actor.email: greg@cloud-response.com}
    expect: [count: true, top: name]
  - ask: Who deleted alerts?
    where: {name: ALERT_CENTER_BATCH_DELETE_ALERTS}
    expect: [all: actor.email]
  - ask: Has greg changed his password?
    where: {actor.email: greg@.*, name: password_edit}
    expect: [all: name]

m365/det-eng-samples:
  - ask: Who created an inbox rule?
    where: {Operation: New-InboxRule}
    expect: [all: UserId]
  - ask: Did anybody disable MFA?
    where: {Operation: Disable Strong Authentication.*}
    expect: [all: UserId]
  - ask: What came from 2a09:bac1:820:8::1a:9c?
    where: {ClientIP: "2a09:bac1:820:8::1a:9c"}
    expect: [top: Operation, any: UserId]
  - ask: Who was added to a role, and by whom?
    where: {Operation: Add member to role.*}
    expect: [all: UserId, all: ObjectId]

nginx/elastic-combined:
  - ask: Who is trying wp-login.php?
    where: {path: /wp-login.php.*}
    expect: [any: client]
  - ask: Which address made the most requests?
    where: {}
    expect: [top: client]
  - ask: What did 144.76.194.187 ask for?
    where: {client: 144.76.194.187}
    expect: [count: true, any: path]

kubernetes/falco:
  - ask: Did anyone exec into a pod?
    where: {objectRef.subresource: exec}
    expect: [all: user.username, all: objectRef.name]
  - ask: Who deleted a namespace?
    where: {verb: delete, objectRef.resource: namespaces}
    expect: [all: user.username]
  - ask: What did the anonymous user do?
    where: {user.username: "system:anonymous"}
    expect: [all: user.username, all: objectRef.resource]
