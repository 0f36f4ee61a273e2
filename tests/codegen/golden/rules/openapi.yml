openapi: 3.0.0
paths:
  /things:
    post:
      requestBody:
        content: {application/json: {schema: {$ref: '#/components/schemas/Thing'}}}
      responses: {'204': {}}
components:
  schemas:
    Thing:
      properties:
        count: {type: integer, minimum: 0, maximum: 100, default: 10}
        share: {type: number, minimum: 0, exclusiveMinimum: true, exclusiveMaximum: 1}
        name: {type: string, minLength: 2, maxLength: 8, pattern: '^(?:\d|[\w.-])+?$'}
        tags: {type: array, maxItems: 3, uniqueItems: true, items: {type: string, maxLength: 4}}
