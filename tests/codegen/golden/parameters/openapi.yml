openapi: 3.0.0
paths:
  /things/{thingID}:
    parameters:
      - {name: thingID, in: path, schema: {type: string}}
    get:
      parameters:
        - {name: joined, in: query, explode: false, schema: {type: array, items: {type: string}}}
        - {name: repeated, in: query, schema: {type: array, items: {type: integer}}}
        - {name: options, in: query, required: true, schema: {type: boolean}}
        - {name: X-Trace, in: header, schema: {type: string}}
        - {name: Idempotency-Key, in: header, schema: {type: string}}
      responses:
        '204':
          headers:
            X-Total: {schema: {type: integer, format: int32}}
  /things/special:
    get:
      responses: {'204': {}}
