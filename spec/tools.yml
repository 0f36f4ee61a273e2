# The task tools of e2b-mcp. docs/specs.md describes each key.
version: 2

# Generated tools that the agent toolset lists beside these.
alsoListed: [sandboxes.getLogs, sandboxes.getMetrics, templates.list, templates.listDefault]

shared:
  sandbox: {type: string, minLength: 1, description: A label or id.}
  path:
    type: string
    minLength: 1
    description: In the sandbox; absolute, or from its cwd or else the home.
  envs: {type: object, additionalProperties: {type: string}, description: Environment variables.}
  user: {type: string, minLength: 1, description: 'Such as root. Default: user.'}
  fileUser:
    type: string
    minLength: 1
    description: 'Whose home and new files. Default: user.'
  waitMs:
    type: integer
    minimum: 0
    description: >-
      Most milliseconds to wait for its end, up to the server's limit (50000). The job goes on.
  until:
    type: string
    description: A regular expression. Answers once output matches; ^ and $ are by line.
  maxOutput: {type: integer, minimum: 1, description: 'Bytes of each output. Default: 8000.'}
  ignore:
    type: array
    items: {type: string}
    description: >-
      Patterns to leave out, as in .dockerignore: from the top of the tree, so **/node_modules for
      any depth.

  done:
    required: [ok]
    properties:
      ok: {type: boolean, description: Always true.}
  label: {type: string, description: 'Its label, if this owner gave it one.'}
  endAt: {type: string, format: date-time, description: When its time is up.}
  listedSandbox:
    required: [sandbox]
    properties:
      label: {$ref: '#/shared/label'}
      sandbox: {replyOf: sandboxes.list}
  jobState:
    required: [job, running]
    properties:
      job: {type: string, description: The job's id.}
      running: {type: boolean}
      exitCode: {type: integer, description: Once it has one.}
      stopped:
        type: string
        enum: [killed, timed out, lost]
        description: 'How it ended, unless that was by itself.'
  jobReport:
    required: [state, stdout, stderr]
    properties:
      state: {$ref: '#/shared/jobState', flatten: true}
      stdout: {type: string, description: 'The output, or its head and its tail.'}
      stdoutOmitted: &omitted {type: integer, description: Bytes left out between the two.}
      stdoutSize: &size {type: integer, description: 'Bytes in all, if some are left out.'}
      stdoutNext: &next {type: integer, description: 'The offset to go on from, if there is more.'}
      stdoutDropped: &dropped
        {type: integer, description: Bytes at the offset that the sandbox no longer holds.}
      stderr: {type: string, description: The same for standard error.}
      stderrOmitted: *omitted
      stderrSize: *size
      stderrNext: *next
      stderrDropped: *dropped
      matched: {type: boolean, description: 'With until: whether the output matched it.'}
      note: {type: string, description: Says so if output was lost.}
      cwd: {type: string, description: 'Where it started, if that is not the home directory.'}
  screen:
    required: [width, height, display]
    properties:
      width: {type: integer, description: 'Of the image, in whose pixels all points are given.'}
      height: {type: integer}
      display: {type: string, description: What a command needs as DISPLAY to open a window here.}
      note: {type: string, description: Says so if the desktop had to be started.}
  listedJob:
    required: [state, cmd]
    properties:
      state: {$ref: '#/shared/jobState', flatten: true}
      cmd: {type: string, description: 'Its command line, cut if it is long.'}
      startedAt: {type: string, format: date-time}
  listedFile:
    required: [name, path, type]
    properties:
      name: {type: string}
      path: {type: string}
      type: {type: string, enum: [file, directory, other]}
      symlinkTarget: {type: string, description: For a symbolic link.}
      size: {type: integer, description: 'In bytes, for a file that is no link.'}
  changedFile:
    required: [path, status]
    properties:
      path: {type: string, description: From the top of the uploaded directory.}
      status: {type: string, enum: [added, changed, deleted]}
  totals:
    required: [files, bytes]
    properties:
      path: {type: string, description: Where it is in the sandbox.}
      files: {type: integer, description: How many were copied.}
      bytes: {type: integer, description: Their size in all.}

tools:
  create_sandbox:
    title: Create a sandbox
    description: >-
      Starts an isolated Linux machine, billed while it runs. Give it a label: the other tools take
      the label, it pauses when its time is up, and it wakes with its files and processes when next
      used. A label in use returns its sandbox. For run_code, use the template code-interpreter-v1.
    risk: write
    operations: [sandboxes.create, sandboxes.createV1]
    arguments:
      properties:
        label:
          type: string
          maxLength: 64
          pattern: '^[A-Za-z0-9][A-Za-z0-9_.-]*$'
          description: A short name of your choice.
        template: {type: string, default: base, description: A template or snapshot to start from.}
        timeoutMs:
          type: integer
          minimum: 1000
          maximum: 2000000000
          default: 900000
          description: >-
            Milliseconds that it runs from now, and again after each wake. Plans allow 1 hour
            (Hobby) or 24 (Pro).
        envs: {$ref: '#/shared/envs'}
        metadata:
          type: object
          additionalProperties: {type: string}
          description: Tags, to filter list_sandboxes by.
        onTimeout:
          type: string
          enum: [pause, kill]
          description: 'When its time is up. Default: pause with a label, and kill without.'
        cwd:
          type: string
          maxLength: 1024
          pattern: '^/'
          description: >-
            Made if need be. Commands and relative paths then start there, but in run_code.
        internet: {type: boolean, description: False blocks all outbound traffic.}
        volumes:
          type: array
          description: Existing volumes to mount.
          items:
            type: object
            required: [name, path]
            properties:
              name: {type: string}
              path: {type: string}
        from:
          type: string
          minLength: 1
          description: A sandbox to fork, in place of a template.
        keepAlive: {type: boolean, description: Count timeoutMs from its last use.}
    result:
      required: [sandboxID, label, created]
      properties:
        sandboxID: {type: string}
        label: {type: string, nullable: true, description: Null if it has none.}
        endAt: {$ref: '#/shared/endAt'}
        created: {type: boolean, description: False if the label was in use.}
        note: {type: string, description: Names the arguments that a label in use made it ignore.}

  list_sandboxes:
    title: List sandboxes
    description: >-
      Lists the team's sandboxes with their labels, states and deadlines, newest first. It may lag a
      little; get_info does not.
    risk: read
    operations: [sandboxes.list, sandboxes.listV1]
    arguments:
      properties:
        state: {type: string, enum: [running, paused], description: 'Default: both.'}
        metadata:
          type: object
          additionalProperties: {type: string}
          description: Keep only sandboxes with all of these tags.
        nextToken: {type: string, description: From the previous page.}
    result:
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/shared/listedSandbox'}}
        nextToken: {type: string, description: If there is another page.}

  get_info:
    title: Describe a sandbox
    description: Gives a sandbox's state, deadline (endAt), size and settings, without waking it.
    risk: read
    operations: [sandboxes.get]
    arguments:
      required: [sandbox]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
    result:
      required: [sandbox]
      properties:
        label: {$ref: '#/shared/label'}
        sandbox: {replyOf: sandboxes.get}
        note: {type: string, description: Says so if a wake would go back to an older moment.}

  pause:
    title: Pause a sandbox
    description: >-
      Saves a sandbox's files, memory and processes and stops it, which stops billing. Any tool that
      works inside it wakes it again.
    risk: write
    hints: {idempotent: true}
    operations: [sandboxes.pause]
    arguments:
      required: [sandbox]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
    result: {$ref: '#/shared/done'}

  kill:
    title: Kill a sandbox
    description: Destroys a sandbox for good, with its files. To keep them, use pause.
    risk: write
    hints: {destructive: true}
    operations: [sandboxes.kill]
    arguments:
      required: [sandbox]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
    result: {$ref: '#/shared/done'}

  set_timeout:
    title: Set a sandbox's deadline
    description: >-
      Moves a sandbox's deadline to timeoutMs from now, sooner or later, waking it if need be. The
      plan's limit may cut it short, so read endAt.
    risk: write
    hints: {idempotent: true}
    operations: [sandboxes.setTimeout, sandboxes.refresh]
    arguments:
      required: [sandbox, timeoutMs]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
        timeoutMs:
          {type: integer, minimum: 1000, maximum: 2000000000, description: Milliseconds from now.}
    result:
      required: [endAt]
      properties:
        endAt: {$ref: '#/shared/endAt'}

  snapshot:
    title: Snapshot a sandbox
    description: >-
      Saves a sandbox's present state, which outlives it. Pass the snapshotID to create_sandbox as
      its template. With api_call, sandboxes_list_snapshots lists snapshots, and templates_delete
      deletes one or a template.
    risk: write
    operations: [sandboxes.createSnapshot]
    arguments:
      required: [sandbox]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
        name: {type: string, description: A name for it. One in use gets a new version.}
    result:
      required: [snapshot]
      properties:
        snapshot: {replyOf: sandboxes.createSnapshot}

  exec:
    title: Run a command
    description: >-
      Runs a bash command line in a sandbox as a job. After waitMs (45000 by default) it goes on,
      and the result says running: follow it with job_output. Start a server with until. A non-zero
      exitCode is a result. Long output comes as its head and tail; job_output pages the rest.
    risk: write
    hints: {destructive: true, openWorld: true}
    operations: [process.start]
    arguments:
      required: [sandbox, cmd]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
        cmd: {type: string, minLength: 1, description: Each runs in a new shell.}
        cwd:
          type: string
          description: >-
            A directory that exists. Default: the sandbox's cwd, or else its WORKDIR or home.
        envs: {$ref: '#/shared/envs'}
        user: {$ref: '#/shared/user'}
        stdin: {type: string, description: Text for its standard input.}
        interactive: {type: boolean, description: Keep its input open for job_input.}
        tty: {type: boolean, description: 'Interactive, and on a terminal.'}
        timeoutMs:
          type: integer
          minimum: 1
          maximum: 2000000000
          description: >-
            Milliseconds until the job and its children are killed. The sandbox's life is
            extended to cover them, so set it for long work. Default: none.
        waitMs: {$ref: '#/shared/waitMs'}
        until: {$ref: '#/shared/until'}
        maxOutput: {$ref: '#/shared/maxOutput'}
    result: {$ref: '#/shared/jobReport'}

  job_output:
    title: Read a job
    description: >-
      Gives a job's state and output. Up to 200 jobs are kept. To go on from an earlier result, pass
      its stdoutNext and stderrNext as the offsets; for the end of a log, pass none. With no job, it
      lists the sandbox's jobs. It does not wait unless given waitMs or until.
    risk: read
    arguments:
      required: [sandbox]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
        job: {type: string, description: From exec.}
        stdoutOffset: {type: integer, minimum: 0, description: 'First byte to give. Default: 0.'}
        stderrOffset: {type: integer, minimum: 0, description: 'First byte to give. Default: 0.'}
        waitMs: {$ref: '#/shared/waitMs'}
        user: {type: string, minLength: 1, description: 'For a list: whose jobs, if not user.'}
        until: {$ref: '#/shared/until'}
        maxOutput: {$ref: '#/shared/maxOutput'}
    result:
      properties:
        report: {$ref: '#/shared/jobReport', flatten: true}
        items:
          type: array
          items: {$ref: '#/shared/listedJob'}
          description: 'With no job, in place of all the above: the latest 50 jobs.'
        olderOmitted: {type: integer, description: How many more there are.}

  job_input:
    title: Send input to a job
    description: >-
      Types into a job that exec started with interactive or tty, and gives the output not yet seen.
      With no until or waitMs it answers once the job waits for input or goes quiet.
    risk: write
    hints: {destructive: true, openWorld: true}
    operations: [process.sendInput, process.closeStdin]
    arguments:
      required: [sandbox, job]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
        job: {type: string, minLength: 1, description: From exec.}
        text: {type: string, description: 'Sent as it is, so end a line with a newline.'}
        eof: {type: boolean, description: Then end its input.}
        signal: {type: string, description: 'Such as INT, for Ctrl-C.'}
        until: {$ref: '#/shared/until'}
        waitMs: {type: integer, minimum: 0, description: As for exec.}
        maxOutput: {$ref: '#/shared/maxOutput'}
    result: {$ref: '#/shared/jobReport'}

  job_kill:
    title: Kill a job
    description: Kills a job and what it started, but for a daemon left through sudo, and gives its output.
    risk: write
    hints: {destructive: true, idempotent: true}
    operations: [process.sendSignal]
    arguments:
      required: [sandbox, job]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
        job: {type: string, minLength: 1, description: From exec.}
    result: {$ref: '#/shared/jobReport'}

  read_file:
    title: Read a file
    description: >-
      Reads a file in a sandbox. For text, pass startLine (1 for the top): it gives a page of
      numbered lines, and nextLine if more follow. Otherwise it gives bytes, as text or base64, with
      nextOffset; a PNG, JPEG, GIF or WebP of up to 700 KB comes as an image.
    risk: read
    operations: [files.download]
    arguments:
      required: [sandbox, path]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
        path: {$ref: '#/shared/path'}
        offset: {type: integer, minimum: 0, default: 0, description: First byte to read.}
        limit: {type: integer, minimum: 1, default: 32000, description: Most bytes to read.}
        user: {$ref: '#/shared/fileUser'}
        startLine: {type: integer, minimum: 1, description: First line to read.}
        lineCount: {type: integer, minimum: 1, description: Most lines to read.}
    result:
      properties:
        content: {type: string, format: byte, description: 'The bytes, unless it is an image.'}
        mimeType: {type: string, description: 'For an image, which comes as a block of its own.'}
        size: {type: integer, description: 'The whole file''s, in bytes, if it is known.'}
        nextOffset: {type: integer, description: 'The offset to go on from, if there is more.'}
        totalLines: {type: integer, description: 'By lines, in place of the above: the whole file''s.'}
        nextLine: {type: integer, description: 'The startLine to go on from, if there is more.'}
        note: {type: string, description: Says why if it is not plain text or not as asked.}
        text: {type: string, description: 'Each line as its number, a tab and its text.'}

  search_files:
    title: Search files
    description: >-
      Searches a sandbox's files, less what git ignores. With pattern it gives path:line:text rows,
      and without it the paths alone.
    risk: read
    operations: [files.download]
    arguments:
      required: [sandbox]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
        pattern: {type: string, description: A PCRE regular expression for one line.}
        glob: {type: string, description: 'Which files, as in *.py or src/**/*.{c,h}'}
        path: {type: string, description: 'A directory or file. Default: as for list_files.'}
        ignoreCase: {type: boolean, description: In pattern and glob.}
        context: {type: integer, minimum: 0, maximum: 100, description: Lines around each match.}
        limit:
          {type: integer, minimum: 1, description: 'Most matches. Default: 100, or 500 paths.'}
        user: {$ref: '#/shared/fileUser'}
    result:
      required: [count, text]
      properties:
        count: {type: integer, description: 'How many matching lines, or paths, are given.'}
        omitted: {type: integer, description: How many more there are.}
        note: {type: string, description: 'How to see those, or why there may be none.'}
        text: {type: string, description: 'The rows. A line of context is path-line-text.'}

  write_file:
    title: Write a file
    description: >-
      Creates or replaces a file in a sandbox, whole or not at all, and any missing directories above
      it. A file keeps its owner, mode and links.
    risk: write
    hints: {destructive: true, idempotent: true}
    operations: [files.upload]
    arguments:
      required: [sandbox, path, content]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
        path: {$ref: '#/shared/path'}
        content: {type: string, format: byte, description: All that the file is to hold.}
        user: {$ref: '#/shared/fileUser'}
    result:
      required: [path, size]
      properties:
        path: {type: string, description: Where it went.}
        size: {type: integer, description: In bytes.}

  edit_file:
    title: Edit files
    description: >-
      Replaces exact text in a sandbox's files, keeping their line ends, and gives a diff. Pass path,
      old and new, or edits for several. If any old is not there, or is there several times without
      all, nothing changes.
    risk: write
    hints: {destructive: true}
    operations: [files.upload]
    arguments:
      required: [sandbox]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
        path: {$ref: '#/shared/path'}
        old: {type: string, minLength: 1, description: 'The text to find, spaces and all.'}
        new: {type: string, description: The text to put in its place. It may be empty.}
        all: {type: boolean, default: false, description: Replace every occurrence.}
        user: {$ref: '#/shared/fileUser'}
        edits:
          type: array
          description: Made in order. One with no path takes the call's.
          items:
            required: [old, new]
            properties:
              path: {type: string, minLength: 1}
              old: {type: string, minLength: 1}
              new: {type: string}
              all: {type: boolean}
    result:
      required: [replaced, text]
      properties:
        replaced: {type: integer, description: How many matches were replaced.}
        text: {type: string, description: A short unified diff.}

  list_files:
    title: List a directory
    description: Lists a directory in a sandbox, with each entry's type and size, up to 500 entries.
    risk: read
    operations: [filesystem.listDir]
    arguments:
      required: [sandbox]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
        path:
          type: string
          description: "Default: the sandbox's cwd, or else its WORKDIR or home."
        depth: {type: integer, minimum: 1, maximum: 100, default: 1, description: Levels to go down.}
        user: {$ref: '#/shared/fileUser'}
    result:
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/shared/listedFile'}}
        omitted: {type: integer, description: How many more there are.}
        note: {type: string, description: How to see those.}

  upload:
    title: Copy into a sandbox
    description: >-
      Copies a local file or directory to path in a sandbox, whole or not at all, less what git
      ignores. A repository arrives working. Repeat it to send only local changes, deletions too.
    risk: write
    hints: {destructive: true, idempotent: true}
    operations: [files.upload]
    arguments:
      required: [sandbox, path, localPath]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
        path: {$ref: '#/shared/path'}
        localPath: &localPath
          type: string
          minLength: 1
          description: On the user's machine, under a root; absolute, or from the first.
        exclude: {type: array, items: {type: string}, description: 'More to leave out, as .gitignore lines.'}
        ignore: {type: array, items: {type: string}, description: ".dockerignore patterns, in place of git's rules."}
        user: {$ref: '#/shared/fileUser'}
    result:
      required: [files, bytes]
      properties:
        path: {type: string, description: Where it is in the sandbox.}
        files: {type: integer, description: How many were sent.}
        bytes: {type: integer, description: Their size in all.}
        deleted: {type: integer, description: 'For a directory: how many were removed, being gone locally.'}
        ignored: {type: integer, description: 'For a directory: how many were left out. A whole directory counts once.'}
        overwritten: {type: array, items: {type: string}, description: 'For a directory: what had changed in the sandbox, and was replaced or removed.'}
        note: {type: string, description: 'Why nothing was sent, and the like.'}

  diff:
    title: Show changes
    description: >-
      Shows what has changed in an uploaded directory since the last upload or pull, less ignored
      files. A path inside it narrows the diff.
    risk: read
    operations: [files.download]
    arguments:
      required: [sandbox, path]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
        path: {$ref: '#/shared/path'}
        user: {$ref: '#/shared/user'}
    result:
      required: [files, text]
      properties:
        files:
          type: array
          description: The changed files.
          items: {$ref: '#/shared/changedFile'}
        text: {type: string, description: A unified diff.}
        note: {type: string, description: 'What was left out, and how to see it.'}

  download:
    title: Copy out of a sandbox
    description: >-
      Makes localPath a copy of a file or directory in a sandbox, but skips an existing .git.
      Changing a local file or creating a hidden one may need approval. For an uploaded folder, use
      pull.
    risk: write
    hints: {destructive: true}
    operations: [files.download]
    arguments:
      required: [sandbox, path, localPath]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
        path: {$ref: '#/shared/path'}
        localPath: *localPath
        ignore: {$ref: '#/shared/ignore'}
        user: {$ref: '#/shared/user'}
    result: {$ref: '#/shared/totals'}

  pull:
    title: Bring changes back
    description: >-
      Applies to localPath what has changed at path since its upload. Local edits are merged, and a
      file that conflicts stays as it is. Changing a local file or creating a hidden one may need
      approval.
    risk: write
    hints: {destructive: true, idempotent: true}
    operations: [files.download]
    arguments:
      required: [sandbox, path, localPath]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
        path: {$ref: '#/shared/path'}
        localPath: *localPath
        user: {$ref: '#/shared/user'}
    result:
      required: [applied, conflicts]
      properties:
        applied: {type: array, items: {type: string}, description: 'The paths that were added, changed or deleted.'}
        conflicts: {type: array, items: {type: string}, description: Those that were left as they are.}
        note: {type: string, description: 'How to settle those, and what was left out.'}

  run_code:
    title: Run code
    description: >-
      Runs code as in a notebook cell: variables last between calls, the last expression is the
      value, and charts come back as images. It needs a sandbox from the template
      code-interpreter-v1. After 50 seconds the code is interrupted; for longer work, write a script
      and run it with exec.
    risk: write
    hints: {destructive: true, openWorld: true}
    operations: [interpreter.execute]
    arguments:
      required: [sandbox]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
        code: {type: string, description: The cell's source.}
        language:
          type: string
          default: python
          description: One of python, javascript, typescript, r, java and bash.
        restart:
          type: boolean
          description: First restart the interpreter, losing its variables. Then code is optional.
    result:
      required: [stdout, stderr]
      properties:
        stdout: {type: string, description: 'The output, or its head and its tail.'}
        stderr: {type: string, description: The same for standard error.}
        value: {type: string, description: The last expression's.}
        displays: {type: array, items: {type: string}, description: What else it showed as text.}
        images: {type: integer, description: How many come as blocks of their own.}
        displaysOmitted: {type: integer, description: How many displays and images did not fit.}
        error:
          description: What the code raised.
          required: [name, value, traceback]
          properties:
            name: {type: string}
            value: {type: string}
            traceback: {type: string}

  host:
    title: Get a port's URL
    description: >-
      Gives the public URL of a port in a sandbox, and whether anything listens there yet. Anyone
      with the URL can reach it while the sandbox runs.
    risk: read
    arguments:
      required: [sandbox, port]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
        port: {type: integer, format: int32, minimum: 1, maximum: 65535, description: A TCP port.}
        waitMs: {type: integer, minimum: 0, description: Most milliseconds to wait for it to open.}
    result:
      required: [url, listening]
      properties:
        url: {type: string}
        listening: {type: boolean}
        note: {type: string, description: Says so if the URL needs a traffic token.}

  file_url:
    title: Get a file's URL
    description: >-
      Gives a URL that lets anyone GET one file in a sandbox, or upload it (curl -F file=@NAME URL),
      for 5 minutes.
    risk: read
    hints: {readOnly: false, destructive: true}
    arguments:
      required: [sandbox, path, direction]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
        path: {$ref: '#/shared/path'}
        direction: {type: string, enum: [upload, download], description: What the URL allows.}
        user: {$ref: '#/shared/fileUser'}
    result:
      required: [url, expiresAt]
      properties:
        url: {type: string}
        expiresAt:
          type: string
          format: date-time
          description: Sooner than 5 minutes if the sandbox's time is up by then.

  api_search:
    title: Search E2B's API
    description: >-
      Finds operations of E2B's whole API that the other tools lack (templates, snapshots, volumes,
      secrets, webhooks, network rules, events), with their arguments. Run one with api_call.
    risk: read
    arguments:
      required: [query]
      properties:
        query: {type: string, minLength: 1, maxLength: 500, description: 'Words, as in: list volumes'}
    result:
      required: [items, others]
      properties:
        items:
          type: array
          items: {type: object}
          description: 'The best matches, each as a tool''s definition.'
        others: {type: array, items: {type: string}, description: The names of the next best.}

  api_call:
    title: Call E2B's API
    description: >-
      Runs an operation that api_search found. One that changes anything needs the user's approval.
    risk: read
    hints: {readOnly: false, destructive: true, openWorld: true}
    arguments:
      required: [operation]
      properties:
        operation: {type: string, minLength: 1, description: 'Its name, such as volumes_list.'}
        arguments: {type: object, description: What its inputSchema asks for.}
    result: {type: object}

  screenshot:
    toolset: desktop
    title: Look at the desktop
    description: >-
      Shows the screen of a sandbox from the template desktop, and first starts the desktop if need
      be. A large screen is scaled down; give desktop_action points as you see them in the image.
    risk: read
    arguments:
      required: [sandbox]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
    result: {$ref: '#/shared/screen'}

  desktop_action:
    toolset: desktop
    title: Act on the desktop
    description: >-
      Uses the mouse or the keyboard of a sandbox's desktop, or opens something on it, and shows the
      screen that follows. Points are pixels of the screenshot, from its top left. Text and keys go
      to the window that has the focus, so click there first.
    risk: write
    hints: {destructive: true, openWorld: true}
    arguments:
      required: [sandbox, action]
      properties:
        sandbox: {$ref: '#/shared/sandbox'}
        action:
          type: string
          enum: [click, double_click, right_click, middle_click, move, mouse_down, mouse_up, drag,
                 scroll, type, press, open, launch, wait]
          description: What to do.
        x: &coordinate
          {type: integer, format: int32, minimum: 0,
           description: 'Where the mouse acts, or a drag begins. Default: where it is.'}
        y: *coordinate
        toX: &end {type: integer, format: int32, minimum: 0, description: Where a drag ends.}
        toY: *end
        direction: {type: string, enum: [down, up, left, right], description: 'To scroll. Default: down.'}
        count:
          type: integer
          format: int32
          minimum: 1
          maximum: 100
          description: 'Clicks, presses or notches of the wheel. Default: 1, or 3 to scroll.'
        text:
          type: string
          maxLength: 4000
          description: To type, in any script. A newline is Enter.
        keys: {type: string, description: 'To press together, as in enter, page_down or ctrl+shift+t.'}
        target: {type: string, description: 'A URL or a file to open, or to launch with.'}
        application: {type: string, description: 'To launch: its .desktop name, such as firefox-esr.'}
        waitMs:
          type: integer
          minimum: 0
          description: 'Milliseconds before the screenshot. Default: 500, or 2000 to open, launch or wait.'
    result: {$ref: '#/shared/screen'}
