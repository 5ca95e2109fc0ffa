title: "{actor} gave another AWS account access to {target} ({action})"
description: Access granted on the resource itself outlasts any change to your own users and keys.
logsource: {product: aws, service: cloudtrail}
detection:
  secret:
    eventSource: secretsmanager.amazonaws.com
    eventName: PutResourcePolicy
    requestParameters.resourcePolicy.Statement.Principal.AWS|re: \d{12}
  own_secret:
    requestParameters.resourcePolicy|fieldref|contains: event.account
  policy:
    eventName:
      - SetRepositoryPolicy
      - PutBackupVaultAccessPolicy
      - PutPermission
      - CreateResourceShare
      - AssociateResourceShare
  account:
    requestParameters|re: '[":]\d{12}[\\":]'
  own_account:
    requestParameters|fieldref|contains: event.account
  outside:
    eventSource: ram.amazonaws.com
    eventName: CreateResourceShare
    requestParameters.allowExternalPrincipals: true
  condition: (secret and not own_secret) or (policy and account and not own_account) or outside
level: medium
tags: [attack.exfiltration, attack.persistence, attack.t1537, attack.t1098]
next_steps:
  - >-
    Open {target} in its service's console, read its policy or shares, and check that you know each
    account number.
  - Remove those that you do not. If it holds a secret, replace the secret.
  - >-
    If nobody on your team did this, lock {actor} out. In IAM, deactivate a user's access keys and
    console password, or choose Revoke sessions on a role.
examples:
  match:
    - eventSource: ecr.amazonaws.com
      eventName: SetRepositoryPolicy
      requestParameters:
        repositoryName: app
        policyText: '{"Statement":[{"Principal":{"AWS":"arn:aws:iam::444455556666:root"}}]}'
  no_match:
    - eventSource: ecr.amazonaws.com
      eventName: SetRepositoryPolicy
      requestParameters:
        repositoryName: app
        policyText: '{"Statement":[{"Principal":{"AWS":"arn:aws:iam::111122223333:root"}}]}'
