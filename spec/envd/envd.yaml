# Routes, names and types follow E2B's interface; the descriptions are this project's.
openapi: 3.0.0
info:
  title: envd
  version: 0.1.3
  description: The plain HTTP routes of envd, the daemon on port 49983 of every E2B sandbox.

# The token may be left out where a signature stands in for it, or the sandbox has none.
security:
  - AccessTokenAuth: []
  - {}

paths:
  /health:
    get:
      summary: Probe the daemon
      security: []
      responses:
        '204': {description: The daemon is up.}

  /metrics:
    get:
      summary: Read current resource use
      responses:
        '200':
          description: One sample, taken now.
          content:
            application/json: {schema: {$ref: '#/components/schemas/Metrics'}}

  /envs:
    get:
      summary: Read the sandbox-wide environment
      responses:
        '200':
          description: The variables.
          content:
            application/json: {schema: {$ref: '#/components/schemas/EnvVars'}}

  /files:
    get:
      summary: Read a file's bytes
      parameters:
        - $ref: '#/components/parameters/FilePath'
        - $ref: '#/components/parameters/User'
        - $ref: '#/components/parameters/Signature'
        - $ref: '#/components/parameters/SignatureExpiration'
      responses:
        '200':
          description: The bytes. With a Range header, the status is 206 and only that part comes.
          content:
            application/octet-stream: {schema: {type: string, format: binary}}
        '400': {$ref: '#/components/responses/InvalidPath'}
        '401': {$ref: '#/components/responses/InvalidUser'}
        '404': {$ref: '#/components/responses/FileNotFound'}
        '406': {$ref: '#/components/responses/NotAcceptable'}
        '500': {$ref: '#/components/responses/InternalServerError'}
    post:
      summary: Write one or more files
      parameters:
        - $ref: '#/components/parameters/FilePath'
        - $ref: '#/components/parameters/User'
        - $ref: '#/components/parameters/Signature'
        - $ref: '#/components/parameters/SignatureExpiration'
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
                  description: >-
                    A file's bytes; repeat the part for several files. Its filename is where it is
                    written, unless path is given.
          application/octet-stream:
            schema:
              type: string
              format: binary
              description: The bytes of one file, written to path. Needs envd 0.5.7.
      responses:
        '200':
          description: One entry for each file written. envd may label this JSON as text/plain.
          content:
            application/json:
              schema: {type: array, items: {$ref: '#/components/schemas/EntryInfo'}}
        '400': {$ref: '#/components/responses/InvalidPath'}
        '401': {$ref: '#/components/responses/InvalidUser'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '507': {$ref: '#/components/responses/NotEnoughDiskSpace'}

  /files/compose:
    post:
      summary: Join files into one and delete the parts
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: '#/components/schemas/ComposeRequest'}}
      responses:
        '200':
          description: The joined file.
          content:
            application/json: {schema: {$ref: '#/components/schemas/EntryInfo'}}
        '400': {$ref: '#/components/responses/InvalidPath'}
        '401': {$ref: '#/components/responses/InvalidUser'}
        '404': {$ref: '#/components/responses/FileNotFound'}
        '500': {$ref: '#/components/responses/InternalServerError'}
        '507': {$ref: '#/components/responses/NotEnoughDiskSpace'}

components:
  securitySchemes:
    AccessTokenAuth: {type: apiKey, in: header, name: X-Access-Token}

  parameters:
    FilePath:
      name: path
      in: query
      description: >-
        Where the file is in the sandbox. A relative or ~/ path starts at the user's home. Only a
        multipart upload can do without it.
      schema: {type: string}
    User:
      name: username
      in: query
      description: >-
        Account whose home a relative path starts at, and who owns what is written. It does not
        restrict access. Leave it out for the template's user.
      schema: {type: string}
    Signature:
      name: signature
      in: query
      description: Stands in for the access token in a signed URL, for one path and one direction.
      schema: {type: string}
    SignatureExpiration:
      name: signature_expiration
      in: query
      description: The expiry that went into the signature, in Unix seconds.
      schema: {type: integer}

  responses:
    InvalidPath:
      description: The request is malformed, or the path cannot be used, as when it is a directory.
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    InvalidUser:
      description: The user is unknown, or the token or signature was refused.
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    FileNotFound:
      description: Nothing is at that path.
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    NotAcceptable:
      description: Accept-Encoding allows neither identity nor gzip.
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    InternalServerError:
      description: The operation failed inside the sandbox.
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    NotEnoughDiskSpace:
      description: The sandbox's disk is full.
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}

  schemas:
    Error:
      type: object
      description: Why a request failed.
      required: [message, code]
      properties:
        message: {type: string, description: The cause in words.}
        code: {type: integer, description: The HTTP status.}

    EntryInfo:
      type: object
      description: A file that was written.
      required: [path, name, type]
      properties:
        path: {type: string, description: Absolute path.}
        name: {type: string, description: Last part of the path.}
        type: {type: string, enum: [file]}
        metadata:
          type: object
          description: Labels stored with the file.
          additionalProperties: {type: string}

    EnvVars:
      type: object
      description: Values of environment variables, by name.
      additionalProperties: {type: string}

    Metrics:
      type: object
      description: A sample of the sandbox's resource use. Older versions of envd send fewer fields.
      properties:
        ts: {type: integer, format: int64, description: The sandbox's clock in Unix seconds.}
        cpu_count: {type: integer, description: CPUs in use by the sandbox.}
        cpu_used_pct: {type: number, format: float, description: CPU load from 0 to 100.}
        cpu_possible: {type: integer, description: Most CPUs that the sandbox could have.}
        cpu_target: {type: integer, description: CPU count that envd is asked to reach.}
        cpu_target_attempts: {type: integer, description: Tries made to reach that count.}
        cpu_write_pending_ms:
          type: integer
          format: int64
          description: Milliseconds for which a change of CPUs has been pending.
        mem_total: {type: integer, description: Bytes of memory in all.}
        mem_used: {type: integer, description: Bytes of memory in use.}
        mem_cache: {type: integer, description: Bytes of memory that cache files.}
        mem_total_mib: {type: integer, description: mem_total in MiB; older versions only.}
        mem_used_mib: {type: integer, description: mem_used in MiB; older versions only.}
        mem_limit: {type: integer, format: int64, description: Memory limit in bytes.}
        mem_movable: {type: integer, format: int64, description: Bytes of movable memory.}
        mem_kernel: {type: integer, format: int64, description: Bytes of kernel memory.}
        mem_online_policy: {type: string, description: How added memory is brought online.}
        disk_used: {type: integer, description: Bytes of disk in use.}
        disk_total: {type: integer, description: Bytes of disk in all.}
        oom_kills:
          type: array
          description: >-
            The latest 32 kills for lack of memory at most, oldest first. Absent when not known.
          items: {$ref: '#/components/schemas/OOMKill'}

    OOMKill:
      type: object
      description: A process that the kernel killed for lack of memory.
      required: [seq, process]
      properties:
        seq: {type: integer, format: int64, description: Sequence number of the kill.}
        process: {type: string, description: Name of the victim.}

    ComposeRequest:
      type: object
      description: Files to join, and where the result goes.
      required: [source_paths, destination]
      properties:
        source_paths:
          type: array
          description: The parts, first to last. They are deleted once joined.
          items: {type: string}
        destination: {type: string, description: Path that the joined file gets.}
        username:
          type: string
          description: >-
            Account whose home relative paths start at, and who owns the result. Leave it out for
            the template's user.
