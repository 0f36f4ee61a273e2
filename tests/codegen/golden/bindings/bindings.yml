version: 1
hosts:
  box: {kind: sandbox, port: 8000, trafficToken: true, http1: true, files: {openapi.yml: box}}
parameters:
  user:
    in: header
    name: Authorization
    rename: user
    argument: user
    encoding: basic-user
    schema: {type: string}
operations:
  box:
    GET /things:
      id: things.list
      risk: read
      title: List things
      description: Lists things a page at a time.
      paging: {cursor: cursor, field: next}
      add: [user]
      fields:
        labels: {encoding: filter}
schemas:
  box:
    Page: {rename: listing}
fields:
  box:
    Page.key: {secret: true, rename: door_key}
