openapi: 3.0.0
security: [{Key: []}]
paths:
  /things:
    get:
      responses: {'204': {}}
  /things/open:
    get: {security: [], responses: {'204': {}}}
  /skipped:
    get: {security: [{Login: []}], responses: {'204': {}}}
    put: {tags: [admin], responses: {'204': {}}}
    post: {x-internal: true, responses: {'204': {}}}
components:
  securitySchemes:
    Key: {type: apiKey, in: header, name: X-API-Key}
    Login: {type: http, scheme: bearer}
