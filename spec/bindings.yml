# What this project adds to E2B's interface files. docs/specs.md describes each key.
version: 1

hosts:
  api:
    kind: api
    credential: ApiKeyAuth
    files: {openapi.yml: api}
  envd:
    kind: sandbox
    port: 49983
    credential: AccessTokenAuth
    files:
      envd/envd.yaml: envd
      envd/filesystem/filesystem.proto: filesystem
      envd/process/process.proto: process
  volume:
    kind: volume
    credential: VolumeJWT
    files: {openapi-volumecontent.yml: volume}
  interpreter:
    kind: sandbox
    port: 49999
    credential: AccessTokenAuth
    trafficToken: true
    # Only a closed connection interrupts running code; a cancelled HTTP/2 stream may not.
    http1: true
    files: {interpreter.yml: interpreter}

# Parameters that the servers take and their specs leave out. Operations name them under `add`.
parameters:
  user:
    in: header
    name: Authorization
    rename: user
    argument: user
    encoding: basic-user
    description: Account in the sandbox to act as, such as user or root. Defaults to the template's.
    schema: {type: string, minLength: 1}
  keepalive:
    in: header
    name: Keepalive-Ping-Interval
    description: Seconds of silence after which a keepalive event is sent. Defaults to 90.
    # Zero crashes envd.
    schema: {type: integer, format: int32, minimum: 1}
  killAfter:
    in: header
    name: Connect-Timeout-Ms
    rename: kill_after_ms
    argument: killAfterMs
    description: >-
      Milliseconds after which the process is killed, even if nobody listens any more. Its children
      survive. There is no limit by default.
    schema: {type: integer, format: int64, minimum: 1, maximum: 9999999999}
  range:
    in: header
    name: Range
    argument: range
    description: >-
      Part of the file to read, as inclusive byte positions: bytes=0-999 is the first 1,000 bytes
      and bytes=-1000 the last.
    schema: {type: string, pattern: '^bytes=[0-9]*-[0-9]*$'}
  fileMetadata:
    in: header
    name: X-Metadata-
    rename: metadata
    argument: metadata
    encoding: prefixed
    description: >-
      Labels to store with the file, in place of any it had. Keys are lowercased, values are
      printable ASCII, and 4,096 bytes fit in all.
    schema: {type: object, additionalProperties: {type: string, pattern: '^[ -~]*$'}}
  contentRange:
    in: response
    name: Content-Range
    description: Which bytes came back, and the file's size, when a range was asked for.
    schema: {type: string}

operations:
  api:
    GET /health:
      id: api.health
      risk: read
      title: Check the API
      description: >-
        Checks that E2B's API is reachable. It takes no key, so success says nothing about whether
        yours is valid.

    POST /v2/sandboxes:
      id: sandboxes.create
      risk: destructive
      title: Create a sandbox
      description: >-
        Starts a Linux sandbox from a template or snapshot; base is the default template. It is
        billed while it runs, and after timeout seconds from now (300 unless set) it is killed with
        its files, unless autoPause is true. The plan limits the timeout (1 hour on Hobby, 24 on
        Pro) and how many run at once. Use the returned sandboxID with process_start, files_upload
        and all else that works in a sandbox.

    GET /v2/sandboxes:
      id: sandboxes.list
      risk: read
      title: List sandboxes
      description: >-
        Lists the team's sandboxes a page at a time, both running and paused and newest first unless
        told otherwise. Filter by state, metadata, template or start time. Killed sandboxes do not
        appear; events_list has their history.
      paging: {cursor: nextToken, header: X-Next-Token}
      fields:
        metadata: {encoding: filter}

    GET /sandboxes/{sandboxID}:
      id: sandboxes.get
      risk: read
      title: Get a sandbox
      description: >-
        Returns a sandbox's state, deadline (endAt), size, metadata and network settings, without
        waking it or extending its life. Not found means that it was killed, timed out or never
        existed.

    DELETE /sandboxes/{sandboxID}:
      id: sandboxes.kill
      risk: destructive
      title: Kill a sandbox
      description: >-
        Destroys a running or paused sandbox for good, with its processes and files. To stop billing
        but keep them, use sandboxes_pause.
      resend: true

    POST /v2/sandboxes/{sandboxID}/connect:
      id: sandboxes.connect
      risk: destructive
      title: Resume or connect
      description: >-
        Makes sure that a sandbox is running and returns what is needed to reach it. A paused one is
        resumed, which starts billing again, and lives for timeout seconds from now (300 unless
        set). A running one only ever has its deadline extended; sandboxes_set_timeout can shorten
        it. To look without waking it, use sandboxes_get.
      resend: true

    POST /sandboxes/{sandboxID}/pause:
      id: sandboxes.pause
      risk: write
      title: Pause a sandbox
      description: >-
        Saves a sandbox's files, memory and processes and stops it, which stops billing;
        sandboxes_connect resumes it. A 409 usually means that it is paused already. After a 503 it
        is still running and the call can be repeated.

    POST /sandboxes/{sandboxID}/fork:
      id: sandboxes.fork
      risk: destructive
      title: Fork a sandbox
      description: >-
        Starts copies of a running sandbox with its files, memory and processes; the original halts
        for a moment and keeps its id and deadline. Each copy is billed, counts towards the plan's
        concurrency limit, and lives only 15 seconds unless timeout is set. Check every item of the
        reply, since each holds either a sandbox or an error.

    POST /sandboxes/{sandboxID}/timeout:
      id: sandboxes.setTimeout
      risk: destructive
      title: Set a sandbox's timeout
      description: >-
        Sets a running sandbox's deadline to timeout seconds from now, replacing the old one, so a
        small value ends it sooner. A deadline past the plan's limit (1 hour from its start on
        Hobby, 24 on Pro) is silently cut to that limit. A paused sandbox is not found: use
        sandboxes_connect.
      resend: true

    POST /sandboxes/{sandboxID}/refreshes:
      id: sandboxes.refresh
      risk: destructive
      title: Keep a sandbox alive
      description: >-
        Makes sure that a running sandbox has at least duration seconds left, counted from now. It
        never shortens the deadline; for an exact one, or more than an hour, use
        sandboxes_set_timeout. A paused sandbox is not found.
      resend: true

    PUT /sandboxes/{sandboxID}/network:
      id: sandboxes.updateNetwork
      risk: write
      title: Replace network rules
      description: >-
        Replaces all of a running sandbox's outbound network settings. Whatever is left out is
        cleared, so an empty request lifts every restriction. To change one setting, read the rest
        with sandboxes_get and send them again, along with any proxy password and rule headers.
      resend: true

    GET /v2/sandboxes/{sandboxID}/logs:
      id: sandboxes.getLogs
      risk: read
      title: Read sandbox logs
      description: >-
        Reads a sandbox's system log. For what a command prints, use process_start or
        process_connect.

    GET /sandboxes/{sandboxID}/metrics:
      id: sandboxes.getMetrics
      risk: read
      title: Read sandbox metrics
      description: >-
        Returns one sandbox's CPU, memory and disk use as samples over time, with sizes in bytes. A
        new sandbox may have none yet; envd_metrics takes one now.

    GET /sandboxes/metrics:
      id: sandboxes.listMetrics
      risk: read
      title: Compare sandbox metrics
      description: >-
        Returns the latest CPU, memory and disk sample of up to 100 sandboxes, keyed by id, with
        sizes in bytes. For one sandbox's history, use sandboxes_get_metrics.

    POST /sandboxes/{sandboxID}/snapshots:
      id: sandboxes.createSnapshot
      risk: write
      title: Snapshot a sandbox
      description: >-
        Saves a running sandbox's present state as a snapshot that outlives it. Pass the returned
        snapshotID to sandboxes_create as templateID to start copies later, or use sandboxes_fork
        for copies now. It is kept until templates_delete removes it.

    GET /snapshots:
      id: sandboxes.listSnapshots
      risk: read
      title: List snapshots
      description: >-
        Lists the team's snapshots a page at a time, optionally by source sandbox or name. Any
        snapshotID works as the templateID of sandboxes_create.
      paging: {cursor: nextToken, header: X-Next-Token}

    POST /sandboxes/{sandboxID}/resume:
      id: sandboxes.resume
      risk: destructive
      title: Resume a sandbox (deprecated)
      description: >-
        Deprecated: use sandboxes_connect. Wakes a paused sandbox, which starts billing again, for
        only 15 seconds unless timeout is set. One that is already running gives 409.

    POST /sandboxes:
      id: sandboxes.createV1
      risk: destructive
      title: Create a sandbox (deprecated)
      description: >-
        Deprecated: use sandboxes_create. Starts a billed sandbox from a template such as base, and
        lets it live only 15 seconds unless timeout is set.

    GET /sandboxes:
      id: sandboxes.listV1
      risk: read
      title: List sandboxes (deprecated)
      description: >-
        Deprecated: use sandboxes_list. Returns running sandboxes only, all at once, and fails if
        more than 5,000 match.
      fields:
        metadata: {encoding: filter}

    POST /sandboxes/{sandboxID}/connect:
      id: sandboxes.connectV1
      risk: destructive
      title: Resume or connect (deprecated)
      description: >-
        Deprecated: use sandboxes_connect. Resumes a paused sandbox, which starts billing again, or
        extends a running one, so that it has at least timeout seconds from now.
      resend: true

    GET /sandboxes/{sandboxID}/logs:
      id: sandboxes.getLogsV1
      risk: read
      title: Read sandbox logs (deprecated)
      description: >-
        Deprecated: use sandboxes_get_logs. Reads a sandbox's system log from a time in Unix
        milliseconds, both as lines and as parsed entries.

    POST /v3/templates:
      id: templates.create
      risk: write
      title: Register a template build
      description: >-
        Registers a template, or a new build of one with the same name, and returns templateID and
        buildID. Nothing is built yet: upload any files through templates_get_build_upload_link,
        call templates_start_build, then poll templates_get_build_status. Its sandboxes get 2 CPUs
        and 1024 MiB unless you choose otherwise, within the plan's limits.

    GET /v2/templates:
      id: templates.list
      risk: read
      title: List templates
      description: >-
        Lists the team's own templates a page at a time, with their names, sizes and build status.
        For those that E2B provides, such as base, use templates_list_default.
      paging: {cursor: nextToken, header: X-Next-Token}

    GET /default-templates:
      id: templates.listDefault
      risk: read
      title: List default templates
      description: >-
        Lists the ready-made templates that E2B offers. For the team's own, use templates_list.

    GET /templates/{templateID}:
      id: templates.get
      risk: read
      title: Get a template
      description: >-
        Returns a template with one page of its builds; later pages repeat the template with further
        builds. If you have only a name, templates_get_by_alias gives the id.
      paging: {cursor: nextToken, header: X-Next-Token}

    GET /v2/templates/{templateID}:
      id: templates.getV2
      risk: read
      title: Get a template summary
      description: >-
        Returns a template, by id or name, with the build tagged default once that is ready. This
        route is provisional and may not be deployed; if it is missing, use templates_get.

    GET /templates/aliases/{alias}:
      id: templates.getByAlias
      risk: read
      title: Look up a template name
      description: >-
        Finds the id of the template with a given name, and whether it is public. A 404 means that
        no template has the name, and a 403 that another team's does.

    PATCH /v2/templates/{templateID}:
      id: templates.update
      risk: write
      title: Set template visibility
      description: >-
        Makes a template public or private and returns its names. Anyone on E2B can start a public
        template and read the files in it.
      resend: true

    DELETE /templates/{templateID}:
      id: templates.delete
      risk: destructive
      title: Delete a template
      description: >-
        Deletes a template and its builds for good, or a snapshot when given its snapshotID. It is
        refused while a running or paused sandbox uses the template. To remove only a tag, use
        tags_delete.

    GET /templates/{templateID}/builds:
      id: templates.listBuilds
      risk: read
      title: List a template's builds
      description: >-
        Lists one template's builds with their tags, newest first, a page at a time. For a template
        named aliases, give its id. This route is provisional and may not be deployed; if it is
        missing, use templates_get.
      paging: {cursor: nextToken, header: X-Next-Token}

    GET /templates/{templateID}/files/{hash}:
      id: templates.getBuildUploadLink
      risk: read
      title: Get a build upload link
      description: >-
        Says whether E2B already has the files of a COPY step, identified by their hash, and where
        to upload them. If present is false, PUT a gzipped tar of them to url, with the returned
        headers, before templates_start_build. This call uploads nothing itself.

    POST /v2/templates/{templateID}/builds/{buildID}:
      id: templates.startBuild
      risk: write
      title: Start a template build
      description: >-
        Starts the build that templates_create registered, from exactly one of fromImage and
        fromTemplate, and runs its steps with internet access. It returns at once: poll
        templates_get_build_status for the outcome. A build starts only once, so register another to
        try again.
      openWorld: true

    GET /templates/{templateID}/builds/{buildID}/status:
      id: templates.getBuildStatus
      risk: read
      title: Check a build's progress
      description: >-
        Returns a build's status and up to 100 log entries. Poll while it is waiting or building,
        raising logsOffset by the number of logEntries received. It ends as ready, or as error with
        the cause in reason.

    GET /templates/{templateID}/builds/{buildID}/logs:
      id: templates.getBuildLogs
      risk: read
      title: Read build logs
      description: >-
        Reads up to 100 entries of a build's log, by time (Unix milliseconds) and level. Read
        backward to see how a failed build ended. To follow one that is under way, use
        templates_get_build_status.

    GET /unstable/templates/search:
      id: templates.search
      risk: read
      title: Search templates
      description: >-
        Searches the team's templates and E2B's default ones together, a page at a time. E2B may
        change or withdraw this route; templates_list and templates_list_default are stable.
      paging: {cursor: cursor, field: nextCursor}

    GET /templates:
      id: templates.listV1
      risk: read
      title: List templates (deprecated)
      description: >-
        Deprecated: use templates_list. Returns all the team's templates at once, and fails if there
        are more than 5,000.

    PATCH /templates/{templateID}:
      id: templates.updateV1
      risk: write
      title: Set template visibility (deprecated)
      description: >-
        Deprecated: use templates_update. Makes a template public, so that anyone on E2B can start
        it and read its files, or private.
      resend: true

    GET /unstable/builds:
      id: builds.list
      risk: read
      title: List builds
      description: >-
        Lists builds across all the team's templates a page at a time, optionally by template or
        status. Statuses here are building, success and failed, unlike those of
        templates_get_build_status. E2B may change or withdraw this route.
      paging: {cursor: cursor, field: nextCursor}

    GET /unstable/builds/statuses:
      id: builds.listStatuses
      risk: read
      title: Check several builds
      description: >-
        Returns the status (building, success or failed) of up to 100 builds in one call, with the
        cause of any failure. E2B may change or withdraw this route.

    GET /unstable/builds/{buildID}:
      id: builds.get
      risk: read
      title: Get a build
      description: >-
        Returns a build's status, times and cause of failure from its id alone. For its log, use
        templates_get_build_logs. E2B may change or withdraw this route.

    POST /templates/tags:
      id: tags.assign
      risk: write
      title: Assign tags
      description: >-
        Points tags at the build that target names as name:tag. A tag that is in use moves, so new
        sandboxes made from it get this build. The tag default is the one that a bare template name
        starts.

    DELETE /templates/tags:
      id: tags.delete
      risk: destructive
      title: Delete tags
      description: >-
        Removes tags from a template, after which sandboxes cannot be created by those tags. The tag
        default cannot be removed. To move a tag instead, use tags_assign.

    GET /templates/{templateID}/tags:
      id: tags.list
      risk: read
      title: List tags
      description: >-
        Lists all of a template's tags, each with the build it leads to. For earlier assignments
        too, use tags_list_groups.

    GET /templates/{templateID}/tags/groups:
      id: tags.listGroups
      risk: read
      title: List tags with history
      description: >-
        Lists a template's tags a page at a time, each with its latest assignments to builds that
        are ready. Where hasMore is true, tags_list_assignments gives the rest. Another team's
        template is not found.
      paging: {cursor: tagsCursor, field: nextCursor}

    GET /templates/{templateID}/tags/count:
      id: tags.count
      risk: read
      title: Count tags
      description: >-
        Counts a template's distinct tags that have a ready build. Another team's template is not
        found.

    GET /templates/{templateID}/tags/exists:
      id: tags.exists
      risk: read
      title: Check a tag
      description: >-
        Says whether a template has a given tag on a ready build. A tag whose only build is
        unfinished or failed counts as absent. Another team's template is not found.

    GET /templates/{templateID}/tags/{tag}/assignments:
      id: tags.listAssignments
      risk: read
      title: List a tag's history
      description: >-
        Lists the ready builds that one tag has pointed at, newest first, a page at a time. Another
        team's template is not found.
      paging: {cursor: cursor, field: nextCursor}

    GET /volumes:
      id: volumes.list
      risk: read
      title: List volumes
      description: >-
        Lists the ids and names of all the team's volumes in one reply. For the files in one, use
        volume_content_list_dir.

    POST /volumes:
      id: volumes.create
      risk: write
      title: Create a volume
      description: >-
        Creates an empty volume, whose files outlive any sandbox; a name that is taken gives 400.
        Mount it by name in the volumeMounts of sandboxes_create, or fill it with
        volume_content_write_file.

    GET /volumes/{volumeID}:
      id: volumes.get
      risk: read
      title: Get a volume
      description: >-
        Returns a volume's name and what is needed to reach its files. It takes the id, which
        volumes_list gives for a name.

    DELETE /volumes/{volumeID}:
      id: volumes.delete
      risk: destructive
      title: Delete a volume
      description: >-
        Deletes a volume and every file in it for good. To delete only some files, use
        volume_content_remove.
      resend: true

    GET /secrets:
      id: secrets.list
      risk: read
      title: List secrets
      description: >-
        Lists the project's secrets a page at a time, with names, versions and metadata but never
        values.
      paging: {cursor: nextToken, header: X-Next-Token}

    POST /secrets:
      id: secrets.create
      risk: write
      title: Create a secret
      description: >-
        Stores a value that no call can read back. A header in a sandbox's network rules can then
        use it as ${e2b.secrets.NAME}, which keeps it out of the sandbox. A 409 means that the name
        is taken (use secrets_update) or that the project's quota is full.

    GET /secrets/{secretID}:
      id: secrets.get
      risk: read
      title: Get a secret's details
      description: >-
        Returns a secret's name, current version and metadata, by id or name. The value is never
        returned.

    POST /secrets/{secretID}:
      id: secrets.update
      risk: write
      title: Update a secret
      description: >-
        Stores a new value for an existing secret, chosen by id or name. Every call adds a version
        and makes it the current one.

    DELETE /secrets/{secretID}:
      id: secrets.delete
      risk: destructive
      title: Delete a secret
      description: >-
        Deletes a secret and all its versions for good, by id or name. Network rules that refer to
        it can no longer get its value.
      resend: true

    GET /teams/{teamID}/metrics:
      id: teams.getMetrics
      risk: read
      title: Read team metrics
      description: >-
        Returns, as samples over time, how many sandboxes the team ran at once and started per
        second. The period is in Unix seconds. The team must be the API key's own; events_list shows
        its id as sandboxTeamId.

    GET /teams/{teamID}/metrics/max:
      id: teams.getMaxMetrics
      risk: read
      title: Read peak team use
      description: >-
        Returns the peak number of sandboxes running at once, or started per second, to compare with
        the plan's limits. The period is in Unix seconds. The team must be the API key's own;
        events_list shows its id as sandboxTeamId.

    GET /events/sandboxes:
      id: events.list
      risk: read
      title: List events
      description: >-
        Lists what has happened to the team's sandboxes: created, paused, resumed, updated,
        checkpointed and killed. It gives the newest 10 unless told otherwise; raise offset for
        more. For one sandbox, use events_list_by_sandbox.
      paging: {offset: offset}

    GET /events/sandboxes/{sandboxID}:
      id: events.listBySandbox
      risk: read
      title: List a sandbox's events
      description: >-
        Lists what has happened to one sandbox, which is how to learn when it was paused or killed.
        It gives the newest 10 unless told otherwise; raise offset for more.
      paging: {offset: offset}

    POST /events/webhooks:
      id: webhooks.create
      risk: write
      title: Create a webhook
      description: >-
        Makes E2B post the chosen kinds of event, for all the team's sandboxes, to an outside URL
        from now on. Deliveries are signed with signatureSecret, which cannot be read back. Check
        that they arrive with webhooks_list_deliveries.
      openWorld: true

    GET /events/webhooks:
      id: webhooks.list
      risk: read
      title: List webhooks
      description: >-
        Lists all the team's webhooks with their URLs, kinds of event and whether they are enabled.

    GET /events/webhooks/{webhookID}:
      id: webhooks.get
      risk: read
      title: Get a webhook
      description: >-
        Returns one webhook's settings, without its signing key. For how it is faring, use
        webhooks_get_stats.

    PATCH /events/webhooks/{webhookID}:
      id: webhooks.update
      risk: write
      title: Update a webhook
      description: >-
        Changes the given settings of a webhook and leaves the rest. A new url sends the team's
        events to that address from now on. Set enabled to false to suspend it.
      resend: true
      openWorld: true

    DELETE /events/webhooks/{webhookID}:
      id: webhooks.delete
      risk: destructive
      title: Delete a webhook
      description: >-
        Deletes a webhook for good. To stop deliveries only for a while, disable it with
        webhooks_update.

    GET /events/webhooks/{webhookID}/deliveries:
      id: webhooks.listDeliveries
      risk: read
      title: List webhook deliveries
      description: >-
        Lists a webhook's delivery attempts, grouped by event, with each request, reply and error, a
        page at a time. Filter on the status failed to learn why events are not arriving.
      paging: {cursor: cursor, field: nextCursor}

    GET /events/webhooks/{webhookID}/stats:
      id: webhooks.getStats
      risk: read
      title: Read webhook statistics
      description: >-
        Returns how many deliveries a webhook tried, how many failed and how many milliseconds they
        took, over the past day unless a period is given. For single attempts, use
        webhooks_list_deliveries.

  envd:
    GET /health:
      id: envd.health
      risk: read
      title: Check a sandbox responds
      description: >-
        Checks that the daemon inside a sandbox answers. A 502 usually means that the sandbox is
        paused or gone, and sandboxes_get tells which. Like any traffic, it can wake a sandbox that
        has autoResume on.

    GET /metrics:
      id: envd.metrics
      risk: read
      title: Sample resource use
      description: >-
        Takes a sample of a running sandbox's CPU, memory and disk use right now, with sizes in
        bytes. Recent versions also list the processes killed for lack of memory. For history, use
        sandboxes_get_metrics.

    GET /envs:
      id: envd.getEnvironmentVariables
      risk: read
      title: Read environment variables
      description: >-
        Returns the sandbox-wide environment variables that every new process inherits. Variables
        passed to one process, or exported in a shell, are not among them.

    GET /files:
      id: files.download
      risk: read
      title: Read a file
      description: >-
        Reads a file from a running sandbox, following symbolic links. For a large file, get its
        size with filesystem_stat and read a range at a time. A directory is refused: use
        filesystem_list_dir.
      add: [range, contentRange]
      fields:
        path: {required: true}
        signature: {secret: true, tool: false}
        signature_expiration: {tool: false}

    POST /files:
      id: files.upload
      risk: write
      title: Write a file
      description: >-
        Writes a file in a running sandbox, creating missing parent directories. A file already at
        that path is replaced without warning, along with its metadata; there is no appending.
        Always give path unless the upload is multipart.
      add: [fileMetadata]
      fields:
        path: {tool: required}
        signature: {secret: true, tool: false}
        signature_expiration: {tool: false}
      resend: true

    POST /files/compose:
      id: files.compose
      risk: destructive
      title: Join files
      description: >-
        Joins files in a sandbox, in the order given, into one destination file, and then deletes
        the sources. Use it to put together a large file that files_upload wrote in parts.

    POST /filesystem.Filesystem/Stat:
      id: filesystem.stat
      risk: read
      title: Describe a path
      description: >-
        Returns the type, size in bytes, permissions, owner and modification time of a path in a
        sandbox. A symbolic link has its target's type but its own size. A missing path gives
        not_found, so this also tests for existence.
      add: [user]

    POST /filesystem.Filesystem/ListDir:
      id: filesystem.listDir
      risk: read
      title: List a directory
      description: >-
        Lists a sandbox directory, hidden files included, one level deep unless depth says more. It
        does not descend into linked directories and is not paged, so keep depth small. One name
        that is not UTF-8 fails the whole listing.
      add: [user]

    POST /filesystem.Filesystem/MakeDir:
      id: filesystem.createDir
      risk: write
      title: Create a directory
      description: >-
        Creates a directory in a sandbox, with any missing parents. Unlike mkdir -p, it fails with
        already_exists if the directory is there. files_upload makes parents by itself.
      add: [user]
      resend: true

    POST /filesystem.Filesystem/Move:
      id: filesystem.move
      risk: write
      title: Move or rename
      description: >-
        Moves or renames a file or directory in a sandbox, creating the destination's parents. The
        destination is the whole new path, not a directory to move into, and a file already there is
        replaced without warning.
      add: [user]

    POST /filesystem.Filesystem/Remove:
      id: filesystem.remove
      risk: destructive
      title: Delete a path
      description: >-
        Deletes a file, or a directory and all that it holds, from a sandbox for good, as rm -rf
        does. It succeeds on a missing path too, so success does not show that the path was right.
      add: [user]
      resend: true

    POST /filesystem.Filesystem/WatchDir:
      id: filesystem.watchDir
      risk: read
      title: Watch a directory
      description: >-
        Streams the changes in a sandbox directory, after a start event, for as long as the call
        stays open. Changes made before or after are missed. To collect them between calls, use
        filesystem_create_watcher.
      add: [user, keepalive]

    POST /filesystem.Filesystem/CreateWatcher:
      id: filesystem.createWatcher
      risk: write
      title: Create a directory watcher
      description: >-
        Starts collecting the changes in a sandbox directory and returns a watcher id. Fetch them
        with filesystem_get_watcher_events, and stop with filesystem_remove_watcher.
      add: [user]

    POST /filesystem.Filesystem/GetWatcherEvents:
      id: filesystem.getWatcherEvents
      risk: read
      title: Fetch watcher events
      description: >-
        Returns the changes that a watcher from filesystem_create_watcher has collected since the
        last fetch, without waiting. Each event is handed out only once. A rename comes as a rename
        of the old name and a create of the new.
      resend: false
      add: [user]

    POST /filesystem.Filesystem/RemoveWatcher:
      id: filesystem.removeWatcher
      risk: write
      title: Remove a directory watcher
      description: >-
        Stops a watcher made by filesystem_create_watcher and discards events not yet fetched. No
        file is touched.
      add: [user]

    POST /process.Process/List:
      id: process.list
      risk: read
      title: List processes
      description: >-
        Lists the processes that process_start launched in a sandbox and that still run, with pid,
        command and tag. It is not ps: their children and system processes do not appear.

    POST /process.Process/Start:
      id: process.start
      risk: destructive
      title: Run a command
      description: >-
        Runs a program in a running sandbox and streams its pid, its output and its end. No shell is
        involved, so for a command line set cmd to /bin/bash and args to -l, -c and the line, and
        set stdin to false unless you will send input. A non-zero exit is a result, not an error;
        when exited is true, a missing exit code means 0. The process outlives the call, but what it
        prints while nobody listens is lost, so send a long job's output to a file or follow it with
        process_connect.
      openWorld: true
      add: [user, keepalive, killAfter]

    POST /process.Process/Connect:
      id: process.connect
      risk: read
      title: Follow a process
      description: >-
        Streams a running process's output from now on, and then its end; earlier output is never
        replayed. For 30 seconds after a process exits this still gives its exit code, and later
        not_found. Leaving does not stop the process.
      add: [keepalive]

    POST /process.Process/Update:
      id: process.update
      risk: write
      title: Resize a terminal
      description: >-
        Sets the width and height of a process's terminal. It fails if process_start gave the
        process no pty.
      resend: true

    POST /process.Process/SendInput:
      id: process.sendInput
      risk: write
      title: Send input
      description: >-
        Writes bytes to a running process: as pty if it has a terminal, otherwise as stdin, which
        must have been left open. No newline is added. The process's answer goes only to streams
        that are open at the time, from process_start or process_connect; process_close_stdin ends
        the input.
      openWorld: true

    POST /process.Process/StreamInput:
      id: process.streamInput
      risk: write
      title: Stream input
      description: >-
        Writes to a running process over one ordered stream: a start message that selects it, then
        any number of data messages. Ending the stream leaves its standard input open;
        process_close_stdin closes that.
      openWorld: true
      tool: false

    POST /process.Process/CloseStdin:
      id: process.closeStdin
      risk: write
      title: Close standard input
      description: >-
        Closes a process's standard input for good, so that it reads end of file. It fails on a
        process with a terminal: send that one byte 4 (Ctrl-D) with process_send_input.

    POST /process.Process/SendSignal:
      id: process.sendSignal
      risk: destructive
      title: Stop a process
      description: >-
        Sends SIGTERM or SIGKILL, the only signals available, to a process that process_start
        launched. Its children are not signalled and live on. One that has already exited gives
        not_found.

  volume:
    GET /volumecontent/{volumeID}/path:
      id: volumeContent.stat
      risk: read
      title: Describe a volume path
      description: >-
        Returns the type, size in bytes, owner, permissions and times of a path in a volume, with no
        sandbox needed. A missing path gives 404, so this also tests for existence.

    PATCH /volumecontent/{volumeID}/path:
      id: volumeContent.updateMetadata
      risk: write
      title: Change volume file permissions
      description: >-
        Changes the owner, group or permissions of a path in a volume, as chown and chmod do. The
        mode is a decimal number: 420 for octal 644, 493 for 755.
      resend: true

    DELETE /volumecontent/{volumeID}/path:
      id: volumeContent.remove
      risk: destructive
      title: Delete a volume path
      description: >-
        Deletes a file or directory from a volume for good, and so from every sandbox that mounts
        it. To delete the volume itself, use volumes_delete.
      resend: true

    GET /volumecontent/{volumeID}/dir:
      id: volumeContent.listDir
      risk: read
      title: List a volume directory
      description: >-
        Lists a directory in a volume, one level deep unless depth says more, with no sandbox
        needed. The volume's root is /.

    POST /volumecontent/{volumeID}/dir:
      id: volumeContent.createDir
      risk: write
      title: Create a volume directory
      description: >-
        Creates a directory in a volume, and its missing parents if force is true. The mode is a
        decimal number: 493 for octal 755.
      resend: true

    GET /volumecontent/{volumeID}/file:
      id: volumeContent.readFile
      risk: read
      title: Read a volume file
      description: >-
        Reads a whole file from a volume, with no sandbox needed. Check the size of a file that may
        be large with volume_content_stat first.

    PUT /volumecontent/{volumeID}/file:
      id: volumeContent.writeFile
      risk: write
      title: Write a volume file
      description: >-
        Writes a whole file into a volume, with no sandbox needed. Set force to replace one that
        exists. The mode is a decimal number: 420 for octal 644.
      resend: true

  interpreter:
    GET /health:
      id: interpreter.health
      risk: read
      title: Check the code interpreter
      description: >-
        Checks that a sandbox's code interpreter answers. Only sandboxes from code-interpreter-v1,
        or a template built on it, have one; on base this gives 502.

    POST /execute:
      id: interpreter.execute
      risk: destructive
      title: Run code
      description: >-
        Runs code as a notebook cell, in Python unless a language or context is given, and streams
        its output, results and images. The sandbox must come from code-interpreter-v1 or a template
        built on it; elsewhere use process_start. Variables persist from run to run in a context,
        and an exception is an error event, not a failed call. Leaving before the end interrupts the
        code.
      openWorld: true

    POST /contexts:
      id: interpreter.createContext
      risk: write
      title: Create a code context
      description: >-
        Starts a separate kernel, with its own variables and working directory, in a code
        interpreter sandbox. Pass its id to interpreter_execute as context_id. Each language already
        has a default context, so this is needed only to keep state apart or to run side by side.

    GET /contexts:
      id: interpreter.listContexts
      risk: read
      title: List code contexts
      description: >-
        Lists the kernels in a code interpreter sandbox with id, language and directory, the default
        ones included.

    POST /contexts/{contextID}/restart:
      id: interpreter.restartContext
      risk: destructive
      title: Restart a code context
      description: >-
        Restarts a kernel, which aborts running code and loses its variables and imports. Files and
        the context's id remain. Use it when interpreter_execute is stuck.

    DELETE /contexts/{contextID}:
      id: interpreter.removeContext
      risk: destructive
      title: Remove a code context
      description: >-
        Shuts a kernel down for good, losing its variables and any running code; files remain. To
        clear it but keep its id, use interpreter_restart_context.
      resend: true

# Tools under the names of Naftiko's E2B capability, and with its hints. The modes judge each by its
# operation's risk.
aliases:
  e2b-pause-sandbox:
    operation: sandboxes.pause
    toolset: lifecycle
    hints: {idempotent: true}
    description: >-
      Saves a sandbox's files, memory and processes and stops it, which stops billing.
      e2b-resume-sandbox brings it back.
  e2b-resume-sandbox:
    operation: sandboxes.resume
    toolset: lifecycle
    hints: {idempotent: true}
    description: >-
      Resumes a paused sandbox, which starts billing again. Set body.timeout, or it lives for only
      15 seconds.
  e2b-snapshot-sandbox:
    operation: sandboxes.createSnapshot
    toolset: lifecycle
    description: Saves a running sandbox's state as a template that outlives it.
  e2b-set-sandbox-timeout:
    operation: sandboxes.setTimeout
    toolset: lifecycle
    hints: {idempotent: true}
    description: >-
      Sets a running sandbox's deadline to body.timeout seconds from now, which may be sooner than
      it was.
  e2b-refresh-sandbox:
    operation: sandboxes.refresh
    toolset: lifecycle
    hints: {idempotent: true}
    description: >-
      Makes sure that a running sandbox has at least body.duration seconds left. It never shortens
      the deadline.

schemas:
  envd:
    # The operation envd.metrics has the name that it would get.
    Metrics: {rename: resource_usage}

fields:
  api:
    Sandbox.envdAccessToken: {secret: true}
    Sandbox.trafficAccessToken: {secret: true}
    SandboxDetail.envdAccessToken: {secret: true}
    NewSandbox.mcp: {secret: true}
    NewSandboxV2.mcp: {secret: true}
    SandboxEgressProxyConfig.password: {secret: true}
    SandboxNetworkTransform.headers: {secret: true}
    AWSRegistry.awsAccessKeyId: {secret: true}
    AWSRegistry.awsSecretAccessKey: {secret: true}
    GCPRegistry.serviceAccountJson: {secret: true}
    GeneralRegistry.password: {secret: true}
    VolumeAndToken.token: {secret: true}
    NewSecret.value: {secret: true}
    SecretUpdate.value: {secret: true}
    WebhookCreate.signatureSecret: {secret: true}
    WebhookConfiguration.signatureSecret: {secret: true}
  # Protobuf cannot say that a field is required, but envd refuses a call without these.
  process:
    StartRequest.process: {required: true}
    ProcessConfig.cmd: {required: true}
    ConnectRequest.process: {required: true}
    UpdateRequest.process: {required: true}
    SendInputRequest.process: {required: true}
    SendInputRequest.input: {required: true}
    SendSignalRequest.process: {required: true}
    SendSignalRequest.signal: {required: true}
    CloseStdinRequest.process: {required: true}
  filesystem:
    # envd takes a missing path for the home directory, and would remove that.
    RemoveRequest.path: {required: true}
    MakeDirRequest.path: {required: true}
    MoveRequest.source: {required: true}
    MoveRequest.destination: {required: true}
    GetWatcherEventsRequest.watcherId: {required: true}
    RemoveWatcherRequest.watcherId: {required: true}
