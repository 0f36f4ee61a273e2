openapi: 3.0.0
paths:
  /things:
    post:
      responses:
        '200':
          content: {application/json: {schema: {$ref: '#/components/schemas/Thing'}}}
components:
  schemas:
    Thing:
      properties:
        marked: {type: string, format: password}
        accessToken: {type: string}
        nextToken: {type: string}
