title: "{actor} asked for many different secrets in a few minutes"
description: An application reads the few secrets that it needs. An intruder reads them all.
correlation:
  type: value_count
  rules: [read]
  group-by: [event.actor]
  timespan: 10m
  condition: {field: event.target, gte: 10}
level: medium
tags: [attack.credential-access, attack.t1555.006]
next_steps:
  - Check whether {actor} is a deployment or an application that needs all of these.
  - >-
    If nobody on your team did this, lock {actor} out. In IAM, deactivate a user's access keys and
    console password, or choose Revoke sessions on a role.
  - >-
    Then replace every secret that was read, starting with database passwords and keys to other
    services.
examples:
  match:
    - - repeat: 10
        record:
          eventSource: secretsmanager.amazonaws.com
          eventName: GetSecretValue
          requestParameters: {secretId: "prod/key{n}"}
  no_match:
    - - repeat: 12
        record:
          eventSource: secretsmanager.amazonaws.com
          eventName: GetSecretValue
          requestParameters: {secretId: prod/database}
---
name: read
logsource: {product: aws, service: cloudtrail}
detection:
  read:
    - eventSource: secretsmanager.amazonaws.com
      eventName: GetSecretValue
    - eventSource: ssm.amazonaws.com
      eventName: GetParameter
      requestParameters.withDecryption: true
  by_a_service:
    userIdentity.invokedBy|endswith: .amazonaws.com
  condition: read and not by_a_service
