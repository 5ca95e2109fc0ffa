title: "{ip} tried passwords on many accounts and got the password of {actor} right"
description: >-
  An address that failed on many accounts within minutes also gave one right password, so that
  password is known.
correlation:
  type: temporal
  rules: [spray, accepted]
  group-by: [event.ip]
  timespan: 15m
level: high
fold: ip
tags: [attack.credential-access, attack.initial-access, attack.t1110.003, attack.t1078.004]
next_steps:
  - >-
    Open {actor} under Users in the Entra admin center, reset the password and choose Revoke
    sessions.
  - "Look for other sign-ins from {ip} in `mallcop events`, and do the same for those."
  - Check their Authentication methods and inbox rules for anything new.
examples:
  match:
    - - {repeat: 5, record: {status.errorCode: 50126, userPrincipalName: "user{n}@example.com"}}
      - {status.errorCode: 0}
    - - {status.errorCode: 0}
      - {repeat: 5, record: {status.errorCode: 50126, userPrincipalName: "user{n}@example.com"}}
  no_match:
    - - repeat: 5
        every: 5m
        record: {status.errorCode: 50126, userPrincipalName: "user{n}@example.com"}
      - {status.errorCode: 0}
---
name: spray
correlation:
  type: value_count
  rules: [failure]
  group-by: [event.ip]
  timespan: 3m
  condition: {field: event.actor, gte: 5}
---
name: failure
logsource: {product: azure, service: signinlogs}
detection:
  failure: [{ResultType: [50126, 50053]}, {LogonError: [InvalidUserNameOrPassword, IdsLocked]}]
  condition: failure
---
name: accepted
logsource: {product: azure, service: signinlogs}
detection:
  accepted:
    event.outcome: success
  condition: accepted
