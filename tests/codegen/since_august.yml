# How our specs differ from E2B's files of August 2026, as globs over the facts of wire_facts.py.
# Each is a change that E2B has published since. Nothing else may differ.

new routes:
  - POST /v2/sandboxes
  - POST /v2/sandboxes/{}/connect
  - GET /default-templates
  - GET /v2/templates/{}
  - GET /templates/{}/builds
  - GET /unstable/templates/search

removed routes:
  - POST /v2/templates

# Facts that only ours have.
added:
  - '[GPD]* /*: 429*'
  - '*: [45]??: header Should-Retry: *'
  - 'GET /health: 200*'
  - 'GET /health: 503*'
  - 'GET /templates: 400*'
  - 'GET /templates/{}/files/{}: path hash: pattern'
  - 'DELETE /sandboxes/{}: 409*'
  - 'POST /sandboxes/{}/pause: 400*'
  - 'POST /sandboxes/{}/pause: 503*'
  - 'POST {/sandboxes/{}/snapshots,/v3/templates,/secrets}: {409,422,503,header Idempotency-Key}*'
  - 'POST /secrets: 413*'
  - 'POST /v2/templates/{}/builds/{}: {400,403,404,409,422,503,header Idempotency-Key}*'
  - 'POST /templates/tags: {403,408,409,413,422,503,header Idempotency-Key}*'
  - '{POST /events/webhooks,PATCH /events/webhooks/{},DELETE /events/webhooks/{}}: {409,503}*'
  - 'GET /unstable/builds/{}: {400,path buildID}*'
  - 'Error.error_code: *'
  - 'NewSandbox.secure: deprecated'
  - '{NewSandbox,ResumedSandbox,Sandbox}.{cpuCount,memoryMB}: *'
  - '{SandboxDetail,ListedSandbox}.envdUnresponsiveAtPause: *'
  - 'SandboxDetail.pauseMode: *'
  - 'SandboxPauseRequest.requireHealthyGuest: *'
  - 'SandboxSnapshotRequest.memory: *'
  - 'SandboxNetworkConfig.{httpsPorts,exposeLocalhostPorts,dnsServers}: *'
  - 'SandboxNetworkConfig.allowPublicTraffic: nullable'
  - 'SandboxNetworkUpdateConfig.dnsServers: *'
  - 'SandboxEgressProxyConfig.tls: *'
  - 'SandboxEgressProxyTLSConfig.{enabled,serverName,caCert}: *'
  - '{Template,TemplateWithBuilds}.{isDefault,description}: *'
  - '{Template,TemplateWithBuilds,TemplateBuild,TemplateBuildRequestV3}.{maxCpuCount,maxMemoryMB}: *'
  - 'TemplateWithBuilds.{buildID,buildCount,buildStatus,createdBy,envdVersion}: *'
  - 'TemplateWithBuilds.{cpuCount,memoryMB,diskSizeMB}: *'
  - 'TemplateBuildRequestV3.minFreeDiskMb: *'
  - 'TemplateBuildStartV2.{fromImage,fromTemplate}: minLength'
  - 'TemplateStep.filesHash: pattern'
  - 'TemplateBuildFileUpload.headers: *'
  - 'TemplateBuildInfo.logs: deprecated'
  - '{AWSRegistry.awsSecretAccessKey,GCPRegistry.serviceAccountJson,GeneralRegistry.password}: format'
  - '{NewSecret.value,SecretUpdate.value}: format'
  - '{WebhookCreate,WebhookConfiguration}.signatureSecret: format'
  - 'Metrics.{cpu_possible,cpu_target,cpu_target_attempts,cpu_write_pending_ms}: *'
  - 'Metrics.{mem_limit,mem_movable,mem_kernel,mem_online_policy,oom_kills}: *'
  - 'OOMKill.{seq,process}: *'

# Facts that only theirs have.
dropped:
  - 'GET /health: 204'
  - 'SandboxNetworkConfig.allowPublicTraffic: default'
  - 'GET /templates/{}/tags/{}/assignments: path tag: minLength'
  - 'GET /unstable/builds/statuses: query build_ids: uniqueItems'
  - 'GET /unstable/builds/{}: path build_id: *'

# Facts that both have, with different values.
changed:
  - 'POST {/sandboxes,/sandboxes/{}/connect}: deprecated'
