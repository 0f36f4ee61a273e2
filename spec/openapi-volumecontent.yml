# Routes, names and types follow E2B's interface; the descriptions are this project's.
openapi: 3.0.0
info:
  title: E2B volume content
  version: 0.1.0
  description: The files in a volume, reached with the volume's own token and without a sandbox.

security:
  - VolumeJWT: []

paths:
  /volumecontent/{volumeID}/path:
    get:
      summary: Describe an entry
      parameters:
        - $ref: '#/components/parameters/volumeID'
        - $ref: '#/components/parameters/path'
      responses:
        '200':
          description: The entry.
          content:
            application/json: {schema: {$ref: '#/components/schemas/VolumeEntryStat'}}
        '404': {$ref: '#/components/responses/404'}
    patch:
      summary: Change an entry's owner or permissions
      parameters:
        - $ref: '#/components/parameters/volumeID'
        - $ref: '#/components/parameters/path'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                uid: {type: integer, format: uint32, description: Numeric id of the new owner.}
                gid: {type: integer, format: uint32, description: Numeric id of the new group.}
                mode:
                  type: integer
                  format: uint32
                  description: 'New permission bits, in decimal: 420 is octal 644 and 493 is 755.'
      responses:
        '200':
          description: The entry after the change.
          content:
            application/json: {schema: {$ref: '#/components/schemas/VolumeEntryStat'}}
        '400': {description: A value was refused.}
        '404': {description: Nothing is at that path.}
        '500': {description: The service failed.}
    delete:
      summary: Remove an entry
      parameters:
        - $ref: '#/components/parameters/volumeID'
        - $ref: '#/components/parameters/path'
      responses:
        '204': {description: The entry is gone.}
        '404': {$ref: '#/components/responses/404'}

  /volumecontent/{volumeID}/dir:
    get:
      summary: List what a directory holds
      parameters:
        - $ref: '#/components/parameters/volumeID'
        - $ref: '#/components/parameters/path'
        - name: depth
          in: query
          description: Levels to descend; 1 gives the direct children only.
          schema: {type: integer, format: uint32, default: 1}
      responses:
        '200':
          description: The entries.
          content:
            application/json: {schema: {$ref: '#/components/schemas/VolumeDirectoryListing'}}
        '400': {description: The path cannot be listed.}
        '404': {description: Nothing is at that path.}
        '500': {$ref: '#/components/responses/500'}
    post:
      summary: Make a directory
      parameters:
        - $ref: '#/components/parameters/volumeID'
        - $ref: '#/components/parameters/path'
        - $ref: '#/components/parameters/uid'
        - $ref: '#/components/parameters/gid'
        - $ref: '#/components/parameters/mode'
        - name: force
          in: query
          description: Make missing parent directories too, as mkdir -p does.
          schema: {type: boolean}
      responses:
        '201':
          description: The new directory.
          content:
            application/json: {schema: {$ref: '#/components/schemas/VolumeEntryStat'}}
        '404': {description: Part of the path is missing.}
        '500': {$ref: '#/components/responses/500'}

  /volumecontent/{volumeID}/file:
    get:
      summary: Read a file's bytes
      parameters:
        - $ref: '#/components/parameters/volumeID'
        - $ref: '#/components/parameters/path'
      responses:
        '200':
          description: The bytes.
          content:
            application/octet-stream: {schema: {type: string, format: binary}}
        '404': {description: Nothing is at that path.}
        '500': {$ref: '#/components/responses/500'}
    put:
      summary: Write a file
      parameters:
        - $ref: '#/components/parameters/volumeID'
        - $ref: '#/components/parameters/path'
        - $ref: '#/components/parameters/uid'
        - $ref: '#/components/parameters/gid'
        - $ref: '#/components/parameters/mode'
        - name: force
          in: query
          description: Replace the file if there already is one at this path.
          schema: {type: boolean}
      requestBody:
        content:
          application/octet-stream:
            schema: {type: string, format: binary, description: All that the file is to hold.}
      responses:
        '201':
          description: The file as written.
          content:
            application/json: {schema: {$ref: '#/components/schemas/VolumeEntryStat'}}
        '404': {description: Part of the path is missing.}
        '500': {$ref: '#/components/responses/500'}

components:
  securitySchemes:
    VolumeJWT: {type: http, scheme: bearer, bearerFormat: JWT}

  parameters:
    volumeID:
      name: volumeID
      in: path
      required: true
      description: The volume's id, not its name.
      schema: {type: string}
    path:
      name: path
      in: query
      required: true
      description: Path from the volume's own root, such as /data/a.csv, wherever it is mounted.
      schema: {type: string, minLength: 1}
    uid:
      name: uid
      in: query
      description: Numeric id of the user who is to own it.
      schema: {type: integer, format: uint32}
    gid:
      name: gid
      in: query
      description: Numeric id of the group that is to own it.
      schema: {type: integer, format: uint32}
    mode:
      name: mode
      in: query
      description: 'Permission bits, in decimal: 420 is octal 644 and 493 is 755.'
      schema: {type: integer, format: uint32}

  responses:
    '404':
      description: Nothing is at that path.
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}
    '500':
      description: The service failed.
      content:
        application/json: {schema: {$ref: '#/components/schemas/Error'}}

  schemas:
    Error:
      type: object
      description: Why a request failed.
      required: [code, message]
      properties:
        code: {type: string, description: The kind of failure. The other hosts send a number here.}
        message: {type: string, description: The cause in words.}

    VolumeEntryStat:
      type: object
      description: A file, directory or link in a volume.
      required: [name, type, path, size, mode, uid, gid, atime, mtime, ctime]
      properties:
        name: {type: string, description: Last part of the path.}
        type: {type: string, enum: [unknown, file, directory, symlink]}
        path: {type: string, description: Path from the volume's root.}
        size: {type: integer, format: int64, description: Size in bytes.}
        mode: {type: integer, format: uint32, description: Permission bits; 420 is octal 644.}
        uid: {type: integer, format: uint32, description: Numeric id of the owner.}
        gid: {type: integer, format: uint32, description: Numeric id of the group.}
        atime: {type: string, format: date-time, description: When it was last read.}
        mtime: {type: string, format: date-time, description: When its contents last changed.}
        ctime: {type: string, format: date-time, description: When its attributes last changed.}
        target: {type: string, description: Where a link points.}

    VolumeDirectoryListing:
      type: array
      description: The entries under a directory.
      items: {$ref: '#/components/schemas/VolumeEntryStat'}
