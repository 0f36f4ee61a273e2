# The part of E2B's API that an API key can call. Routes, names, types and limits follow E2B's
# published interface; the descriptions are this project's. What carries x-provisional is in a
# published file but may not be deployed, so it is sent only when the caller asks for it.
openapi: 3.0.0
info:
  title: E2B API
  version: 0.1.0
  description: Sandboxes, templates, volumes, secrets, events and webhooks.

servers:
  - url: https://api.e2b.app

security:
  - ApiKeyAuth: []

paths:
  /health:
    get:
      summary: Probe the API
      security: []
      responses:
        '200':
          description: The API is up.
          content:
            text/plain: {schema: {type: string}}
        '401': {$ref: '#/components/responses/401'}
        '429': {$ref: '#/components/responses/429'}
        '503':
          description: The API is not ready for traffic.
          x-provisional: true
          content:
            text/plain: {schema: {type: string}}

  # Sandboxes

  /v2/sandboxes:
    post:
      summary: Start a sandbox
      parameters:
        - $ref: '#/components/parameters/idempotencyKey'
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewSandboxV2'}}
      responses:
        '201':
          description: The new sandbox.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Sandbox'}}
        '400': {$ref: '#/components/responses/Advised400'}
        '401': {$ref: '#/components/responses/401'}
        '403': {$ref: '#/components/responses/Advised403'}
        '404': {$ref: '#/components/responses/Advised404'}
        '409': {$ref: '#/components/responses/Advised409'}
        '422': {$ref: '#/components/responses/Advised422'}
        '429': {$ref: '#/components/responses/Advised429'}
        '500': {$ref: '#/components/responses/Advised500'}
        '503': {$ref: '#/components/responses/Advised503'}
        '504': {$ref: '#/components/responses/Advised504'}
    get:
      summary: Page through running and paused sandboxes
      x-api-group: list
      parameters:
        - $ref: '#/components/parameters/metadataFilter'
        - name: state
          in: query
          style: form
          explode: false
          description: Keep only sandboxes in these states. Left out, both states are listed.
          schema: {type: array, items: {$ref: '#/components/schemas/SandboxState'}}
        - name: order
          in: query
          description: By start time; desc puts the newest first. Keep it the same on every page.
          schema: {$ref: '#/components/schemas/OrderDirection'}
        - name: startedAfter
          in: query
          description: Keep only sandboxes that started at this RFC 3339 time or later.
          schema: {type: string, format: date-time}
        - name: template
          in: query
          description: Keep only sandboxes of this template, by id or name, without a tag.
          schema: {type: string}
        - $ref: '#/components/parameters/paginationNextToken'
        - $ref: '#/components/parameters/paginationLimit'
      responses:
        '200':
          description: One page of sandboxes.
          headers:
            X-Next-Token: {$ref: '#/components/headers/XNextToken'}
            X-Total-Running: {$ref: '#/components/headers/XTotalRunning'}
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/ListedSandbox'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /sandboxes:
    post:
      summary: Start a sandbox by the old route
      deprecated: true
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewSandbox'}}
      responses:
        '201':
          description: The new sandbox.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Sandbox'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}
        '503': {$ref: '#/components/responses/503'}
        '504': {$ref: '#/components/responses/504'}
    get:
      summary: Fetch every running sandbox at once
      deprecated: true
      x-api-group: list
      parameters:
        - $ref: '#/components/parameters/metadataFilter'
      responses:
        '200':
          description: The running sandboxes.
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/ListedSandbox'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /sandboxes/metrics:
    get:
      summary: Read the latest resource use of several sandboxes
      x-api-group: list
      parameters:
        - name: sandbox_ids
          in: query
          required: true
          explode: false
          description: Ids of the sandboxes to report on, each given once.
          schema: {type: array, items: {type: string}, maxItems: 100, uniqueItems: true}
      responses:
        '200':
          description: A sample for each sandbox that has one.
          content:
            application/json: {schema: {$ref: '#/components/schemas/SandboxesWithMetrics'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /sandboxes/{sandboxID}:
    get:
      summary: Describe a sandbox
      parameters:
        - $ref: '#/components/parameters/sandboxID'
      responses:
        '200':
          description: The sandbox, running or paused.
          content:
            application/json: {schema: {$ref: '#/components/schemas/SandboxDetail'}}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}
    delete:
      summary: Destroy a sandbox
      x-api-group: delete
      parameters:
        - $ref: '#/components/parameters/sandboxID'
      responses:
        '204': {description: The sandbox is gone.}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '409': {$ref: '#/components/responses/409'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /v2/sandboxes/{sandboxID}/connect:
    post:
      summary: Make sure that a sandbox is running
      parameters:
        - $ref: '#/components/parameters/sandboxID'
      requestBody:
        content:
          application/json: {schema: {$ref: '#/components/schemas/ConnectSandboxV2'}}
      responses:
        '200':
          description: It was running already.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Sandbox'}}
        '201':
          description: It was paused and now runs.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Sandbox'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '409': {$ref: '#/components/responses/409'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}
        '503': {$ref: '#/components/responses/503'}
        '504': {$ref: '#/components/responses/504'}

  /sandboxes/{sandboxID}/connect:
    post:
      summary: Make sure that a sandbox is running, by the old route
      deprecated: true
      parameters:
        - $ref: '#/components/parameters/sandboxID'
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/ConnectSandbox'}}
      responses:
        '200':
          description: It was running already.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Sandbox'}}
        '201':
          description: It was paused and now runs.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Sandbox'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '409': {$ref: '#/components/responses/409'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}
        '503': {$ref: '#/components/responses/503'}
        '504': {$ref: '#/components/responses/504'}

  /sandboxes/{sandboxID}/pause:
    post:
      summary: Save a sandbox and stop running it
      parameters:
        - $ref: '#/components/parameters/sandboxID'
      requestBody:
        content:
          application/json: {schema: {$ref: '#/components/schemas/SandboxPauseRequest'}}
      responses:
        '204': {description: The sandbox is paused.}
        '400': {$ref: '#/components/responses/Provisional400'}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '409': {$ref: '#/components/responses/409'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}
        '503': {$ref: '#/components/responses/503'}

  /sandboxes/{sandboxID}/resume:
    post:
      summary: Wake a paused sandbox
      deprecated: true
      parameters:
        - $ref: '#/components/parameters/sandboxID'
      requestBody:
        content:
          application/json: {schema: {$ref: '#/components/schemas/ResumedSandbox'}}
      responses:
        '201':
          description: The sandbox, running again.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Sandbox'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '409': {$ref: '#/components/responses/409'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}
        '503': {$ref: '#/components/responses/503'}
        '504': {$ref: '#/components/responses/504'}

  /sandboxes/{sandboxID}/fork:
    post:
      summary: Start copies of a running sandbox
      parameters:
        - $ref: '#/components/parameters/sandboxID'
      requestBody:
        content:
          application/json: {schema: {$ref: '#/components/schemas/SandboxForkRequest'}}
      responses:
        '201':
          description: An outcome for each copy, some of which may be errors.
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/SandboxForkResult'}}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '409': {$ref: '#/components/responses/409'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}
        '503': {$ref: '#/components/responses/503'}

  /sandboxes/{sandboxID}/timeout:
    post:
      summary: Move a sandbox's deadline
      parameters:
        - $ref: '#/components/parameters/sandboxID'
      requestBody:
        content:
          application/json: {schema: {$ref: '#/components/schemas/SandboxTimeoutRequest'}}
      responses:
        '204': {description: The new deadline holds.}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /sandboxes/{sandboxID}/refreshes:
    post:
      summary: Keep a sandbox running a while longer
      parameters:
        - $ref: '#/components/parameters/sandboxID'
      requestBody:
        content:
          application/json: {schema: {$ref: '#/components/schemas/SandboxRefreshRequest'}}
      responses:
        '204': {description: The deadline is at least that far away.}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '429': {$ref: '#/components/responses/429'}

  /sandboxes/{sandboxID}/network:
    put:
      summary: Replace a sandbox's outbound network settings
      parameters:
        - $ref: '#/components/parameters/sandboxID'
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/SandboxNetworkUpdateConfig'}}
      responses:
        '204': {description: The new settings hold.}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '409': {$ref: '#/components/responses/409'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /v2/sandboxes/{sandboxID}/logs:
    get:
      summary: Read a sandbox's system log
      parameters:
        - $ref: '#/components/parameters/sandboxID'
        - $ref: '#/components/parameters/logsCursor'
        - name: limit
          in: query
          description: Most entries to return.
          schema: {type: integer, format: int32, minimum: 0, maximum: 1000, default: 1000}
        - $ref: '#/components/parameters/logsDirection'
        - $ref: '#/components/parameters/logsLevel'
        - name: search
          in: query
          description: Keep only messages that contain this text, in the same case.
          schema: {type: string, maxLength: 256}
      responses:
        '200':
          description: The entries.
          content:
            application/json: {schema: {$ref: '#/components/schemas/SandboxLogsV2Response'}}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /sandboxes/{sandboxID}/logs:
    get:
      summary: Read a sandbox's system log by the old route
      deprecated: true
      parameters:
        - $ref: '#/components/parameters/sandboxID'
        - name: start
          in: query
          description: Time to read from, in Unix milliseconds.
          schema: {type: integer, format: int64, minimum: 0}
        - name: limit
          in: query
          description: Most entries to return.
          schema: {type: integer, format: int32, minimum: 0, default: 1000}
      responses:
        '200':
          description: The entries.
          content:
            application/json: {schema: {$ref: '#/components/schemas/SandboxLogs'}}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /sandboxes/{sandboxID}/metrics:
    get:
      summary: Read a sandbox's resource use over time
      parameters:
        - $ref: '#/components/parameters/sandboxID'
        - $ref: '#/components/parameters/metricsStart'
        - $ref: '#/components/parameters/metricsEnd'
      responses:
        '200':
          description: The samples in that period.
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/SandboxMetric'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /sandboxes/{sandboxID}/snapshots:
    post:
      summary: Save a sandbox as a template
      parameters:
        - $ref: '#/components/parameters/sandboxID'
        - $ref: '#/components/parameters/idempotencyKey'
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/SandboxSnapshotRequest'}}
      responses:
        '201':
          description: The new snapshot.
          content:
            application/json: {schema: {$ref: '#/components/schemas/SnapshotInfo'}}
        '400': {$ref: '#/components/responses/Advised400'}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/Advised404'}
        '409': {$ref: '#/components/responses/Advised409'}
        '422': {$ref: '#/components/responses/Advised422'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/Advised500'}
        '503': {$ref: '#/components/responses/Advised503'}

  /snapshots:
    get:
      summary: Page through snapshots
      x-api-group: list
      parameters:
        - name: sandboxID
          in: query
          description: Keep only snapshots taken of this sandbox.
          schema: {type: string}
        - name: name
          in: query
          description: Keep only the snapshot with this id or name, as name, team/name or name:tag.
          schema: {type: string}
        - $ref: '#/components/parameters/paginationLimit'
        - $ref: '#/components/parameters/paginationNextToken'
      responses:
        '200':
          description: One page of snapshots.
          headers:
            X-Next-Token: {$ref: '#/components/headers/XNextToken'}
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/SnapshotInfo'}}
        '401': {$ref: '#/components/responses/401'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  # Templates

  /v3/templates:
    post:
      summary: Register a template and a build for it
      parameters:
        - $ref: '#/components/parameters/idempotencyKey'
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/TemplateBuildRequestV3'}}
      responses:
        '202':
          description: The build is registered and waits to be started.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TemplateRequestResponseV3'}}
        '400': {$ref: '#/components/responses/Advised400'}
        '401': {$ref: '#/components/responses/Advised401'}
        '403': {$ref: '#/components/responses/Advised403'}
        '409': {$ref: '#/components/responses/Advised409'}
        '422': {$ref: '#/components/responses/Advised422'}
        '429': {$ref: '#/components/responses/Advised429'}
        '500': {$ref: '#/components/responses/Advised500'}
        '503': {$ref: '#/components/responses/Advised503'}

  /v2/templates:
    get:
      summary: Page through the team's templates
      x-api-group: list
      parameters:
        - $ref: '#/components/parameters/teamFilter'
        - $ref: '#/components/parameters/paginationNextToken'
        - $ref: '#/components/parameters/paginationLimit'
      responses:
        '200':
          description: One page of templates.
          headers:
            X-Next-Token: {$ref: '#/components/headers/XNextToken'}
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/Template'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '403': {$ref: '#/components/responses/403'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /templates:
    get:
      summary: Fetch all the team's templates at once
      deprecated: true
      x-api-group: list
      parameters:
        - $ref: '#/components/parameters/teamFilter'
      responses:
        '200':
          description: The templates.
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/Template'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /default-templates:
    get:
      summary: Fetch the templates that E2B offers to everyone
      responses:
        '200':
          description: The templates, in order of id.
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/Template'}}
        '401': {$ref: '#/components/responses/401'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /unstable/templates/search:
    get:
      summary: Look for templates
      x-api-group: list
      parameters:
        - name: search
          in: query
          description: Text to look for, such as part of a name. Leave it out to match everything.
          schema: {type: string, maxLength: 256}
        - name: sort
          in: query
          description: Order of the results. A cursor works only with the order that produced it.
          schema:
            type: string
            enum: [created_at_desc, created_at_asc, updated_at_desc, updated_at_asc]
            default: created_at_desc
        - name: public
          in: query
          description: True keeps only public templates, false only private ones.
          schema: {type: boolean}
        - $ref: '#/components/parameters/cursorLimit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: One page of matches.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TemplateSearchResponse'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /templates/aliases/{alias}:
    get:
      summary: Find a template's id from its name
      parameters:
        - name: alias
          in: path
          required: true
          description: The template's name, such as base.
          schema: {type: string}
      responses:
        '200':
          description: The template of that name.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TemplateAliasResponse'}}
        '400': {$ref: '#/components/responses/400'}
        '403': {$ref: '#/components/responses/403'}
        '404': {$ref: '#/components/responses/404'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /templates/{templateID}:
    get:
      summary: Describe a template, with a page of its builds
      x-api-group: list
      parameters:
        - $ref: '#/components/parameters/templateID'
        - $ref: '#/components/parameters/paginationNextToken'
        - $ref: '#/components/parameters/paginationLimit'
      responses:
        '200':
          description: The template. Only its builds differ from page to page.
          headers:
            X-Next-Token: {$ref: '#/components/headers/XNextToken'}
          content:
            application/json: {schema: {$ref: '#/components/schemas/TemplateWithBuilds'}}
        '401': {$ref: '#/components/responses/401'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}
    patch:
      summary: Publish or unpublish a template by the old route
      deprecated: true
      parameters:
        - $ref: '#/components/parameters/templateID'
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/TemplateUpdateRequest'}}
      responses:
        '200': {description: The change is made.}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}
    delete:
      summary: Destroy a template or snapshot
      x-api-group: delete
      parameters:
        - $ref: '#/components/parameters/templateID'
      responses:
        '204': {description: The template is gone.}
        '401': {$ref: '#/components/responses/401'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /v2/templates/{templateID}:
    get:
      summary: Describe a template, with its default build
      x-provisional: true
      x-api-group: list
      parameters:
        - $ref: '#/components/parameters/templateIDOrName'
      responses:
        '200':
          description: The template.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TemplateV2'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '403': {$ref: '#/components/responses/403'}
        '404': {$ref: '#/components/responses/404'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}
    patch:
      summary: Publish or unpublish a template
      parameters:
        - $ref: '#/components/parameters/templateID'
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/TemplateUpdateRequest'}}
      responses:
        '200':
          description: The change is made.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TemplateUpdateResponse'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  # Builds

  /templates/{templateID}/builds:
    get:
      summary: Page through a template's builds
      x-provisional: true
      x-api-group: list
      parameters:
        - $ref: '#/components/parameters/templateIDOrName'
        - $ref: '#/components/parameters/paginationNextToken'
        - $ref: '#/components/parameters/paginationLimit'
        - name: statuses
          in: query
          style: form
          explode: false
          description: Keep only builds in these states, each given once.
          schema:
            type: array
            items: {$ref: '#/components/schemas/TemplateBuildStatus'}
            uniqueItems: true
        - name: tags
          in: query
          style: form
          explode: false
          description: Tags to filter the builds by.
          schema: {type: array, items: {type: string}, maxItems: 100}
      responses:
        '200':
          description: One page of builds, newest first.
          headers:
            X-Next-Token: {$ref: '#/components/headers/XNextToken'}
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/TemplateBuildWithTags'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '403': {$ref: '#/components/responses/403'}
        '404': {$ref: '#/components/responses/404'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /templates/{templateID}/files/{hash}:
    get:
      summary: Find where to upload the files of a COPY step
      parameters:
        - $ref: '#/components/parameters/templateID'
        - name: hash
          in: path
          required: true
          description: The step's filesHash, a SHA-256 in lowercase hex.
          schema: {type: string, pattern: '^[0-9a-f]{64}$'}
      responses:
        '201':
          description: Whether the files are needed, and where they go.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TemplateBuildFileUpload'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /v2/templates/{templateID}/builds/{buildID}:
    post:
      summary: Run a registered build
      parameters:
        - $ref: '#/components/parameters/templateID'
        - $ref: '#/components/parameters/buildID'
        - $ref: '#/components/parameters/idempotencyKey'
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/TemplateBuildStartV2'}}
      responses:
        '202': {description: The build is under way.}
        '400': {$ref: '#/components/responses/Advised400'}
        '401': {$ref: '#/components/responses/Advised401'}
        '403': {$ref: '#/components/responses/Advised403'}
        '404': {$ref: '#/components/responses/Advised404'}
        '409': {$ref: '#/components/responses/Advised409'}
        '422': {$ref: '#/components/responses/Advised422'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/Advised500'}
        '503': {$ref: '#/components/responses/Advised503'}

  /templates/{templateID}/builds/{buildID}/status:
    get:
      summary: Poll a build
      parameters:
        - $ref: '#/components/parameters/templateID'
        - $ref: '#/components/parameters/buildID'
        - name: logsOffset
          in: query
          description: Log entries to skip. When polling, pass the number received so far.
          schema: {type: integer, format: int32, minimum: 0, default: 0}
        - $ref: '#/components/parameters/buildLogsLimit'
        - $ref: '#/components/parameters/logsLevel'
      responses:
        '200':
          description: The build's state and part of its log.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TemplateBuildInfo'}}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /templates/{templateID}/builds/{buildID}/logs:
    get:
      summary: Read a build's log
      parameters:
        - $ref: '#/components/parameters/templateID'
        - $ref: '#/components/parameters/buildID'
        - $ref: '#/components/parameters/logsCursor'
        - $ref: '#/components/parameters/buildLogsLimit'
        - $ref: '#/components/parameters/logsDirection'
        - $ref: '#/components/parameters/logsLevel'
        - name: source
          in: query
          description: Read from this store only. Leave it out to let E2B choose.
          schema: {$ref: '#/components/schemas/LogsSource'}
      responses:
        '200':
          description: The entries.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TemplateBuildLogsResponse'}}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /unstable/builds:
    get:
      summary: Page through the builds of all templates
      parameters:
        - name: build_id_or_template
          in: query
          description: Keep only the build with this id, or the builds of this template id or name.
          schema: {type: string}
        - name: statuses
          in: query
          style: form
          explode: false
          description: Keep only builds in these states.
          schema: {type: array, items: {$ref: '#/components/schemas/BuildStatus'}}
        - $ref: '#/components/parameters/cursorLimit'
        - $ref: '#/components/parameters/cursor'
      responses:
        '200':
          description: One page of builds.
          content:
            application/json: {schema: {$ref: '#/components/schemas/BuildsListResponse'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '403': {$ref: '#/components/responses/403'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /unstable/builds/statuses:
    get:
      summary: Poll several builds
      parameters:
        - name: build_ids
          in: query
          required: true
          style: form
          explode: false
          description: UUIDs of the builds to report on.
          schema: {type: array, items: {type: string, format: uuid}, maxItems: 100}
      responses:
        '200':
          description: The state of each build.
          content:
            application/json: {schema: {$ref: '#/components/schemas/BuildsStatusesResponse'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '403': {$ref: '#/components/responses/403'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /unstable/builds/{buildID}:
    get:
      summary: Describe a build
      parameters:
        - $ref: '#/components/parameters/buildID'
      responses:
        '200':
          description: The build.
          content:
            application/json: {schema: {$ref: '#/components/schemas/BuildInfo'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '403': {$ref: '#/components/responses/403'}
        '404': {$ref: '#/components/responses/404'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  # Tags

  /templates/tags:
    post:
      summary: Point tags at a build
      parameters:
        - $ref: '#/components/parameters/provisionalIdempotencyKey'
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/AssignTemplateTagsRequest'}}
      responses:
        '201':
          description: The tags and their build.
          content:
            application/json: {schema: {$ref: '#/components/schemas/AssignedTemplateTags'}}
        '400': {$ref: '#/components/responses/Advised400'}
        '401': {$ref: '#/components/responses/Advised401'}
        '403': {$ref: '#/components/responses/ProvisionalAdvised403'}
        '404': {$ref: '#/components/responses/Advised404'}
        '408': {$ref: '#/components/responses/ProvisionalAdvised408'}
        '409': {$ref: '#/components/responses/ProvisionalAdvised409'}
        '413': {$ref: '#/components/responses/ProvisionalAdvised413'}
        '422': {$ref: '#/components/responses/ProvisionalAdvised422'}
        '429': {$ref: '#/components/responses/Advised429'}
        '500': {$ref: '#/components/responses/Advised500'}
        '503': {$ref: '#/components/responses/ProvisionalAdvised503'}
    delete:
      summary: Take tags off a template
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/DeleteTemplateTagsRequest'}}
      responses:
        '204': {description: The tags are gone.}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /templates/{templateID}/tags:
    get:
      summary: Fetch a template's tags
      x-api-group: list
      parameters:
        - $ref: '#/components/parameters/templateID'
      responses:
        '200':
          description: The tags and their builds.
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/TemplateTag'}}
        '401': {$ref: '#/components/responses/401'}
        '403': {$ref: '#/components/responses/403'}
        '404': {$ref: '#/components/responses/404'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /templates/{templateID}/tags/groups:
    get:
      summary: Page through tags, each with its recent history
      parameters:
        - $ref: '#/components/parameters/templateID'
        - name: assignmentLimit
          in: query
          description: How many of each tag's latest assignments to include.
          schema: {type: integer, format: int32, minimum: 1, maximum: 25, default: 6}
        - name: tagsLimit
          in: query
          description: Most tags on one page.
          schema: {type: integer, format: int32, minimum: 1, maximum: 100, default: 25}
        - name: tagsCursor
          in: query
          description: The previous page's nextCursor, unchanged and with the same sort.
          schema: {type: string}
        - name: search
          in: query
          description: Keep only tags that contain this text. Write it in lowercase.
          schema: {type: string, maxLength: 64, pattern: '^[a-z0-9._-]*$'}
        - name: sort
          in: query
          description: Order tags by the time of their latest assignment, or by name.
          schema:
            type: string
            enum: [latest_desc, latest_asc, name_asc, name_desc]
            default: latest_desc
      responses:
        '200':
          description: One page of tags.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TemplateTagGroupsResponse'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '403': {$ref: '#/components/responses/403'}
        '404': {$ref: '#/components/responses/404'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /templates/{templateID}/tags/count:
    get:
      summary: Count a template's usable tags
      parameters:
        - $ref: '#/components/parameters/templateID'
      responses:
        '200':
          description: The count.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TemplateTagsCountResponse'}}
        '401': {$ref: '#/components/responses/401'}
        '403': {$ref: '#/components/responses/403'}
        '404': {$ref: '#/components/responses/404'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /templates/{templateID}/tags/exists:
    get:
      summary: Ask whether a tag is usable
      parameters:
        - $ref: '#/components/parameters/templateID'
        - name: tag
          in: query
          required: true
          description: The tag alone, such as v1, without the template's name.
          schema: {type: string, minLength: 1}
      responses:
        '200':
          description: The answer.
          content:
            application/json: {schema: {$ref: '#/components/schemas/TemplateTagExistsResponse'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '403': {$ref: '#/components/responses/403'}
        '404': {$ref: '#/components/responses/404'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /templates/{templateID}/tags/{tag}/assignments:
    get:
      summary: Page through one tag's history
      parameters:
        - $ref: '#/components/parameters/templateID'
        - name: tag
          in: path
          required: true
          description: The tag alone, such as v1, without the template's name.
          schema: {type: string}
        - $ref: '#/components/parameters/cursor'
        - $ref: '#/components/parameters/cursorLimit'
      responses:
        '200':
          description: One page of assignments.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TemplateTagAssignmentsResponse'}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '403': {$ref: '#/components/responses/403'}
        '404': {$ref: '#/components/responses/404'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  # Volumes

  /volumes:
    get:
      summary: Fetch the team's volumes
      x-api-group: list
      responses:
        '200':
          description: Every volume.
          content:
            application/json: {schema: {type: array, items: {$ref: '#/components/schemas/Volume'}}}
        '401': {$ref: '#/components/responses/401'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}
    post:
      summary: Make an empty volume
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewVolume'}}
      responses:
        '201':
          description: The new volume.
          content:
            application/json: {schema: {$ref: '#/components/schemas/VolumeAndToken'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /volumes/{volumeID}:
    get:
      summary: Describe a volume
      parameters:
        - $ref: '#/components/parameters/volumeID'
      responses:
        '200':
          description: The volume, with a token for its content.
          content:
            application/json: {schema: {$ref: '#/components/schemas/VolumeAndToken'}}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}
    delete:
      summary: Destroy a volume
      parameters:
        - $ref: '#/components/parameters/volumeID'
      responses:
        '204': {description: The volume is gone.}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  # Secrets

  /secrets:
    get:
      summary: Page through secrets
      x-api-group: list
      parameters:
        - $ref: '#/components/parameters/paginationNextToken'
        - $ref: '#/components/parameters/paginationLimit'
      responses:
        '200':
          description: One page of secrets, without their values.
          headers:
            X-Next-Token: {$ref: '#/components/headers/XNextToken'}
          content:
            application/json: {schema: {type: array, items: {$ref: '#/components/schemas/Secret'}}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '403': {$ref: '#/components/responses/403'}
        '404': {$ref: '#/components/responses/404'}
        '409': {$ref: '#/components/responses/409'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}
        '502': {$ref: '#/components/responses/502'}
        '504': {$ref: '#/components/responses/504'}
    post:
      summary: Store a new secret
      parameters:
        - $ref: '#/components/parameters/provisionalIdempotencyKey'
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/NewSecret'}}
      responses:
        '201':
          description: The new secret, without its value.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Secret'}}
        '400': {$ref: '#/components/responses/Advised400'}
        '401': {$ref: '#/components/responses/401'}
        '403': {$ref: '#/components/responses/Advised403'}
        '404': {$ref: '#/components/responses/404'}
        '409': {$ref: '#/components/responses/Advised409'}
        '413': {$ref: '#/components/responses/Provisional413'}
        '422': {$ref: '#/components/responses/ProvisionalAdvised422'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/Advised500'}
        '502': {$ref: '#/components/responses/Advised502'}
        '503': {$ref: '#/components/responses/ProvisionalAdvised503'}
        '504': {$ref: '#/components/responses/Advised504'}

  /secrets/{secretID}:
    get:
      summary: Describe a secret
      parameters:
        - $ref: '#/components/parameters/secretID'
      responses:
        '200':
          description: The secret, without its value.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Secret'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '403': {$ref: '#/components/responses/403'}
        '404': {$ref: '#/components/responses/404'}
        '409': {$ref: '#/components/responses/409'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}
        '502': {$ref: '#/components/responses/502'}
        '504': {$ref: '#/components/responses/504'}
    post:
      summary: Give a secret a new value
      parameters:
        - $ref: '#/components/parameters/secretID'
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/SecretUpdate'}}
      responses:
        '200':
          description: The secret at its new version, without its value.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Secret'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '403': {$ref: '#/components/responses/403'}
        '404': {$ref: '#/components/responses/404'}
        '409': {$ref: '#/components/responses/409'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}
        '502': {$ref: '#/components/responses/502'}
        '504': {$ref: '#/components/responses/504'}
    delete:
      summary: Destroy a secret
      parameters:
        - $ref: '#/components/parameters/secretID'
      responses:
        '204': {description: The secret can no longer be used.}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '403': {$ref: '#/components/responses/403'}
        '404': {$ref: '#/components/responses/404'}
        '409': {$ref: '#/components/responses/409'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}
        '502': {$ref: '#/components/responses/502'}
        '504': {$ref: '#/components/responses/504'}

  # Teams

  /teams/{teamID}/metrics:
    get:
      summary: Read a team's sandbox use over time
      parameters:
        - $ref: '#/components/parameters/teamID'
        - $ref: '#/components/parameters/metricsStart'
        - $ref: '#/components/parameters/metricsEnd'
      responses:
        '200':
          description: The samples in that period.
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/TeamMetric'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '403': {$ref: '#/components/responses/403'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  /teams/{teamID}/metrics/max:
    get:
      summary: Read the peak of a team's sandbox use
      parameters:
        - $ref: '#/components/parameters/teamID'
        - $ref: '#/components/parameters/metricsStart'
        - $ref: '#/components/parameters/metricsEnd'
        - name: metric
          in: query
          required: true
          description: Which peak to find, of sandboxes running at once or of starts per second.
          schema: {type: string, enum: [concurrent_sandboxes, sandbox_start_rate]}
      responses:
        '200':
          description: The peak and its time.
          content:
            application/json: {schema: {$ref: '#/components/schemas/MaxTeamMetric'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '403': {$ref: '#/components/responses/403'}
        '429': {$ref: '#/components/responses/429'}
        '500': {$ref: '#/components/responses/500'}

  # Events and webhooks

  /events/sandboxes:
    get:
      summary: Page through the events of all sandboxes
      parameters:
        - $ref: '#/components/parameters/eventsOffset'
        - $ref: '#/components/parameters/eventsLimit'
        - $ref: '#/components/parameters/orderAsc'
        - $ref: '#/components/parameters/eventTypes'
      responses:
        '200':
          description: One page of events.
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/SandboxEvent'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '500': {$ref: '#/components/responses/500'}

  /events/sandboxes/{sandboxID}:
    get:
      summary: Page through the events of one sandbox
      parameters:
        - $ref: '#/components/parameters/sandboxID'
        - $ref: '#/components/parameters/eventsOffset'
        - $ref: '#/components/parameters/eventsLimit'
        - $ref: '#/components/parameters/orderAsc'
        - $ref: '#/components/parameters/eventTypes'
      responses:
        '200':
          description: One page of events.
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/SandboxEvent'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '500': {$ref: '#/components/responses/500'}

  /events/webhooks:
    post:
      summary: Have events posted to a URL
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/WebhookCreate'}}
      responses:
        '201':
          description: The new webhook.
          content:
            application/json: {schema: {$ref: '#/components/schemas/WebhookCreation'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '409': {$ref: '#/components/responses/Provisional409'}
        '500': {$ref: '#/components/responses/500'}
        '503': {$ref: '#/components/responses/Provisional503'}
    get:
      summary: Fetch the team's webhooks
      responses:
        '200':
          description: Every webhook.
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/WebhookDetail'}}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '500': {$ref: '#/components/responses/500'}

  /events/webhooks/{webhookID}:
    get:
      summary: Describe a webhook
      parameters:
        - $ref: '#/components/parameters/webhookID'
      responses:
        '200':
          description: The webhook.
          content:
            application/json: {schema: {$ref: '#/components/schemas/WebhookDetail'}}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '500': {$ref: '#/components/responses/500'}
    patch:
      summary: Change a webhook
      parameters:
        - $ref: '#/components/parameters/webhookID'
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/WebhookConfiguration'}}
      responses:
        '200':
          description: The webhook after the change.
          content:
            application/json: {schema: {$ref: '#/components/schemas/WebhookDetail'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '409': {$ref: '#/components/responses/Provisional409'}
        '500': {$ref: '#/components/responses/500'}
        '503': {$ref: '#/components/responses/Provisional503'}
    delete:
      summary: Remove a webhook
      parameters:
        - $ref: '#/components/parameters/webhookID'
      responses:
        '200': {description: The webhook is gone.}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '409': {$ref: '#/components/responses/Provisional409'}
        '500': {$ref: '#/components/responses/500'}
        '503': {$ref: '#/components/responses/Provisional503'}

  /events/webhooks/{webhookID}/deliveries:
    get:
      summary: Page through what a webhook has sent
      parameters:
        - $ref: '#/components/parameters/webhookID'
        - $ref: '#/components/parameters/cursor'
        - name: limit
          in: query
          description: Most items on one page.
          schema: {type: integer, format: int32, minimum: 1, maximum: 100, default: 25}
        - $ref: '#/components/parameters/orderAsc'
        - name: start
          in: query
          description: Leave out attempts before this RFC 3339 time.
          schema: {type: string, format: date-time}
        - name: end
          in: query
          description: Leave out attempts from this RFC 3339 time on.
          schema: {type: string, format: date-time}
        - name: deliveryStatus
          in: query
          style: form
          explode: false
          description: Keep only attempts with these outcomes.
          schema: {type: array, items: {type: string, enum: [success, failed]}}
        - name: eventType
          in: query
          style: form
          explode: false
          description: Keep only these kinds of event, such as sandbox.lifecycle.killed.
          schema: {type: array, items: {type: string}}
      responses:
        '200':
          description: One page of events, each with its attempts.
          content:
            application/json: {schema: {$ref: '#/components/schemas/WebhookDeliveriesListPayload'}}
        '400': {$ref: '#/components/responses/400'}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '500': {$ref: '#/components/responses/500'}

  /events/webhooks/{webhookID}/stats:
    get:
      summary: Sum up a webhook's deliveries
      parameters:
        - $ref: '#/components/parameters/webhookID'
        - name: start
          in: query
          description: RFC 3339 time to count from. Left out, it is a day before now.
          schema: {type: string, format: date-time}
        - name: end
          in: query
          description: RFC 3339 time to stop just short of. Left out, it is now.
          schema: {type: string, format: date-time}
      responses:
        '200':
          description: Counts and durations for the period.
          content:
            application/json: {schema: {$ref: '#/components/schemas/WebhookDeliveryStats'}}
        '401': {$ref: '#/components/responses/401'}
        '404': {$ref: '#/components/responses/404'}
        '500': {$ref: '#/components/responses/500'}

components:
  securitySchemes:
    ApiKeyAuth: {type: apiKey, in: header, name: X-API-Key}

  parameters:
    sandboxID:
      name: sandboxID
      in: path
      required: true
      description: The sandbox's id, as given when it was created or listed.
      schema: {type: string}
    templateID:
      name: templateID
      in: path
      required: true
      description: The template's id, as given when it was created or listed.
      schema: {type: string}
    templateIDOrName:
      name: templateID
      in: path
      required: true
      description: The template's id, or its name as name or team/name.
      schema: {type: string}
    buildID:
      name: buildID
      in: path
      required: true
      description: The build's UUID, as given when it was registered or listed.
      schema: {type: string}
    volumeID:
      name: volumeID
      in: path
      required: true
      description: The volume's id, not its name.
      schema: {type: string}
    secretID:
      name: secretID
      in: path
      required: true
      description: The secret's id, which begins sec_, or its name in lowercase.
      schema: {type: string}
    teamID:
      name: teamID
      in: path
      required: true
      description: The API key's own team, by UUID or by project id (prj_...).
      schema: {type: string}
    webhookID:
      name: webhookID
      in: path
      required: true
      description: The webhook's UUID, as given when it was created or listed.
      schema: {type: string, format: uuid}
    teamFilter:
      name: teamID
      in: query
      description: The team's UUID or project id. Leave it out, as the API key implies the team.
      schema: {type: string}
    metadataFilter:
      name: metadata
      in: query
      description: Keep only sandboxes whose metadata has every one of these keys and values.
      schema: {type: string}
    paginationNextToken:
      name: nextToken
      in: query
      description: The token that came with the previous page. Leave it out for the first.
      schema: {type: string}
    paginationLimit:
      name: limit
      in: query
      description: Most items on one page.
      schema: {type: integer, format: int32, minimum: 1, maximum: 100, default: 100}
    cursor:
      name: cursor
      in: query
      description: The previous page's nextCursor, unchanged. Leave it out for the first page.
      schema: {type: string}
    cursorLimit:
      name: limit
      in: query
      description: Most items on one page.
      schema: {type: integer, format: int32, minimum: 1, maximum: 100, default: 50}
    metricsStart:
      name: start
      in: query
      description: When the period begins, in Unix seconds (not milliseconds).
      schema: {type: integer, format: int64, minimum: 0}
    metricsEnd:
      name: end
      in: query
      description: When the period ends, in Unix seconds (not milliseconds).
      schema: {type: integer, format: int64, minimum: 0}
    logsCursor:
      name: cursor
      in: query
      description: Time to read from, in Unix milliseconds.
      schema: {type: integer, format: int64, minimum: 0}
    logsDirection:
      name: direction
      in: query
      description: Read forward towards newer entries, or backward to get the latest first.
      schema: {$ref: '#/components/schemas/LogsDirection'}
    logsLevel:
      name: level
      in: query
      description: Keep only entries of this severity or worse.
      schema: {$ref: '#/components/schemas/LogLevel'}
    buildLogsLimit:
      name: limit
      in: query
      description: Most log entries to return.
      schema: {type: integer, format: int32, minimum: 0, maximum: 100, default: 100}
    eventsOffset:
      name: offset
      in: query
      description: Events to skip. For the next page, pass the number received so far.
      schema: {type: integer, format: int32, minimum: 0, default: 0}
    eventsLimit:
      name: limit
      in: query
      description: Most events on one page.
      schema: {type: integer, format: int32, minimum: 1, maximum: 100, default: 10}
    orderAsc:
      name: orderAsc
      in: query
      description: True puts the oldest first, false the newest.
      schema: {type: boolean, default: false}
    eventTypes:
      name: types
      in: query
      style: form
      explode: true
      description: >-
        Keep only these kinds of event. Each is "sandbox.lifecycle." followed by created, killed,
        paused, resumed, updated or checkpointed.
      schema: {type: array, items: {type: string}}
    idempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        Names one logical call, so that a repeat gets the first reply instead of running again. Keys
        are shared by all of a team's routes, and a server may ignore them.
      schema: {type: string, minLength: 1, maxLength: 255, pattern: '^[a-z0-9-]+$'}
    provisionalIdempotencyKey:
      name: Idempotency-Key
      in: header
      x-provisional: true
      description: >-
        Names one logical call, so that a repeat gets the first reply instead of running again. Keys
        are shared by all of a team's routes, and a server may ignore them.
      schema: {type: string, minLength: 1, maxLength: 255, pattern: '^[a-z0-9-]+$'}

  headers:
    XNextToken:
      description: Pass this as nextToken for the next page. Absent or empty on the last one.
      schema: {type: string}
    XTotalRunning:
      description: Running matches over all pages. Absent when the filter excludes that state.
      schema: {type: integer, format: int32}
    RetryAfter:
      description: Seconds to wait before trying again.
      schema: {type: integer, minimum: 0}
    ShouldRetry:
      description: True if the failure is temporary; false if it is permanent or a repeat is unsafe.
      schema: {type: boolean}

  # An Advised response may say in Should-Retry whether to try again.
  responses:
    '400':
      description: The request breaks a rule or a limit.
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    '401':
      description: The API key is missing or was refused.
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    '403':
      description: This team may not do that.
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    '404':
      description: No such thing exists for this team.
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    '409':
      description: The call clashes with the present state or with another call.
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    '429':
      description: A rate or concurrency limit was reached.
      headers:
        Retry-After: {$ref: '#/components/headers/RetryAfter'}
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    '500':
      description: The service failed.
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    '502':
      description: A service behind the API failed.
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    '503':
      description: The service cannot take the call now.
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    '504':
      description: The service ran out of time.
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    Advised400:
      description: The request breaks a rule or a limit.
      headers:
        Should-Retry: {$ref: '#/components/headers/ShouldRetry'}
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    Advised401:
      description: The API key is missing or was refused.
      headers:
        Should-Retry: {$ref: '#/components/headers/ShouldRetry'}
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    Advised403:
      description: This team may not do that.
      headers:
        Should-Retry: {$ref: '#/components/headers/ShouldRetry'}
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    Advised404:
      description: No such thing exists for this team.
      headers:
        Should-Retry: {$ref: '#/components/headers/ShouldRetry'}
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    Advised409:
      description: The call clashes with the present state or with another call.
      headers:
        Should-Retry: {$ref: '#/components/headers/ShouldRetry'}
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    Advised422:
      description: An earlier call with this Idempotency-Key has no known outcome.
      headers:
        Should-Retry: {$ref: '#/components/headers/ShouldRetry'}
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    Advised429:
      description: A rate or concurrency limit was reached.
      headers:
        Retry-After: {$ref: '#/components/headers/RetryAfter'}
        Should-Retry: {$ref: '#/components/headers/ShouldRetry'}
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    Advised500:
      description: The service failed.
      headers:
        Should-Retry: {$ref: '#/components/headers/ShouldRetry'}
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    Advised502:
      description: A service behind the API failed.
      headers:
        Should-Retry: {$ref: '#/components/headers/ShouldRetry'}
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    Advised503:
      description: The service cannot take the call now.
      headers:
        Should-Retry: {$ref: '#/components/headers/ShouldRetry'}
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    Advised504:
      description: The service ran out of time.
      headers:
        Should-Retry: {$ref: '#/components/headers/ShouldRetry'}
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    Provisional400:
      description: The request breaks a rule or a limit.
      x-provisional: true
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    Provisional409:
      description: The call clashes with the present state or with another call.
      x-provisional: true
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    Provisional413:
      description: The body is too large.
      x-provisional: true
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    Provisional503:
      description: The service cannot take the call now.
      x-provisional: true
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    ProvisionalAdvised403:
      description: This team may not do that.
      x-provisional: true
      headers:
        Should-Retry: {$ref: '#/components/headers/ShouldRetry'}
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    ProvisionalAdvised408:
      description: The body took too long to arrive.
      x-provisional: true
      headers:
        Should-Retry: {$ref: '#/components/headers/ShouldRetry'}
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    ProvisionalAdvised409:
      description: The call clashes with the present state or with another call.
      x-provisional: true
      headers:
        Should-Retry: {$ref: '#/components/headers/ShouldRetry'}
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    ProvisionalAdvised413:
      description: The body is too large.
      x-provisional: true
      headers:
        Should-Retry: {$ref: '#/components/headers/ShouldRetry'}
      content:
        text/plain: {schema: {type: string}}
    ProvisionalAdvised422:
      description: An earlier call with this Idempotency-Key has no known outcome.
      x-provisional: true
      headers:
        Should-Retry: {$ref: '#/components/headers/ShouldRetry'}
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    ProvisionalAdvised503:
      description: The service cannot take the call now.
      x-provisional: true
      headers:
        Should-Retry: {$ref: '#/components/headers/ShouldRetry'}
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}

  schemas:
    Error:
      type: object
      description: Why a request failed.
      required: [code, message]
      properties:
        code: {type: integer, format: int32, description: The HTTP status.}
        error_code:
          type: string
          description: The cause for programs, such as secret_limit_reached. New values may appear.
        message: {type: string, description: The cause in words.}

    # Sizes and other shared values

    CPUCount: {type: integer, format: int32, minimum: 1, description: Number of virtual CPUs.}
    MemoryMB: {type: integer, format: int32, minimum: 128, description: RAM in MiB.}
    DiskSizeMB: {type: integer, format: int32, minimum: 0, description: Disk capacity in MiB.}
    MinFreeDiskMb:
      type: integer
      format: int32
      minimum: 0
      description: >-
        MiB of disk to leave free in the finished template. 0 asks for no growth; left out, the
        team's setting applies.
    EnvdVersion:
      type: string
      description: Which release of the in-sandbox daemon it has. Some features need a recent one.
    EnvdUnresponsiveAtPause:
      type: boolean
      description: True if the in-sandbox daemon was not answering when the sandbox was paused.
    OrderDirection:
      type: string
      description: Ascending or descending.
      enum: [asc, desc]
      default: desc

    # Starting and controlling sandboxes

    SandboxMetadata:
      type: object
      description: Your own labels, as string keys and values. Sandboxes can be listed by them.
      additionalProperties: {type: string}

    EnvVars:
      type: object
      description: Environment variables, by name, for the commands run in the sandbox.
      additionalProperties: {type: string}

    Mcp:
      type: object
      nullable: true
      description: >-
        Settings for E2B's MCP gateway, keyed by server name. They need the mcp-gateway template,
        and do not start the gateway by themselves.
      additionalProperties: {}

    SandboxState:
      type: string
      description: Whether a sandbox is running, or saved and stopped.
      enum: [running, paused]

    SandboxPauseMode:
      type: string
      description: What a finished pause saved, either memory and disk (full) or the disk alone.
      enum: [full, filesystem]

    SandboxOnTimeout:
      type: string
      description: What becomes of a sandbox at its deadline.
      enum: [kill, pause]

    SandboxAutoResumeEnabled:
      type: boolean
      default: false
      description: True lets incoming traffic wake the sandbox, which starts billing again.

    SandboxAutoResumeConfig:
      type: object
      description: Waking a paused sandbox on traffic. Use it with autoPause, and keep memory saved.
      required: [enabled]
      properties:
        enabled: {$ref: '#/components/schemas/SandboxAutoResumeEnabled'}

    SandboxLifecycle:
      type: object
      description: How a sandbox stops and wakes by itself.
      required: [autoResume, onTimeout]
      properties:
        autoResume: {type: boolean, description: True if traffic wakes it from a pause.}
        onTimeout: {$ref: '#/components/schemas/SandboxOnTimeout'}

    SandboxVolumeMount:
      type: object
      description: A volume, and where it appears in a sandbox.
      required: [name, path]
      properties:
        name: {type: string, description: 'An existing volume, by name and not by id.'}
        path:
          type: string
          description: Absolute mount point, without .. or a trailing slash, and used only once.

    SandboxIam:
      type: object
      description: Gives the sandbox an identity to prove to other services, if it has any tokens.
      properties:
        tokens: {$ref: '#/components/schemas/SandboxIamTokens'}

    SandboxIamTokens:
      type: object
      description: >-
        Up to 5 tokens to issue, under names of your choice. A network rule's header refers to one
        as ${e2b.identity.tokens.NAME}.
      additionalProperties: {$ref: '#/components/schemas/SandboxIamToken'}

    SandboxIamToken:
      type: object
      description: What kind of identity token to issue, and for whom.
      required: [audience, tokenType]
      properties:
        audience: {type: string, description: The audience that the receiving service expects.}
        tokenType: {type: string, description: Use JWT-SVID.}

    NewSandboxV2:
      type: object
      description: Settings for a new sandbox.
      required: [templateID]
      properties:
        templateID:
          type: string
          description: >-
            Template or snapshot to start from, as an id, name or name:tag. Use base for general
            work and code-interpreter-v1 for the code interpreter.
        timeout:
          type: integer
          format: int32
          minimum: 1
          default: 300
          description: >-
            Seconds from now until it is killed or paused, however busy it is. More than the plan
            allows (3600 on Hobby, 86400 on Pro) is refused.
        autoPause:
          type: boolean
          default: false
          description: True pauses it at the deadline. False kills it, and its files are lost.
        autoPauseMemory:
          type: boolean
          default: true
          description: >-
            False makes the automatic pause save only the disk, so that resuming reboots. False
            needs autoPause and rules out autoResume.
        autoResume: {$ref: '#/components/schemas/SandboxAutoResumeConfig'}
        allow_internet_access:
          type: boolean
          description: False adds a denial of all outbound traffic. Left out, the internet is open.
        network: {$ref: '#/components/schemas/SandboxNetworkConfig'}
        metadata: {$ref: '#/components/schemas/SandboxMetadata'}
        envVars: {$ref: '#/components/schemas/EnvVars'}
        mcp: {$ref: '#/components/schemas/Mcp'}
        iam: {$ref: '#/components/schemas/SandboxIam'}
        volumeMounts:
          type: array
          description: Volumes to attach. Their files outlive the sandbox.
          items: {$ref: '#/components/schemas/SandboxVolumeMount'}
        cpuCount:
          allOf: [{$ref: '#/components/schemas/CPUCount'}]
          description: CPUs, up to the template's maxCpuCount. Leave it out for the template's size.
        memoryMB:
          allOf: [{$ref: '#/components/schemas/MemoryMB'}]
          x-provisional: true
          description: >-
            MiB of RAM, in steps of 128 up to the template's maxMemoryMB. Leave it out for the
            template's size.

    NewSandbox:
      type: object
      description: Settings for a new sandbox on the old route.
      required: [templateID]
      properties:
        templateID:
          type: string
          description: Template or snapshot to start from, as an id, name or name:tag, such as base.
        timeout:
          type: integer
          format: int32
          minimum: 0
          default: 15
          description: >-
            Seconds from now until it is killed or paused, however busy it is. 0 is refused, as is
            more than the plan allows (3600 on Hobby, 86400 on Pro).
        autoPause:
          type: boolean
          default: false
          description: True pauses it at the deadline. False kills it, and its files are lost.
        autoPauseMemory:
          type: boolean
          default: true
          description: >-
            False makes the automatic pause save only the disk, so that resuming reboots. False
            needs autoPause and rules out autoResume.
        autoResume: {$ref: '#/components/schemas/SandboxAutoResumeConfig'}
        secure:
          type: boolean
          deprecated: true
          description: Has no effect, since access to a sandbox always takes its token.
        allow_internet_access:
          type: boolean
          description: False adds a denial of all outbound traffic. Left out, the internet is open.
        network: {$ref: '#/components/schemas/SandboxNetworkConfig'}
        metadata: {$ref: '#/components/schemas/SandboxMetadata'}
        envVars: {$ref: '#/components/schemas/EnvVars'}
        mcp: {$ref: '#/components/schemas/Mcp'}
        iam: {$ref: '#/components/schemas/SandboxIam'}
        volumeMounts:
          type: array
          description: Volumes to attach. Their files outlive the sandbox.
          items: {$ref: '#/components/schemas/SandboxVolumeMount'}
        cpuCount:
          allOf: [{$ref: '#/components/schemas/CPUCount'}]
          x-provisional: true
          description: CPUs, up to the template's maxCpuCount. Leave it out for the template's size.
        memoryMB:
          allOf: [{$ref: '#/components/schemas/MemoryMB'}]
          x-provisional: true
          description: >-
            MiB of RAM, in steps of 128 up to the template's maxMemoryMB. Leave it out for the
            template's size.

    ConnectSandboxV2:
      type: object
      description: How long a sandbox is needed, and how to wake it if it is paused.
      properties:
        timeout:
          type: integer
          format: int32
          minimum: 1
          default: 300
          description: >-
            Seconds from now that it should keep running. A later deadline stays as it is. More than
            the plan allows (3600 on Hobby, 86400 on Pro) is refused.
        memory:
          type: boolean
          description: >-
            False reboots a paused sandbox from its disk, without its processes or unflushed writes.
            Left out, its memory is restored.
        cpuCount:
          allOf: [{$ref: '#/components/schemas/CPUCount'}]
          x-provisional: true
          description: CPUs to wake with, up to the template's maxCpuCount. Ignored if it runs.
        memoryMB:
          allOf: [{$ref: '#/components/schemas/MemoryMB'}]
          x-provisional: true
          description: >-
            MiB of RAM to wake with, in steps of 128 up to the template's maxMemoryMB and never less
            than before. Ignored if it runs.

    ConnectSandbox:
      type: object
      description: How long a sandbox is needed and how to wake it, on the old route.
      required: [timeout]
      properties:
        timeout:
          type: integer
          format: int32
          minimum: 0
          description: Seconds from now that it should keep running. A later deadline stays.
        memory:
          type: boolean
          description: >-
            False reboots a paused sandbox from its disk, without its processes or unflushed writes.
            Left out, its memory is restored.

    ResumedSandbox:
      type: object
      description: How to wake a paused sandbox.
      properties:
        timeout:
          type: integer
          format: int32
          minimum: 0
          default: 15
          description: Seconds from now until it is killed or paused again. 0 is refused.
        autoPause:
          type: boolean
          deprecated: true
          description: True pauses it at the new deadline instead of killing it.
        memory:
          type: boolean
          description: >-
            False reboots it from its disk, without its processes or unflushed writes. Left out, its
            memory is restored.
        cpuCount:
          allOf: [{$ref: '#/components/schemas/CPUCount'}]
          x-provisional: true
          description: CPUs to wake with, up to the template's maxCpuCount.
        memoryMB:
          allOf: [{$ref: '#/components/schemas/MemoryMB'}]
          x-provisional: true
          description: >-
            MiB of RAM to wake with, in steps of 128 up to the template's maxMemoryMB and never less
            than before.

    SandboxPauseRequest:
      type: object
      description: How to pause a sandbox.
      properties:
        memory:
          type: boolean
          default: true
          description: >-
            False saves only the disk. Processes are then lost, resuming reboots, and traffic cannot
            wake it.
        requireHealthyGuest:
          type: boolean
          default: false
          description: True fails with 503, and leaves it running, if its daemon does not answer.

    SandboxTimeoutRequest:
      type: object
      description: A new deadline.
      required: [timeout]
      properties:
        timeout:
          type: integer
          format: int32
          minimum: 0
          description: Seconds from now until it is killed or paused. Not added to the time left.

    SandboxRefreshRequest:
      type: object
      description: The least time that a sandbox should have left.
      properties:
        duration:
          type: integer
          minimum: 0
          maximum: 3600
          description: Seconds from now. Anything under 15 counts as 15.

    SandboxForkRequest:
      type: object
      description: How many copies to start, and for how long.
      properties:
        timeout:
          type: integer
          format: int32
          minimum: 0
          default: 15
          description: Seconds from now that each copy lives. Set it, as the default is very short.
        count:
          type: integer
          format: int32
          minimum: 1
          maximum: 100
          default: 1
          description: Copies to start, each billed as a sandbox. E2B's own SDK stops at 20.

    SandboxForkResult:
      type: object
      description: What became of one copy. It holds either sandbox or error.
      properties:
        sandbox: {$ref: '#/components/schemas/Sandbox'}
        error: {$ref: '#/components/schemas/Error'}

    SandboxSnapshotRequest:
      type: object
      description: What to save, and under what name.
      properties:
        name:
          type: string
          description: >-
            What to call it, as name or name:tag. Reusing a snapshot's name gives that snapshot a
            newer build. Left out, it is known by its id.
        memory:
          type: boolean
          description: False saves only the disk. Left out, memory and processes are saved too.

    SnapshotInfo:
      type: object
      description: A saved sandbox, from which new ones can start.
      required: [snapshotID, names]
      properties:
        snapshotID:
          type: string
          description: Its name or template id, a colon and its tag. Use it as a templateID.
        names: {type: array, items: {type: string}, description: "Each is team/name, with no tag."}

    # Sandbox networks

    SandboxNetworkConfig:
      type: object
      description: What may reach the sandbox, and what it may reach.
      properties:
        allowPublicTraffic:
          type: boolean
          nullable: true
          description: >-
            True opens its ports to anyone with the URL. False makes them demand the traffic access
            token. Absent or null takes the project's setting.
        allowOut:
          type: array
          description: >-
            IP addresses, CIDR ranges and domains (*.example.com too) that it may reach despite
            denyOut. Listing a domain needs 0.0.0.0/0 in denyOut.
          items: {type: string}
        denyOut:
          type: array
          description: IP addresses and CIDR ranges to block, never domains. 0.0.0.0/0 is all.
          items: {type: string}
        egressProxy: {$ref: '#/components/schemas/SandboxEgressProxyConfig'}
        maskRequestHost:
          type: string
          description: Host header that its servers see on incoming requests. It may hold ${PORT}.
        rules:
          type: object
          description: >-
            Changes to make to its outgoing HTTP requests, keyed by domain: 10 domains at most, with
            one rule each. A rule does not unblock its domain.
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/SandboxNetworkRule'}
        httpsPorts:
          type: array
          description: Ports on which its own servers speak HTTPS rather than HTTP. Never 49983.
          items: {type: integer, format: uint32, minimum: 1, maximum: 65535}
          maxItems: 128
          uniqueItems: true
        exposeLocalhostPorts:
          type: boolean
          nullable: true
          x-provisional: true
          description: >-
            Whether servers that listen only on localhost can be reached from outside. Absent or
            null takes the project's setting. Templates with an old envd refuse false.
        dnsServers:
          type: array
          description: IPv4 resolvers that it may use. Absent allows 8.8.8.8; empty allows none.
          items: {type: string}
          maxItems: 10

    SandboxNetworkUpdateConfig:
      type: object
      description: A whole new set of outbound settings. Whatever is left out is reset.
      properties:
        allowOut:
          type: array
          description: >-
            IP addresses, CIDR ranges and domains (*.example.com too) that it may reach despite
            denyOut. Listing a domain needs 0.0.0.0/0 in denyOut.
          items: {type: string}
        denyOut:
          type: array
          description: IP addresses and CIDR ranges to block, never domains. 0.0.0.0/0 is all.
          items: {type: string}
        egressProxy: {$ref: '#/components/schemas/SandboxEgressProxyConfig'}
        rules:
          type: object
          description: >-
            Changes to make to its outgoing HTTP requests, keyed by domain: 10 domains at most, with
            one rule each. A rule does not unblock its domain.
          additionalProperties:
            type: array
            items: {$ref: '#/components/schemas/SandboxNetworkRule'}
        allow_internet_access:
          type: boolean
          description: False adds a denial of all outbound traffic. Repeat it on every update.
        dnsServers:
          type: array
          description: IPv4 resolvers that it may use. Absent allows 8.8.8.8; empty allows none.
          items: {type: string}
          maxItems: 10

    SandboxNetworkRule:
      type: object
      description: What to do to the requests that go to one domain.
      properties:
        transform: {$ref: '#/components/schemas/SandboxNetworkTransform'}

    SandboxNetworkTransform:
      type: object
      description: Edits made to a request after it has left the sandbox.
      properties:
        headers:
          type: object
          description: >-
            Up to 20 headers to set, over any of the same name. A value, of up to 2,048 bytes, may
            refer to a stored secret as ${e2b.secrets.NAME}.
          additionalProperties: {type: string}

    SandboxEgressProxyConfig:
      type: object
      nullable: true
      description: A SOCKS5 server to carry whatever outbound TCP the other settings permit.
      required: [address]
      properties:
        address: {type: string, description: 'Its host and port, joined by a colon. No scheme.'}
        username: {type: string, maxLength: 255, description: 'Login name, if it wants one.'}
        password: {type: string, maxLength: 255, description: Password for that login.}
        tls: {$ref: '#/components/schemas/SandboxEgressProxyTLSConfig'}

    SandboxEgressProxyTLSConfig:
      type: object
      nullable: true
      description: Encryption of the connection to the proxy.
      required: [enabled]
      properties:
        enabled:
          type: boolean
          description: True connects over TLS. With false, serverName and caCert must be left out.
        serverName:
          type: string
          maxLength: 253
          description: Name to expect in the proxy's certificate.
        caCert:
          type: string
          maxLength: 8192
          description: PEM certificate of the authority to trust for the proxy.

    # Sandboxes as reported

    Sandbox:
      type: object
      description: A running sandbox, and what is needed to reach it.
      required: [templateID, sandboxID, clientID, envdVersion]
      properties:
        templateID: {type: string, description: The template it started from.}
        sandboxID: {type: string}
        alias: {type: string, description: That template's name.}
        clientID: {type: string, deprecated: true, description: A placeholder with no use.}
        envdVersion: {$ref: '#/components/schemas/EnvdVersion'}
        envdAccessToken: {type: string, description: Grants access to its files and processes.}
        trafficAccessToken:
          type: string
          nullable: true
          description: Grants access to its other ports, when they are closed to the public.
        domain:
          type: string
          nullable: true
          description: What its host names end in, if not the client's configured domain.
        cpuCount: {allOf: [{$ref: '#/components/schemas/CPUCount'}], x-provisional: true}
        memoryMB: {allOf: [{$ref: '#/components/schemas/MemoryMB'}], x-provisional: true}

    SandboxDetail:
      type: object
      description: All that is known of a running or paused sandbox.
      required: [templateID, sandboxID, clientID, startedAt, endAt, envdVersion, cpuCount, memoryMB,
                 diskSizeMB, state]
      properties:
        templateID: {type: string, description: The template it started from.}
        alias: {type: string, description: That template's name.}
        sandboxID: {type: string}
        clientID: {type: string, deprecated: true, description: A placeholder with no use.}
        startedAt: {type: string, format: date-time}
        endAt: {type: string, format: date-time, description: 'Its deadline, or when it paused.'}
        envdVersion: {$ref: '#/components/schemas/EnvdVersion'}
        envdAccessToken: {type: string, description: Grants access to its files and processes.}
        allowInternetAccess:
          type: boolean
          nullable: true
          description: The choice made for it, or null if none was.
        domain:
          type: string
          nullable: true
          description: What its host names end in, if not the client's configured domain.
        cpuCount: {$ref: '#/components/schemas/CPUCount'}
        memoryMB: {$ref: '#/components/schemas/MemoryMB'}
        diskSizeMB: {$ref: '#/components/schemas/DiskSizeMB'}
        metadata: {$ref: '#/components/schemas/SandboxMetadata'}
        state: {$ref: '#/components/schemas/SandboxState'}
        network: {$ref: '#/components/schemas/SandboxNetworkConfig'}
        lifecycle: {$ref: '#/components/schemas/SandboxLifecycle'}
        volumeMounts: {type: array, items: {$ref: '#/components/schemas/SandboxVolumeMount'}}
        pauseMode: {$ref: '#/components/schemas/SandboxPauseMode'}
        envdUnresponsiveAtPause: {$ref: '#/components/schemas/EnvdUnresponsiveAtPause'}

    ListedSandbox:
      type: object
      description: A sandbox as a listing shows it.
      required: [templateID, sandboxID, clientID, startedAt, endAt, cpuCount, memoryMB, diskSizeMB,
                 state, envdVersion]
      properties:
        templateID: {type: string, description: The template it started from.}
        alias: {type: string, description: That template's name.}
        sandboxID: {type: string}
        clientID: {type: string, deprecated: true, description: A placeholder with no use.}
        startedAt: {type: string, format: date-time}
        endAt: {type: string, format: date-time, description: 'Its deadline, or when it paused.'}
        cpuCount: {$ref: '#/components/schemas/CPUCount'}
        memoryMB: {$ref: '#/components/schemas/MemoryMB'}
        diskSizeMB: {$ref: '#/components/schemas/DiskSizeMB'}
        metadata: {$ref: '#/components/schemas/SandboxMetadata'}
        state: {$ref: '#/components/schemas/SandboxState'}
        envdVersion: {$ref: '#/components/schemas/EnvdVersion'}
        volumeMounts: {type: array, items: {$ref: '#/components/schemas/SandboxVolumeMount'}}
        envdUnresponsiveAtPause: {$ref: '#/components/schemas/EnvdUnresponsiveAtPause'}

    # Logs and metrics

    LogLevel:
      type: string
      description: How severe a log entry is.
      enum: [debug, info, warn, error]

    LogsDirection:
      type: string
      description: Which way in time to read a log.
      enum: [forward, backward]

    LogsSource:
      type: string
      description: Which of two stores holds a build's log.
      enum: [temporary, persistent]

    SandboxLog:
      type: object
      description: An unparsed line of a sandbox's log.
      required: [timestamp, line]
      properties:
        timestamp: {type: string, format: date-time}
        line: {type: string}

    SandboxLogEntry:
      type: object
      description: A parsed entry of a sandbox's log.
      required: [timestamp, message, level, fields]
      properties:
        timestamp: {type: string, format: date-time}
        message: {type: string}
        level: {$ref: '#/components/schemas/LogLevel'}
        fields:
          type: object
          description: Whatever else was recorded with it.
          additionalProperties: {type: string}

    SandboxLogs:
      type: object
      description: Part of a sandbox's log, both as lines and parsed.
      required: [logs, logEntries]
      properties:
        logs: {type: array, items: {$ref: '#/components/schemas/SandboxLog'}}
        logEntries: {type: array, items: {$ref: '#/components/schemas/SandboxLogEntry'}}

    SandboxLogsV2Response:
      type: object
      description: Part of a sandbox's log.
      required: [logs]
      properties:
        logs: {type: array, items: {$ref: '#/components/schemas/SandboxLogEntry'}, default: []}

    SandboxMetric:
      type: object
      description: A sample of a sandbox's resource use.
      required: [timestamp, timestampUnix, cpuCount, cpuUsedPct, memUsed, memTotal, memCache,
                 diskUsed, diskTotal]
      properties:
        timestamp: {type: string, format: date-time, deprecated: true}
        timestampUnix: {type: integer, format: int64, description: Its time in Unix seconds.}
        cpuCount: {type: integer, format: int32}
        cpuUsedPct: {type: number, format: float, description: CPU load from 0 to 100.}
        memUsed: {type: integer, format: int64, description: Bytes of memory in use.}
        memTotal: {type: integer, format: int64, description: Bytes of memory in all.}
        memCache: {type: integer, format: int64, description: Bytes of memory that cache files.}
        diskUsed: {type: integer, format: int64, description: Bytes of disk in use.}
        diskTotal: {type: integer, format: int64, description: Bytes of disk in all.}

    SandboxesWithMetrics:
      type: object
      description: The latest samples of several sandboxes.
      required: [sandboxes]
      properties:
        sandboxes:
          type: object
          description: Keyed by sandbox id.
          additionalProperties: {$ref: '#/components/schemas/SandboxMetric'}

    TeamMetric:
      type: object
      description: A sample of a team's use of sandboxes.
      required: [timestamp, timestampUnix, concurrentSandboxes, sandboxStartRate]
      properties:
        timestamp: {type: string, format: date-time, deprecated: true}
        timestampUnix: {type: integer, format: int64, description: Its time in Unix seconds.}
        concurrentSandboxes: {type: integer, format: int32, description: How many ran at once.}
        sandboxStartRate: {type: number, format: float, description: Starts per second.}

    MaxTeamMetric:
      type: object
      description: The peak of one measure of a team's use.
      required: [timestamp, timestampUnix, value]
      properties:
        timestamp: {type: string, format: date-time, deprecated: true}
        timestampUnix: {type: integer, format: int64, description: Its time in Unix seconds.}
        value: {type: number, description: 'Sandboxes at once, or starts per second.'}

    # Templates

    TeamUser:
      type: object
      description: A member of a team.
      required: [id, email]
      properties:
        id: {type: string, format: uuid}
        email: {type: string, nullable: true, default: null, deprecated: true}

    Template:
      type: object
      description: An image that sandboxes start from. Its sizes may be 0 until a build is ready.
      required: [templateID, buildID, cpuCount, memoryMB, diskSizeMB, public, aliases, names,
                 createdAt, updatedAt, createdBy, lastSpawnedAt, spawnCount, buildCount,
                 envdVersion, buildStatus]
      properties:
        templateID: {type: string}
        buildID: {type: string, description: Its latest build to have succeeded.}
        cpuCount: {$ref: '#/components/schemas/CPUCount'}
        memoryMB: {$ref: '#/components/schemas/MemoryMB'}
        diskSizeMB: {$ref: '#/components/schemas/DiskSizeMB'}
        public: {type: boolean, description: True if other teams may use it.}
        aliases: {type: array, items: {type: string}, deprecated: true, description: See names.}
        names: {type: array, items: {type: string}, description: Each is name or team/name.}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
        createdBy: {allOf: [{$ref: '#/components/schemas/TeamUser'}], nullable: true}
        lastSpawnedAt:
          type: string
          format: date-time
          nullable: true
          description: When a sandbox last started from it.
        spawnCount: {type: integer, format: int64, description: Sandboxes started from it.}
        buildCount: {type: integer, format: int32}
        envdVersion: {$ref: '#/components/schemas/EnvdVersion'}
        buildStatus: {$ref: '#/components/schemas/TemplateBuildStatus'}
        isDefault: {type: boolean, description: True if E2B offers it to everyone.}
        description: {type: string}
        maxCpuCount:
          allOf: [{$ref: '#/components/schemas/CPUCount'}]
          description: Most CPUs that its sandboxes may ask for.
        maxMemoryMB:
          allOf: [{$ref: '#/components/schemas/MemoryMB'}]
          x-provisional: true
          description: Most MiB of RAM that its sandboxes may ask for.

    TemplateWithBuilds:
      description: A template and one page of its builds.
      allOf:
        - $ref: '#/components/schemas/Template'
        - type: object
          required: [builds]
          properties:
            builds: {type: array, items: {$ref: '#/components/schemas/TemplateBuild'}}

    TemplateV2:
      type: object
      x-provisional: true
      description: A template and the build that its bare name starts.
      required: [templateID, names, public, createdAt, updatedAt, createdBy, lastSpawnedAt,
                 spawnCount, buildCount, isDefault, buildStatus]
      properties:
        templateID: {type: string}
        names: {type: array, items: {type: string}, description: Each is name or team/name.}
        public: {type: boolean, description: True if other teams may use it.}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
        createdBy: {allOf: [{$ref: '#/components/schemas/TeamUser'}], nullable: true}
        lastSpawnedAt:
          type: string
          format: date-time
          nullable: true
          description: When a sandbox last started from it.
        spawnCount: {type: integer, format: int64, description: Sandboxes started from it.}
        buildCount: {type: integer, format: int32}
        isDefault: {type: boolean, description: True if E2B offers it to everyone.}
        description: {type: string}
        buildStatus: {$ref: '#/components/schemas/TemplateBuildStatus'}
        defaultBuild:
          allOf: [{$ref: '#/components/schemas/TemplateBuild'}]
          description: The build tagged default. Absent until one is ready.

    TemplateSearchResponse:
      type: object
      description: One page of matching templates.
      required: [data, nextCursor]
      properties:
        data: {type: array, items: {$ref: '#/components/schemas/Template'}}
        nextCursor: {type: string, nullable: true, description: Null on the last page.}

    TemplateAliasResponse:
      type: object
      description: The template that a name leads to.
      required: [templateID, public]
      properties:
        templateID: {type: string}
        public: {type: boolean, description: True if other teams may use it.}

    TemplateUpdateRequest:
      type: object
      description: A change to a template.
      properties:
        public:
          type: boolean
          description: True lets any E2B user start it, and so read all its files. False ends that.

    TemplateUpdateResponse:
      type: object
      description: What a changed template is called.
      required: [names]
      properties:
        names: {type: array, items: {type: string}, description: Each is name or team/name.}

    # Builds

    TemplateBuildRequestV3:
      type: object
      description: The name and size of a template to be built.
      properties:
        name:
          type: string
          maxLength: 128
          description: >-
            What to call it, in lowercase letters, digits, _ and -, with an optional :tag. Always
            give one. A name that the team already has gets a new build.
        tags:
          type: array
          description: Tags for this build, such as v1. With none at all it is tagged default.
          items: {type: string}
        alias: {type: string, maxLength: 128, deprecated: true, description: Give name instead.}
        teamID: {type: string, deprecated: true, description: Leave it out; the key implies it.}
        cpuCount:
          allOf: [{$ref: '#/components/schemas/CPUCount'}]
          description: CPUs for each of its sandboxes; 2 if left out. The plan sets a ceiling.
        memoryMB:
          allOf: [{$ref: '#/components/schemas/MemoryMB'}]
          description: MiB of RAM for each sandbox; 1024 if left out. The plan sets a ceiling.
        maxCpuCount:
          allOf: [{$ref: '#/components/schemas/CPUCount'}]
          description: Lets sandboxes ask for up to this many CPUs. No less than cpuCount.
        maxMemoryMB:
          allOf: [{$ref: '#/components/schemas/MemoryMB'}]
          x-provisional: true
          description: Lets sandboxes ask for up to this many MiB; memoryMB plus a multiple of 128.
        minFreeDiskMb: {$ref: '#/components/schemas/MinFreeDiskMb'}

    TemplateRequestResponseV3:
      type: object
      description: A template and the build just registered for it.
      required: [templateID, buildID, public, names, tags, aliases]
      properties:
        templateID: {type: string}
        buildID: {type: string, description: The build to start next.}
        public: {type: boolean, description: True if other teams may use it.}
        names: {type: array, items: {type: string}}
        tags: {type: array, items: {type: string}, description: The build's tags.}
        aliases: {type: array, items: {type: string}, deprecated: true, description: See names.}

    TemplateBuildFileUpload:
      type: object
      description: Whether and where to upload the files of a COPY step.
      required: [present]
      properties:
        present: {type: boolean, description: True if E2B has them and needs no upload.}
        url: {type: string, description: 'PUT the tar here, with its length and no API key.'}
        headers:
          type: object
          description: Headers that the PUT must carry.
          additionalProperties: {type: string}

    TemplateBuildStartV2:
      type: object
      description: The recipe for a build.
      properties:
        fromImage:
          type: string
          minLength: 1
          description: Container image to build on, such as e2bdev/base. Give this or fromTemplate.
        fromTemplate:
          type: string
          minLength: 1
          description: Existing template to build on, such as base. Give this or fromImage.
        fromImageRegistry: {$ref: '#/components/schemas/FromImageRegistry'}
        force: {type: boolean, default: false, description: True reuses no cached layer.}
        steps:
          type: array
          default: []
          description: What to do on top of the base, in order, much as in a Dockerfile.
          items: {$ref: '#/components/schemas/TemplateStep'}
        startCmd:
          type: string
          description: >-
            Shell command launched once, as the build ends. Sandboxes start with it already running.
        readyCmd:
          type: string
          description: >-
            Shell command that exits 0 once the template is ready to be saved. It is tried every 2
            seconds for up to 10 minutes. Without it, a startCmd is given 20 seconds.

    TemplateStep:
      type: object
      description: One instruction in a build.
      required: [type]
      properties:
        type: {type: string, description: 'One of RUN, COPY, ENV, WORKDIR and USER.'}
        args:
          type: array
          default: []
          description: >-
            RUN takes a command and optionally a user. COPY takes source, destination, owner and
            octal mode, of which the last two may be empty. ENV takes names and values in turn.
            WORKDIR and USER take one value.
          items: {type: string}
        filesHash:
          type: string
          pattern: '^[0-9a-f]{64}$'
          description: For COPY, the SHA-256 under which its files were uploaded.
        force: {type: boolean, default: false, description: True runs it even if it is cached.}

    FromImageRegistry:
      description: Credentials for pulling fromImage, if it is private. The type picks the fields.
      oneOf:
        - $ref: '#/components/schemas/AWSRegistry'
        - $ref: '#/components/schemas/GCPRegistry'
        - $ref: '#/components/schemas/GeneralRegistry'
      discriminator:
        propertyName: type
        mapping:
          aws: '#/components/schemas/AWSRegistry'
          gcp: '#/components/schemas/GCPRegistry'
          registry: '#/components/schemas/GeneralRegistry'

    AWSRegistry:
      type: object
      description: Credentials for Amazon ECR.
      required: [type, awsAccessKeyId, awsSecretAccessKey, awsRegion]
      properties:
        type: {type: string, enum: [aws], description: The kind of registry.}
        awsAccessKeyId: {type: string, description: Id of an AWS key that may pull the image.}
        awsSecretAccessKey: {type: string, format: password, description: That key's secret half.}
        awsRegion: {type: string, description: 'The registry''s region, such as us-east-1.'}

    GCPRegistry:
      type: object
      description: Credentials for a Google Cloud registry.
      required: [type, serviceAccountJson]
      properties:
        type: {type: string, enum: [gcp], description: The kind of registry.}
        serviceAccountJson:
          type: string
          format: password
          description: The text of a service account's key file, as one string.

    GeneralRegistry:
      type: object
      description: Credentials for any registry that takes a login.
      required: [type, username, password]
      properties:
        type: {type: string, enum: [registry], description: The kind of registry.}
        username: {type: string, description: A login that may pull the image.}
        password: {type: string, format: password, description: Its password or access token.}

    TemplateBuildStatus:
      type: string
      description: How far a build has got. It ends as ready or error.
      enum: [building, waiting, ready, error]

    TemplateBuild:
      type: object
      description: One build of a template.
      required: [buildID, status, createdAt, updatedAt, cpuCount, memoryMB]
      properties:
        buildID: {type: string, format: uuid}
        status: {$ref: '#/components/schemas/TemplateBuildStatus'}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
        finishedAt: {type: string, format: date-time}
        cpuCount: {$ref: '#/components/schemas/CPUCount'}
        memoryMB: {$ref: '#/components/schemas/MemoryMB'}
        diskSizeMB: {$ref: '#/components/schemas/DiskSizeMB'}
        envdVersion: {$ref: '#/components/schemas/EnvdVersion'}
        maxCpuCount:
          allOf: [{$ref: '#/components/schemas/CPUCount'}]
          description: Most CPUs that its sandboxes may ask for.
        maxMemoryMB:
          allOf: [{$ref: '#/components/schemas/MemoryMB'}]
          x-provisional: true
          description: Most MiB of RAM that its sandboxes may ask for.

    TemplateBuildWithTags:
      x-provisional: true
      description: A build and its tags.
      allOf:
        - $ref: '#/components/schemas/TemplateBuild'
        - type: object
          required: [tags]
          properties:
            tags: {type: array, items: {type: string}}

    BuildLogEntry:
      type: object
      description: An entry of a build's log.
      required: [timestamp, message, level]
      properties:
        timestamp: {type: string, format: date-time}
        message: {type: string}
        level: {$ref: '#/components/schemas/LogLevel'}
        step: {type: string, description: The part of the build that wrote it.}

    BuildStatusReason:
      type: object
      description: Why a build failed.
      required: [message]
      properties:
        message: {type: string}
        step: {type: string, description: 'Where: base, finalize, or a step''s number from 1.'}
        logEntries:
          type: array
          default: []
          description: The part of the log that bears on it.
          items: {$ref: '#/components/schemas/BuildLogEntry'}

    TemplateBuildInfo:
      type: object
      description: A build's progress.
      required: [logs, logEntries, templateID, buildID, status]
      properties:
        logs:
          type: array
          default: []
          deprecated: true
          description: Always empty; see logEntries.
          items: {type: string}
        logEntries:
          type: array
          default: []
          description: The log from logsOffset on.
          items: {$ref: '#/components/schemas/BuildLogEntry'}
        templateID: {type: string}
        buildID: {type: string}
        status: {$ref: '#/components/schemas/TemplateBuildStatus'}
        reason: {$ref: '#/components/schemas/BuildStatusReason'}

    TemplateBuildLogsResponse:
      type: object
      description: Part of a build's log.
      required: [logs]
      properties:
        logs: {type: array, items: {$ref: '#/components/schemas/BuildLogEntry'}, default: []}

    BuildStatus:
      type: string
      description: How far a build has got, in the words of the team-wide build routes.
      enum: [building, failed, success]

    ListedBuild:
      type: object
      description: A build as the team-wide listing shows it.
      required: [id, template, templateId, status, statusMessage, createdAt, finishedAt, cpuCount,
                 memoryMB, diskSizeMB, envdVersion]
      properties:
        id: {type: string, format: uuid}
        template: {type: string, description: 'The template''s name, or its id if it has none.'}
        templateId: {type: string}
        status: {$ref: '#/components/schemas/BuildStatus'}
        statusMessage: {type: string, nullable: true, description: 'Why it failed, if it did.'}
        createdAt: {type: string, format: date-time}
        finishedAt: {type: string, format: date-time, nullable: true}
        cpuCount: {type: integer, format: int64}
        memoryMB: {type: integer, format: int64, description: RAM in MiB.}
        diskSizeMB: {type: integer, format: int64, nullable: true, description: Disk in MiB.}
        envdVersion: {type: string, nullable: true, description: Release of the in-sandbox daemon.}

    BuildsListResponse:
      type: object
      description: One page of builds.
      required: [data, nextCursor]
      properties:
        data: {type: array, items: {$ref: '#/components/schemas/ListedBuild'}}
        nextCursor: {type: string, nullable: true, description: Null on the last page.}

    BuildStatusItem:
      type: object
      description: The state of one build.
      required: [id, status, finishedAt, statusMessage]
      properties:
        id: {type: string, format: uuid}
        status: {$ref: '#/components/schemas/BuildStatus'}
        finishedAt: {type: string, format: date-time, nullable: true}
        statusMessage: {type: string, nullable: true, description: 'Why it failed, if it did.'}

    BuildsStatusesResponse:
      type: object
      description: The states of several builds.
      required: [buildStatuses]
      properties:
        buildStatuses: {type: array, items: {$ref: '#/components/schemas/BuildStatusItem'}}

    BuildInfo:
      type: object
      description: A build's times and outcome.
      required: [createdAt, finishedAt, status, statusMessage]
      properties:
        names:
          type: array
          nullable: true
          description: What its template is called.
          items: {type: string}
        createdAt: {type: string, format: date-time}
        finishedAt: {type: string, format: date-time, nullable: true}
        status: {$ref: '#/components/schemas/BuildStatus'}
        statusMessage: {type: string, nullable: true, description: 'Why it failed, if it did.'}

    # Tags

    AssignTemplateTagsRequest:
      type: object
      description: Tags, and the build that they should lead to.
      required: [target, tags]
      properties:
        target: {type: string, description: 'The build, as name:tag with a tag it already has.'}
        tags:
          type: array
          description: Tags to give it, in lowercase letters, digits, dots, _ and -. No UUIDs.
          items: {type: string}

    AssignedTemplateTags:
      type: object
      description: Tags that now lead to a build.
      required: [tags, buildID]
      properties:
        tags: {type: array, items: {type: string}}
        buildID: {type: string, format: uuid}

    DeleteTemplateTagsRequest:
      type: object
      description: Tags to take off a template.
      required: [name, tags]
      properties:
        name: {type: string, description: The template's name without a tag.}
        tags:
          type: array
          description: The tags to remove, which cannot include default.
          items: {type: string}

    TemplateTag:
      type: object
      description: A tag and the build that it leads to.
      required: [tag, buildID, createdAt]
      properties:
        tag: {type: string}
        buildID: {type: string, format: uuid}
        createdAt: {type: string, format: date-time, description: When the build got the tag.}

    TemplateTagAssignment:
      type: object
      description: One occasion on which a tag was pointed at a build.
      required: [assignmentId, buildId, assignedAt, buildCreatedAt, buildFinishedAt]
      properties:
        assignmentId: {type: string, format: uuid}
        buildId: {type: string, format: uuid}
        assignedAt: {type: string, format: date-time}
        buildCreatedAt: {type: string, format: date-time}
        buildFinishedAt: {type: string, format: date-time, nullable: true}

    TemplateTagGroup:
      type: object
      description: A tag and its recent history.
      required: [tag, assignments, hasMore]
      properties:
        tag: {type: string}
        assignments:
          type: array
          description: Newest first, and only of builds that are ready.
          items: {$ref: '#/components/schemas/TemplateTagAssignment'}
        hasMore: {type: boolean, description: True if older assignments were left out.}

    TemplateTagGroupsResponse:
      type: object
      description: One page of tags with their histories.
      required: [tags, nextCursor]
      properties:
        tags: {type: array, items: {$ref: '#/components/schemas/TemplateTagGroup'}}
        nextCursor: {type: string, nullable: true, description: Null on the last page.}

    TemplateTagsCountResponse:
      type: object
      description: How many tags a template has.
      required: [total]
      properties:
        total: {type: integer, format: int64, description: Only tags with a ready build count.}

    TemplateTagExistsResponse:
      type: object
      description: Whether a tag can be used.
      required: [exists, normalizedTag]
      properties:
        exists: {type: boolean, description: True if it has been given to a ready build.}
        normalizedTag: {type: string, description: The tag as E2B spells it.}

    TemplateTagAssignmentsResponse:
      type: object
      description: One page of a tag's history, newest first.
      required: [data, nextCursor]
      properties:
        data: {type: array, items: {$ref: '#/components/schemas/TemplateTagAssignment'}}
        nextCursor: {type: string, nullable: true, description: Null on the last page.}

    # Volumes

    NewVolume:
      type: object
      description: Settings for a new volume.
      required: [name]
      properties:
        name:
          type: string
          pattern: '^[a-zA-Z0-9_-]+$'
          description: A name that the team has not used. Sandboxes mount the volume by it.

    Volume:
      type: object
      description: Storage that outlives the sandboxes that mount it.
      required: [volumeID, name]
      properties:
        volumeID: {type: string}
        name: {type: string}

    VolumeAndToken:
      type: object
      description: A volume, and what is needed to reach its files.
      required: [volumeID, name, token]
      properties:
        volumeID: {type: string}
        name: {type: string}
        token: {type: string, description: 'Grants access to its files, normally for an hour.'}
        domain:
          type: string
          description: Domain that serves its files, if not the client's configured one.

    # Secrets

    SecretMetadata:
      type: object
      description: >-
        Your own labels, which are not secret. A key may have 128 bytes, a value 1,024, and all of
        them together 8,192.
      maxProperties: 32
      additionalProperties: {type: string, maxLength: 1024}

    NewSecret:
      type: object
      description: A secret to store.
      required: [name, value]
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 128
          pattern: '^[a-zA-Z0-9_-]+$'
          description: A name that the project has not used, kept in lowercase. Never begin it sec_.
        value: {type: string, format: password, description: What to store. No call reads it back.}
        metadata: {$ref: '#/components/schemas/SecretMetadata'}

    SecretUpdate:
      type: object
      description: A secret's next version.
      required: [value]
      properties:
        value: {type: string, format: password, description: What to store. No call reads it back.}
        metadata: {$ref: '#/components/schemas/SecretMetadata'}

    Secret:
      type: object
      description: Everything about a secret except its value.
      required: [secretID, name, currentVersion, metadata, createdAt, updatedAt]
      properties:
        secretID: {type: string}
        name: {type: string}
        currentVersion: {type: integer, format: int64, description: Counts up from 1.}
        metadata: {$ref: '#/components/schemas/SecretMetadata'}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}

    # Events and webhooks

    SandboxEvent:
      type: object
      description: Something that happened to a sandbox.
      required: [id, version, type, timestamp, sandboxId, sandboxExecutionId, sandboxTemplateId,
                 sandboxBuildId, sandboxTeamId]
      properties:
        id: {type: string, format: uuid}
        version: {type: string, description: Which layout this record has.}
        type: {type: string, description: 'What happened, such as sandbox.lifecycle.paused.'}
        eventCategory: {type: string, deprecated: true, description: See type.}
        eventLabel: {type: string, deprecated: true, description: See type.}
        eventData: {type: object, nullable: true, description: Details that vary with the type.}
        timestamp: {type: string, format: date-time}
        sandboxId: {type: string, format: string}
        sandboxExecutionId: {type: string, format: string, description: Which run of the sandbox.}
        sandboxTemplateId: {type: string, format: string}
        sandboxBuildId: {type: string, format: string}
        sandboxTeamId: {type: string, format: uuid}

    WebhookCreate:
      type: object
      description: Settings for a new webhook.
      required: [name, url, events, signatureSecret]
      properties:
        name: {type: string, description: A label to recognise it by.}
        url: {type: string, format: uri, description: Public address that events are posted to.}
        events:
          type: array
          description: >-
            Kinds of event to send. Each is "sandbox.lifecycle." followed by created, killed,
            paused, resumed, updated or checkpointed.
          items: {type: string}
        enabled: {type: boolean, default: true, description: False sends nothing for now.}
        signatureSecret:
          type: string
          format: password
          description: Key with which the receiver can verify each delivery. No call reads it back.

    WebhookConfiguration:
      type: object
      description: Changes to a webhook.
      properties:
        enabled: {type: boolean, description: False stops deliveries and true restarts them.}
        name: {type: string, description: A new label.}
        url: {type: string, format: uri, description: A new address to post events to.}
        events:
          type: array
          description: The whole new list of kinds to send, such as sandbox.lifecycle.killed.
          items: {type: string}
        signatureSecret:
          type: string
          format: password
          description: A new key for signing deliveries, which the receiver must also be given.

    WebhookCreation:
      type: object
      description: A webhook that was just made.
      required: [id, name, createdAt, teamId, url, enabled, events]
      properties:
        id: {type: string}
        name: {type: string}
        createdAt: {type: string, format: date-time}
        teamId: {type: string}
        url: {type: string, format: uri}
        enabled: {type: boolean}
        events: {type: array, items: {type: string}, description: Kinds of event that it sends.}

    WebhookDetail:
      type: object
      description: A webhook's settings, without its signing key.
      required: [id, teamId, name, createdAt, url, enabled, events]
      properties:
        id: {type: string}
        teamId: {type: string}
        name: {type: string}
        createdAt: {type: string, format: date-time}
        url: {type: string, format: uri}
        enabled: {type: boolean}
        events: {type: array, items: {type: string}, description: Kinds of event that it sends.}

    WebhookDelivery:
      type: object
      description: One try at posting an event.
      required: [id, teamId, webhookId, eventId, sandboxId, eventType, status, durationMs,
                 requestBody, requestHeaders, requestUrl, errorClass, timestamp]
      properties:
        id: {type: string, format: uuid}
        teamId: {type: string, format: uuid}
        webhookId: {type: string, format: uuid}
        eventId: {type: string, format: uuid}
        sandboxId: {type: string}
        eventType: {type: string}
        status: {type: string, enum: [success, failed]}
        durationMs: {type: integer, format: int32}
        requestBody: {type: string}
        requestHeaders: {type: string, description: JSON text in which E2B has masked secrets.}
        requestUrl: {type: string, format: uri}
        responseBody: {type: string, nullable: true, description: May be cut short.}
        responseHeaders: {type: string, nullable: true, description: JSON text.}
        responseHttpStatusCode: {type: integer, format: int32, nullable: true}
        errorClass:
          type: string
          nullable: true
          description: How it failed, if it did.
          enum: [http_error, dns_error, timeout, transport_error, request_error, signature_error,
                 canceled]
        errorMessage: {type: string, nullable: true}
        timestamp: {type: string, format: date-time, description: When the try began.}

    WebhookDeliveryGroup:
      type: object
      description: An event and the tries at posting it.
      required: [eventId, eventType, sandboxId, attempts]
      properties:
        eventId: {type: string, format: uuid}
        eventType: {type: string}
        sandboxId: {type: string}
        attempts: {type: array, items: {$ref: '#/components/schemas/WebhookDelivery'}}

    WebhookDeliveriesListPayload:
      type: object
      description: One page of what a webhook has sent.
      required: [data, nextCursor]
      properties:
        data: {type: array, items: {$ref: '#/components/schemas/WebhookDeliveryGroup'}}
        nextCursor: {type: string, nullable: true, description: Null on the last page.}

    WebhookDeliveryDurationStats:
      type: object
      description: How many milliseconds deliveries took.
      required: [minimum, average, maximum]
      properties:
        minimum: {type: number, format: double}
        average: {type: number, format: double}
        maximum: {type: number, format: double}

    WebhookDeliveryStatsBucket:
      type: object
      description: A webhook's record over one slice of the period.
      required: [timestamp, total, failed, durationMs]
      properties:
        timestamp: {type: string, format: date-time}
        total: {type: integer, format: int64, description: Deliveries tried.}
        failed: {type: integer, format: int64, description: Those that did not succeed.}
        durationMs: {$ref: '#/components/schemas/WebhookDeliveryDurationStats'}

    WebhookDeliveryStats:
      type: object
      description: A webhook's record over a period, in all and slice by slice.
      required: [buckets, total, failed, durationMs]
      properties:
        buckets: {type: array, items: {$ref: '#/components/schemas/WebhookDeliveryStatsBucket'}}
        total: {type: integer, format: int64, description: Deliveries tried.}
        failed: {type: integer, format: int64, description: Those that did not succeed.}
        durationMs: {$ref: '#/components/schemas/WebhookDeliveryDurationStats'}
